package compat

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
	"github.com/quorate-io/quorate/test/lab/tools"
)

// programs is a folder with every command, built from the present code.
type programs string

func TestPrograms(t *testing.T) {
	// go test caches a result until a file changes that the test itself has opened.
	for _, dir := range []string{"cmd", "pkg", "test/lab"} {
		inspect(t, dir, nil, func(ast.Node) bool { return false })
	}
	bin := programs(t.TempDir())
	if _, err := tools.Go(t.Context(), checkout, "build", "-ldflags=-s -w", "-o", string(bin)+"/", "./cmd/..."); err != nil {
		t.Fatal(err)
	}
	t.Run("commands", bin.commands)
	t.Run("exit-codes", bin.exitCodes)
}

// run gives a program no cluster and no settings.
func (bin programs) run(t *testing.T, words ...string) (status int, output string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, filepath.Join(string(bin), words[0]), words[1:]...)
	cmd.Dir, cmd.Env = string(bin), []string{"HOME=" + string(bin)}
	out, err := cmd.CombinedOutput()
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), string(out)
}

func (bin programs) commands(t *testing.T) {
	var facts []string
	for _, entry := range must(os.ReadDir(string(bin))) {
		facts = append(facts, entry.Name())
	}
	// Courier and guard take no arguments. preflight is hidden, and so in no list.
	for _, command := range []string{"cluster-etcd-operator", "cluster-etcd-operator preflight", "quorate-member", "kubectl-etcd", "lab"} {
		facts = append(facts, bin.describe(t, strings.Fields(command))...)
	}
	pinned(t, "commands.txt", facts)
}

var (
	subcommandList = regexp.MustCompile(`(?s)Available Commands:\n(.*?)\n\n`)
	listDefault    = regexp.MustCompile(`^ \(default \[(.+)\]\)$`)
	flagLine       = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \S+)?  .*?( \(default [^ ].*\))?$`)
)

// describe reads a command's help, and that of the commands below it.
func (bin programs) describe(t *testing.T, command []string) []string {
	name := strings.Join(command, " ")
	status, help := bin.run(t, slices.Insert(slices.Clone(command), 1, "help")...)
	if status != 0 || !strings.Contains(help, "Usage:\n  "+name) {
		t.Errorf("There is no help for %s:\n%s", name, help)
		return nil
	}
	facts := []string{name}
	for _, flag := range flagLine.FindAllStringSubmatch(help, -1) {
		short, long, kind, preset := flag[1], flag[2], flag[3], flag[4]
		// A list may grow.
		if items := listDefault.FindStringSubmatch(preset); items != nil {
			for item := range strings.SplitSeq(items[1], ",") {
				facts = append(facts, name+" "+long+kind+" has by default "+item)
			}
			preset = ""
		}
		facts = append(facts, name+" "+long+kind+preset)
		if short != "" {
			facts = append(facts, name+" "+short+" is "+long)
		}
	}
	if list := subcommandList.FindStringSubmatch(help); list != nil {
		for line := range strings.Lines(list[1]) {
			// cobra supplies these two.
			if sub := strings.Fields(line)[0]; sub == "help" || sub == "completion" {
				facts = append(facts, name+" "+sub)
			} else {
				facts = append(facts, bin.describe(t, append(slices.Clone(command), sub))...)
			}
		}
	}
	return facts
}

// exitCodes runs only what changes nothing outside the test's own folders.
func (bin programs) exitCodes(t *testing.T) {
	fragile := evidencetest.Healthy()
	fragile.Masters[1].Down = true
	damaged := t.TempDir()
	if err := os.CopyFS(damaged, fstest.MapFS{"member/wal/0000000000000000-0000000000000000.wal": {Data: bytes.Repeat([]byte("junk"), 64)}}); err != nil {
		t.Fatal(err)
	}
	paths := strings.NewReplacer(
		"HEALTHY", evidencetest.Healthy().Collect().Write(t), "FRAGILE", fragile.Collect().Write(t), "DAMAGED", damaged,
		"BARE", evidencetest.Files{"cluster-scoped-resources/operator.openshift.io/etcds/cluster.yaml": "metadata: {name: cluster}"}.Write(t),
	)
	var facts []string
	for _, line := range []string{
		"kubectl-etcd --version", "kubectl-etcd unknown", "kubectl-etcd status", "kubectl-etcd status -o wide", "kubectl-etcd replace-member",
		"kubectl-etcd status --must-gather HEALTHY", "kubectl-etcd status --must-gather FRAGILE", "kubectl-etcd status --must-gather missing",
		"kubectl-etcd diagnose --must-gather HEALTHY", "kubectl-etcd diagnose --must-gather FRAGILE", "kubectl-etcd diagnose --must-gather BARE",
		"kubectl-etcd defrag --dry-run",
		"cluster-etcd-operator --version", "cluster-etcd-operator unknown", "cluster-etcd-operator render", "cluster-etcd-operator wait-for-ceo",
		"cluster-etcd-operator cluster-backup", "cluster-etcd-operator cluster-restore", "cluster-etcd-operator cluster-restore --dry-run missing",
		"cluster-etcd-operator migrate --dry-run --data-dir missing",
		"quorate-member --version", "quorate-member unknown", "quorate-member verify-data", "quorate-member verify-data DAMAGED",
		"lab --version", "lab unknown", "lab node --unknown",
	} {
		words := strings.Fields(line)
		for i := range words {
			words[i] = paths.Replace(words[i])
		}
		status, _ := bin.run(t, words...)
		facts = append(facts, fmt.Sprintf("%s exits %d", line, status))
	}
	pinned(t, "exits.txt", facts)
}
