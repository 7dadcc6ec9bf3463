//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

func TestGuardCount(t *testing.T) {
	t.Parallel()
	// install-config says four, and never matches for long.
	c := install(t, lab.Options{Replicas: 4})
	_, operator := c.operator()
	c.run("three", func(c *cluster) { oneDrainAtATime(c, 3) })
	c.run("deleted-guard-returns", deletedGuardReturns)
	c.run("down-member-can-be-drained", downMemberDrained)
	c.run("member-returns-unwatched", returnsUnwatched)
	c.run("four", func(c *cluster) { oneDrainAtATime(c, 4) })
	c.run("five", func(c *cluster) { oneDrainAtATime(c, 5) })
	c.run("dead-node-and-repair", deadNodeAndRepair)
	c.run("back-to-four", func(c *cluster) { oneDrainAtATime(c, 4) })
	c.run("back-to-three", func(c *cluster) { oneDrainAtATime(c, 3) })
	if !operator.Alive() {
		c.fatalf("The operator restarted.")
	}
}

// resize adds or destroys masters one by one, and spares the operator's.
func (c *cluster) resize(voters int) {
	c.t.Helper()
	for have := len(c.nodes()); have != voters; have = len(c.nodes()) {
		if have < voters {
			c.addNode()
		} else {
			c.must(c.Terminate(c.ctx, c.bystanders()[0]))
		}
		c.settle()
	}
}

func oneDrainAtATime(c *cluster, voters int) {
	c.resize(voters)
	c.await("the budget to follow the voters", c.budgetIs(voters-1, 1))
	nodes, members := c.bystanders(), c.undisturbed(c.nodes()...)
	c.drain(nodes[0])
	c.drainRefused(nodes[1])
	if _, back := fetch(c, c.Guards)[nodes[0]]; back {
		c.fatalf("The guard of %s came back while it was drained.", nodes[0])
	}
	c.uncordon(nodes[0])
	c.settle()
	c.await("the budget to open again", c.budgetIs(voters-1, 1))
	c.must(members(c.ctx))
}

func deletedGuardReturns(c *cluster) {
	node := c.nodes()[0]
	old, pods := c.guard(node), c.Kube.CoreV1().Pods(lab.EtcdNamespace)
	c.must(pods.Delete(c.ctx, old.Name, metav1.DeleteOptions{}))
	c.await("a new, Ready guard", func(ctx context.Context) error {
		pod, err := pods.Get(ctx, old.Name, metav1.GetOptions{})
		if err == nil && (pod.UID == old.UID || !lab.PodReady(pod)) {
			err = fmt.Errorf("%s has not been replaced by a Ready pod", old.Name)
		}
		return err
	})
	c.settle()
}

func downMemberDrained(c *cluster) {
	nodes := c.bystanders()
	c.stopEtcd(nodes[0])
	c.await("the budget to close", c.budgetIs(len(nodes), 0))
	c.drainRefused(nodes[1])
	c.drain(nodes[0])
	c.startEtcd(nodes[0])
	c.uncordon(nodes[0])
	c.settle()
}

// returnsUnwatched has a member come back while its node is still listed as idle.
func returnsUnwatched(c *cluster) {
	nodes := c.bystanders()
	back, other := nodes[0], nodes[1]
	c.stopEtcd(back)
	c.await(back+" to be listed as idle", c.idle(back))
	thaw := c.freezeOperators()
	c.startEtcd(back)
	c.await("its guard to be Ready again", c.readyGuards(3))
	c.drain(other)
	c.drainRefused(back)
	c.uncordon(other)
	thaw()
	c.settle()
	c.await("no node to be idle", c.idle(""))
}

// deadNodeAndRepair needs five voters, to keep a quorum with two of them down.
func deadNodeAndRepair(c *cluster) {
	c.resize(5)
	nodes := c.bystanders()
	dead, broken := nodes[0], nodes[1]
	healthy := c.running(without(c.nodes(), dead, broken)...)
	c.powerOff(dead)
	c.stopEtcd(broken)
	revision := c.redeploy()
	c.await(broken+" to be repaired", all(c.atRevision(broken, revision), c.serve(broken)))
	c.keep(glance, "no restart while "+dead+" is dead", healthy)
	c.powerOn(dead)
	c.settle()
}

func TestSuddenFailure(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("power-cut", func(c *cluster) {
		victim := c.bystanders()[0]
		closesBudget(c, func() { c.powerOff(victim) })
		c.drainRefused(c.nodes()[0])
		c.powerOn(victim)
		c.settle()
	})
	c.run("power-cut-with-operator", func(c *cluster) {
		c.must(c.MoveLeader(c.ctx, c.bystanders()[0]))
		victim, _ := c.operator()
		closesBudget(c, func() { c.powerOff(victim) })
		c.powerOn(victim)
		c.awaitOperator()
		c.settle()
	})
	c.run("isolated-member", isolatedMember)
	c.run("node-deletion-triggers-rollout", nodeDeletionTriggersRollout)
	c.run("two-voters", twoVoters)
}

func closesBudget(c *cluster, fault func()) {
	c.await("the budget to be open", c.budgetIs(2, 1))
	start := time.Now()
	fault()
	c.await("the budget to close", c.budgetIs(2, 0))
	c.t.Logf("From the failure to the budget closing: %.1f s", time.Since(start).Seconds())
}

func isolatedMember(c *cluster) {
	victim := c.bystanders()[0]
	others := without(c.nodes(), victim)
	running, writes := c.running(others...), c.write()
	closesBudget(c, func() { c.must(c.Isolate(victim)) })
	c.redeploy()
	c.awaitStatus("NodeInstallerProgressing", victim)
	c.keep(hold(time.Minute), "no other member to restart", running)
	for _, node := range others {
		c.drainRefused(node)
	}
	c.must(running(c.ctx))
	c.must(c.Rejoin(victim))
	c.settle()
	writes.noneLost()
}

func nodeDeletionTriggersRollout(c *cluster) {
	rounds, random := 10, c.random()
	if testing.Short() {
		rounds = 3
	}
	for range rounds {
		victim := c.bystanders()[random.IntN(2)]
		id, survivors := c.member(victim).ID, c.undisturbed(without(c.nodes(), victim)...)
		_, operator := c.operator()
		// A frozen operator hears late of both events, and wakes with a cache that knows of neither.
		thaw := c.freeze(operator)
		c.powerOff(victim)
		// Writes in flight to the victim are lost with it, whatever the operator does.
		writes := c.write()
		c.must(c.DeleteNode(c.ctx, victim))
		time.Sleep(time.Duration(random.IntN(3000)) * time.Millisecond)
		thaw()
		c.awaitStatus("EtcdMembersProgressing", "AwaitingReplacement", victim)
		c.powerOn(victim)
		c.settle()
		c.must(survivors(c.ctx))
		writes.noneFailed()
		if c.member(victim).ID != id {
			c.fatalf("%s lost its member.", victim)
		}
	}
}

func twoVoters(c *cluster) {
	leaver := c.bystanders()[0]
	rest := without(c.nodes(), leaver)
	c.retire(leaver, "allow-two-voters")
	c.settle(rest...)
	c.await("the budget to close", c.budgetIs(2, 0))
	for _, node := range rest {
		c.drainRefused(node)
	}
	c.retire(leaver, "")
	c.settle()
	c.await("the budget to open", c.budgetIs(2, 1))
}
