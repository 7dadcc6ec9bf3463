//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"syscall"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

func TestJoins(t *testing.T) {
	t.Parallel()
	c := halfInstall(t, lab.Options{})
	c.run("render-refuses-dual-replica", renderRefusesDualReplica)
	c.run("bootstrap-removed-mid-rollout", bootstrapRemovedMidRollout)
	c.finishInstall()
	c.run("operator-restart-after-member-add", operatorRestartAfterMemberAdd)
	c.run("crashing-operator-takes-the-lease", crashingOperatorTakesLease)
	c.run("learner-without-operator", learnerWithoutOperator)
	c.run("machine-api-appears-later", machineAPIAppearsLater)
	c.run("stuck-learner-blocks-joins", stuckLearnerBlocksJoins)
	c.run("healthy-member-removed-too-soon", healthyMemberRemovedTooSoon)
}

// stalledNode adds a node that asks to join and then cannot start etcd, until
// thaw. Joins are left paused.
func (c *cluster) stalledNode() (node string, thaw func()) {
	c.t.Helper()
	c.pauseAndWait("member-join")
	members, client := c.sameMembers(), c.clientCredentials()
	node = c.addNode()
	c.await(node+" to wait for a member", all(c.atRevision(node, c.revision()), func(ctx context.Context) error {
		report, err := c.get(ctx, client, c.address(node), lab.ReadyzPort, "/status")
		if err != nil {
			return err
		}
		return contains(report, `"waiting":`, `"data":"empty"`)
	}))
	c.awaitStatus("EtcdMembersProgressing", "Not adding "+node, "member-join is paused")
	c.must(members(c.ctx))
	return node, c.freeze(fetch(c, func(context.Context) (lab.Process, error) { return c.helper(node, "launch") }))
}

// awaitLearner returns within milliseconds of a learner being added at the node's address.
func (c *cluster) awaitLearner(node string) uint64 {
	c.t.Helper()
	want := c.address(node)
	for start := time.Now(); time.Since(start) < patience; time.Sleep(10 * time.Millisecond) {
		for _, m := range fetch(c, c.Members) {
			if addr, err := lab.MemberAddr(m); err == nil && addr == want && m.IsLearner {
				return m.ID
			}
		}
	}
	c.fatalf("No learner was added for %s.", node)
	return 0
}

// learnerWithoutOperator restarts an API server that has the learner among its endpoints.
func learnerWithoutOperator(c *cluster) {
	c.resize(3)
	node, thaw := c.stalledNode()
	c.pause("")
	id := c.awaitLearner(node)
	c.await("the node to hear that joins go on", func(context.Context) error {
		if contains(string(c.readFile(node, certsDir+"/node.json")), "member-join") == nil {
			return fmt.Errorf("%s still has the pause", node)
		}
		return nil
	})
	c.must(c.ScaleOperator(c.ctx, 0))
	thaw()
	c.await("the learner to rest", func(context.Context) error { return contains(c.agentLogs(), "the operator is away") })
	c.must(c.KillAPIServer())
	c.await("an API server", func(ctx context.Context) error { return c.ScaleOperator(ctx, 1) })
	c.recovered()
	if c.member(node).ID != id {
		c.fatalf("%s had to start over.", node)
	}
}

// crashingOperatorTakesLease gives the next pod no run that is as long as the lease it has to outwait.
func crashingOperatorTakesLease(c *cluster) {
	c.freezeOperators()
	c.oc("delete", "pod", "-n", lab.OperatorNamespace, "-l", "app=etcd-operator", "--grace-period=1")
	crashes := c.always("the crashes", func(context.Context) error {
		if _, next, err := c.OperatorProcess(); err == nil && time.Since(next.Started()) > 12*time.Second {
			_ = next.Signal(syscall.SIGKILL) // It may have ended by itself.
		}
		return nil
	})
	c.awaitOperator()
	crashes()
	c.awaitOperator()
}

func operatorRestartAfterMemberAdd(c *cluster) {
	c.resize(3)
	others, record, writes := c.undisturbed(c.nodes()...), c.recordMembers(), c.write()
	node, thaw := c.stalledNode()
	_, operator := c.operator()
	c.pause("")
	id := c.awaitLearner(node)
	c.crash(operator)
	// Even if the kill came after the learner was recorded, the next operator has only its peer URL to go by.
	c.must(c.Kube.CoreV1().ConfigMaps(lab.EtcdNamespace).Delete(c.ctx, "etcd-members", metav1.DeleteOptions{}))
	members := c.sameMembers()
	c.awaitOperator()
	c.awaitStatus("EtcdMembersProgressing", fmt.Sprintf("learner %s (%x)", node, id), "has not started")
	c.keep(hold(2*time.Minute), "the learner to be waited for", members)
	thaw()
	c.recovered()
	h := record()
	c.joinedOnce(h, node)
	c.votersWent(h, 3, 4)
	c.must(others(c.ctx))
	writes.noneLost()
}

func stuckLearnerBlocksJoins(c *cluster) {
	c.machineAPI()
	c.resize(3)
	others, writes := c.undisturbed(c.nodes()...), c.write()
	stuck, _ := c.stalledNode()
	addr := c.address(stuck).String()
	unlisted := c.always("no learner among the endpoints", func(ctx context.Context) error {
		endpoints, err := c.Kube.CoreV1().ConfigMaps(lab.EtcdNamespace).Get(ctx, "etcd-endpoints", metav1.GetOptions{ResourceVersion: "0"})
		if err == nil && slices.Contains(slices.Collect(maps.Values(endpoints.Data)), addr) {
			return fmt.Errorf("%s is in %v", addr, endpoints.Data)
		}
		return nil
	})
	c.pause("")
	id := c.awaitLearner(stuck)
	c.must(c.hooked(stuck)(c.ctx))
	c.powerOff(stuck)
	c.awaitStatus("EtcdMembersProgressing", fmt.Sprintf("learner %s (%x)", stuck, id), "has not started")
	c.must(c.DeleteNode(c.ctx, stuck))
	c.await("the learner to go with its Node", c.removed(id))
	c.deleteMachines(stuck)
	record := c.recordMembers()
	next := c.addNode()
	c.await("the stuck Machine to go", c.machinesGone(stuck))
	c.recovered()
	c.joinedOnce(record(), next)
	unlisted()
	c.must(others(c.ctx))
	writes.noneLost()
}
