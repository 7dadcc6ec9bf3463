package chaos

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/quorate-io/quorate/test/lab"
)

var requests = map[Kind][]string{Defrag: {"defrag"}, Backup: {"backup"}, RotateLeaves: {"rotate-certs"}, RotateSigners: {"rotate-certs", "--signers"}}

// work starts a piece of work as an admin would, and does not wait for its end. It returns why it could not.
func (r *run) work(ctx context.Context, step Step, node string) error {
	brief, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	switch step.Kind {
	case Rollout:
		patch := fmt.Sprintf(`{"spec":{"forceRedeploymentReason":"chaos-%d"}}`, time.Now().UnixMilli())
		return lab.Eventually(brief, func(ctx context.Context) error { return r.PatchEtcd(ctx, patch) })
	case Upgrade:
		return r.upgrade(ctx)
	case Drain:
		return r.drain(ctx, node, step.Hold)
	}
	_, err := r.Run(brief, append([]string{"kubectl-etcd", "--wait=false"}, requests[step.Kind]...)...)
	if err != nil {
		_, why, _ := strings.Cut(err.Error(), "Error: ")
		return errors.New(cmp.Or(why, err.Error()))
	}
	return nil
}

func (r *run) upgrade(ctx context.Context) error {
	brief, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if r.CheckUpgraded(brief) != nil {
		return errors.New("the last one is not finished")
	}
	if err := r.prepareUpgrade(ctx); err != nil {
		return err
	}
	return r.await(ctx, r.StartUpgrade)
}

// prepareUpgrade holds the machines only while it imports images, so that a fault can end while the API is away.
func (r *run) prepareUpgrade(ctx context.Context) error {
	r.machines.Lock()
	defer r.machines.Unlock()
	next := cmp.Or(map[string]string{"3.5": "3.6", "3.6": "3.7"}[r.etcd], r.etcd)
	err := r.PrepareUpgrade(ctx, lab.UpgradeOptions{Etcd: next})
	if err == nil {
		r.etcd = next
	}
	return err
}

// drain cordons a node and evicts its guard, which are the parts of a drain that the budget judges.
func (r *run) drain(ctx context.Context, node string, hold time.Duration) error {
	asked, err := r.evictGuard(ctx, node)
	if err == nil {
		r.witness.disturbed(node, Drain, asked)
		back := r.witness.absent(node, Drain)
		lab.Sleep(ctx, hold)
		back()
	}
	return errors.Join(err, r.await(ctx, func(ctx context.Context) error { return lab.IgnoreNotFound(r.Cordon(ctx, node, false)) }))
}

// evictGuard tries for ten seconds, and returns when the try that passed began.
func (r *run) evictGuard(ctx context.Context, node string) (asked time.Time, err error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	for {
		asked = time.Now()
		if err = r.Cordon(ctx, node, true); err == nil {
			// A drain that finds no guard passes too.
			err = lab.IgnoreNotFound(r.Evict(ctx, lab.EtcdNamespace, "etcd-guard-"+node))
		}
		if err == nil || apierrors.IsNotFound(err) || !lab.Sleep(ctx, 300*time.Millisecond) {
			return asked, err
		}
	}
}
