package membership

import (
	"context"
	"fmt"

	"github.com/quorate-io/quorate/internal/calls"
	"github.com/quorate-io/quorate/pkg/cluster"
)

type hands = calls.Membership[Plan, Step]

// Pass is one pass of the controller, which the simulation runs too. It takes one step, and returns the plan as it then stands.
func Pass(ctx context.Context, cached calls.Membership[Plan, Step]) (plan Plan, err error) {
	if plan = cached.Plan(); plan.Step == nil {
		return plan, nil
	}
	if m, _ := cached.View().Member(plan.Step.Member); plan.Step.Action == Retire {
		if wait := cached.Refusal(ctx, m); wait != nil {
			return plan.heldBy(wait), nil
		}
	}
	err = cached.Decide(ctx, func(fresh hands) error {
		if plan = fresh.Plan(); plan.Step == nil {
			return nil
		}
		wait, err := take(ctx, fresh, *plan.Step)
		if err != nil {
			err = fmt.Errorf("%s: %w", plan.Step, err)
		}
		if wait != nil {
			plan = plan.heldBy(wait)
		}
		return err
	})
	return plan, err
}

func take(ctx context.Context, c hands, step Step) (*cluster.Wait, error) {
	v := c.View()
	m, _ := v.Member(step.Member)
	switch step.Action {
	case EndTurn:
		return nil, c.EndTurn(ctx)
	case Retire:
		// The turn outlasts an unknown outcome; the next pass ends it.
		if wait, err := calls.Take(ctx, c, m, cluster.Removal); wait != nil || err != nil {
			return wait, err
		}
		if stopsFirst(v, m) {
			c.Dismiss(ctx, m)
		}
	case Remove:
		// If the member came back just now, its guard would let a drain count on it. So that goes first.
		if n, ok := v.NodeOf(m); ok {
			if guard, ok := v.GuardOn(n.Name); ok {
				return nil, c.DeleteGuard(ctx, guard)
			}
		}
	}
	return nil, c.Apply(ctx, step)
}

// heldBy turns a removal that did not get its turn into a hold.
func (p Plan) heldBy(why *cluster.Wait) Plan {
	hold := Hold{Removal: true, Wait: *cluster.Waitf(why.Reason, "Not removing %s, although %s: %s", p.Step.Subject, p.Step.Why, why.Message)}
	return Plan{Holds: append([]Hold{hold}, p.Holds...)}
}
