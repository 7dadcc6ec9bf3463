// Package calls is what the controllers that can hurt ask of a cluster, one request at a time. The
// operator makes these calls on the API server and etcd. The simulation makes them on its model, and so
// runs the controllers' own passes.
package calls

import (
	"context"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Turn is what it takes to disturb a member. Each value belongs to one view, and its writes fail if what they change is newer.
type Turn interface {
	View() cluster.View
	// Fresh reads the API and probes etcd again.
	Fresh(context.Context) (cluster.View, error)
	BeginTurn(context.Context, cluster.Turn) error
	// EndTurn ends the turn that was begun, or else the one in the view.
	EndTurn(context.Context) error
	// Evict gives the API server's refusal, if there is one.
	Evict(context.Context, cluster.Guard) (*cluster.Wait, error)
	// Refusal repeats the last one for as long as it stands, without taking a turn.
	Refusal(context.Context, cluster.Member) *cluster.Wait
	DeleteGuard(context.Context, cluster.Guard) error
	MoveLeader(ctx context.Context, v cluster.View, from, to cluster.Member, before cluster.Purpose) error
}

// Membership is the calls of the membership controller.
type Membership[Plan, Step any] interface {
	Turn
	Plan() Plan
	// Decide runs act on a fresh view, under the budget's lock.
	Decide(ctx context.Context, act func(Membership[Plan, Step]) error) error
	// Dismiss asks a member's agent to stop it gently. It may not: the removal that follows is safe either way.
	Dismiss(context.Context, cluster.Member)
	// Apply makes the one call of a step.
	Apply(context.Context, Step) error
}

// Rollout is the calls of the rollout controller.
type Rollout[Plan any] interface {
	Turn
	Plan() Plan
	Decide(ctx context.Context, act func(Rollout[Plan]) error) error
	Stage(context.Context, []cluster.Node, cluster.Revision) error
	Discard(context.Context, cluster.Installer) error
	Grant(context.Context, cluster.Node, cluster.Installer, cluster.Grant) error
}

// Guards is the calls of the guard controllers.
type Guards[Plan any] interface {
	View() cluster.View
	Plan() Plan
	Decide(ctx context.Context, act func(Guards[Plan]) error) error
	SetBudget(context.Context, cluster.Budget) error
	DropBudget(context.Context) error
	MarkUnready(context.Context, cluster.Guard) error
	CloseBudget(context.Context) error
	DeleteGuard(context.Context, cluster.Guard) error
	// CreateGuard makes a gated one, unless one is there already.
	CreateGuard(ctx context.Context, node string) error
	// Schedulable reads the Node afresh. It is false for one that is gone.
	Schedulable(ctx context.Context, node string) (bool, error)
	Ungate(context.Context, cluster.Guard) error
}
