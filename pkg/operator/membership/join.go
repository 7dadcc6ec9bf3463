package membership

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// vacant returns the nodes that should have a member and have none, those with
// the fewest failed attempts first.
func (p *planner) vacant() []cluster.Node {
	nodes := cluster.Filter(p.Hosts(), func(n cluster.Node) bool { _, ok := p.MemberOn(n); return !ok })
	slices.SortStableFunc(nodes, func(a, b cluster.Node) int {
		return cmp.Compare(p.Ledger.Setbacks[a.UID].Attempts, p.Ledger.Setbacks[b.UID].Attempts)
	})
	return nodes
}

// newNodeWaits reports whether a node could take a seat at once. Only the
// node's own report proves it: it may be an old one, back with its data.
func (p *planner) newNodeWaits() bool {
	// A learner that has caught up may be held back by the very voter it could replace.
	caughtUp := func(m cluster.Member) bool { return m.Health == cluster.Healthy }
	if !p.Paused.Has(cluster.PauseJoin) && slices.ContainsFunc(p.Learners(), caughtUp) {
		return true
	}
	return slices.ContainsFunc(p.vacant(), func(n cluster.Node) bool { wait, _ := p.unfit(n); return wait == nil })
}

// unfit says why a node cannot join, and whether that needs the admin.
func (p *planner) unfit(n cluster.Node) (wait *cluster.Wait, stuck bool) {
	setback := p.Ledger.Setbacks[n.UID]
	switch {
	case p.Paused.Has(cluster.PauseJoin):
		return p.Paused.Holds(cluster.PauseJoin), false
	case p.Topology == cluster.SingleReplica && slices.ContainsFunc(p.Members, func(m cluster.Member) bool { return !m.Bootstrap }):
		return cluster.Waitf("SingleReplica", "a single-node cluster has one member; remove the node's control plane role"), true
	case p.Lacks(cluster.PartNetwork) != nil:
		return p.Lacks(cluster.PartNetwork), true
	case p.unhooked(n) != nil:
		return p.unhooked(n), false
	case !n.Primary.IsValid():
		return cluster.Waitf("NoAddress", "it has no InternalIP in the family of the service network"), true
	case n.Report == nil || n.Report.Data == "":
		return cluster.Waitf("AwaitingNode", "its member pod does not answer yet"), false
	case n.Report.Data == cluster.DataForeign:
		return cluster.Waitf("ForeignData", "%s", n.Report.Waiting), true
	case !n.Report.Blank():
		return cluster.Waitf("AwaitingNode", "it still runs member %s", n.Report.Member), false
	case n.Report.Data != cluster.DataEmpty && p.Paused.Has(cluster.PauseData):
		return p.Paused.Holds(cluster.PauseData), false
	case p.Now.Before(setback.RetryAt):
		return cluster.Waitf("LearnerBackoff", "its last learner was stuck; it tries again at %s. See the log of pod etcd-%s",
			cluster.Clock(setback.RetryAt), n.Name), true
	}
	return nil, false
}

func (p *planner) addLearner() *Step {
	for _, n := range p.vacant() {
		wait, stuck := p.unfit(n)
		if wait == nil {
			wait = p.noRoom(n)
		}
		if wait == nil {
			return &Step{Action: AddLearner, Subject: n.Name, Address: n.Primary}
		}
		p.hold(Hold{Stuck: stuck}, "adding "+n.Name, wait)
	}
	return nil
}

// noRoom says why the cluster cannot take a learner now.
func (p *planner) noRoom(n cluster.Node) *cluster.Wait {
	if learners := p.Learners(); len(learners) > 0 {
		return cluster.Waitf("LearnerAhead", "%s is joining first", p.NameOf(learners[0]))
	}
	if m, ok := p.Registered(n.Primary); ok {
		return cluster.Waitf("AddressInUse", "its address %s is still registered to %s (%s)", n.Primary, p.NameOf(m), m.ID)
	}
	// A learner that is restarted half way has to start over.
	if n.Restarting() {
		return cluster.Waitf("AwaitingNode", "its member pod is being replaced")
	}
	// etcd's own rule: the members in touch must be a majority of the larger cluster.
	voters := p.Voters()
	if len(voters) > 1 && len(p.HealthyVoters()) < cluster.Quorum(len(voters)+1) {
		ill := cluster.Filter(voters, func(m cluster.Member) bool { return m.Health != cluster.Healthy })
		return cluster.Waitf("QuorumAtRisk", "%s, and etcd takes no new member until that one is back or removed", p.Ailment(ill[0]))
	}
	// Any serving voter may be the one that is asked. The absent one loses its seat by the rules of forfeit.
	strict := cluster.Filter(p.HealthyVoters(), func(m cluster.Member) bool { return needsEveryVoter(m.Version) })
	absent := cluster.Filter(voters, func(m cluster.Member) bool { return m.Health == cluster.Unseen })
	if len(strict) > 0 && len(absent) > 0 {
		return cluster.Waitf("QuorumAtRisk", "%s, and etcd before 3.5.30 or 3.6.11 takes no new member until every voter is back or removed",
			p.Ailment(absent[0]))
	}
	return nil
}

// needsEveryVoter reports whether an etcd may refuse a learner while any voter is disconnected.
func needsEveryVoter(v cluster.Version) bool {
	return !v.Known() || v.Minor == 5 && v.Patch < 30 || v.Minor == 6 && v.Patch < 11
}

func (p *planner) promote() *Step {
	for _, m := range p.Learners() {
		n, ok := p.NodeOf(m)
		if !ok || p.Leaving(n) {
			continue
		}
		var wait *cluster.Wait
		switch {
		case p.Paused.Has(cluster.PauseJoin):
			wait = p.Paused.Holds(cluster.PauseJoin)
		case !m.Started():
			wait = cluster.Waitf("LearnerNotStarted", "it has not started; it is given up at %s", cluster.Clock(m.Progress.Add(p.Grace.Learner)))
			if n.Report != nil && n.Report.Waiting != "" {
				wait.Message += ". Its node says: " + n.Report.Waiting
			}
		case m.Health != cluster.Healthy:
			wait = cluster.Waitf("LearnerBehind", "%s", p.Ailment(m))
		case n.Restarting():
			wait = cluster.Waitf("MemberRestarting", "it is restarting")
		case n.Cordoned && len(p.Voters())%2 == 1:
			// An even voter raises the quorum, and this one would have no guard.
			wait = cluster.Waitf("NodeDrained", "its node is cordoned and may reboot; uncordon it")
		case p.MayPromote() != nil:
			wait = p.MayPromote()
		case !p.BudgetInPlace():
			wait = cluster.Waitf("BudgetPending", "the disruption budget has to be raised first")
		default:
			return p.step(Promote, m, "it has caught up")
		}
		p.hold(Hold{}, "promoting learner "+n.Name+" ("+m.ID.String()+")", wait)
	}
	return nil
}

// readdress follows a node that no longer has its member's address.
func (p *planner) readdress() *Step {
	for _, n := range p.Nodes {
		if n.BadRetire != "" {
			p.hold(Hold{Removal: true, Stuck: true}, "retiring "+n.Name, cluster.Waitf("BadAnnotation", "annotation %s is %.40q; use %q, %q or \"false\"",
				names.RetireAnnotation, n.BadRetire, cluster.Retire, cluster.RetireToTwo))
		}
		m, ok := p.MemberOn(n)
		to := p.AddressOf(n)
		if !ok || !to.IsValid() || to == m.Address {
			continue
		}
		if wait := p.mayMove(n, m, to); wait != nil {
			p.hold(Hold{}, "moving "+n.Name+" to "+to.String(), wait)
			continue
		}
		why := "its node moved from " + m.Address.String() + " to " + to.String()
		// Before 3.5.31 and 3.6.12 a new URL also makes a learner a voter, so a learner joins afresh.
		if m.Learner {
			return p.step(Remove, m, why)
		}
		step := p.step(Readdress, m, why)
		step.Address = to
		return step
	}
	return nil
}

// mayMove says why a member cannot follow its node to a new address yet.
func (p *planner) mayMove(n cluster.Node, m cluster.Member, to netip.Addr) *cluster.Wait {
	other, taken := p.Registered(to)
	switch {
	case p.Paused.Has(cluster.PauseAddress):
		return p.Paused.Holds(cluster.PauseAddress)
	case n.Report == nil || m.Started() && n.Report.Member != m.ID:
		// etcd accepts any URL unchecked, so the node must first answer at the new one.
		return cluster.Waitf("AwaitingNode", "it does not answer there yet")
	case taken:
		return cluster.Waitf("AddressInUse", "that address is still registered to %s", p.NameOf(other))
	case m.Learner:
		return p.Paused.Holds(cluster.PauseRemoval)
	}
	return nil
}
