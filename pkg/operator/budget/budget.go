// Package budget hands out the turn: the right to disturb one serving member.
//
// Two turns exclude each other because the turn is one ConfigMap. A turn and a
// drain exclude each other because both must evict a guard, and the API server
// lets only one such eviction through.
package budget

import (
	"context"
	"errors"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// Keeper is shared by every controller that spends or changes the budget.
type Keeper struct {
	env control.Env
	mu  sync.Mutex
}

// New makes the keeper.
func New(env control.Env) *Keeper { return &Keeper{env: env} }

// Decide runs act on a fresh view, while no other controller can take a turn,
// promote a learner, create a guard or lower the budget.
func (k *Keeper) Decide(ctx context.Context, act func(observe.State) error) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	state, err := k.env.Observer.Fresh(ctx)
	if err != nil || !state.Objects.Managed() {
		return err
	}
	return act(state)
}

// Take gets the turn for a member and moves leadership off it. Call it within
// Decide. If it returns a Wait, or an error, the member must not be disturbed.
func (k *Keeper) Take(ctx context.Context, state observe.State, m cluster.Member, purpose cluster.Purpose) (*cluster.Wait, error) {
	if wait := state.MayDisturb(m, purpose); wait != nil {
		return wait, nil
	}
	turn, record := state.TurnFor(purpose, m), state.Objects.Turn
	if record == nil {
		var err error
		record, err = k.env.Kube.CoreV1().ConfigMaps(names.Namespace).Create(ctx, &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Name: names.Turn},
			Data:       map[string]string{names.TurnKey: string(format.Encode(turn))},
		}, metav1.CreateOptions{})
		if err != nil {
			return nil, err
		}
	}
	wait, err := k.secure(ctx, state.View, turn)
	if wait != nil || err != nil {
		return wait, errors.Join(err, k.Release(ctx, record))
	}
	return nil, nil
}

func (k *Keeper) secure(ctx context.Context, v cluster.View, turn cluster.Turn) (*cluster.Wait, error) {
	guard, guarded := v.GuardOn(turn.Node)
	// An abandoned member's guard holds no budget to spend, and no kubelet would finish its eviction.
	spent := guarded && !guard.Ready && turn.Purpose == cluster.Removal
	if spent {
		if err := k.env.DeleteGuard(ctx, guard); err != nil {
			return nil, fmt.Errorf("deleting %s: %w", guard.Pod.Name, err)
		}
	} else if guarded {
		// The precondition pins the guard as Ready: evicting an unready one spends no budget.
		err := k.env.Kube.PolicyV1().RESTClient().Post().AbsPath("/api/v1").Namespace(names.Namespace).
			Resource("pods").Name(guard.Pod.Name).SubResource("eviction").MaxRetries(0).
			Body(&policyv1.Eviction{
				ObjectMeta: metav1.ObjectMeta{Name: guard.Pod.Name, Namespace: names.Namespace},
				DeleteOptions: &metav1.DeleteOptions{Preconditions: &metav1.Preconditions{
					UID: ptr.To(types.UID(guard.Pod.UID)), ResourceVersion: &guard.Pod.ResourceVersion,
				}},
			}).Do(ctx).Error()
		if apierrors.IsTooManyRequests(err) || apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
			return cluster.Waitf("BudgetSpent", "a drain took the disruption budget first"), nil
		} else if err != nil {
			return nil, fmt.Errorf("evicting %s: %w", guard.Pod.Name, err)
		}
	}
	// No drain can pass from here on. One that passed before shows now.
	state, err := k.env.Observer.Fresh(ctx)
	if err != nil {
		return nil, err
	}
	if _, stayed := state.GuardOn(turn.Node); spent && stayed {
		return cluster.Waitf("GuardNotReady", "the guard of %s has just changed", turn.Node), nil
	}
	m, ok := state.Member(turn.Member)
	if !ok {
		return cluster.Waitf("MemberGone", "it is no longer a member"), nil
	}
	if wait := state.MayDisturb(m, turn.Purpose); wait != nil {
		return wait, nil
	}
	if successor, ok := state.Successor(m); ok && m.Leader {
		if err := (etcdclient.Via{Pool: k.env.Observer.Pool, Address: observe.Dial(state.View, m)}).MoveLeader(ctx, successor.ID); err != nil {
			return nil, fmt.Errorf("moving leadership off %s: %w", state.NameOf(m), err)
		}
		k.env.Recorder.Eventf("LeaderMoved", "Moved leadership from %s to %s before its %s", state.NameOf(m), state.NameOf(successor), turn.Purpose)
	}
	return nil, nil
}

// Release ends the turn that a record stands for, and no later one.
func (k *Keeper) Release(ctx context.Context, record *corev1.ConfigMap) error {
	return control.IgnoreNotFound(k.env.Kube.CoreV1().ConfigMaps(names.Namespace).Delete(ctx, names.Turn,
		metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(record.UID))}))
}
