//go:build e2e

package e2e

import (
	"context"
	"testing"

	"github.com/quorate-io/quorate/test/lab"
)

func TestSingleNode(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Topology: lab.Single})
	c.run("no-guard-or-budget", func(c *cluster) {
		c.unguarded()
		member := c.running("master-0")
		c.drain("master-0")
		c.uncordon("master-0")
		c.awaitOperator()
		c.settle()
		c.must(member(c.ctx))
	})
	c.run("no-defragmentation", func(c *cluster) {
		c.knobs(`{"defrag":{"interval":"1s","spacing":"1s"}}`)
		c.fragment()
		c.awaitStatus("DefragControllerDisabled", "SingleNode")
		c.keep(glance, "no defragmentation", c.fragmented(true, "master-0"))
	})
	c.run("bad-revision", badRevision)
}

func TestBootstrapInPlace(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Topology: lab.Single, BootstrapInPlace: true})
	c.unguarded()
	id, writes := c.member("master-0").ID, c.write()
	c.powerOff("master-0")
	c.powerOn("master-0")
	c.awaitOperator()
	c.recovered()
	writes.noneLost()
	c.retry(c.endpointsAre("master-0"))
	if c.member("master-0").ID != id {
		c.fatalf("The member did not survive a reboot.")
	}
}

func (c *cluster) unguarded() {
	c.t.Helper()
	if guards := fetch(c, c.Guards); len(guards) > 0 {
		c.fatalf("A single node has the guards %v.", guards)
	}
	c.retry(func(ctx context.Context) error {
		_, err := c.budget(ctx)
		return gone("the budget", err)
	})
}
