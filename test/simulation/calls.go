package simulation

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/quorate-io/quorate/internal/calls"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/membership"
	"github.com/quorate-io/quorate/pkg/operator/quorumguard"
	"github.com/quorate-io/quorate/pkg/operator/rollout"
)

// The model's side of each request that a controller makes.

type turnCalls struct {
	*pass
	view  cluster.View
	fresh bool
	// turn is the one that EndTurn ends.
	turn *cluster.Turn
}

func (c *turnCalls) View() cluster.View { return c.view }

func (c *turnCalls) Fresh(context.Context) (cluster.View, error) { return c.read() }

func (c *turnCalls) Refusal(context.Context, cluster.Member) *cluster.Wait { return nil }

func (c *turnCalls) BeginTurn(_ context.Context, turn cluster.Turn) error {
	return c.write(func() error {
		if c.w.api.Turn != nil {
			return errConflict
		}
		c.w.api.Turn, c.turn = &turn, &turn
		c.w.happened("turn for the %s of %s", turn.Purpose, turn.Node)
		return nil
	})
}

func (c *turnCalls) EndTurn(context.Context) error {
	return c.write(func() error {
		if c.w.api.Turn != c.turn {
			return errConflict
		}
		c.w.api.Turn = nil
		c.w.Stats["end-turn"]++
		c.w.happened("the turn ends")
		return nil
	})
}

// holding finds the host of a guard that is still as it was seen.
func (w *World) holding(guard cluster.Guard) *host {
	if at := slices.IndexFunc(w.hosts, func(h *host) bool { return h.guard != nil && *h.guard == guard }); at >= 0 {
		return w.hosts[at]
	}
	return nil
}

func (c *turnCalls) Evict(_ context.Context, guard cluster.Guard) (refusal *cluster.Wait, err error) {
	err = c.write(func() error {
		if h := c.w.holding(guard); h == nil || !c.w.evict(h) {
			refusal = cluster.Waitf("BudgetSpent", "the eviction is refused")
		}
		return nil
	})
	return refusal, err
}

func (c *turnCalls) DeleteGuard(_ context.Context, guard cluster.Guard) error {
	return c.write(func() error {
		if h := c.w.holding(guard); h != nil {
			h.guard = nil
			c.w.happened("the guard of %s is deleted", h.name)
		}
		return nil
	})
}

func (c *turnCalls) MoveLeader(_ context.Context, v cluster.View, from, to cluster.Member, _ cluster.Purpose) error {
	return c.write(func() error {
		if c.w.leader != from.ID || !c.w.serves(c.w.member(to.ID)) {
			return errUnhealthy
		}
		c.w.leader = to.ID
		c.w.decided("hand leadership to %s", v.NameOf(to))
		return nil
	})
}

type guardCalls struct{ *turnCalls }

func (c guardCalls) Plan() quorumguard.Plan { return c.w.planners.Guard(c.view) }

func (c guardCalls) Decide(_ context.Context, act func(calls.Guards[quorumguard.Plan]) error) error {
	return c.decide(func(fresh *turnCalls) error { return act(guardCalls{fresh}) })
}

func (c guardCalls) SetBudget(_ context.Context, budget cluster.Budget) error {
	return c.write(func() error {
		// The API server compares versions.
		seen, now := c.view.Budget, c.w.api.Budget
		same := seen == nil && now == nil
		if seen != nil && now != nil {
			same = seen.Covers(*now) && now.Covers(*seen) && seen.Census == now.Census
		}
		if !same {
			return errConflict
		}
		c.w.api.Budget = &budget
		c.w.happened("the budget is %d, with %v idle", budget.MinAvailable, budget.Idle)
		return nil
	})
}

func (c guardCalls) DropBudget(context.Context) error {
	return c.write(func() error { c.w.api.Budget = nil; return nil })
}

func (c guardCalls) MarkUnready(_ context.Context, guard cluster.Guard) error {
	return c.write(func() error {
		if h := c.w.host(guard.Node); h != nil && h.guard != nil && h.guard.Pod.UID == guard.Pod.UID {
			h.setGuardReady(false)
			c.w.happened("the guard of %s is marked unready", h.name)
		}
		return nil
	})
}

// CloseBudget has nothing to correct, since the model's budget never lags.
func (c guardCalls) CloseBudget(context.Context) error { return nil }

func (c guardCalls) CreateGuard(_ context.Context, node string) error {
	// Chance alone would seldom put a drain between the read and this call.
	if h := c.w.host(node); h != nil && c.w.sometimes(4) && c.w.possible("drain", h) {
		c.w.must("drain " + node)
	}
	return c.write(func() error {
		if h := c.w.host(node); h != nil && h.uid != "" && h.guard == nil {
			h.guard = &cluster.Guard{Pod: c.w.newPod(), Node: node, Pending: true, Gated: true}
			c.w.happened("the guard of %s is created", node)
		}
		return nil
	})
}

func (c guardCalls) Schedulable(_ context.Context, node string) (bool, error) {
	if !c.w.quorate() {
		return false, errUnhealthy
	}
	h := c.w.host(node)
	return h != nil && !h.cordoned, nil
}

func (c guardCalls) Ungate(_ context.Context, guard cluster.Guard) error {
	return c.write(func() error {
		if h := c.w.host(guard.Node); h != nil && h.guard != nil && h.guard.Pod.UID == guard.Pod.UID && h.guard.Gated {
			h.guard.Gated = false
			h.setGuardReady(false)
			c.w.happened("the guard of %s is ungated", h.name)
		}
		return nil
	})
}

type memberCalls struct{ *turnCalls }

func (c memberCalls) Plan() membership.Plan {
	plan := c.w.planners.Membership(c.view)
	if plan.Step != nil && c.fresh {
		c.w.checkStep(c.view, *plan.Step)
	}
	return plan
}

func (c memberCalls) Decide(_ context.Context, act func(calls.Membership[membership.Plan, membership.Step]) error) error {
	return c.decide(func(fresh *turnCalls) error { return act(memberCalls{fresh}) })
}

// Dismiss leaves out the agent's own check, which holds the planner alone to account.
func (c memberCalls) Dismiss(_ context.Context, m cluster.Member) {
	w := c.w
	_ = c.write(func() error {
		if leaver := w.member(m.ID); w.serves(leaver) {
			h := w.holder(leaver)
			w.keepingQuorum("stop of "+h.name, c.saw == w.faults, func() { h.running = false })
			w.decided("%s stops gently", h.name)
		}
		return nil
	})
}

func (c memberCalls) Apply(_ context.Context, step membership.Step) error {
	w := c.w
	return c.write(func() (err error) {
		w.keepingQuorum(string(step.Action)+" "+step.Subject, c.saw == w.faults, func() { err = w.apply(c.view, step) })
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
	})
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
			if h.machine == nil || h.machine.Name != step.Subject {
				continue
			}
			h.machine.HookRefusal = ""
			if w.hooksRefused {
				h.machine.HookRefusal, h.machine.HookRefusedAt = "forbidden", w.api.Now
				return errors.New(h.machine.HookRefusal)
			}
			h.machine.Hooked = step.Action == membership.SetHook
		}
	case membership.AddLearner:
		return w.addLearner(step.Address)
	case membership.Promote:
		return w.promote(step.Member)
	case membership.Readdress:
		return w.update(step.Member, step.Address)
	case membership.Remove, membership.Retire:
		return w.remove(step.Member)
	}
	return nil
}

type rolloutCalls struct{ *turnCalls }

func (c rolloutCalls) Plan() rollout.Plan {
	// The frame holds this controller back without a ledger.
	if c.view.Lacks(cluster.PartLedger) != nil {
		return rollout.Plan{}
	}
	return c.w.planners.Rollout(c.view)
}

func (c rolloutCalls) Decide(_ context.Context, act func(calls.Rollout[rollout.Plan]) error) error {
	return c.decide(func(fresh *turnCalls) error { return act(rolloutCalls{fresh}) })
}

func (c rolloutCalls) Stage(_ context.Context, nodes []cluster.Node, revision cluster.Revision) error {
	return c.write(func() error {
		for _, h := range c.w.hosts {
			// A pod's name holds its revision.
			exists := slices.ContainsFunc(h.installers, func(i cluster.Installer) bool { return i.Revision == revision })
			if !exists && slices.ContainsFunc(nodes, func(n cluster.Node) bool { return n.UID == h.uid }) {
				h.installers = append(h.installers, cluster.Installer{Pod: c.w.newPod(), Revision: revision, Phase: cluster.InstallerStarting, Since: c.w.api.Now})
				c.w.happened("revision %d is staged on %s", revision, h.name)
			}
		}
		return nil
	})
}

func (c rolloutCalls) Discard(_ context.Context, gone cluster.Installer) error {
	return c.write(func() error {
		for _, h := range c.w.hosts {
			h.installers = slices.DeleteFunc(h.installers, func(i cluster.Installer) bool { return i.Pod == gone.Pod })
		}
		c.w.happened("an installer is discarded")
		return nil
	})
}

func (c rolloutCalls) Grant(_ context.Context, n cluster.Node, installer cluster.Installer, kind cluster.Grant) error {
	w := c.w
	return c.write(func() error {
		h := cmp.Or(w.host(n.Name), &host{})
		at := slices.IndexFunc(h.installers, func(i cluster.Installer) bool { return i.Pod == installer.Pod })
		if at < 0 {
			return errConflict
		}
		h.installers[at].Grant, h.grantSaw = kind, c.saw
		w.Stats["grant "+string(kind)]++
		if h.revision == 0 {
			w.happened("install %s", h.name)
		} else {
			w.decided("restart %s on revision %d (%s)", h.name, installer.Revision, kind)
		}
		return nil
	})
}
