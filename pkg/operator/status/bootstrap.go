package status

import (
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// Bootstrap words the installer's two signals. Without a member list they stay as they were.
func Bootstrap(v cluster.View, before []operatorv1.OperatorCondition) []control.Condition {
	gone := cluster.Wait{Reason: "BootstrapAlreadyRemoved", Message: "The bootstrap member is gone"}
	running := control.Condition{Type: names.RunningInCluster, Status: true, Wait: gone}
	removed := control.Condition{Type: "EtcdBootstrapMemberRemoved", Status: true, Wait: gone}
	var leftOver *cluster.Wait
	m, present := v.BootstrapMember()
	switch {
	case !v.Listed:
		for _, c := range []*control.Condition{&running, &removed} {
			if !v1helpers.IsOperatorConditionTrue(before, c.Type) {
				c.Status, c.Wait = false, *v.NoQuorum()
			}
		}
	case present:
		running.Wait = *cluster.Waitf("EnoughEtcdMembers", "Enough healthy members run on control plane nodes")
		if !v.OutgrownBootstrap() {
			running.Status = false
			running.Wait = *cluster.Waitf("NotEnoughEtcdMembers", "%d members must run on control plane nodes, all healthy; %d do",
				v.BootstrapNeeds(), len(v.Without(m).HealthyVoters()))
		}
		removed.Status = false
		removed.Wait = *cluster.Waitf("BootstrapNotComplete", "The installer has not set status: complete in ConfigMap kube-system/bootstrap")
		if v.Bootstrap.Complete {
			removed.Wait = *cluster.Waitf("RemovalPending", "The bootstrap member leaves once that is safe; see EtcdMembersProgressing")
		}
		if v.Down(m) {
			leftOver = cluster.Waitf("BootstrapLeftOver", "%s and still votes; see ClusterMemberRemovalControllerDegraded", v.Ailment(m))
		}
	}
	return []control.Condition{running, removed, control.When("BootstrapTeardownDegraded", leftOver)}
}
