package maintenance

import (
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// conditions words a plan. What is skipped or awaited goes into a Degraded that
// is False: routine work must not make the ClusterOperator progress.
func conditions(v cluster.View, plan Plan) []control.Condition {
	degraded := control.When("DefragControllerDegraded", plan.Failing...)
	if !degraded.Status {
		var notes []*cluster.Wait
		for _, m := range plan.Cramped {
			notes = append(notes, cluster.Waitf("DiskTooSmall",
				"Skipping %s: /var/lib/etcd has no room for a second copy of its data; free some space there", v.NameOf(m)))
		}
		degraded.Wait = control.When("", append(notes, plan.Wait)...).Wait
	}
	return []control.Condition{control.When("DefragControllerDisabled", plan.Disabled), degraded}
}
