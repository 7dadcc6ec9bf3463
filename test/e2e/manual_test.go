//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/test/lab"
)

// TestManual does what docs/troubleshooting.md says, and expects what it shows.
func TestManual(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.follow("A member is down", func(c *cluster, p *procedure) {
		var mend func() error
		c.whileStopped("master-2", func() { mend = must(c.ListenOn("master-2", ":2380")).Close })
		p.look()
		c.must(mend())
		p.look()
	})
	c.follow("Somebody deleted something", func(c *cluster, p *procedure) {
		c.oc("create", "namespace", "shop")
		c.oc("create", "configmap", "settings", "-n", "shop")
		c.oc("delete", "configmap", "settings", "-n", "shop")
		p.look()
		p.look()
		p.do()
		c.oc("get", "configmap", "settings", "-n", "shop")
	})
	c.follow("etcd is full", func(c *cluster, p *procedure) {
		c.revise(func() { c.knobs(`{"quotaBytes":50000000}`) })
		c.recovered()
		c.overflowForGood()
		p.look()
		p.look()
		for range 3 {
			p.do()
		}
		p.look()
		p.do()
		c.awaitOperator()
		c.revise(func() { c.knobs(`{"quotaBytes":null}`) })
		c.recovered()
		c.hasFlags("--quota-backend-bytes=12884901888")
	})
	c.follow("A master is gone for good", func(c *cluster, p *procedure) {
		c.must(c.TerminateKeepNode(c.ctx, "master-2"))
		p.look()
		p.do()
		c.addNode()
		p.look()
	})
	c.follow("The API does not answer", func(c *cluster, p *procedure) {
		lost := without(c.nodes(), "master-0")
		for _, node := range lost {
			c.must(c.TerminateKeepNode(c.ctx, node))
		}
		p.look()
		p.do()
		p.do()
		for _, node := range lost {
			c.retry(func(ctx context.Context) error { return c.DeleteNode(ctx, node) })
		}
		c.must(c.AddNodes(c.ctx, lab.NodeSpec{Name: c.newName()}, lab.NodeSpec{Name: c.newName()}))
		p.look()
	})
}

// step is a command of the manual, with the lines that it shows. Node is empty for one that runs beside the cluster.
type step struct {
	node, command string
	shown         []string
}

type procedure struct {
	c     *cluster
	steps []step
}

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	prompt       = regexp.MustCompile(`^(?:\$|(\S+)#) (.*)`)
	// figure is what differs from run to run.
	figure = regexp.MustCompile(`\d{4}-\d\d-\d\d \d\d:\d\d:\d\d|[\d.]+ [KM]iB`)
)

// follow runs one section as a case, which must use up all its commands.
func (c *cluster) follow(title string, scenario func(*cluster, *procedure)) {
	c.t.Helper()
	_, text, _ := strings.Cut(string(must(os.ReadFile("../../docs/troubleshooting.md"))), "\n## "+title+"\n")
	text, _, _ = strings.Cut(text, "\n## ")
	var steps []step
	for _, block := range consoleBlock.FindAllStringSubmatch(text, -1) {
		for line := range strings.Lines(block[1]) {
			if match := prompt.FindStringSubmatch(strings.TrimSpace(line)); match != nil {
				steps = append(steps, step{node: match[1], command: match[2]})
			} else {
				last := &steps[len(steps)-1]
				last.shown = append(last.shown, strings.TrimSuffix(strings.TrimSpace(line), "..."))
			}
		}
	}
	c.run(title, func(c *cluster) {
		p := &procedure{c, steps}
		if scenario(c, p); len(p.steps) > 0 {
			c.fatalf("The manual also has %+v.", p.steps)
		}
	})
}

func (p *procedure) next() (s step) {
	if len(p.steps) == 0 {
		p.c.fatalf("The manual has no more commands here.")
	}
	s, p.steps = p.steps[0], p.steps[1:]
	return s
}

// look repeats the next command until it prints what the manual shows. A diagnosis exits 1, so the status does not count.
func (p *procedure) look() {
	p.c.t.Helper()
	s, out := p.next(), ""
	p.c.await(s.command, func(context.Context) error {
		out, _ = p.run(s)
		return s.matches(out)
	})
	p.c.t.Logf("%s\n%s", s.command, out)
}

// do runs it once.
func (p *procedure) do() {
	p.c.t.Helper()
	s := p.next()
	out, err := p.run(s)
	p.c.t.Logf("%s\n%s", s.command, out)
	p.c.must(errors.Join(err, s.matches(out)))
}

func (p *procedure) run(s step) (string, error) {
	ctx, cancel := context.WithTimeout(p.c.ctx, patience)
	defer cancel()
	cmd, err := p.c.Command(ctx, "sh", "-c", s.command)
	if s.node != "" {
		cmd, err = p.c.NodeCommand(ctx, s.node, "sh", "-c", s.command)
	}
	if err != nil {
		return "", err
	}
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func (s step) matches(out string) error {
	plain := func(text string) string { return strings.Join(strings.Fields(figure.ReplaceAllString(text, "N")), " ") }
	rest := plain(out)
	for _, line := range s.shown {
		var found bool
		if _, rest, found = strings.Cut(rest, plain(line)); !found {
			return fmt.Errorf("%q does not come in its place in:\n%s", line, out)
		}
	}
	return nil
}
