package simulation

import (
	"errors"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/membership"
)

// A call is one request of a controller. An error abandons the rest of its pass.
type call func() error

var errConflict = errors.New("conflict")

const (
	guardController = iota
	membershipController
	rolloutController
	controllers
)

// operator is all that a crash loses.
type operator struct {
	sightings map[cluster.ID]*sighting
	cache     *cluster.View
	// passes holds each controller's remaining calls.
	passes [controllers][]call
	// locked marks the passes that hold the lock shared by promotions, guards and turns.
	locked [controllers]bool
	// guardsSaw is how many faults the last complete pass over the guards knew of.
	guardsSaw int
}

// runOperator lets each controller plan, or make its next call. The world and
// the other controllers move on between a read and the call that it authorises.
func (w *World) runOperator() {
	o := &w.operator
	stale := o.cache != nil && w.sometimes(3)
	if !stale {
		v := w.View()
		o.cache = &v
	}
	writes := w.writes
	for c, plan := range [controllers]func(cluster.View) ([]call, bool){w.planGuards, w.planMembership, w.planRollout} {
		if len(o.passes[c]) > 0 {
			w.makeCall(c)
			continue
		}
		calls, lock := plan(*o.cache)
		if len(calls) > 0 && (stale || writes != w.writes) {
			w.Stats["stale read"]++
			calls, lock = plan(w.View())
		}
		if len(calls) == 0 {
			if c == guardController && !stale && o.cache.Listed {
				o.guardsSaw = w.faults
			}
			continue
		}
		w.changes++
		if lock && slices.Contains(o.locked[:], true) {
			continue
		}
		o.passes[c], o.locked[c] = calls, lock
		if !w.sometimes(2) {
			w.makeCall(c)
		}
	}
}

func (w *World) makeCall(c int) {
	o := &w.operator
	w.changes++
	w.writes++
	timeout := w.sometimes(8)
	var err error
	if !w.quorate() || timeout && w.sometimes(2) {
		err = errUnhealthy
		w.writes--
		if !w.quorate() {
			w.changes--
		}
	} else {
		err = o.passes[c][0]()
	}
	o.passes[c] = o.passes[c][1:]
	if timeout {
		w.Stats["unknown outcome"]++
	}
	if err != nil || timeout || len(o.passes[c]) == 0 {
		o.passes[c], o.locked[c] = nil, false
	}
	w.checkMembers()
}

func (w *World) planGuards(v cluster.View) ([]call, bool) {
	p := w.planners.Guard(v)
	if p.Empty() {
		return nil, false
	}
	return []call{func() error {
		w.happened("guards: budget %d, create %v, delete %v, unready %v", p.MinAvailable, p.Create, p.Delete, p.Unready)
		for _, h := range w.hosts {
			same := func(g cluster.Guard) bool { return h.guard != nil && h.guard.Pod == g.Pod }
			switch {
			case slices.ContainsFunc(p.Delete, same):
				h.guard = nil
			case slices.ContainsFunc(p.Unready, same):
				h.guard.Ready = false
			case h.cordoned:
				// The controller reads the Node again after creating a guard, and takes it back.
			case h.uid != "" && h.guard == nil && slices.Contains(p.Create, h.name):
				h.guard = &cluster.Guard{Pod: w.newPod(), Node: h.name, Pending: true}
			}
		}
		if p.MinAvailable > 0 {
			w.api.Budget = &cluster.Budget{MinAvailable: p.MinAvailable, Idle: p.Idle, Census: p.Census}
		} else if p.DropBudget {
			w.api.Budget = nil
		}
		return nil
	}}, true
}

func (w *World) planMembership(v cluster.View) ([]call, bool) {
	step := w.planners.Membership(v).Step
	if step == nil {
		return nil, false
	}
	w.checkStep(v, *step)
	saw := w.faults
	act := func() (err error) {
		w.keepingQuorum(string(step.Action)+" "+step.Subject, saw == w.faults, func() { err = w.apply(v, *step) })
		switch {
		case err != nil:
			w.decided("%s (refused: %v)", step, err)
		case step.Action == membership.Record && step.Subject == "members":
			w.happened("%s", step)
		default:
			w.Stats[string(step.Action)]++
			w.decided("%s", step)
		}
		return err
	}
	m, _ := v.Member(step.Member)
	n, _ := v.NodeOf(m)
	// The controller deletes a guard before it removes its member, and looks again.
	if guard, ok := v.GuardOn(n.Name); ok && step.Action == membership.Remove {
		return []call{func() error {
			for _, h := range w.hosts {
				if h.guard != nil && h.guard.Pod == guard.Pod {
					h.guard = nil
				}
			}
			return nil
		}}, true
	}
	if step.Action != membership.Retire {
		return []call{act}, true
	}
	return append(w.takeTurn(v, m, cluster.Removal, &saw), act, w.endTurn(cluster.Removal)), true
}

func (w *World) apply(v cluster.View, step membership.Step) error {
	switch step.Action {
	case membership.Record:
		if v.Ledger.ResourceVersion != w.api.Ledger.ResourceVersion {
			return errConflict
		}
		w.api.Ledger = step.Ledger
		w.api.Ledger.ResourceVersion = w.newPod().UID
	case membership.SetHook, membership.ReleaseHook:
		for _, h := range w.hosts {
			if h.machine != nil && h.machine.Name == step.Subject {
				h.machine.Hooked = step.Action == membership.SetHook
			}
		}
	case membership.AddLearner:
		return w.addLearner(step.Address)
	case membership.Promote:
		return w.promote(step.Member)
	case membership.Readdress:
		return w.update(step.Member, step.Address)
	case membership.Remove, membership.Retire:
		return w.remove(step.Member)
	case membership.EndTurn:
		return w.endTurn(cluster.Removal)()
	}
	return nil
}

// takeTurn records the turn, evicts the guard, and judges again. It sets saw to
// the faults that this last read knew of.
func (w *World) takeTurn(v cluster.View, m cluster.Member, purpose cluster.Purpose, saw *int) []call {
	turn := v.TurnFor(purpose, m)
	refuse := func() error { return errors.Join(errConflict, w.endTurn(purpose)()) }
	return []call{
		func() error {
			if t := w.api.Turn; t != nil && (t.Member != m.ID || t.Purpose != purpose) {
				return errConflict
			}
			w.api.Turn = &turn
			w.happened("turn for the %s of %s", purpose, v.NameOf(m))
			return nil
		},
		func() error {
			h := w.host(turn.Node)
			switch guard, ok := v.GuardOn(turn.Node); {
			case h == nil || v.Outage():
			case ok && !guard.Ready && purpose == cluster.Removal:
				if h.guard != nil && h.guard.Pod != guard.Pod {
					return refuse()
				}
				h.guard = nil
			case !w.evict(h):
				return refuse()
			}
			live := w.View()
			if live.MayDisturb(m, purpose) != nil {
				return refuse()
			}
			*saw = w.faults
			if next, ok := live.Successor(m); ok && w.leader == m.ID {
				w.leader = next.ID
				w.decided("hand leadership to %s", live.NameOf(next))
			}
			return nil
		},
	}
}

func (w *World) endTurn(purpose cluster.Purpose) call {
	return func() error {
		if t := w.api.Turn; t != nil && t.Purpose == purpose {
			w.api.Turn = nil
			w.happened("the turn ends")
		}
		return nil
	}
}

func (w *World) planRollout(v cluster.View) (calls []call, lock bool) {
	p := w.planners.Rollout(v)
	if !v.Listed {
		return nil, false
	}
	if len(p.Stage)+len(p.Discard) > 0 {
		calls = append(calls, func() error {
			for _, h := range w.hosts {
				h.installers = slices.DeleteFunc(h.installers, func(i cluster.Installer) bool {
					return slices.ContainsFunc(p.Discard, func(d cluster.Installer) bool { return d.Pod == i.Pod })
				})
				if slices.ContainsFunc(p.Stage, func(n cluster.Node) bool { return n.UID == h.uid }) {
					h.installers = append(h.installers, cluster.Installer{Pod: w.newPod(), Revision: p.Target, Phase: cluster.InstallerStarting, Since: w.api.Now})
				}
			}
			w.happened("installers: %d staged, %d discarded", len(p.Stage), len(p.Discard))
			return nil
		})
	}
	if p.EndTurn {
		calls = append(calls, w.endTurn(cluster.Restart))
	}
	g, saw := p.Grant, w.faults
	if g == nil {
		return calls, false
	}
	if lock = g.Kind != cluster.GrantRepair; lock {
		m, _ := v.MemberOn(g.Node)
		calls = append(calls, w.takeTurn(v, m, cluster.Restart, &saw)...)
	}
	return append(calls, func() error {
		h := w.host(g.Node.Name)
		if h == nil || len(h.installers) == 0 || h.installers[0].Pod != g.Installer.Pod {
			return errConflict
		}
		h.installers[0].Grant, h.grantSaw = g.Kind, saw
		w.Stats["grant "+string(g.Kind)]++
		if h.revision == 0 {
			w.happened("install %s", h.name)
		} else {
			w.decided("restart %s on revision %d (%s)", h.name, p.Target, g.Kind)
		}
		return nil
	}), lock
}

func (w *World) newPod() cluster.PodRef { return cluster.PodRef{UID: cluster.ID(w.next()).String()} }
