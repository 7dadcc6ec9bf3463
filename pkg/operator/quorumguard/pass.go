package quorumguard

import (
	"context"
	"errors"

	"github.com/quorate-io/quorate/internal/calls"
	"github.com/quorate-io/quorate/pkg/cluster"
)

type hands = calls.Guards[Plan]

// Tighten is the pass that closes the budget, on the cached view. It waits for no lock. The simulation runs it too.
func Tighten(ctx context.Context, c calls.Guards[Plan]) error {
	plan := c.Plan()
	var errs []error
	for _, guard := range plan.Unready {
		errs = append(errs, c.MarkUnready(ctx, guard))
	}
	if plan.MinAvailable != 0 && !plan.lowers(c.View()) {
		errs = append(errs, c.SetBudget(ctx, plan.budget()))
	}
	if plan.Close {
		errs = append(errs, c.CloseBudget(ctx))
	}
	if plan.DropBudget {
		errs = append(errs, c.DropBudget(ctx))
	}
	for _, guard := range plan.Delete {
		errs = append(errs, c.DeleteGuard(ctx, guard))
	}
	return errors.Join(errs...)
}

// Loosen is the pass that opens the budget, on a fresh view and under the lock. The simulation runs it too.
func Loosen(ctx context.Context, cached calls.Guards[Plan]) error {
	if plan := cached.Plan(); !plan.lowers(cached.View()) && len(plan.Create) == 0 {
		return nil
	}
	return cached.Decide(ctx, func(c hands) error {
		plan := c.Plan()
		if plan.MinAvailable != 0 {
			if err := c.SetBudget(ctx, plan.budget()); err != nil {
				return err
			}
		}
		for _, node := range plan.Create {
			created, err := c.CreateGuard(ctx, node)
			// A drain that began a moment ago has not seen this pod, and will reboot the node under it.
			if created != nil && !c.Schedulable(ctx, node) {
				err = c.DeletePod(ctx, *created)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (p Plan) budget() cluster.Budget {
	return cluster.Budget{MinAvailable: p.MinAvailable, Idle: p.Idle, Census: p.Census}
}

func (p Plan) lowers(v cluster.View) bool {
	return p.MinAvailable != 0 && v.Budget != nil && !p.budget().Covers(*v.Budget)
}
