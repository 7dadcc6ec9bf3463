package node

import (
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/room"
)

// restAfter is far longer than the operator takes between two probes, or to restart.
const restAfter = 30 * time.Second

// Tend is the agent's question, each second.
type Tend struct {
	// Unasked is how long the operator has not read the report.
	Unasked time.Duration
	// Hung is a process that has long neither answered nor worked, if any.
	Hung      int
	HungSince time.Time
	// Quota is the one that etcd was started with.
	Quota int64
}

func (t Tend) next(s State) Step {
	if s.running() {
		for _, rule := range []func(State) (Step, bool){State.fenced, State.untrusted, t.learner, t.hung} {
			if step, decided := rule(s); decided {
				return step
			}
		}
	}
	if s.Fence.Opaque() {
		return Step{Do: Wait}
	}
	outdated := s.Fence.Is == fact.Damaged || s.Fence.Value.Line().News(s.Line().Head)
	if outdated && s.Assignment.Is == fact.Present {
		return s.relearn()
	}
	return s.note()
}

// note moves the mark. etcd may apply an entry before it has synced it, but it
// answers a linearizable read only after it has synced all that it had applied before.
func (s State) note() Step {
	if s.Self.Is != fact.Present || s.Marks.Opaque() {
		return Step{Do: Wait}
	}
	self := s.Self.Value
	// A learner's replay passes through entries from before it was listed.
	votes := !self.Learner && self.Leader != 0
	if votes && s.Serves.Unread() {
		return look(Serves)
	}
	// Without a leader no entries arrive, and a learner whose mark is ahead only joins again.
	synced := self.Applied
	if votes && !s.Serves.Value {
		synced = 0
	}
	if marks := s.marked(Identity{self.Member, self.ClusterID}, votes, synced); !slices.Equal(marks, s.Marks.Value) {
		return Step{Do: Note, Marks: marks}
	}
	return Step{Do: Wait}
}

// runs is whose data etcd runs, by the data or else by etcd's own word.
func (s State) runs() (who Identity, known bool) {
	if runs := s.Etcd.Value.Runs; runs.Is == fact.Present {
		return runs.Value, true
	}
	return Identity{s.Self.Value.Member, s.Self.Value.ClusterID}, s.Self.Is == fact.Present
}

// fenced ends an etcd that a restore has replaced. The data decides, since a pod
// from before the restore may have joined the restored cluster.
func (s State) fenced() (Step, bool) {
	line := s.Line()
	kill := s.end(Kill, replacedBy(line.Head))
	oldPod := !line.Admits(s.Epoch)
	who, known := s.runs()
	if known && line.Restored() && line.Reaches(s.Epoch) {
		// The launcher marks a stranger's data before it lets that run.
		_, ran := s.Marks.Value.Of(who.ClusterID)
		kin := s.kin(who.ClusterID)
		unmarkedStranger := kin == lineage.Foreign && !ran && !s.Fence.Opaque()
		if kin == lineage.Replaced || unmarkedStranger && oldPod {
			return kill, true
		}
	}
	if s.Self.Unread() {
		return look(Self), true
	}
	return kill, !known && s.Etcd.Value.Runs.Is != fact.Absent && oldPod
}

// untrusted stops data that must not run, once the cluster can do without it.
func (s State) untrusted() (Step, bool) {
	who, known := s.runs()
	accused := slices.Contains(s.Accused, who.Member)
	stranger := s.kin(who.ClusterID) == lineage.Foreign
	canJudge := known && !s.Fence.Opaque() && s.Assignment.Is == fact.Present
	list, quorum := s.quorum()
	switch {
	case s.Verdict.Is != fact.Absent && s.Verdict.Is != fact.Unknown:
		return s.end(Stop, s.verdict()), true
	case !canJudge || !accused && !stranger:
		return Step{}, false
	case s.Peers.Unread():
		return look(Peers), true
	case !quorum:
		return Step{}, false
	case list.ClusterID != who.ClusterID:
		return s.end(Stop, foreign(who.ClusterID, list.ClusterID).Why), true
	case s.Serving.Unread():
		return look(Serving), true
	}
	sound := cluster.Filter(s.Serving.Value, func(id cluster.ID) bool { return !slices.Contains(s.Accused, id) })
	return Step{Do: Condemn, Why: Corrupt}, accused && len(sound) >= cluster.Quorum(len(voters(list.Members)))
}

// learner stops one that harms the cluster. It refuses to be defragmented, so over the quota it raises
// NOSPACE again and again. And a rebuilt member's address is still among the API servers' endpoints,
// where its refusals can keep them from starting, and so the operator from ever promoting it.
func (t Tend) learner(s State) (Step, bool) {
	self := s.Self.Value
	overfull := self.Full && t.Quota > 0 && self.Size >= room.Brim(t.Quota) && !s.paused(cluster.PauseSpace)
	// A cluster that has assigned this node nothing is cluster-etcd-operator's, which never asks.
	assigned := self.ClusterID == s.Assignment.Value.ClusterID
	caughtUp := self.Applied > 0 && self.Applied >= self.Committed
	forgotten := assigned && caughtUp && t.Unasked >= restAfter && !s.paused(cluster.PauseJoin)
	list, quorum := s.quorum()
	own, _ := entry(list.Members, self.Member)
	switch {
	case !self.Learner || s.Assignment.Is != fact.Present || !overfull && !forgotten:
		return Step{}, false
	case s.Peers.Unread():
		return look(Peers), true
	case !quorum || !own.Learner:
		// It may have been promoted.
		return Step{}, false
	case overfull:
		return Step{Do: Condemn, Why: reason.LearnerOverQuota.Saying("it is a learner whose database fills the quota, so it joins afresh")}, true
	}
	step := s.end(Rest, reason.LearnerResting.Saying("it is a learner, and the operator is away"))
	step.Member = self.Member
	return step, true
}

func (t Tend) hung(s State) (Step, bool) {
	silent := t.Hung == s.Etcd.Value.PID && s.Self.Is != fact.Present
	allowed := s.Assignment.Is == fact.Present && !s.paused(cluster.PauseRestart)
	why := reason.Hung.Saying("it has neither answered nor worked since %s", cluster.Clock(t.HungSince))
	return s.end(Kill, why), silent && allowed
}
