//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

func TestAbsence(t *testing.T) {
	t.Parallel()
	c := halfInstall(t, lab.Options{})
	c.run("bootstrap-member-left-over", bootstrapMemberLeftOver)
	c.finishInstall()
	c.run("node-gone-member-healthy", nodeGoneMemberHealthy)
	c.run("node-present-member-down", nodePresentMemberDown)
	c.run("staggered-wake-up", staggeredWakeUp)
	c.run("majority-data-lost", majorityDataLost)
}

func nodeGoneMemberHealthy(c *cluster) {
	victim := c.bystanders()[0]
	rest := without(c.nodes(), victim)
	others, members, record := c.undisturbed(rest...), c.sameMembers(), c.recordMembers()
	c.must(c.DeleteNode(c.ctx, victim))
	c.awaitStatus("EtcdMembersProgressing", "AwaitingReplacement", victim, "its Node is gone")
	c.keep(glance, "a serving member to stay", members)
	c.await(victim+" to leave once its replacement votes", c.votersAre(append(rest, c.addNode())...))
	c.must(c.Terminate(c.ctx, victim))
	c.recovered()
	c.votersWent(record(), 3, 4, 3)
	c.must(others(c.ctx))
}

func nodePresentMemberDown(c *cluster) {
	const grace = 30 * time.Second
	c.knobs(fmt.Sprintf(`{"grace":{"replace":"%s"}}`, grace))
	victim := c.bystanders()[0]
	rest := without(c.nodes(), victim)
	id, others, writes := c.member(victim).ID, c.undisturbed(rest...), c.write()
	// A probe that began just before the power cut may be the first to miss the member.
	due := time.Now().Add(grace - 2*time.Second)
	c.powerOff(victim)
	c.awaitStatus("ClusterMemberRemovalControllerDegraded", "MemberDown", victim, "may be rebooting")
	replacement := c.addNode()
	c.await(victim+" to lose its seat", c.removed(id))
	if early := time.Until(due); early > 0 {
		c.fatalf("%s lost its seat %s early.", victim, early)
	}
	c.await(replacement+" to vote", c.votersAre(append(rest, replacement)...))
	c.must(c.Terminate(c.ctx, victim))
	c.knobs(`{"grace":{"replace":null}}`)
	c.recovered()
	c.must(others(c.ctx))
	writes.noneLost()
}

func staggeredWakeUp(c *cluster) {
	order, members, writes := c.nodes(), c.sameMembers(), c.write()
	c.random().Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	// An operator whose node wakes last has to move first, which takes over a minute.
	if operator, _ := c.operator(); testing.Short() && operator == order[2] {
		slices.Reverse(order)
	}
	c.t.Logf("The nodes wake in the order %q.", order)
	c.powerOff(order...)
	c.powerOnWithoutAPI(order[0])
	c.keep(hold(2*time.Minute), order[0]+" to wait for the others", c.running(order[0]))
	c.powerOn(order[1])
	// Only now is there an API server to delete a Node from.
	c.must(c.DeleteNode(c.ctx, order[2]))
	c.awaitOperator()
	c.awaitStatus("EtcdMembersProgressing", "AwaitingReplacement", order[2])
	c.keep(hold(6*time.Minute), "the last member to keep its seat", members)
	c.powerOn(order[2])
	c.recovered()
	c.must(members(c.ctx))
	writes.noneLost()
}

// majorityDataLost has two nodes boot without their data disks, which come back later.
func majorityDataLost(c *cluster) {
	const data, unplugged = dataDir + "/member", dataDir + "-unplugged"
	victims := c.bystanders()
	survivor, members, writes := c.running(without(c.nodes(), victims...)...), c.sameMembers(), c.write()
	c.powerOff(victims...)
	for _, node := range victims {
		c.must(os.Rename(c.NodePath(node, data), c.NodePath(node, unplugged)))
		c.must(c.PowerOn(c.ctx, node))
	}
	for _, node := range victims {
		c.await("the launcher on "+node+" to wait", func(context.Context) error {
			_, err := c.helper(node, "launch")
			return err
		})
	}
	c.keep(glance, "the only copy to be left alone", all(survivor, func(context.Context) error {
		for _, node := range victims {
			if _, err := c.EtcdProcess(node); err == nil {
				return fmt.Errorf("%s started etcd with no data and no quorum", node)
			}
		}
		return nil
	}))
	for _, node := range victims {
		c.must(os.Rename(c.NodePath(node, unplugged), c.NodePath(node, data)))
	}
	c.awaitOperator()
	c.recovered()
	c.must(all(survivor, members)(c.ctx))
	writes.noneLost()
}
