package membership

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// resilient is the smallest cluster that survives a failure.
const resilient = 3

// dropLearner frees the one learner's place for a node that can use it.
func (p *planner) dropLearner() *Step {
	for _, m := range p.Learners() {
		n, hasNode := p.NodeOf(m)
		var why string
		failed := false
		switch {
		case !hasNode:
			why = "its Node is gone"
		case p.Leaving(n):
			why = "its node is leaving"
		case p.lostData(m):
			why, failed = "its data is "+string(n.Report.Data), true
		case m.Health != cluster.Healthy && p.Now.Sub(m.Progress) >= p.Grace.Learner:
			why, failed = "it has made no progress since "+cluster.Clock(m.Progress), true
		default:
			continue
		}
		if wait := p.Paused.Holds(cluster.PauseRemoval); wait != nil {
			p.hold(Hold{Removal: true}, "removing learner "+p.NameOf(m), wait)
			continue
		}
		if setback := p.Ledger.Setbacks[n.UID]; failed && setback.Stuck != m.ID {
			setback.Stuck, setback.RetryAt = m.ID, p.Now.Add(firstBackoff<<min(setback.Attempts, maxDoublings))
			setback.Attempts++
			return p.recordSetback(n, setback)
		}
		return p.step(Remove, m, why)
	}
	return nil
}

// lostData reports whether a member's own node says that it cannot resume.
func (p *planner) lostData(m cluster.Member) bool {
	n, _ := p.NodeOf(m)
	return m.Started() && m.Health != cluster.Healthy && n.Report.Blank()
}

// dropVoter removes a voter that does not serve and will not come back. With a
// quorum present that never weakens the cluster.
func (p *planner) dropVoter() *Step {
	for _, m := range p.Voters() {
		if p.lostData(m) {
			if step := p.rebuild(m); step != nil {
				return step
			}
			continue
		}
		var why string
		var wait *cluster.Wait
		switch {
		case p.Down(m):
			why, wait = p.forfeit(m)
		case p.lingers(m):
			why = "it is meant to go and has not served since " + cluster.Clock(m.Since)
		default:
			continue
		}
		if wait == nil {
			wait = p.Paused.Holds(cluster.PauseRemoval)
		}
		if wait == nil {
			return p.step(Remove, m, why)
		}
		p.hold(Hold{Removal: true, Stuck: m.Bootstrap}, fmt.Sprintf("removing %s (%s)", p.NameOf(m), m.ID), wait)
	}
	return nil
}

// lingers reports whether a voter that the admin wants gone has long been too
// slow to serve. It is never down, it cannot take a turn, and it keeps its own
// replacement from joining.
func (p *planner) lingers(m cluster.Member) bool {
	n, _ := p.NodeOf(m)
	machine, _ := p.MachineOf(m)
	longSlow := m.Health == cluster.Slow && p.Now.Sub(m.Since) >= p.Grace.Replace
	unwanted := machine.Deleting || n.Retire != cluster.Keep
	return longSlow && unwanted && (p.newNodeWaits() || len(p.Voters())-1 >= resilient)
}

// forfeit says why a down voter loses its seat, or why it keeps it.
func (p *planner) forfeit(m cluster.Member) (why string, keep *cluster.Wait) {
	n, hasNode := p.NodeOf(m)
	machine, _ := p.MachineOf(m)
	due := m.Since.Add(p.Grace.Replace)
	switch {
	case m.Bootstrap && p.Bootstrap.Complete:
		return "it is down and bootstrap is complete", nil
	case m.Bootstrap:
		return "", cluster.Waitf("BootstrapLeftOver",
			"it is down, but the installer never reported bootstrap complete. If the bootstrap host is gone for good, run: "+
				"oc create configmap bootstrap -n kube-system --from-literal=status=complete --dry-run=client -o yaml | oc apply -f -")
	case machine.Deleting:
		return "it is down and its Machine is being deleted", nil
	case n.Retire == cluster.Replace:
		return "it is down and the admin asked to replace it", nil
	case n.Retire != cluster.Keep:
		return "it is down and its node is retired", nil
	case !hasNode && p.newNodeWaits():
		return "it is down, its Node is gone and a new node waits", nil
	case !hasNode && len(p.Voters())-1 >= resilient:
		return "it is down and its Node is gone", nil
	case !hasNode:
		return "", cluster.Waitf("AwaitingReplacement",
			"it is down and its Node is gone, but its machine may only be stopped. Start that machine, or add a control plane node")
	case !p.newNodeWaits() && n.Report.Explains():
		return "", cluster.Waitf("MemberDown", "%s", p.Ailment(m))
	case p.Now.Before(due) && n.Report.Explains():
		return "", cluster.Waitf("MemberDown", "%s. It keeps its seat until %s or until its Node is deleted", p.Ailment(m), cluster.Clock(due))
	case !p.newNodeWaits():
		return "", cluster.Waitf("MemberDown", "%s. It may be rebooting; if it is lost, add a control plane node and delete this one", p.Ailment(m))
	case p.Now.Before(due):
		return "", cluster.Waitf("MemberDown", "%s. It may be rebooting, and keeps its seat until %s or until its Node is deleted",
			p.Ailment(m), cluster.Clock(due))
	}
	return "it has been down since " + cluster.Clock(m.Since) + " and a new node waits", nil
}

// rebuild removes a voter that lost its data, so that it can join afresh: under
// its old ID it would have forgotten its votes. Next demands a healthy quorum,
// so only a minority can ever be rebuilt.
func (p *planner) rebuild(m cluster.Member) *Step {
	n, _ := p.NodeOf(m)
	setback := p.Ledger.Setbacks[n.UID]
	why := "its data is " + string(n.Report.Data)
	doing := fmt.Sprintf("rebuilding %s, although %s", n.Name, why)
	again := setback.RebuiltAt.Add(p.Grace.Rebuild)
	switch {
	case p.Paused.Has(cluster.PauseData):
		p.hold(Hold{Removal: true}, doing, p.Paused.Holds(cluster.PauseData))
	case p.Paused.Has(cluster.PauseRemoval):
		p.hold(Hold{Removal: true}, doing, p.Paused.Holds(cluster.PauseRemoval))
	case setback.Rebuilt == m.ID || p.Leaving(n):
		return p.step(Remove, m, why)
	case p.Now.Before(again):
		p.hold(Hold{Removal: true, Stuck: true}, doing, cluster.Waitf("RepeatedDataLoss",
			"it was already rebuilt at %s, so its disk is suspect. "+
				"Replace the machine, or rebuild it now with: etcdctl member remove %s. Otherwise it is rebuilt at %s",
			cluster.Clock(setback.RebuiltAt), m.ID, cluster.Clock(again)))
	default:
		setback.Rebuilt, setback.RebuiltAt = m.ID, p.Now
		return p.recordSetback(n, setback)
	}
	return nil
}

// retire removes a serving voter that is meant to go, once it can be spared.
func (p *planner) retire() *Step {
	for _, m := range p.crowdedFirst() {
		if p.Down(m) || p.lostData(m) || p.lingers(m) {
			continue
		}
		why, wait := p.departure(m)
		if why == "" {
			continue
		}
		if wait == nil {
			wait = p.mayRetire(m)
		}
		if wait == nil {
			return p.step(Retire, m, why)
		}
		p.hold(Hold{Removal: true}, fmt.Sprintf("removing %s, although %s", p.NameOf(m), why), wait)
	}
	return nil
}

// departure says why a voter should go, if it should, and what it must wait for.
func (p *planner) departure(m cluster.Member) (why string, wait *cluster.Wait) {
	n, hasNode := p.NodeOf(m)
	machine, _ := p.MachineOf(m)
	floor := resilient
	if p.MachineSetReplicas > 0 {
		floor = p.MachineSetReplicas
	}
	counts := func(o cluster.Member) bool { return !o.Bootstrap }
	switch {
	case m.Bootstrap && !p.Bootstrap.Complete:
		return "", nil
	case m.Bootstrap:
		why, floor = "bootstrap is complete", p.BootstrapNeeds()
	case machine.Deleting:
		why = "its Machine is being deleted"
	case n.Retire == cluster.Retire:
		why, floor = "its node is retired", resilient
	case n.Retire == cluster.RetireToTwo:
		why, floor = "its node is retired", resilient-1
	case n.Retire == cluster.Replace:
		why, floor = "the admin asked to replace it", max(resilient, len(p.Hosts()))-1
		// It only leaves so that it can come back.
		if wait := cmp.Or(p.Paused.Holds(cluster.PauseJoin), p.Paused.Holds(cluster.PauseData)); wait != nil {
			return why, wait
		}
	case !hasNode:
		why, floor = "its Node is gone", max(resilient, p.Ledger.Seats[m.ID].Voters)
		counts = func(o cluster.Member) bool { return o.Node != "" }
	default:
		return "", nil
	}
	if remaining := cluster.Filter(p.Without(m).Voters(), counts); len(remaining) < floor {
		return why, cluster.Waitf("AwaitingReplacement", "%d voters must remain, and only %d would; it leaves once a new control plane node votes",
			floor, len(remaining))
	}
	return why, nil
}

// stopsFirst reports whether a voter is stopped before its removal, so that no call of a client is cut off. A kubelet must be
// there to start it again. etcd removes a stopped voter without checking on the others, so those must be able to lose one.
func stopsFirst(v cluster.View, m cluster.Member) bool {
	n, _ := v.NodeOf(m)
	return n.Ready && len(v.Without(m).Voters()) >= resilient
}

func (p *planner) mayRetire(m cluster.Member) *cluster.Wait {
	if wait := p.Paused.Holds(cluster.PauseRemoval); wait != nil {
		return wait
	}
	// API servers on masters never dial the bootstrap member, and an abandoned node blocks their rollout until it is gone.
	await := p.APIServers.Managed && !m.Bootstrap && !p.Abandoned(m)
	if wait := p.Lacks(cluster.PartAPIServers); await && wait != nil {
		return wait
	}
	// The size to keep, and whether the node can join again, both rest on the Machines.
	if wait := p.Lacks(cluster.PartMachines); wait != nil && !m.Bootstrap {
		return wait
	}
	for _, other := range p.Without(m).Voters() {
		if await && !other.Bootstrap && !slices.Contains(p.APIServers.Endpoints, other.Address) {
			return cluster.Waitf("AwaitingAPIServers", "not every kube-apiserver has been rolled out with the address of %s", p.NameOf(other))
		}
	}
	return p.MayDisturb(m, cluster.Removal)
}
