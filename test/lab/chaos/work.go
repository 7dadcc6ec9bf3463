package chaos

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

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
	r.machines.Lock()
	defer r.machines.Unlock()
	next := cmp.Or(map[string]string{"3.5": "3.6", "3.6": "3.7"}[r.etcd], r.etcd)
	if err := r.PrepareUpgrade(ctx, lab.UpgradeOptions{Etcd: next}); err != nil {
		return err
	}
	r.etcd = next
	// Applying takes long while the API server is away, and a fault must be able to end meanwhile.
	r.machines.Unlock()
	defer r.machines.Lock()
	return r.await(ctx, r.StartUpgrade)
}

// drain cordons a node and evicts its guard, which are the parts of a drain that the budget judges.
func (r *run) drain(ctx context.Context, node string, hold time.Duration) (err error) {
	cordon := func(ctx context.Context, on bool) error {
		_, err := r.Kube.CoreV1().Nodes().Patch(ctx, node, types.MergePatchType, fmt.Appendf(nil, `{"spec":{"unschedulable":%t}}`, on), metav1.PatchOptions{})
		return err
	}
	defer func() {
		err = errors.Join(err, r.await(ctx, func(ctx context.Context) error { return lab.IgnoreNotFound(cordon(ctx, false)) }))
	}()
	brief, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	guard := metav1.ObjectMeta{Name: "etcd-guard-" + node}
	for err = errors.New("no time"); err != nil && !apierrors.IsNotFound(err) && lab.Sleep(brief, 300*time.Millisecond); {
		asked := time.Now()
		if err = cordon(brief, true); err != nil {
			continue
		}
		// A drain that finds no guard passes too.
		err = lab.IgnoreNotFound(r.Kube.PolicyV1().RESTClient().Post().AbsPath("/api/v1").Namespace(lab.EtcdNamespace).Resource("pods").Name(guard.Name).
			SubResource("eviction").MaxRetries(0).Body(&policyv1.Eviction{ObjectMeta: guard}).Do(brief).Error())
		if err == nil {
			r.witness.disturbed(node, Drain, asked)
			defer r.witness.absent(node, Drain)()
			lab.Sleep(ctx, hold)
		}
	}
	return err
}
