package membership

import (
	"maps"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// A node whose learner got stuck waits this long, doubled at each attempt.
const (
	firstBackoff = 30 * time.Second
	maxDoublings = 5
)

// record brings the ledger up to date before anything is decided from it.
func (p *planner) record() *Step {
	next := cluster.Ledger{
		ClusterID: p.ClusterID, Restore: p.Restore,
		Seats: map[cluster.ID]cluster.Seat{}, Setbacks: map[cluster.NodeUID]cluster.Setback{},
	}
	for _, m := range p.Members {
		if n, ok := p.NodeOf(m); ok {
			next.Seats[m.ID] = cluster.Seat{Node: n.UID, NodeName: n.Name}
		} else if seat, ok := p.Ledger.Seats[m.ID]; ok {
			if seat.Voters == 0 {
				seat.Voters = len(p.Voters())
			}
			next.Seats[m.ID] = seat
		}
	}
	for _, n := range p.Nodes {
		setback := p.Ledger.Setbacks[n.UID]
		if m, ok := p.MemberOn(n); ok && !m.Learner {
			setback.Stuck, setback.Attempts, setback.RetryAt = 0, 0, time.Time{}
		}
		// A rebuilt node rejoins even while the Machines cannot be read, so this comes before its hook is released.
		if machine, _ := p.MachineOfNode(n); machine.Deleting {
			setback.Rebuilt, setback.RebuiltAt = 0, time.Time{}
		}
		if setback != (cluster.Setback{}) {
			next.Setbacks[n.UID] = setback
		}
	}
	if next.Equal(p.Ledger) {
		return nil
	}
	return &Step{Action: Record, Subject: "members", Ledger: next}
}

// recordSetback is written before the removal it explains, so that a crash
// between the two cannot make us forget an attempt.
func (p *planner) recordSetback(n cluster.Node, setback cluster.Setback) *Step {
	next := p.Ledger
	next.Setbacks = map[cluster.NodeUID]cluster.Setback{}
	maps.Copy(next.Setbacks, p.Ledger.Setbacks)
	next.Setbacks[n.UID] = setback
	return &Step{Action: Record, Subject: "setback of " + n.Name, Ledger: next}
}
