package membership

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// conditions words a plan. What ends by itself is progress, and what needs the
// admin, or a machine to come back, is degradation.
func conditions(plan Plan) []control.Condition {
	var progress, joins, removals, hooks []*cluster.Wait
	if step := plan.Step; newsworthy(step) && !slices.ContainsFunc(plan.Holds, refuses(*step)) {
		progress = append(progress, cluster.Waitf("MembersChanging", "Now: %s", step))
	}
	for _, hold := range plan.Holds {
		switch {
		case hold.Reason == "NoQuorum":
			// EtcdMembersAvailable reports this, once it has outlasted an election.
		case hold.Reason == hookNotWritten:
			hooks = append(hooks, &hold.Wait)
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
	return []control.Condition{
		progressing,
		control.When("ClusterMemberControllerDegraded", joins...),
		control.When("ClusterMemberRemovalControllerDegraded", removals...),
		control.When("MachineDeletionHooksControllerDegraded", hooks...),
	}
}

// newsworthy reports whether there is a step, and it is more than bookkeeping.
func newsworthy(step *Step) bool {
	return step != nil && step.Action != Record && step.Action != EndTurn
}

// refuses finds the hold of a hook that is only being tried again, which is no progress.
func refuses(step Step) func(Hold) bool {
	return func(h Hold) bool {
		return h.Reason == hookNotWritten && (step.Action == SetHook || step.Action == ReleaseHook)
	}
}
