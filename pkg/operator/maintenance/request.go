package maintenance

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/request"
)

// outstanding lists the voters that a request has yet to be tried on.
func outstanding(f Facts, a request.Answer) (ids []cluster.ID) {
	for _, m := range f.Voters() {
		if !slices.Contains(a.Defragmented, m.ID) && !f.Attempts[m.ID].Ended.After(a.Accepted) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// progress brings the answer to a request up to date.
func progress(f Facts, plan Plan, a request.Answer) request.Answer {
	for _, m := range f.Voters() {
		last := f.Attempts[m.ID]
		switch {
		case slices.Contains(a.Defragmented, m.ID):
		case last.Ended.After(a.Accepted) && last.Error == "":
			a.Defragmented = append(a.Defragmented, m.ID)
		case last.Ended.After(a.Accepted):
			a.State, a.Message = request.Failed, fmt.Sprintf("Defragmenting %s failed: %s", f.NameOf(m), last.Error)
		case slices.Contains(plan.Cramped, m):
			a.State, a.Message = request.Failed, fmt.Sprintf("%s has no room in /var/lib/etcd for a second copy of its data", f.NameOf(m))
		}
	}
	switch {
	case a.State.Finished():
	case len(f.Requested) == 0:
		a.State, a.Message = request.Done, fmt.Sprintf("%d members are defragmented", len(a.Defragmented))
	default:
		wait := cmp.Or(plan.Wait, f.Paused.Holds(cluster.PauseDefrag), f.unsettled(), cluster.Waitf("", "the nodes have yet to report their sizes"))
		a.Message = fmt.Sprintf("%d of %d done. %s", len(a.Defragmented), len(a.Defragmented)+len(f.Requested), wait.Message)
	}
	return a
}
