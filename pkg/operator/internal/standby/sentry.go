package standby

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/internal/guards"
)

// ErrRestored ends a standby, whose caches hold a future that never was.
var ErrRestored = errors.New("etcd was restored")

// Sentry watches the member on the operator's node. If that machine dies, its kubelet cannot report
// the guard and the operator cannot either, so the budget would stay open until the lease ran out.
type Sentry struct {
	// Env has clients that write without the lease.
	control.Env
	Node string

	cluster cluster.ID
	address netip.Addr
}

// Run watches until the context ends, or etcd is restored.
func (s *Sentry) Run(ctx context.Context) (err error) {
	retry.Await(ctx, retry.Pace{Every: time.Second}, func() bool {
		if err = s.round(ctx); err != nil && ctx.Err() == nil {
			klog.V(2).Infof("watching %s: %v", s.Node, err)
		}
		return errors.Is(err, ErrRestored)
	})
	if errors.Is(err, ErrRestored) {
		return err
	}
	return nil
}

func (s *Sentry) round(ctx context.Context) error {
	// While all is well one question does.
	if s.address.IsValid() {
		s.Source.Equip(s.Observer.Pool, names.Client, names.Bundle)
		if status, err := s.Observer.Pool.Serves(ctx, s.address); err == nil && status.ClusterID == s.cluster {
			return nil
		}
		// Our API server may have been on that machine. A read finds another while the probe runs.
		go s.touch(ctx)
	}
	state, err := s.Observer.Look(ctx)
	if err != nil || !state.Listed {
		return err
	}
	s.cluster = cmp.Or(s.cluster, state.ClusterID)
	if s.cluster != state.ClusterID {
		return ErrRestored
	}
	n, _ := state.Node(s.Node)
	m, isMember := state.MemberOn(n)
	// With nothing to watch there, any member shows a restore.
	if !isMember {
		m = cmp.Or(state.HealthyVoters()...)
	}
	s.address = netip.Addr{}
	if m.Health == cluster.Healthy && !m.Learner {
		s.address = observe.Dial(state.View, m)
	}
	guard, guarded := state.GuardOn(s.Node)
	if !guarded || !isMember || m.Health == cluster.Healthy || !state.HasQuorum() || !state.Objects.Managed() {
		return nil
	}
	return s.closeBudget(ctx, state.View, guard)
}

// closeBudget makes both writes at once, since either may stall.
func (s *Sentry) closeBudget(ctx context.Context, v cluster.View, guard cluster.Guard) error {
	var marking, closing error
	var writes sync.WaitGroup
	if guard.Ready {
		writes.Go(func() { marking = guards.MarkUnready(ctx, s.Env, guard) })
	}
	if guards.WronglyOpen(v, guard) {
		closing = guards.CloseBudget(ctx, s.Env)
	}
	writes.Wait()
	return errors.Join(marking, closing)
}

func (s *Sentry) touch(ctx context.Context) {
	if _, err := s.Kube.PolicyV1().PodDisruptionBudgets(names.Namespace).Get(ctx, names.Budget, metav1.GetOptions{ResourceVersion: "0"}); err != nil {
		klog.V(2).Infof("reading the budget: %v", err)
	}
}

// Wanted reports whether the operator that we stand in for is still meant to run.
func Wanted(ctx context.Context, kube kubernetes.Interface, replicaSet string) (bool, error) {
	set, err := kube.AppsV1().ReplicaSets(names.OperatorNamespace).Get(ctx, replicaSet, metav1.GetOptions{})
	if err != nil {
		return false, control.IgnoreNotFound(err)
	}
	return ptr.Deref(set.Spec.Replicas, 1) > 0, nil
}
