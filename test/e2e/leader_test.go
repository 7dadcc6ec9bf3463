//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	// slowSync stands out also on a loaded machine, where any sync takes 15 ms.
	slowSync = 120 * time.Millisecond
	// verdictTime covers the three readings behind a verdict on a disk.
	verdictTime = 30 * time.Second
)

func TestLeaderPlacement(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	writes := c.write()
	c.run("slow-follower", slowFollower)
	c.run("all-slow", allSlow)
	c.run("slow-leader", slowLeader)
	c.run("follower-cut-from-leader", func(c *cluster) {
		operator, first, second := c.trio()
		c.run("operator-at-an-end", func(c *cluster) { cutFromLeader(c, operator, first, second) })
		c.run("operator-apart", func(c *cluster) { cutFromLeader(c, first, second, operator) })
	})
	writes.noneLost()
}

func (c *cluster) leads(node string) check {
	return func(ctx context.Context) error {
		leader, err := c.Leader(ctx)
		if err == nil && leader != node {
			err = fmt.Errorf("%s leads, and not %s", leader, node)
		}
		return err
	}
}

func (c *cluster) slowDisks(delay time.Duration, nodes ...string) {
	c.t.Helper()
	for _, node := range nodes {
		c.must(c.SlowDisk(c.ctx, node, delay))
	}
}

func (c *cluster) announced(reason string, words ...string) check {
	return func(ctx context.Context) error {
		events, err := c.OC(ctx, "get", "events", "-n", lab.OperatorNamespace, "--field-selector=reason="+reason)
		return errors.Join(err, contains(events, words...))
	}
}

func slowFollower(c *cluster) {
	leader, slow, _ := c.trio()
	c.slowDisks(slowSync, slow)
	c.awaitStatus("FSyncControllerDegraded", "SlowDisk", slow)
	c.keep(glance/2, "the leader to stay", c.leads(leader))
}

func allSlow(c *cluster) {
	leader, first, second := c.trio()
	c.slowDisks(slowSync, first, second, leader)
	c.keep(verdictTime, "the leader to stay", c.leads(leader))
	c.retry(c.condition("FSyncControllerDegraded", "False"))
}

func slowLeader(c *cluster) {
	leader, first, second := c.trio()
	c.pauseAndWait("leader-move")
	c.slowDisks(0, first, second)
	c.slowDisks(slowSync, leader)
	c.diagnosed("SlowDisk", leader)
	c.keep(glance/3, "the pause to hold", c.leads(leader))
	monitor := c.StartMonitor(c.ctx)
	c.pause("")
	c.await("an event with the figures", c.announced("LeaderMoved", "a log sync takes", "ms on "+leader))
	time.Sleep(glance)
	if moves := monitor.Stop().LeaderChanges; moves != 1 || fetch(c, c.Leader) == leader {
		c.fatalf("Leadership moved %d times, and is with %s.", moves, fetch(c, c.Leader))
	}
	c.slowDisks(0, leader)
	c.recovered()
}

func cutFromLeader(c *cluster, leader, follower, third string) {
	c.must(c.MoveLeader(c.ctx, leader))
	members := all(c.running(c.nodes()...), c.sameMembers())
	c.must(errors.Join(c.Block(leader, follower), c.Block(follower, leader)))
	c.await(third+" to lead, and all to serve", all(c.leads(third), c.serve(c.nodes()...)))
	c.awaitStatus("EtcdLinksDegraded", "LinkDown", leader, follower)
	c.await("diagnose to name both", func(context.Context) error { return c.namesFirst("LinkDown", []string{leader, follower}) })
	c.drainRefused(third)
	c.must(c.Rejoin(leader))
	c.recovered()
	c.must(members(c.ctx))
}
