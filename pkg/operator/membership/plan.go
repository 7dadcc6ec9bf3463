// Package membership keeps etcd's members in step with the control plane.
//
// Reads: Nodes, Machines, member health, the nodes' reports.
// Writes: the member list, the ledger, Machine deletion hooks, turns for removals.
// Promise: one change at a time, none that costs quorum.
package membership

import (
	"fmt"
	"net/netip"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Action is a kind of step.
type Action string

// The actions.
const (
	Record      Action = "record"
	SetHook     Action = "set-hook"
	ReleaseHook Action = "release-hook"
	AddLearner  Action = "add-learner"
	Promote     Action = "promote"
	Readdress   Action = "readdress"
	// Remove drops a learner or a voter that does not serve, which costs nothing.
	Remove Action = "remove"
	// Retire drops a serving voter, within a turn.
	Retire  Action = "retire"
	EndTurn Action = "end-turn"
)

// Step is one change.
type Step struct {
	Action Action
	// Subject is the node, member or Machine, by the name that an admin knows.
	Subject string
	Member  cluster.ID
	Address netip.Addr
	// Ledger is what Record writes.
	Ledger cluster.Ledger
	Why    string
}

func (s Step) String() string {
	if s.Why == "" {
		return fmt.Sprintf("%s %s", s.Action, s.Subject)
	}
	return fmt.Sprintf("%s %s: %s", s.Action, s.Subject, s.Why)
}

// Hold is something that is due and held back.
type Hold struct {
	cluster.Wait
	// Removal is true if a member is to leave, and false if one is to join or move.
	Removal bool
	// Stuck is true if the hold will not end without the admin.
	Stuck bool
}

// Plan is the next step, if there is one, and what is held back.
type Plan struct {
	Step  *Step
	Holds []Hold
}

// Next decides what membership does next.
func Next(v cluster.View) Plan {
	if err := v.Topology.Unsupported(); err != nil {
		return Plan{Holds: []Hold{{Wait: *cluster.Waitf("UnsupportedTopology", "%v", err), Stuck: true}}}
	}
	if !v.HasQuorum() {
		return Plan{Holds: []Hold{{Wait: *cluster.Waitf("NoQuorum", "Members cannot change until a quorum of voters is seen to be healthy")}}}
	}
	if wait := v.Lacks(cluster.PartLedger, cluster.PartConfig); wait != nil {
		return Plan{Holds: []Hold{{Wait: *cluster.Waitf(wait.Reason, "Members cannot change while %s", wait.Message), Stuck: true}}}
	}
	p := &planner{View: v}
	// Repairs come before growth, and growth before any healthy member leaves.
	for _, rule := range []func() *Step{
		p.record, p.hooks, p.dropLearner, p.dropVoter, p.readdress, p.promote, p.addLearner, p.retire, p.endTurn, p.retryHook,
	} {
		if step := rule(); step != nil {
			return Plan{Step: step, Holds: p.holds}
		}
	}
	return Plan{Holds: p.holds}
}

type planner struct {
	cluster.View
	holds []Hold
	// retry is a refused hook that is due for another try.
	retry *Step
}

// hold notes that something is held back, as "Not <doing>: <why>".
func (p *planner) hold(h Hold, doing string, why *cluster.Wait) {
	h.Wait = *cluster.Waitf(why.Reason, "Not %s: %s", doing, why.Message)
	p.holds = append(p.holds, h)
}

func (p *planner) step(action Action, m cluster.Member, why string) *Step {
	return &Step{Action: action, Subject: p.NameOf(m), Member: m.ID, Why: why}
}

// endTurn returns a turn whose removal has happened or is no longer due.
func (p *planner) endTurn() *Step {
	if p.Turn == nil || p.Turn.Purpose != cluster.Removal {
		return nil
	}
	return &Step{Action: EndTurn, Subject: p.Turn.Member.String(), Member: p.Turn.Member}
}
