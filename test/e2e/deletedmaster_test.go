//go:build e2e

package e2e

import (
	"context"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/labtest"
)

func TestDeletedMaster(t *testing.T) {
	t.Parallel()
	c := &cluster{labtest.Up(t, lab.Options{}), t, t.Context()}
	c.run("neither", func(c *cluster) { replaceDestroyed(c, c.bystanders()[0], c.newName()) })
	c.run("leader-and-same-name", func(c *cluster) {
		victim := c.bystanders()[0]
		c.must(c.MoveLeader(c.ctx, victim))
		replaceDestroyed(c, victim, victim)
	})
	c.run("operator", func(c *cluster) {
		c.must(c.MoveLeader(c.ctx, c.bystanders()[0]))
		victim, _ := c.operator()
		replaceDestroyed(c, victim, c.newName())
	})
}

func replaceDestroyed(c *cluster, victim, replacement string) {
	old, survivors, writes := c.member(victim), c.undisturbed(without(c.nodes(), victim)...), c.write()
	operator, _ := c.operator()
	destroyed := time.Now()
	c.must(c.Terminate(c.ctx, victim))
	c.must(c.AddNode(c.ctx, replacement))
	ready := time.Now()
	if operator == victim {
		c.await("the operator to move", func(ctx context.Context) error { return c.WaitOperatorOff(ctx, victim) })
		c.t.Logf("From the destruction to the operator leading elsewhere: %s", time.Since(destroyed).Round(time.Second))
	}
	c.settle()
	c.t.Logf("From the blank node being Ready to settled: %s", time.Since(ready).Round(time.Second))
	if c.member(replacement).ID == old.ID {
		c.fatalf("%s took over the dead member's ID.", replacement)
	}
	c.must(survivors(c.ctx))
	writes.noneLost()
	c.recovered()
}
