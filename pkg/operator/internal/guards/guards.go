// Package guards holds the writes to the status of guards and budget, which the guard controller and the standby share.
package guards

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// MarkUnready stands in for a kubelet. The guard of a dead node would stay
// Ready for about 50 s; a live kubelet puts the condition right again.
func MarkUnready(ctx context.Context, env control.Env, guard cluster.Guard) error {
	err := insist(ctx, env, func(ctx context.Context) error {
		return setCondition(ctx, env, guard, `{"type":"Ready","status":"False","reason":"MemberNotServing"}`)
	})
	if err == nil {
		env.Recorder.Eventf("GuardUnready", "Marked the guard on %s unready: its member does not serve", guard.Node)
	}
	return control.IgnoreNotFound(err)
}

// Ungate lets a guard become Ready.
func Ungate(ctx context.Context, env control.Env, guard cluster.Guard) error {
	return control.IgnoreNotFound(setCondition(ctx, env, guard, `{"type":"`+names.GuardGate+`","status":"True"}`))
}

// setCondition changes the very pod that was seen, and leaves its other conditions alone.
func setCondition(ctx context.Context, env control.Env, guard cluster.Guard, condition string) error {
	patch := fmt.Appendf(nil, `{"metadata":{"uid":%q},"status":{"conditions":[%s]}}`, guard.Pod.UID, condition)
	_, err := env.Kube.CoreV1().Pods(names.Namespace).Patch(ctx, guard.Pod.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{}, "status")
	return err
}

// WronglyOpen reports whether the budget's status allows an eviction that the Ready guards, less the failed ones, do not.
func WronglyOpen(v cluster.View, failed ...cluster.Guard) bool {
	ready := cluster.Filter(v.Guards, func(g cluster.Guard) bool { return g.Ready && !g.Deleting && !slices.Contains(failed, g) })
	return v.Budget != nil && v.Budget.Open && len(ready) <= v.Budget.MinAvailable
}

// CloseBudget stands in for kube-controller-manager, which may have died with the node and takes minutes
// to move. A live one answers any change of the status by counting again.
func CloseBudget(ctx context.Context, env control.Env) error {
	return control.IgnoreNotFound(insist(ctx, env, func(ctx context.Context) error {
		_, err := env.Kube.PolicyV1().PodDisruptionBudgets(names.Namespace).Patch(ctx, names.Budget, types.MergePatchType,
			[]byte(`{"status":{"disruptionsAllowed":0}}`), metav1.PatchOptions{}, "status")
		return err
	}))
}

// insist hedges a write that does no harm if it lands twice. It is made just when a third of all calls stall.
func insist(ctx context.Context, env control.Env, write func(context.Context) error) error {
	hedge := retry.Hedge{HeadStart: 500 * time.Millisecond, Tries: 6}
	if env.Server != nil {
		hedge.HeadStart = max(hedge.HeadStart, 2*env.Server.Usual())
	}
	_, err := retry.Hedged(ctx, &retry.Latency{}, hedge, func(ctx context.Context, _ int) (none struct{}, final bool, err error) {
		var refusal *apierrors.StatusError
		err = write(ctx)
		return none, err == nil || errors.As(err, &refusal) && refusal.ErrStatus.Code < 500, err
	})
	return err
}
