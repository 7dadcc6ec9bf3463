// Package quorumguard lets the API server refuse a drain that would cost quorum.
//
// Reads: member health, Nodes, the turn.
// Writes: guard pods and their PodDisruptionBudget, which the policy on drains also reads.
// Promise: a Ready guard stands for a voter that serves and is not about to stop.
package quorumguard

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/internal/guards"
)

// Plan is what brings the guards and the budget in line with the voters.
type Plan struct {
	// MinAvailable is the budget to set, or 0 to leave it alone.
	MinAvailable int
	// Idle and Census are set along with MinAvailable.
	Idle       []string
	Census     cluster.Census
	DropBudget bool
	// Create lists the nodes that need a guard.
	Create []string
	// Ungate lists new guards that may become Ready, if their node still proves uncordoned.
	Ungate []cluster.Guard
	// Delete holds only for a pod at the resourceVersion seen. A guard that has
	// become Ready since may be all that keeps a drain from passing.
	Delete []cluster.Guard
	// Unready lists guards whose kubelet cannot tell that their member has failed.
	Unready []cluster.Guard
	// Close corrects a status of the budget that lags behind the guards.
	Close bool
}

// Empty reports whether there is nothing to do.
func (p Plan) Empty() bool {
	return p.MinAvailable == 0 && !p.DropBudget && !p.Close && len(p.Create)+len(p.Ungate)+len(p.Delete)+len(p.Unready) == 0
}

// Next decides what the guards and the budget need.
func Next(v cluster.View) Plan {
	// Without the topology, only a budget shows that there are meant to be guards.
	if v.Lacks(cluster.PartConfig) != nil && v.Budget == nil {
		return Plan{}
	}
	if !v.Guarded() {
		return Plan{DropBudget: v.Budget != nil, Delete: cluster.Filter(v.Guards, func(g cluster.Guard) bool { return !g.Deleting })}
	}
	// Without a quorum we may be the ones who are cut off, and must not loosen anything.
	if !v.HasQuorum() {
		return Plan{}
	}
	var p Plan
	leavers := p.judgeGuards(v)
	p.Close = guards.WronglyOpen(v, p.Unready...)
	// A turn that cannot be read may be anyone's.
	unsure := v.Lacks(cluster.PartTurn, cluster.PartLedger, cluster.PartConfig) != nil
	if !unsure {
		p.Create = unguarded(v)
	}
	p.setBudget(v, leavers, unsure)
	return p
}

// judgeGuards picks those to delete, ungate or mark unready. Leavers is true while one stands where no voter is.
func (p *Plan) judgeGuards(v cluster.View) (leavers bool) {
	overdrawn := vouched(v) < v.MinAvailable()
	for _, g := range v.Guards {
		n, _ := v.Node(g.Node)
		m, isMember := v.MemberOn(n)
		votes := isMember && !m.Learner
		leavers = leavers || !votes && !g.Deleting
		// A drain may have listed the node's pods just before this one was created. An earlier release's has no gate.
		maybeMissed := n.Cordoned && (g.Gated || g.Pending)
		switch {
		case g.Deleting && n.Ready:
			// Its kubelet is finishing it off.
		case g.Deleting || !votes:
			p.Delete = append(p.Delete, g)
		case n.Cordoned && v.Down(m):
			// Only for a drain. A guard that stays protects a member that returns while we are away.
			p.Delete = append(p.Delete, g)
		case overdrawn && (maybeMissed || n.Cordoned && g.Finished):
			// The budget or the policy on drains refuses to evict it, which holds the drain.
		case g.Finished || maybeMissed:
			p.Delete = append(p.Delete, g)
		case g.Gated:
			p.Ungate = append(p.Ungate, g)
		case g.Ready && m.Health != cluster.Healthy:
			p.Unready = append(p.Unready, g)
		}
	}
	return leavers
}

// unguarded lists the nodes that have no guard, and a voter that one could vouch for.
func unguarded(v cluster.View) (nodes []string) {
	for _, m := range v.Voters() {
		n, ok := v.NodeOf(m)
		occupied := slices.ContainsFunc(v.Guards, func(g cluster.Guard) bool { return g.Node == n.Name })
		steady := m.Health == cluster.Healthy && (v.Turn == nil || v.Turn.Member != m.ID) && !n.Restarting()
		if ok && !occupied && !n.Cordoned && (steady || swapped(v, n, m)) {
			nodes = append(nodes, n.Name)
		}
	}
	return nodes
}

// setBudget plans a write only if the budget differs. While unsure, it only tightens.
func (p *Plan) setBudget(v cluster.View, leavers, unsure bool) {
	want, idle := v.MinAvailable(), v.Idle()
	// A leaver's guard would be counted against the lower budget, so it goes first.
	if v.Budget != nil && (leavers || unsure) {
		want = max(want, v.Budget.MinAvailable)
	}
	if v.Budget != nil && unsure {
		idle = cluster.Filter(idle, func(node string) bool { return slices.Contains(v.Budget.Idle, node) })
	}
	census := v.Census(want)
	if v.Budget == nil || want != v.Budget.MinAvailable || !slices.Equal(idle, v.Budget.Idle) || census != v.Budget.Census {
		p.MinAvailable, p.Idle, p.Census = want, idle, census
	}
}

// vouched counts the serving voters that have a Ready guard.
func vouched(v cluster.View) int {
	return len(cluster.Filter(v.HealthyVoters(), func(m cluster.Member) bool {
		n, ok := v.NodeOf(m)
		guard, _ := v.GuardOn(n.Name)
		return ok && guard.Ready
	}))
}

// swapped reports whether the stop that a turn was taken for is over: the kubelet mirrors a new pod only once
// the old one has ended. A guard that starts now, beside the member, is Ready as soon as that serves.
func swapped(v cluster.View, n cluster.Node, m cluster.Member) bool {
	restarting := v.Turn != nil && v.Turn.Member == m.ID && v.Turn.Purpose == cluster.Restart
	if !restarting || len(n.Installers) != 1 || !n.Ready {
		return false
	}
	i, r := n.Installers[0], n.Report
	if i.Grant != cluster.GrantTurn || i.Replace || i.Revision != n.PodRevision {
		return false
	}
	if r == nil {
		return m.Health == cluster.Unseen
	}
	return r.Revision == i.Revision && !r.Moved
}
