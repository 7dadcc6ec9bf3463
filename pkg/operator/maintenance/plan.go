// Package maintenance defragments the members' databases.
//
// Reads: member health, the sizes that nodes report, the off switch.
// Writes: turns for defragmentation.
// Promise: one member at a time, within a turn, and only while all are healthy.
package maintenance

import (
	"cmp"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/names"
)

const (
	// offSwitch is a ConfigMap in the operator's namespace.
	offSwitch = "etcd-disable-defrag"
	// unusedPercent of a database must be free pages before it is defragmented.
	unusedPercent = 45
	// failuresToDegrade are counted in a row, for each member.
	failuresToDegrade = 3
)

// Facts is what the planner knows.
type Facts struct {
	cluster.View
	Policy      config.Defrag
	SwitchedOff bool
	// Calling is true while a request of this operator is unanswered.
	Calling bool
	// Attempts holds the last one on each member. A restart may forget them: a
	// member that was defragmented is no longer due, and Member.Since starts anew.
	Attempts map[cluster.ID]Attempt
	// Requested are the members that the admin wants defragmented, whatever the thresholds and the off switch say.
	Requested []cluster.ID
}

// Attempt is how a defragmentation ended.
type Attempt struct {
	Ended time.Time
	// Failures counts those in a row, and Error is the last.
	Failures int
	Error    string
}

// Plan is what maintenance does next.
type Plan struct {
	// Start, if set, is the member to take a turn for and defragment.
	Start   *cluster.Member
	EndTurn bool
	// Cramped lists the members that are due, and whose disk is too small.
	Cramped []cluster.Member
	// Disabled says why nothing is defragmented, Wait what is under way or awaited.
	Disabled, Wait *cluster.Wait
	Failing        []*cluster.Wait
}

// Next decides what maintenance does next.
func Next(f Facts) Plan {
	p := Plan{Disabled: f.disabled()}
	var due []cluster.Member
	for _, m := range f.Voters() {
		last, storage := f.Attempts[m.ID], f.StorageOf(m)
		// A member that does not answer has no size, which proves no recovery.
		if p.Disabled == nil && last.Failures >= failuresToDegrade && (storage.Size == 0 || f.fragmented(storage)) {
			p.Failing = append(p.Failing, cluster.Waitf("DefragmentationFailed",
				"Defragmenting %s failed %d times in a row, and is tried again every %s: %s", f.NameOf(m), last.Failures, f.Policy.Interval, last.Error))
		}
		requested := slices.Contains(f.Requested, m.ID) && !f.Paused.Has(cluster.PauseDefrag)
		switch {
		case !requested && (p.Disabled != nil || !f.fragmented(storage)):
		case storage.Size == 0:
			// Its node has not reported a size, so nothing says that the disk has room.
		case storage.Cramped():
			p.Cramped = append(p.Cramped, m)
		case requested || f.Now.Sub(last.Ended) >= f.Policy.Interval:
			due = append(due, m)
		}
	}
	if t := f.Turn; t != nil && t.Purpose == cluster.Defragmentation {
		// An earlier operator's request may still be running. Once that is over,
		// the member's own health keeps the others waiting.
		m, _ := f.Member(t.Member)
		working := f.StorageOf(m).Defragmenting && f.Now.Sub(t.Since) < etcdclient.LongLimit
		p.EndTurn = f.Listed && !f.Calling && !working
		p.Wait = underWay(t.Node)
		return p
	}
	if len(due) == 0 || f.Calling {
		return p
	}
	// The leader goes last, so that leadership moves once.
	m := due[max(0, slices.IndexFunc(due, func(m cluster.Member) bool { return !m.Leader }))]
	if wait := cmp.Or(f.MayDisturb(m, cluster.Defragmentation), f.unsettled()); wait != nil {
		p.Wait = notYet(f.View, m, wait)
		return p
	}
	p.Start, p.Wait = &m, underWay(f.NameOf(m))
	return p
}

func underWay(name string) *cluster.Wait {
	return cluster.Waitf("Defragmenting", "Defragmenting %s", name)
}

func (f Facts) disabled() *cluster.Wait {
	switch err := f.Topology.Unsupported(); {
	case err != nil:
		return cluster.Waitf("UnsupportedTopology", "%v", err)
	case f.Topology == cluster.SingleReplica:
		return cluster.Waitf("SingleNode", "Defragmenting the only member would stop the API, so that is left to the admin")
	case f.SwitchedOff:
		return cluster.Waitf("SwitchedOff", "ConfigMap %s/%s exists; delete it to resume", names.OperatorNamespace, offSwitch)
	}
	return f.Paused.Holds(cluster.PauseDefrag)
}

func (f Facts) fragmented(s cluster.Storage) bool {
	return s.Size > 0 && s.Size >= f.Policy.MinBytes && (s.Size-s.InUse)*100 >= s.Size*unusedPercent
}

// unsettled says why this is no time for work that can wait, or returns nil.
func (f Facts) unsettled() *cluster.Wait {
	var calmSince time.Time
	for _, m := range f.Members {
		n, _ := f.NodeOf(m)
		switch {
		case m.Learner:
			return cluster.Waitf("MemberJoining", "%s is still joining", f.NameOf(m))
		case m.Bootstrap:
			return cluster.Waitf("Bootstrapping", "the bootstrap member has not left")
		case m.Health != cluster.Healthy || f.StorageOf(m).Defragmenting:
			return cluster.Waitf("MemberNotServing", "%s", f.Ailment(m))
		case n.Restarting():
			return cluster.Waitf("MemberRestarting", "%s is restarting", n.Name)
		case f.Drained(n):
			return cluster.Waitf("NodeDrained", "%s is drained and may reboot", n.Name)
		}
		calmSince = slices.MaxFunc([]time.Time{calmSince, m.Since, f.Attempts[m.ID].Ended}, time.Time.Compare)
	}
	if until := calmSince.Add(f.Policy.Spacing); f.Now.Before(until) && len(f.Requested) == 0 {
		return cluster.Waitf("Resting", "the members are left in peace until %s", cluster.Clock(until))
	}
	return nil
}

// heldBy is the plan if its member does not get the turn.
func (p Plan) heldBy(v cluster.View, why *cluster.Wait) Plan {
	if why != nil {
		p.Start, p.Wait = nil, notYet(v, *p.Start, why)
	}
	return p
}

func notYet(v cluster.View, m cluster.Member, why *cluster.Wait) *cluster.Wait {
	return cluster.Waitf(why.Reason, "Not defragmenting %s yet: %s", v.NameOf(m), why.Message)
}
