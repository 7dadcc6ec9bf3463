package node

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// maxMarks lets a node remember its own cluster past a few strangers' data.
const maxMarks = 4

// Mark is how far a node's member is known to have come. It is kept outside the
// data, so that it tells when an old copy has taken the data's place.
type Mark struct {
	ClusterID cluster.ID `json:"clusterID"`
	// Epoch is the node's when it first ran this cluster.
	Epoch  cluster.Epoch `json:"epoch,omitempty"`
	Member cluster.ID    `json:"member"`
	Voter  bool          `json:"voter,omitempty"`
	// Index was applied and synced by the member.
	Index uint64 `json:"index"`
	// Floor was applied by an earlier member on this node.
	Floor uint64 `json:"floor,omitempty"`
}

// Marks holds one mark for each cluster, the latest first.
type Marks []Mark

// Of finds a cluster's mark.
func (m Marks) Of(id cluster.ID) (Mark, bool) {
	if at := slices.IndexFunc(m, func(mark Mark) bool { return mark.ClusterID == id }); at >= 0 {
		return m[at], true
	}
	return Mark{}, false
}

func (m Marks) with(mark Mark) Marks {
	others := cluster.Filter(m, func(other Mark) bool { return other.ClusterID != mark.ClusterID })
	return append(Marks{mark}, others[:min(len(others), maxMarks-1)]...)
}

// reached is the index that a member's log must hold. A new member has yet to reach the floor.
func (m Mark) reached(member cluster.ID) uint64 {
	if member == m.Member {
		return m.Index
	}
	return max(m.Index, m.Floor)
}

// marked is the marks once a member has come so far. They never go back.
func (s State) marked(who Identity, voter bool, index uint64) Marks {
	mark, ran := s.Marks.Value.Of(who.ClusterID)
	if !ran {
		mark = Mark{ClusterID: who.ClusterID, Epoch: s.Line().Head.Epoch}
	}
	if mark.Member != who.Member {
		mark = Mark{ClusterID: mark.ClusterID, Epoch: mark.Epoch, Member: who.Member, Floor: mark.reached(who.Member)}
	}
	mark.Voter, mark.Index = mark.Voter || voter, max(mark.Index, index)
	return s.Marks.Value.with(mark)
}

// Founding is the marks of a node that is about to found a cluster.
func (s State) Founding(r cluster.Restore) Marks {
	return s.Marks.Value.with(Mark{ClusterID: r.ClusterID, Epoch: r.Epoch})
}

// interrupted reports whether the last restore is this node's own, and never came to run.
func (s State) interrupted() bool {
	head := s.Line().Head
	mark, _ := s.Marks.Value.Of(head.ClusterID)
	return head.Node == s.Assignment.Value.Node && mark.Member == 0
}

// behind says why a log is an old copy. No mark is no objection.
func (s State) behind(member cluster.ID, end cluster.LogEnd) (why reason.Reason, is bool) {
	mark, _ := s.Marks.Value.Of(end.ClusterID)
	why = reason.DataBehind.Saying("its data is an old copy: its log ends at index %d, and this node had reached %d",
		end.Index, mark.reached(member))
	return why, end.Index < mark.reached(member)
}

// Doubt says why a member's log may lack what it has acknowledged. It is zero if nothing speaks against the log.
func (s State) Doubt(member cluster.ID, end cluster.LogEnd) reason.Reason {
	switch why, behind := s.behind(member, end); {
	case s.Verdict.Is == fact.Unknown:
		return reason.Unreadable.Saying("%v", s.Verdict.Err)
	case s.Verdict.Is != fact.Absent:
		return s.verdict()
	case slices.Contains(s.Accused, member):
		return reason.DataCorrupt.Saying("its data is damaged: %s", Corrupt.Message)
	case s.Marks.Opaque():
		return reason.Unreadable.Saying("%v", s.Marks.Err)
	case behind:
		return why
	case s.kin(end.ClusterID) == lineage.Replaced && !s.interrupted():
		return Predates(s.Line().Head)
	}
	return reason.Reason{}
}
