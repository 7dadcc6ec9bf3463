package node

import (
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// recheck is how long a full reading holds while the member stays down.
const recheck = time.Minute

// Start is the launcher's question.
type Start struct{}

func (Start) next(s State) Step {
	switch {
	case s.Held:
		return wait(recovering)
	case s.Assignment.Is != fact.Present:
		return s.undelivered()
	case s.Fence.Opaque():
		return unreadable(s.Fence.Err)
	case s.Peers.Unread():
		return look(Peers)
	}
	if step := (Hear{News: s.Heard}).next(s); step.Do != Wait {
		return step
	}
	line := s.Line()
	if s.Fence.Is == fact.Damaged {
		return s.relearn()
	}
	if line.Admits(s.Epoch) {
		return s.member()
	}
	// The pod's settings and trusted CAs may be ones that the restored cluster has never had, so
	// Quorate replaces it before it invites the node. cluster-etcd-operator replaces nothing until
	// its invitation is taken. The restored node has a pod of its own.
	if s.Assignment.Value.Node != line.Head.Node {
		// A pause of the old cluster's could never be lifted.
		s.Assignment.Value.Paused = nil
		step := s.member()
		needsAdmin := step.Data == cluster.DataForeign || step.Why.Code == reason.DiskFull
		if step.Do != Wait || needsAdmin {
			return step
		}
	}
	return wait(reason.Restored.Saying("its cluster was replaced by %s; "+
		"it rejoins once the operator of the restored one has installed a revision or added it", line.Head))
}

// member decides by whose the data is, and whether it can be trusted.
func (s State) member() Step {
	data := s.Data.Value
	list, quorum := s.quorum()
	switch {
	case s.Data.Unread():
		return look(Data)
	case s.Data.Is == fact.Unknown:
		return unreadable(s.Data.Err)
	case s.Marks.Opaque():
		return unreadable(s.Marks.Err)
	case s.Data.Is == fact.Absent:
		return s.empty()
	case s.Verdict.Is == fact.Unknown:
		return unreadable(s.Verdict.Err)
	case s.Verdict.Is != fact.Absent:
		return s.condemned()
	case s.Data.Is == fact.Damaged:
		return s.suspect(s.Data.Err)
	case s.kin(data.ClusterID) == lineage.Replaced:
		return s.join(cluster.DataStale, Predates(s.Line().Head))
	case quorum && list.ClusterID != data.ClusterID:
		return foreign(data.ClusterID, list.ClusterID)
	}
	own, listed := entry(list.Members, data.Member)
	switch {
	case quorum && !listed:
		return s.join(cluster.DataStale, reason.DataRemoved.Saying("its data belongs to member %s, which was removed", data.Member))
	case slices.Contains(s.Accused, data.Member):
		return Step{Do: Condemn, Why: Corrupt}
	case s.Exit.Member == data.Member && s.Exit.Cause.Code == reason.DataLost:
		return Step{Do: Condemn, Why: s.Exit.Cause}
	case quorum && own.Learner && s.Resting == data.Member:
		why := reason.LearnerResting.Saying("it is a learner, and rests until the operator is back to promote it")
		return Step{Do: Wait, Data: cluster.DataIntact, Why: why}
	}
	return s.measure()
}

func (s State) empty() Step {
	why := reason.DataEmpty.Saying("its data directory is empty")
	mark, _ := s.Marks.Value.Of(s.Cluster())
	if _, quorum := s.quorum(); mark.Voter && !quorum {
		why.Message += mountHint
	}
	return s.join(cluster.DataEmpty, why)
}

func foreign(have, want cluster.ID) Step {
	return Step{Do: Wait, Data: cluster.DataForeign, Why: reason.DataForeign.Saying(
		"its data belongs to cluster %s, not to %s, and may be the only copy. To join, move /var/lib/etcd/member away", have, want)}
}

// condemned keeps data from running. Where no quorum can rebuild it, one bad read must not be final.
func (s State) condemned() Step {
	why := s.verdict()
	if _, quorum := s.quorum(); !quorum && why.Code == reason.DataDamaged {
		if s.Check.Outcome == Sound {
			return Step{Do: Acquit, Why: reason.DataDamaged.Saying("its data was condemned, and now reads as sound")}
		}
		if s.checkDue() {
			return Step{Do: Verify}
		}
		why.Message += ". It is read again every minute; `quorum-restore.sh --force` tries a copy of it"
	}
	if why.Code == reason.LearnerOverQuota {
		return s.join(cluster.DataStale, why)
	}
	return s.join(cluster.DataDamaged, why)
}

// suspect believes a fault that a quick look has found only once a full reading agrees.
func (s State) suspect(fault error) Step {
	switch {
	case s.Check.Outcome == Faulty:
		return s.join(cluster.DataDamaged, reason.DataDamaged.Saying("its data is damaged: %v", fault))
	case s.checkDue():
		return Step{Do: Verify}
	}
	return unreadable(fault)
}

func (s State) checkDue() bool {
	return s.Check.Outcome == Unchecked || s.Now.Sub(s.Check.At) >= recheck
}

// measure holds the data against the marks.
func (s State) measure() Step {
	data := s.Data.Value
	_, quorum := s.quorum()
	_, ran := s.Marks.Value.Of(data.ClusterID)
	stranger := !quorum && s.kin(data.ClusterID) == lineage.Foreign
	switch {
	case !ran && !stranger:
		return s.resume(nil)
	case s.Log.Unread():
		return look(Log)
	case s.Log.Is == fact.Damaged:
		return s.suspect(s.Log.Err)
	case s.Log.Is != fact.Present:
		return unreadable(s.Log.Err)
	}
	why, behind := s.behind(data.Member, s.Log.Value)
	// etcdutl writes a log of term 1, and the first election makes that 2.
	unused := s.Log.Value.Term == 1 && !quorum
	if stranger || behind && unused {
		switch {
		case s.Roster.Unread():
			return look(Roster)
		case s.Roster.Is != fact.Present && s.Roster.Is != fact.Absent:
			return unreadable(s.Roster.Err)
		}
	}
	hasSeat := seated(s.Roster.Value, s.Assignment.Value.Address)
	ranElsewhere := !unused && !ran
	switch {
	case stranger && (!hasSeat || s.Line().Restored() && ranElsewhere):
		return foreign(data.ClusterID, s.Cluster())
	case behind && unused && len(s.Roster.Value) == 1:
		// The admin has restored by hand again, which gives the same IDs.
		return s.resume(s.Marks.Value.with(Mark{ClusterID: data.ClusterID, Epoch: s.Line().Head.Epoch, Member: data.Member, Voter: true}))
	case behind && !quorum:
		why.Message += mountHint + ", or start the other members. " +
			"To go on from this copy and lose the later writes, run `quorum-restore.sh --force`"
		fallthrough
	case behind:
		return s.join(cluster.DataStale, why)
	case !ran:
		return s.resume(s.marked(data, false, 0))
	}
	return s.resume(nil)
}

// resume looks into the last exit first. Reading all the data takes long, so an ordinary start is spared it.
func (s State) resume(marks Marks) Step {
	data := s.Data.Value
	if s.Exit.Member != 0 {
		if s.Stock.Unread() {
			return look(Stock)
		}
		// On a full disk etcd may not have been able to log its last words.
		endedByDisk := s.Exit.Cause.Code == reason.DiskFull || s.Stock.Value.Free < 1<<20
		if why, full := Full(s.Stock); full && endedByDisk {
			return Step{Do: Wait, Data: cluster.DataIntact, Why: why}
		}
	}
	switch {
	case s.Check.Outcome == Faulty && s.Check.Second:
		return Step{Do: Condemn, Why: reason.DataDamaged.Saying("%s", s.Check.Fault)}
	case s.Check.Outcome == Faulty:
		return Step{Do: Verify, Second: true}
	case s.Check.Outcome == Unchecked && s.Exit.Early:
		return Step{Do: Verify}
	}
	why := reason.Resuming.Saying("resuming member %s", data.Member)
	if _, quorum := s.quorum(); !quorum {
		why.Message += "; no quorum answers yet"
	}
	if s.Exit.Member == data.Member && s.Exit.Cause.Code == reason.DataDiverged {
		why.Code = reason.DataDiverged
	}
	return Step{Do: Resume, Data: cluster.DataIntact, Why: why, Marks: marks}
}
