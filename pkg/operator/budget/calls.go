package budget

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/internal/calls"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
)

// refusalRest is how long a refused eviction is believed before the API server is asked again.
const refusalRest = 3 * time.Second

// spentFor is well within the two minutes for which Kubernetes counts a pod as gone once it has allowed its eviction.
const spentFor = 90 * time.Second

// refusal is why a guard could not be evicted.
type refusal struct {
	node string
	why  *cluster.Wait
	at   time.Time
}

type turnCalls struct {
	*Keeper
	state observe.State
	// record is the turn that EndTurn ends.
	record *corev1.ConfigMap
}

// Calls gives the requests behind a turn, for one view.
func (k *Keeper) Calls(state observe.State) calls.Turn {
	return &turnCalls{k, state, state.Objects.Turn}
}

func (c *turnCalls) View() cluster.View { return c.state.View }

func (c *turnCalls) Fresh(ctx context.Context) (cluster.View, error) {
	state, err := c.env.Observer.Fresh(ctx)
	return state.View, err
}

func (c *turnCalls) BeginTurn(ctx context.Context, turn cluster.Turn) (err error) {
	c.record, err = c.env.Kube.CoreV1().ConfigMaps(names.Namespace).Create(ctx, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: names.Turn},
		Data:       map[string]string{names.TurnKey: string(format.Encode(turn))},
	}, metav1.CreateOptions{})
	return err
}

func (c *turnCalls) EndTurn(ctx context.Context) error { return c.Release(ctx, c.record) }

func (c *turnCalls) DeleteGuard(ctx context.Context, guard cluster.Guard) error {
	return c.env.DeleteGuard(ctx, guard)
}

func (c *turnCalls) Evict(ctx context.Context, guard cluster.Guard) (*cluster.Wait, error) {
	ctx, cancel := context.WithTimeout(ctx, spentFor)
	defer cancel()
	// The precondition pins the guard as Ready: evicting an unready one spends no budget.
	wait, err := c.evict(ctx, guard, metav1.DeleteOptions{Preconditions: &metav1.Preconditions{
		UID: new(types.UID(guard.Pod.UID)), ResourceVersion: &guard.Pod.ResourceVersion,
	}})
	if err != nil && c.finishEviction(ctx, guard) {
		return nil, nil
	}
	return wait, err
}

// finishEviction deletes a guard on which the budget is already spent. The API server evicts
// in several writes, and one that runs out of time between them leaves the budget closed.
func (c *turnCalls) finishEviction(ctx context.Context, guard cluster.Guard) bool {
	budget, err := c.env.Kube.PolicyV1().PodDisruptionBudgets(names.Namespace).Get(ctx, names.Budget, metav1.GetOptions{})
	if err != nil {
		return false
	}
	if _, spent := budget.Status.DisruptedPods[guard.Pod.Name]; !spent {
		return false
	}
	return c.env.Kube.CoreV1().Pods(names.Namespace).Delete(ctx, guard.Pod.Name, *metav1.NewPreconditionDeleteOptions(guard.Pod.UID)) == nil
}

func (c *turnCalls) Refusal(ctx context.Context, m cluster.Member) *cluster.Wait {
	n, _ := c.state.NodeOf(m)
	guard, guarded := c.state.GuardOn(n.Name)
	c.mu.Lock()
	last := c.refused
	c.mu.Unlock()
	if !guarded || last.node != n.Name {
		return nil
	}
	if time.Since(last.at) < refusalRest {
		return last.why
	}
	why, err := c.evict(ctx, guard, metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}})
	if err != nil {
		return last.why
	}
	return why
}

func (c *turnCalls) evict(ctx context.Context, guard cluster.Guard, options metav1.DeleteOptions) (*cluster.Wait, error) {
	eviction := &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: guard.Pod.Name, Namespace: names.Namespace}, DeleteOptions: &options}
	err := c.env.Kube.PolicyV1().RESTClient().Post().AbsPath("/api/v1").Namespace(names.Namespace).
		Resource("pods").Name(guard.Pod.Name).SubResource("eviction").MaxRetries(0).Body(eviction).Do(ctx).Error()
	var status *apierrors.StatusError
	var wait *cluster.Wait
	var refused refusal
	switch {
	case err == nil:
	case apierrors.IsConflict(err) || apierrors.IsNotFound(err):
		wait = cluster.Waitf("BudgetSpent", "the guard of %s changed just before its eviction", guard.Node)
	case !errors.As(err, &status) || apierrors.IsTimeout(err) || apierrors.IsServerTimeout(err):
		return nil, fmt.Errorf("evicting %s: %w", guard.Pod.Name, err)
	default:
		reason := "EvictionRefused"
		if apierrors.HasStatusCause(err, policyv1.DisruptionBudgetCause) {
			reason = "BudgetSpent"
		}
		wait = cluster.Waitf(reason, "the API server refuses to evict %s: %.400s", guard.Pod.Name, status.ErrStatus.Message)
		refused = refusal{guard.Node, wait, time.Now()}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.refused = refused
	return wait, nil
}

func (c *turnCalls) MoveLeader(ctx context.Context, v cluster.View, from, to cluster.Member, before cluster.Purpose) error {
	err := etcdclient.Via{Pool: c.env.Observer.Pool, Address: observe.Dial(v, from)}.MoveLeader(ctx, to.ID)
	if err == nil {
		c.env.Recorder.Eventf("LeaderMoved", "Moved leadership from %s to %s before its %s", v.NameOf(from), v.NameOf(to), before)
	}
	return err
}
