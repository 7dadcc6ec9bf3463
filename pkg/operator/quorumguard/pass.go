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

// Loosen is the pass that opens the budget. The simulation runs it too.
func Loosen(ctx context.Context, cached calls.Guards[Plan]) error {
	plan := cached.Plan()
	var errs []error
	for _, guard := range plan.Ungate {
		// The guard was there before this read, so any later drain will find it.
		schedulable, err := cached.Schedulable(ctx, guard.Node)
		if schedulable {
			err = cached.Ungate(ctx, guard)
		}
		errs = append(errs, err)
	}
	if plan.lowers(cached.View()) || len(plan.Create) > 0 {
		errs = append(errs, cached.Decide(ctx, func(fresh hands) error { return open(ctx, fresh) }))
	}
	return errors.Join(errs...)
}

// open needs a fresh view, and the lock.
func open(ctx context.Context, c hands) error {
	plan := c.Plan()
	if plan.MinAvailable != 0 {
		if err := c.SetBudget(ctx, plan.budget()); err != nil {
			return err
		}
	}
	for _, node := range plan.Create {
		if err := c.CreateGuard(ctx, node); err != nil {
			return err
		}
	}
	return nil
}

func (p Plan) budget() cluster.Budget {
	return cluster.Budget{MinAvailable: p.MinAvailable, Idle: p.Idle, Census: p.Census}
}

func (p Plan) lowers(v cluster.View) bool {
	return p.MinAvailable != 0 && v.Budget != nil && !p.budget().Covers(*v.Budget)
}
