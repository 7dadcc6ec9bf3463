package rebuild

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// The codes of refusals and notes.
const (
	NoRoom        reason.Code = "NoRoom"
	QuorumServes  reason.Code = "QuorumServes"
	SurvivorAhead reason.Code = "SurvivorAhead"
	Unanswered    reason.Code = "Unanswered"
	OldMember     reason.Code = "OldMember"
	LogEnds       reason.Code = "LogEnds"
	// Lossless is said only with proof.
	Lossless  reason.Code = "Lossless"
	Unproven  reason.Code = "Unproven"
	Overtaken reason.Code = "Overtaken"
)

// Plan refuses a job, or says what it would cost. The notes also come with a refusal.
func Plan(f Facts, goal Goal) (p Planned, err error) {
	p.Notes = slices.Clone(f.Origin.Notes)
	if goal == Certify && f.Own.Quorum != nil {
		p.Needless = true
		p.note(Remark, QuorumServes.Saying("This node's member serves, so the operator looks after its certificates. Nothing was changed"))
		return p, nil
	}
	if goal == Regain {
		err = p.regain(f)
	}
	if err = cmp.Or(err, room(f)); err != nil || !goal.founds() {
		return p, err
	}
	switch {
	case f.Fence.Opaque():
		return p, reason.Unreadable.Saying("%v", f.Fence.Err)
	case f.Assignment.Is == fact.Unknown:
		return p, reason.Unreadable.Saying("%v", f.Assignment.Err)
	case len(f.Twins.Value) > 0:
		return p, node.Copied(f.Twins.Value)
	}
	heard := heard(f)
	if p.Epoch, err = f.Line().Next(heard, f.Now); err != nil {
		return p, err
	}
	p.Revision = highestRevision(f, heard)
	if slices.ContainsFunc(f.Others, func(peer Peer) bool { return peer.Closed && peer.Standing == nil }) {
		p.Notes = append(p.Notes, f.Origin.IfDisabled...)
	}
	p.stillServes(f)
	p.oldMembers(f.Others)
	return p, nil
}

func (p *Planned) note(level Level, why reason.Reason) { p.Notes = append(p.Notes, Note{why, level}) }

// heard lists every restore that a new one has to pass.
func heard(f Facts) []cluster.Restore {
	restores := slices.Concat([]cluster.Restore{f.Line().Head, lineage.Newest(f.Origin.Restore)}, f.Refused)
	for _, peer := range f.all() {
		if peer.Standing != nil {
			restores = append(append(restores, peer.Standing.Restore), peer.Standing.Refused...)
		}
	}
	for _, mark := range f.Marks.Value {
		restores = append(restores, cluster.Restore{Epoch: mark.Epoch})
	}
	return restores
}

func highestRevision(f Facts, heard []cluster.Restore) int64 {
	revision := f.Origin.Revision
	for _, r := range heard {
		revision = max(revision, r.Revision)
	}
	for _, peer := range f.all() {
		revision = max(revision, peer.Status.Revision)
	}
	return revision
}

func room(f Facts) error {
	for i, free := range f.Free {
		switch need := f.Origin.Needs[i]; {
		case free.Is != fact.Present:
			return reason.Unreadable.Saying("%v", free.Err)
		case free.Value < need.Bytes:
			return NoRoom.Saying("%s has %s free and needs %s; free some space there%s",
				need.Dir, cluster.Bytes(free.Value), cluster.Bytes(need.Bytes), need.Hint)
		}
	}
	return nil
}

// stillServes asks only a stranger: from its own node, rolling a healthy cluster back is ordinary.
func (p *Planned) stillServes(f Facts) {
	own := func(m cluster.Member) bool { return m.Address == f.Origin.Address || m.ID == f.Own.Status.Member }
	// This node's own member may serve an earlier rehearsal.
	for _, peer := range append(slices.Clone(f.Others), f.Own) {
		if peer.Quorum == nil {
			continue
		}
		if slices.ContainsFunc(peer.Quorum, own) {
			p.note(Warning, QuorumServes.Saying("the cluster still serves. It will be stopped, and what it has written since the backup is lost"))
		} else {
			p.note(Question, QuorumServes.Saying("a cluster still serves at %s, and this node is no member of it. The restore STOPS that cluster, and "+
				"what it has written since the backup is lost. For a rehearsal, first cut this node off from it", peer.Address))
		}
		return
	}
}

// oldMembers asks about those that can be neither stopped nor seen to be stopped.
func (p *Planned) oldMembers(peers []Peer) {
	var unknown []netip.Addr
	for _, peer := range peers {
		switch {
		case peer.Standing != nil:
			p.note(Remark, OldMember.Saying("The old member at %s will be stopped, and will rejoin", peer.Address))
		case peer.Closed:
			p.note(Remark, OldMember.Saying("The node at %s runs no etcd, and will rejoin", peer.Address))
		default:
			unknown = append(unknown, peer.Address)
		}
	}
	if len(unknown) > 0 {
		p.note(Question, Unanswered.Saying("the old members at %v cannot be reached. Make sure that they are off: any that still have a quorum "+
			"go on taking writes, which are lost when they hear of this restore", unknown))
	}
}

// regain refuses unless the quorum is lost and this node is the one to start from.
func (p *Planned) regain(f Facts) error {
	for _, peer := range f.all() {
		if peer.Quorum != nil {
			return QuorumServes.Saying("etcd has a quorum: the member at %s confirms it. The operator repairs the rest by itself", peer.Address)
		}
	}
	own := f.Origin.Log
	if doubt := f.ownDoubt(); doubt.Code != "" {
		if !f.Force {
			return doubt.Code.Saying("this node is no sound survivor: %s. "+
				"Use another, or cluster-restore.sh, or give --force to try a copy of its data", doubt.Message)
		}
		p.note(Warning, doubt.Code.Saying("going on from this node, although %s", doubt.Message))
	}
	p.note(Remark, LogEnds.Saying("This node's log ends at term %d, index %d", own.Term, own.Index))
	p.otherLogs(f.Others)
	p.Logs = Compare(f.Origin, f.Others)
	if p.Logs.Ahead != nil && !f.Force {
		return SurvivorAhead.Saying("the survivor at %s is furthest ahead, and writes that only it has would be lost. "+
			"Run this there, or give --force", p.Logs.Ahead.Address)
	}
	// Until the fence the others can still come back and write, so only a loss is certain.
	if loss := p.Logs.Note(own); loss.Code != Lossless {
		p.Notes = append(p.Notes, loss)
	}
	return nil
}

// ownDoubt says what speaks against this node's log, which may be a restore that only a peer knows of.
func (f Facts) ownDoubt() reason.Reason {
	if doubt := f.Origin.Log.Doubt; doubt.Code != "" {
		return doubt
	}
	for _, peer := range f.Others {
		if peer.Standing == nil {
			continue
		}
		if news := peer.Standing.Restore; f.Line().News(news) && !slices.Contains(f.Refused, news) {
			return node.Predates(news)
		}
	}
	return reason.Reason{}
}

func (p *Planned) otherLogs(peers []Peer) {
	for _, peer := range peers {
		switch log := peer.Log; {
		case log == nil:
			p.note(Remark, Unanswered.Saying("The member at %s did not answer with a log", peer.Address))
		case log.Doubt.Code != "":
			p.note(Remark, LogEnds.Saying("The log at %s ends at term %d, index %d, but %s", peer.Address, log.Term, log.Index, log.Doubt.Message))
		default:
			p.note(Remark, LogEnds.Saying("The log at %s ends at term %d, index %d", peer.Address, log.Term, log.Index))
		}
	}
}

// Holds refuses a staged job if a fresh plan shows that it would no longer win, or lose more than was accepted.
func (p Planned) Holds(fresh Facts, now Planned, staged cluster.Restore) error {
	if newest := lineage.Newest(heard(fresh)...); !lineage.At(newest).News(staged) {
		return Overtaken.Saying("%s has come meanwhile. Run this again if you want to replace that too", newest)
	}
	if p.Logs.Complete && !now.Logs.Complete && !fresh.Force {
		return Unproven.Saying("it can no longer be shown that no write is lost, since the members at %v did not answer with a sound log. "+
			"Run this again to accept that", now.Logs.Unreached)
	}
	return nil
}
