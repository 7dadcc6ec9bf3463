package rollout

import (
	"cmp"
	"context"
	"errors"

	"github.com/quorate-io/quorate/internal/calls"
	"github.com/quorate-io/quorate/pkg/cluster"
)

type hands = calls.Rollout[Plan]

// Pass is one pass of the controller, which the simulation runs too. It returns the plan, with what held its grant back.
func Pass(ctx context.Context, cached calls.Rollout[Plan]) (plan Plan, err error) {
	if plan = cached.Plan(); cached.View().Topology.Unsupported() != nil {
		return plan, nil
	}
	if len(plan.Stage) > 0 {
		err = cached.Stage(ctx, plan.Stage, plan.Target)
	}
	if g := plan.Grant; g != nil && g.Kind != cluster.GrantRepair {
		m, _ := cached.View().MemberOn(g.Node)
		if wait := cached.Refusal(ctx, m); wait != nil {
			plan.Grant, plan.Wait = nil, notYet(g.Node, wait)
		}
	}
	// A cache that has the turn and not yet its grant would discard a working installer.
	if plan.Grant != nil || plan.EndTurn || len(plan.Discard) > 0 {
		err = errors.Join(err, cached.Decide(ctx, func(fresh hands) error {
			wait, err := apply(ctx, fresh)
			plan.Wait = cmp.Or(wait, plan.Wait)
			return err
		}))
	}
	return plan, err
}

func apply(ctx context.Context, c hands) (*cluster.Wait, error) {
	plan := c.Plan()
	for _, i := range plan.Discard {
		if err := c.Discard(ctx, i); err != nil {
			return nil, err
		}
	}
	if plan.EndTurn {
		return nil, c.EndTurn(ctx)
	}
	g := plan.Grant
	if g == nil {
		return nil, nil
	}
	if g.Kind != cluster.GrantRepair {
		m, _ := c.View().MemberOn(g.Node)
		if wait, err := calls.Take(ctx, c, m, cluster.Restart); wait != nil {
			return notYet(g.Node, wait), err
		} else if err != nil {
			return nil, err
		}
	}
	return nil, c.Grant(ctx, g.Node, g.Installer, g.Kind)
}

func notYet(n cluster.Node, why *cluster.Wait) *cluster.Wait {
	return cluster.Waitf(why.Reason, "not restarting %s yet: %s", n.Name, why.Message)
}
