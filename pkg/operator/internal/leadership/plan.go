// Package leadership keeps the leader where it serves best.
//
// Reads: the members' log syncs, and the links between them.
// Writes: moves of leadership.
// Promise: no move while the members are alike or the fault is unclear, and a rest after each.
package leadership

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// A cut keeps a member from serving, while a slow disk only slows.
const (
	restAfterCut  = 30 * time.Second
	restAfterDisk = 5 * time.Minute
)

// move is a change of leader.
type move struct {
	to   cluster.Member
	why  string
	rest time.Duration
}

// next returns the move that is due, or nil. Last is when leadership was last moved by this controller.
func next(v cluster.View, last time.Time) *move {
	if !v.Listed || v.Turn != nil || v.Paused.Has(cluster.PauseLeader) || slices.ContainsFunc(v.Nodes, cluster.Node.Restarting) {
		return nil
	}
	m := cmp.Or(overCut(v), offSlowDisk(v))
	if m == nil || v.Now.Sub(last) < m.rest {
		return nil
	}
	return m
}

// overCut goes by elimination, since the operator may be cut off from the leader too.
func overCut(v cluster.View) *move {
	linked := cluster.Filter(v.Voters(), func(m cluster.Member) bool { return !v.CutOff(m) })
	if len(v.Cuts) == 0 || slices.ContainsFunc(linked, func(m cluster.Member) bool { return m.Leader || m.Health != cluster.Healthy }) {
		return nil
	}
	to, ok := v.Successor(cluster.Member{})
	if !ok || v.CutOff(to) {
		return nil
	}
	return &move{to, "it reaches every member, while " + v.Severed().Message, restAfterCut}
}

func offSlowDisk(v cluster.View) *move {
	leader, ok := v.Leader()
	lag, slow := v.SlowDisk(leader)
	if !ok || !slow || len(v.Cuts) > 0 || len(v.HealthyVoters()) < len(v.Voters()) {
		return nil
	}
	to, _ := v.Successor(leader)
	round := func(d time.Duration) time.Duration { return d.Round(100 * time.Microsecond) }
	why := fmt.Sprintf("a log sync takes %s on %s, and at most %s on its peers", round(lag.Own), v.NameOf(leader), round(lag.Peers))
	return &move{to, why, restAfterDisk}
}
