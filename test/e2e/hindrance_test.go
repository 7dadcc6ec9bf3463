//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// TestHindrances puts things in the operator's way.
func TestHindrances(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("foreign-condition-deleted", foreignCondition)
	c.run("master-label-removed", masterLabelRemoved)
	c.run("refusal-unexplained", refusalExplained)
	c.run("request-fires-late", requestFiresLate)
	c.run("slow-member-never-replaced", slowMemberReplaced)
}

func TestMachinesOutOfReach(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{MachineAPI: true})
	c.run("one-object-stops-all", oneObjectStopsAll)
	c.run("hook-blocks-repair", hookBlocksRepair)
}

// deny has admission refuse the operator one kind of request, until allow.
func (c *cluster) deny(rule string) (allow func()) {
	c.t.Helper()
	c.apply(fmt.Sprintf(`apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: hindrance}
spec:
  matchConstraints: {resourceRules: [%s]}
  validations:
  - {expression: "!request.userInfo.username.endsWith(':etcd-operator')", message: not on my watch}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: hindrance}
spec: {policyName: hindrance, validationActions: [Deny]}
`, rule))
	// The API server compiles policies once a second, and says nothing when it has.
	time.Sleep(3 * time.Second)
	return func() { c.oc("delete", "validatingadmissionpolicybinding,validatingadmissionpolicy", "hindrance") }
}

func foreignCondition(c *cluster) {
	c.oc("patch", "etcd/cluster", "--subresource=status", "--type=json", "-p",
		`[{"op":"add","path":"/status/conditions/-","value":{"type":"AuditedByUs","status":"True","lastTransitionTime":"2026-01-01T00:00:00Z"}}]`)
	// A rollout makes the operator write status.
	c.redeploy()
	c.recovered()
	c.retry(c.condition("AuditedByUs", "True"))
}

func masterLabelRemoved(c *cluster) {
	_, victim, other := c.trio()
	guard, members := c.guard(victim).UID, all(c.undisturbed(c.nodes()...), c.sameMembers())
	labels := func(value string) string {
		return fmt.Sprintf(`{"metadata":{"labels":{"node-role.kubernetes.io/master":%[1]s,"node-role.kubernetes.io/control-plane":%[1]s}}}`, value)
	}
	c.patchNode(victim, labels("null"))
	c.awaitStatus("EtcdHostsDegraded", "RoleLabelMissing", victim, "node-role.kubernetes.io/master")
	c.drain(other)
	c.drainRefused(victim)
	c.uncordon(other)
	if c.guard(victim).UID != guard {
		c.fatalf("%s lost its guard.", victim)
	}
	c.patchNode(victim, labels(`""`))
	c.recovered()
	c.must(members(c.ctx))
}

func refusalExplained(c *cluster) {
	running := c.running(c.nodes()...)
	allow := c.deny(`{apiGroups: ["", policy], apiVersions: ["*"], operations: [CREATE], resources: [pods/eviction]}`)
	c.redeploy()
	refused := c.condition("NodeInstallerProgressing", "True", "EvictionRefused", "not on my watch")
	c.await("status to give the refusal", refused)
	c.keep(glance/2, "the refusal to stand", all(refused, running))
	allow()
	c.recovered()
}

func requestFiresLate(c *cluster) {
	victim, members := c.bystanders()[0], all(c.running(c.nodes()...), c.sameMembers())
	thaw := c.freezeOperators()
	c.pluginSays(2, "withdrawn", "replace-member", victim, "--timeout=5s")
	// A plugin that is killed cannot withdraw.
	asking := must(c.Command(c.ctx, "kubectl-etcd", "replace-member", victim))
	c.must(asking.Start())
	answer := func(words ...string) check {
		return func(ctx context.Context) error {
			text, err := c.OC(ctx, "get", "configmaps", "-n", lab.EtcdNamespace, "etcd-request-replace-member", "-o", "jsonpath={.data}")
			if err != nil {
				return err
			}
			return contains(text, words...)
		}
	}
	c.await("the request", answer(victim))
	_, _ = asking.Process.Kill(), asking.Wait() // Its end is all that counts.
	time.Sleep(33 * time.Second)
	thaw()
	c.await("its refusal", answer("Refused", "ask again"))
	c.recovered()
	c.must(members(c.ctx))
}

func slowMemberReplaced(c *cluster) {
	victim := c.bystanders()[0]
	old, others, writes := c.member(victim).ID, c.undisturbed(without(c.nodes(), victim)...), c.write()
	c.must(c.SlowDisk(c.ctx, victim, 6*time.Second))
	c.awaitStatus("EtcdMembersDegraded", victim+" has not been caught up")
	c.keep(glance/2, "a slow member to stay unasked", c.sameMembers())
	c.asked("", "replace-member", victim, "--wait=false")
	c.await("the member to go", c.removed(old))
	c.must(c.SlowDisk(c.ctx, victim, 0))
	c.recovered()
	c.must(others(c.ctx))
	writes.noneLost()
}

func hookBlocksRepair(c *cluster) {
	c.machineAPI()
	voters, victim := c.nodes(), c.bystanders()[0]
	old := c.member(victim).ID
	allow := c.deny(`{apiGroups: [machine.openshift.io], apiVersions: ["*"], operations: [UPDATE], resources: [machines]}`)
	added := c.addNode()
	unjoined := c.always(added+" not to join unhooked", func(ctx context.Context) error {
		if members, _ := c.Members(ctx); len(members) > len(voters) {
			return fmt.Errorf("the members are %v", members)
		}
		return nil
	})
	c.awaitStatus("MachineDeletionHooksControllerDegraded", "HookNotWritten", added, "not on my watch")
	c.wipe(victim)
	c.await("the old member to go", c.removed(old))
	c.await(victim+" to vote again", c.votersAre(voters...))
	unjoined()
	allow()
	c.recovered()
	c.retry(c.hooked(added))
}
