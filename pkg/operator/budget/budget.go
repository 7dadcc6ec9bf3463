// Package budget hands out the turn: the right to disturb one serving member.
//
// Two turns exclude each other because the turn is one ConfigMap. A turn and a
// drain exclude each other because both must evict a guard, and the API server
// lets only one such eviction through.
package budget

import (
	"context"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/internal/calls"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// Keeper is shared by every controller that spends or changes the budget.
type Keeper struct {
	env control.Env
	// lock is a channel, so that a context can end the wait for it.
	lock chan struct{}

	mu      sync.Mutex
	refused refusal
}

// New makes the keeper.
func New(env control.Env) *Keeper {
	return &Keeper{env: env, lock: make(chan struct{}, 1)}
}

// Decide runs act on a fresh view, while no other controller can take a turn,
// promote a learner, create a guard or lower the budget.
func (k *Keeper) Decide(ctx context.Context, act func(observe.State) error) error {
	select {
	case k.lock <- struct{}{}:
		defer func() { <-k.lock }()
	case <-ctx.Done():
		return fmt.Errorf("waiting for another controller's step: %w", ctx.Err())
	}
	state, err := k.env.Observer.Fresh(ctx)
	if err != nil || !state.Objects.Managed() {
		return err
	}
	return act(state)
}

// Take gets the turn for a member and moves leadership off it. Call it within
// Decide. If it returns a Wait, or an error, the member must not be disturbed.
func (k *Keeper) Take(ctx context.Context, state observe.State, m cluster.Member, purpose cluster.Purpose) (*cluster.Wait, error) {
	return calls.Take(ctx, k.Calls(state), m, purpose)
}

// Release ends the turn that a record stands for, and no later one.
func (k *Keeper) Release(ctx context.Context, record *corev1.ConfigMap) error {
	return control.IgnoreNotFound(k.env.Kube.CoreV1().ConfigMaps(names.Namespace).Delete(ctx, names.Turn,
		metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(record.UID))}))
}
