//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

func TestRollout(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("drain-plus-rollout", drainPlusRollout)
	c.run("bad-revision", badRevision)
	c.run("superseded", superseded)
	c.run("power-cut-while-staging", powerCutWhileStaging)
	c.run("power-cut-while-swapping", powerCutWhileSwapping)
}

func (c *cluster) atRevision(node string, revision int32) check {
	return func(ctx context.Context) error {
		etcd, err := c.Etcd(ctx)
		if err != nil {
			return err
		}
		for _, status := range etcd.Status.NodeStatuses {
			if status.NodeName == node && status.CurrentRevision == revision {
				return nil
			}
		}
		return fmt.Errorf("%s is not at revision %d", node, revision)
	}
}

// firstStop runs a change, and returns as soon as that has stopped a member.
func (c *cluster) firstStop(change func()) (first string) {
	c.t.Helper()
	running := map[string]check{}
	for _, node := range c.nodes() {
		running[node] = c.running(node)
	}
	change()
	c.await("the first member to stop", func(ctx context.Context) error {
		for node, runs := range running {
			if runs(ctx) != nil {
				first = node
				return nil
			}
		}
		return errors.New("every member still runs")
	})
	return first
}

// rollOutToOne runs a change, and pauses its rollout after the first node.
func (c *cluster) rollOutToOne(change func()) (first string) {
	c.t.Helper()
	// The leader goes last, so the first is not the operator's node.
	c.bystanders()
	first = c.firstStop(change)
	c.pause("rollout")
	c.await(first+" to run the revision", all(c.atRevision(first, c.revision()), c.serve(first), c.budgetIs(2, 1)))
	return first
}

func drainPlusRollout(c *cluster) {
	finish, writes := c.neverTwoDown(), c.write()
	first := c.rollOutToOne(func() { c.redeploy() })
	others := c.running(without(c.nodes(), first)...)
	c.drain(first)
	c.pause("")
	c.awaitStatus("NodeInstallerProgressing", first+" is drained")
	c.keep(glance, "no restart while "+first+" is about to reboot", others)
	c.powerOff(first)
	c.keep(hold(3*time.Minute), "no restart while "+first+" is off", others)
	c.awaitStatus("NodeInstallerProgressing", "QuorumAtRisk", first)
	c.powerOn(first)
	c.uncordon(first)
	c.settle()
	finish()
	writes.noneLost()
}

// badRevision serves three nodes and a single one alike.
func badRevision(c *cluster) {
	nodes, good, writes := c.nodes(), c.revision(), c.write()
	first := c.firstStop(func() { c.knobs(`{"etcdArgs":["--no-such-flag"]}`) })
	others := c.running(without(nodes, first)...)
	c.awaitStatus("NodeInstallerDegraded", "RevisionFailed", first, "no-such-flag", fmt.Sprintf("went back to revision %d", good))
	c.await(first+" to serve again", all(c.serve(nodes...), c.atRevision(first, good)))
	c.keep(glance, "the bad revision to go no further", all(others, c.running(first)))
	c.revise(func() { c.knobs(`{"etcdArgs":["--max-txn-ops=256"]}`) })
	c.recovered()
	c.hasFlags("--max-txn-ops=256")
	writes.noneLost()
}

func superseded(c *cluster) {
	finish, writes := c.neverTwoDown(), c.write()
	c.firstStop(func() { c.knobs(`{"quotaBytes":3000000000}`) })
	c.revise(func() { c.knobs(`{"quotaBytes":4000000000}`) })
	c.settle()
	c.keep(glance, "no stale installer to act", c.undisturbed(c.nodes()...))
	c.hasFlags("--quota-backend-bytes=4000000000")
	finish()
	writes.failedOnlyAtHandover()
}

func powerCutWhileStaging(c *cluster) {
	victim, writes := c.bystanders()[0], c.write()
	folder := c.NodePath(victim, fmt.Sprintf("/etc/kubernetes/static-pod-resources/etcd-pod-%d", c.redeploy()))
	c.await("the revision to reach the disk", func(context.Context) error {
		_, err := os.Stat(folder)
		return err
	})
	c.powerOff(victim)
	c.powerOn(victim)
	c.recovered()
	writes.noneLost()
}

func powerCutWhileSwapping(c *cluster) {
	c.bystanders()
	finish, writes := c.neverTwoDown(), c.write()
	victim := c.firstStop(func() { c.redeploy() })
	c.powerOff(victim)
	// The node must boot from what is on its disk, with no installer to help.
	c.pauseAndWait("rollout")
	c.powerOn(victim)
	c.await(victim+" to serve", c.serve(victim))
	c.pause("")
	c.recovered()
	finish()
	writes.noneLost()
}
