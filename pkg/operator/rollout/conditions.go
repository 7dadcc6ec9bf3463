package rollout

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

func conditions(v cluster.View, plan Plan) []control.Condition {
	counts, active := map[cluster.Revision]int{}, 0
	failures := []*cluster.Wait{plan.Halted}
	for _, n := range v.Hosts() {
		counts[n.Revision()]++
		if _, isMember := v.MemberOn(n); isMember || n.Revision() > 0 {
			active++
		}
		for _, i := range n.Installers {
			if i.Phase == cluster.InstallerFailed && plan.Halted == nil {
				failures = append(failures, cluster.Waitf("InstallerPodFailed",
					"Installing revision %d on %s failed, and is tried again: %s", i.Revision, n.Name, i.Message))
			}
		}
	}
	var parts []string
	for _, revision := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%s at revision %d", nodesAre(counts[revision]), revision))
	}
	summary := strings.Join(parts, "; ")

	rolling := func(reason, message string) *cluster.Wait {
		return cluster.Waitf(reason, "Rolling out revision %d (%s): %s", v.Latest, summary, message)
	}
	progress := plan.Halted
	switch {
	case plan.Wait != nil:
		progress = rolling(plan.Wait.Reason, plan.Wait.Message)
	case len(plan.Pending) > 0 || v.Turn != nil && v.Turn.Purpose == cluster.Restart:
		progress = rolling("Restarting", "the last restart is ending")
	}
	progressing := control.When("NodeInstallerProgressing", progress)
	if !progressing.Status {
		progressing.Wait = cluster.Wait{Reason: "AllNodesAtLatestRevision", Message: summary}
	}
	available := control.Fine("StaticPodsAvailable", active > 0)
	available.Message = nodesAre(active) + " active; " + summary
	if active == 0 {
		available.Reason = "ZeroNodesActive"
	}
	return []control.Condition{progressing, available, control.When("NodeInstallerDegraded", failures...)}
}

func nodesAre(count int) string {
	if count == 1 {
		return "1 node is"
	}
	return fmt.Sprintf("%d nodes are", count)
}
