package membership

import (
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// conditions words a plan. What ends by itself is progress, and what needs the
// admin, or a machine to come back, is degradation.
func conditions(plan Plan, hookFailure error) []control.Condition {
	var progress, joins, removals []*cluster.Wait
	if step := plan.Step; step != nil && step.Action != Record && step.Action != EndTurn {
		progress = append(progress, cluster.Waitf("MembersChanging", "Now: %s", step))
	}
	for _, hold := range plan.Holds {
		switch {
		case hold.Reason == "NoQuorum":
			// EtcdMembersAvailable reports this, once it has outlasted an election.
		case hold.Removal && (hold.Stuck || hold.Reason == "MemberDown"):
			removals = append(removals, &hold.Wait)
		case hold.Stuck:
			joins = append(joins, &hold.Wait)
		default:
			progress = append(progress, &hold.Wait)
		}
	}
	progressing := control.When("EtcdMembersProgressing", progress...)
	if !progressing.Status {
		progressing.Message = "No unstarted etcd members found"
	}
	var hooks *cluster.Wait
	if hookFailure != nil {
		hooks = cluster.Waitf("HookNotWritten", "%s: %v", plan.Step, hookFailure)
	}
	return []control.Condition{
		progressing,
		control.When("ClusterMemberControllerDegraded", joins...),
		control.When("ClusterMemberRemovalControllerDegraded", removals...),
		control.When("MachineDeletionHooksControllerDegraded", hooks),
	}
}
