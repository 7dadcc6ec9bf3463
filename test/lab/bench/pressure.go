package bench

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/quorate-io/quorate/test/lab"
)

// beside runs a benchmark beside busy processes.
func beside(busy int, do func(context.Context, *run) error) func(context.Context, *run) error {
	return func(ctx context.Context, r *run) error {
		stop, err := lab.Busy(ctx, busy)
		if err != nil {
			return err
		}
		defer stop()
		return do(ctx, r)
	}
}

// slowLeader runs from each log sync of the leader taking 50 ms longer to another member leading.
func slowLeader(ctx context.Context, r *run) error {
	slow, err := r.Leader(ctx)
	if err != nil {
		return err
	}
	err = r.measure(ctx, func() error {
		if err := r.SlowDisk(ctx, slow, 50*time.Millisecond); err != nil {
			return err
		}
		r.start = time.Now()
		return lab.Eventually(ctx, func(ctx context.Context) error {
			leader, err := r.Leader(ctx)
			if err == nil && leader == slow {
				err = fmt.Errorf("%s still leads", slow)
			}
			return err
		})
	})
	return errors.Join(err, r.SlowDisk(ctx, slow, 0), r.WaitSettled(ctx))
}

// operatorNode runs from a silent power cut of the operator's node to the return of a ConfigMap that is deleted then.
func operatorNode(ctx context.Context, r *run) error {
	victim, _, err := r.OperatorProcess()
	if err != nil {
		return err
	}
	const scripts = "etcd-scripts"
	// The API server's cache may be fed by the dead member.
	live := metav1.GetOptions{}
	old, err := r.Kube.CoreV1().ConfigMaps(lab.EtcdNamespace).Get(ctx, scripts, live)
	if err != nil {
		return err
	}
	err = r.measure(ctx, func() error {
		if err := r.PowerOffSilently(ctx, victim); err != nil {
			return err
		}
		var group errgroup.Group
		group.Go(func() error {
			defer func() { r.result.Details["budgetClosedSeconds"] = time.Since(r.start).Seconds() }()
			return r.insist(ctx, func(ctx context.Context, kube kubernetes.Interface) error {
				budget, err := kube.PolicyV1().PodDisruptionBudgets(lab.EtcdNamespace).Get(ctx, "etcd-guard-pdb", live)
				if err == nil && budget.Status.DisruptionsAllowed > 0 {
					err = errors.New("the budget is open")
				}
				return err
			})
		})
		group.Go(func() error {
			defer r.stopClock()
			return r.insist(ctx, func(ctx context.Context, kube kubernetes.Interface) error {
				configMaps := kube.CoreV1().ConfigMaps(lab.EtcdNamespace)
				now, err := configMaps.Get(ctx, scripts, live)
				if err == nil && now.UID == old.UID {
					err = errors.Join(errors.New("it has not come back"), configMaps.Delete(ctx, scripts, *metav1.NewPreconditionDeleteOptions(string(old.UID))))
				}
				return err
			})
		})
		return group.Wait()
	})
	if err := errors.Join(err, r.PowerOn(ctx, victim), r.WaitNodeReady(ctx, victim)); err != nil {
		return err
	}
	return lab.Eventually(ctx, func(ctx context.Context) error { return errors.Join(r.checkOperatorLeads(ctx), r.CheckSettled(ctx)) })
}

// insist is Eventually with half a second for each try, and a new connection after one that hung.
func (r *run) insist(ctx context.Context, check func(context.Context, kubernetes.Interface) error) error {
	kube := r.Kube
	return lab.Eventually(ctx, func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, time.Second/2)
		defer cancel()
		err := check(ctx, kube)
		if ctx.Err() != nil {
			kube = kubernetes.NewForConfigOrDie(r.REST)
		}
		return err
	})
}
