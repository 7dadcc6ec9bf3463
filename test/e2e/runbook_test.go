//go:build e2e

package e2e

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// The commands of the runbook.
const (
	backupDir     = "/home/core/assets/backup"
	backUp        = "cluster-backup.sh " + backupDir
	restoreDryRun = "cluster-restore.sh --dry-run " + backupDir
	restore       = "cluster-restore.sh " + backupDir
	disable       = "disable-etcd.sh"
	makeDataDir   = "mkdir -p /var/lib/etcd"
	restoreBlank  = `podman run --rm -it --privileged --net=host -v /etc/kubernetes:/etc/kubernetes -v /var/lib/etcd:/var/lib/etcd ` +
		`-v /home/core:/home/core "$IMAGE" cluster-etcd-operator cluster-restore ` + backupDir
	restoreByKit = `podman run --rm -it --privileged --net=host -v /etc/kubernetes:/etc/kubernetes -v /var/lib/etcd:/var/lib/etcd ` +
		`-v /home/core:/home/core "$IMAGE" cluster-etcd-operator cluster-restore --kit /home/core/kit.json --to latest`
	drillBackup       = "cluster-restore.sh --drill " + backupDir
	quorumDryRun      = "quorum-restore.sh --dry-run"
	quorumRestore     = "quorum-restore.sh"
	showSpace         = "etcd-quota.sh"
	raiseQuota        = "etcd-quota.sh 12Gi"
	resetQuota        = "etcd-quota.sh --reset"
	renewCertificates = "etcd-certificates.sh"
)

// runbook returns the page's code blocks of one language.
func runbook(t *testing.T, language string) string { return codeOf(t, "recovery.md", language) }

func codeOf(t *testing.T, name, language string) (code string) {
	t.Helper()
	page, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllSubmatch(page, -1) {
		code += string(block[1])
	}
	return code
}

func TestRunbookHoldsTheTestedCommands(t *testing.T) {
	tested := []string{
		backUp, restoreDryRun, restore, disable, makeDataDir, restoreBlank, restoreByKit, drillBackup,
		quorumDryRun, quorumRestore, showSpace, raiseQuota, resetQuota, renewCertificates,
	}
	if written := strings.Split(strings.TrimSpace(runbook(t, "sh")), "\n"); !slices.Equal(written, tested) {
		t.Errorf("The runbook has\n%q\nand the scenarios run\n%q", written, tested)
	}
}

// try runs a command line on a node, once that has its scripts, and returns all that it printed.
func (c *cluster) try(node, line string) (string, error) {
	c.t.Helper()
	if strings.Contains(line, ".sh") {
		c.retry(func(context.Context) error {
			_, err := os.Stat(c.NodePath(node, "/usr/local/bin/cluster-restore.sh"))
			return err
		})
	}
	start := time.Now()
	out, err := c.NodeRun(c.ctx, node, "sh", "-c", line+" 2>&1")
	c.t.Logf("%s# %s (%.1f s)\n%s", node, line, time.Since(start).Seconds(), out)
	return out, err
}

// sh demands that a command succeeds and says the words.
func (c *cluster) sh(node, line string, words ...string) {
	c.t.Helper()
	out, err := c.try(node, line)
	c.must(errors.Join(err, contains(out, words...)))
}

// refused demands that a command fails and says the words.
func (c *cluster) refused(node, line string, words ...string) {
	c.t.Helper()
	out, err := c.try(node, line)
	if err == nil {
		c.fatalf("%q succeeded.", line)
	}
	c.must(contains(out, words...))
}

// podman runs the runbook's podman line through containerd, which is what the lab has.
func (c *cluster) podman(node, line string) string {
	c.t.Helper()
	options, command, _ := strings.Cut(line, `"$IMAGE" cluster-etcd-operator `)
	var mounts []string
	for _, match := range regexp.MustCompile(`-v ([^:]+):`).FindAllStringSubmatch(options, -1) {
		mounts = append(mounts, match[1])
	}
	out, err := c.RunOperatorImage(c.ctx, node, mounts, strings.Fields(command)...)
	c.t.Logf("%s# %s\n%s", node, command, out)
	c.must(err)
	return out
}

// equipAPIServer does what a recovery says to do for an API server that is not on the node.
func (c *cluster) equipAPIServer(node string) {
	c.t.Helper()
	read := func(name string) []byte {
		return c.readFile(node, "/etc/kubernetes/static-pod-resources/etcd-recovery/apiserver/"+name)
	}
	c.must(c.InstallEtcdCredentials(lab.EtcdCredentials{CA: read("ca-bundle.crt"), Cert: read("tls.crt"), Key: read("tls.key")}))
}

func (c *cluster) readFile(node, path string) []byte {
	c.t.Helper()
	content, err := os.ReadFile(c.NodePath(node, path))
	c.must(err)
	return content
}

// files lists the paths on a node that match a pattern.
func (c *cluster) files(node, pattern string) []string {
	c.t.Helper()
	paths, err := filepath.Glob(c.NodePath(node, pattern))
	c.must(err)
	for i := range paths {
		paths[i] = strings.TrimPrefix(paths[i], c.NodePath(node, "/"))
	}
	return paths
}
