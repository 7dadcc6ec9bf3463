package node

import (
	"net/netip"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Hear is news of a restore.
type Hear struct {
	News cluster.Restore
	// Ordered is true if it comes from the command itself, whose admin has been warned.
	Ordered bool
}

func (h Hear) next(s State) Step {
	if err := lineage.Check(h.News); err != nil {
		return wait(lineage.OutOfRange.Saying("%v", err))
	}
	runs := s.Etcd.Value.Runs
	if !s.Line().News(h.News) || !lineage.At(h.News).Reaches(s.newestEpoch()) {
		// The launcher may have slipped past the first hearing.
		if s.running() && runs.Is == fact.Present && s.kin(runs.Value.ClusterID) == lineage.Replaced {
			return s.end(Kill, replacedBy(s.Line().Head))
		}
		return Step{Do: Wait}
	}
	if !h.Ordered {
		if slices.Contains(s.Refused, h.News) {
			return wait(Conflict(h.News))
		}
		if step, decided := s.weigh(h.News); decided {
			return step
		}
	}
	step := Step{Do: Fence, Restore: h.News, Why: replacedBy(h.News)}
	// No pause and no unknown holds this back. It kills, since each write acknowledged now is lost.
	if s.running() && runs.Value.ClusterID != h.News.ClusterID {
		step.PID = s.Etcd.Value.PID
	}
	return step
}

// newestEpoch keeps old news from passing for new while the fence cannot be read.
func (s State) newestEpoch() cluster.Epoch {
	epoch := s.Epoch
	for _, mark := range s.Marks.Value {
		epoch = max(epoch, mark.Epoch)
	}
	return epoch
}

// weigh refuses late news from a stranger while every voter serves: that is a rehearsal, connected again.
func (s State) weigh(news cluster.Restore) (step Step, decided bool) {
	a := s.Assignment.Value
	if slices.Contains(slices.Concat(a.Peers, s.Fence.Value.Untold, []netip.Addr{a.Address}), news.Address) {
		return step, false
	}
	list, quorum := s.quorum()
	switch {
	case s.Peers.Unread():
		return look(Peers), true
	case !quorum || seated(list.Members, news.Address):
		return step, false
	case s.Serving.Unread():
		return look(Serving), true
	}
	allServe := len(s.Serving.Value) == len(voters(list.Members))
	return Step{Do: Refuse, Restore: news, Why: Conflict(news)}, allServe
}

// relearn stores what the node knows of restores, in place of a fence that is damaged or behind.
func (s State) relearn() Step {
	step := Step{Do: Fence, Restore: s.Line().Head}
	if s.Fence.Is == fact.Damaged {
		step.Why = reason.Unreadable.Saying("learning its fence again: %v", s.Fence.Err)
	}
	return step
}
