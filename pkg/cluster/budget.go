package cluster

import (
	"cmp"
	"slices"
	"time"
)

// Purpose is what a turn is for.
type Purpose string

// The disruptions that take a turn.
const (
	Restart Purpose = "restart"
	Removal Purpose = "removal"

	Defragmentation Purpose = "defragmentation"
)

// Turn is the right to disturb one healthy member. There is at most one.
type Turn struct {
	Purpose Purpose `json:"purpose"`
	Member  ID      `json:"member"`
	// Node is empty for a member without one.
	Node  string    `json:"node,omitempty"`
	Since time.Time `json:"since"`
}

// TurnFor builds the turn that disturbs a member.
func (v View) TurnFor(purpose Purpose, m Member) Turn {
	n, _ := v.NodeOf(m)
	return Turn{Purpose: purpose, Member: m.ID, Node: n.Name, Since: v.Now}
}

// Budget is the guards' PodDisruptionBudget.
type Budget struct {
	MinAvailable int
	// Open is true if the API server would let a Ready guard be evicted.
	Open bool
	// Idle lists the nodes that may be drained even while the budget is overdrawn.
	Idle   []string `json:",omitempty"`
	Census Census   `json:"-"`
}

// Covers reports whether a budget is at least as strict as another.
func (b Budget) Covers(other Budget) bool {
	idleOnlyHere := func(node string) bool { return !slices.Contains(other.Idle, node) }
	return b.MinAvailable >= other.MinAvailable && !slices.ContainsFunc(b.Idle, idleOnlyHere)
}

// Guard is a guard pod.
type Guard struct {
	Pod   PodRef
	Node  string
	Ready bool
	// Pending is true until it runs.
	Pending  bool
	Finished bool
	Deleting bool
	// Gated keeps it from being Ready, until it is known that no drain has missed it.
	Gated bool `json:",omitempty"`
}

// Guarded reports whether this cluster has guards and a budget.
func (v View) Guarded() bool { return v.Topology != SingleReplica }

// GuardOn finds the guard of a node, unless that is on its way out.
func (v View) GuardOn(node string) (Guard, bool) {
	return find(v.Guards, func(g Guard) bool { return g.Node == node && !g.Deleting })
}

// Drained reports whether a node has lost its guard to a drain, and may
// therefore reboot at any moment.
func (v View) Drained(n Node) bool {
	_, guarded := v.GuardOn(n.Name)
	return v.Guarded() && n.Cordoned && !guarded
}

// MinAvailable is how many guards must stay Ready. A learner that is due for
// promotion already counts, so the budget tightens before it votes.
func (v View) MinAvailable() int {
	voters := len(v.Voters())
	for _, m := range v.Learners() {
		// One that a cordon holds back would block every drain and restart meanwhile.
		// One that waits for a drained voter would keep that very drain from finishing.
		n, _ := v.NodeOf(m)
		heldByCordon := n.Cordoned && voters%2 == 1
		heldByDrain := slices.ContainsFunc(v.Nodes, v.Drained) && v.MayPromote() != nil
		if m.Health == Healthy && !heldByCordon && !heldByDrain && !v.Paused.Has(PauseJoin) {
			voters++
		}
	}
	keep := func(voters int) int {
		// The member that holds a cut together cannot be spared, and a budget cannot single it out.
		if len(v.Cuts) > 0 {
			return voters
		}
		return max(voters-1, Quorum(voters))
	}
	bootstrap, ok := v.BootstrapMember()
	switch {
	case !ok || bootstrap.Health != Healthy:
		return keep(voters)
	case v.Bootstrap.Complete:
		// It is about to leave, so the budget must also hold without it.
		return max(keep(voters)-1, keep(voters-1))
	}
	// It votes but has no guard.
	return keep(voters) - 1
}

// Idle lists, in order, the nodes whose drain costs nothing: they have no member, or one that is down.
func (v View) Idle() (nodes []string) {
	for _, n := range v.Nodes {
		if m, ok := v.MemberOn(n); !ok || v.Down(m) {
			nodes = append(nodes, n.Name)
		}
	}
	slices.Sort(nodes)
	return nodes
}

// BudgetInPlace reports whether the budget is as strict as it has to be.
func (v View) BudgetInPlace() bool {
	return !v.Guarded() || v.Budget != nil && v.Budget.Covers(Budget{MinAvailable: v.MinAvailable(), Idle: v.Idle()})
}

// Outage reports whether a restart must, and may, take the quorum with it.
func (v View) Outage() bool {
	voters := len(v.Voters())
	return voters == 1 && v.Topology == SingleReplica || voters <= 2 && v.Unsafe
}

// MayDisturb says why a serving voter may not be disturbed now, or
// returns nil. It is the one rule behind every turn.
func (v View) MayDisturb(m Member, purpose Purpose) *Wait {
	if !v.Listed {
		return v.NoQuorum()
	}
	if wait := cmp.Or(v.Lacks(PartTurn, PartLedger, PartConfig), v.Severed()); wait != nil {
		return wait
	}
	if t := v.Turn; t != nil && (t.Member != m.ID || t.Purpose != purpose) {
		holder, _ := v.Member(t.Member)
		holder.ID = t.Member
		return Waitf("TurnTaken", "the %s of %s comes first", t.Purpose, v.NameOf(holder))
	}
	outage := purpose == Restart && v.Outage()
	abandoned := purpose == Removal && v.Abandoned(m)
	nodeless := purpose == Removal && m.Node == "" && !m.Bootstrap
	for _, other := range v.Without(m).Voters() {
		// Voters without a Node would otherwise wait for each other for ever.
		if nodeless && other.Node == "" && other.Health == Healthy {
			continue
		}
		// So would two whose guards can never be Ready. Those overdraw the budget, so no drain passes meanwhile.
		both := abandoned && v.Abandoned(other)
		if wait := v.dependable(other, !outage && !both); wait != nil {
			return wait
		}
	}
	if outage {
		return nil
	}
	if voters := len(v.Voters()); purpose != Removal && voters-1 < Quorum(voters) {
		return Waitf("QuorumAtRisk", "only %d of %d voters would remain, which is no quorum; add a control plane node", voters-1, voters)
	}
	if wait := v.clientsCanMove(m); wait != nil && purpose != Removal {
		return wait
	}
	// One that the admin wants replaced for being too slow never has a Ready guard either.
	n, _ := v.NodeOf(m)
	tooSlow := purpose == Removal && m.Health == Slow && n.Retire == Replace
	return v.budgetAllows(m, abandoned || tooSlow)
}

// MayPromote says why one more voter would put the quorum at risk, or returns
// nil. An even voter raises the quorum, and until its guard is Ready nothing
// stops a drain of its node, so the others must make that quorum by themselves.
func (v View) MayPromote() *Wait {
	voters := v.Voters()
	if len(voters) == 1 || len(voters)%2 == 0 {
		return nil
	}
	spare := len(voters) - Quorum(len(voters)+1)
	for _, m := range voters {
		// A serving voter without a Node is waiting for this very promotion.
		if m.Health == Healthy && m.Node == "" {
			continue
		}
		if wait := v.dependable(m, false); wait != nil {
			if spare--; spare < 0 {
				return wait
			}
		}
	}
	return nil
}

// dependable says why a voter cannot be counted on while another is away.
func (v View) dependable(m Member, needGuard bool) *Wait {
	if m.Health != Healthy {
		return Waitf("QuorumAtRisk", "%s; repair or replace it", v.Ailment(m))
	}
	if m.Bootstrap {
		return nil
	}
	n, ok := v.NodeOf(m)
	guard, _ := v.GuardOn(n.Name)
	switch {
	case !ok:
		return Waitf("QuorumAtRisk", "the Node of %s is gone, so its machine may go at any moment; register it again or replace it", v.NameOf(m))
	case n.Restarting():
		return Waitf("MemberRestarting", "%s is restarting", n.Name)
	case v.Drained(n):
		return Waitf("NodeDrained", "%s is drained and may reboot; uncordon it when its maintenance is over", n.Name)
	case needGuard && v.Guarded() && !guard.Ready:
		return Waitf("GuardNotReady", "the guard of %s is not Ready yet", n.Name)
	}
	return nil
}

// budgetAllows foresees the API server's answer, so that no turn is recorded in vain.
func (v View) budgetAllows(m Member, neverReady bool) *Wait {
	if !v.BudgetInPlace() {
		return Waitf("BudgetPending", "the disruption budget does not match the voters yet")
	}
	n, hasNode := v.NodeOf(m)
	if !hasNode || !v.Guarded() {
		return nil
	}
	guard, guarded := v.GuardOn(n.Name)
	switch {
	case !guarded && (n.Cordoned || v.Turn != nil):
		return nil
	case !guard.Ready && neverReady && !v.Budget.Open:
		// The budget already counts it as away, which is all that an eviction would achieve.
		return nil
	case !guard.Ready:
		return Waitf("GuardNotReady", "the guard of %s is not Ready yet", n.Name)
	case !v.Budget.Open:
		return Waitf("BudgetSpent", "the disruption budget allows no eviction yet")
	}
	return nil
}

// NoQuorum words why nothing can be decided. The operator's own view never claims a lost quorum: what it
// writes gets through only with one.
func (v View) NoQuorum() *Wait {
	if blind := v.Lacks(PartHealth); blind != nil {
		return blind
	}
	return Waitf("NoQuorum", "no quorum of etcd answers the operator: %s", v.ListError)
}
