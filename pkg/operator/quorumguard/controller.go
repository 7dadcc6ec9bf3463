package quorumguard

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

type controller struct {
	control.Env
	keeper *budget.Keeper
}

// New makes the quorum guard controller.
func New(env control.Env, keeper *budget.Keeper) factory.Controller {
	c := &controller{Env: env, keeper: keeper}
	return control.New(env, control.Spec{Name: "GuardController", Sync: c.sync})
}

// sync tightens at once, on the cached view. It loosens only on a fresh one.
func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	plan := Next(state.View)
	lowers := plan.MinAvailable != 0 && state.Budget != nil && !cluster.Budget{MinAvailable: plan.MinAvailable, Idle: plan.Idle}.Covers(*state.Budget)
	var errs []error
	if plan.MinAvailable != 0 && !lowers {
		errs = append(errs, c.setBudget(ctx, state, plan))
	}
	if plan.DropBudget {
		errs = append(errs, control.IgnoreNotFound(c.Kube.PolicyV1().PodDisruptionBudgets(names.Namespace).Delete(ctx, names.Budget, metav1.DeleteOptions{})))
	}
	for _, guard := range plan.Unready {
		errs = append(errs, c.markUnready(ctx, guard))
	}
	for _, guard := range plan.Delete {
		errs = append(errs, c.DeleteGuard(ctx, guard))
	}
	if lowers || len(plan.Create) > 0 {
		errs = append(errs, c.keeper.Decide(ctx, func(fresh observe.State) error { return c.loosen(ctx, fresh) }))
	}
	return nil, errors.Join(errs...)
}

func (c *controller) loosen(ctx context.Context, state observe.State) error {
	plan := Next(state.View)
	if plan.MinAvailable != 0 {
		if err := c.setBudget(ctx, state, plan); err != nil {
			return err
		}
	}
	for _, node := range plan.Create {
		if err := c.create(ctx, state.View, node); err != nil {
			return err
		}
	}
	return nil
}

func (c *controller) create(ctx context.Context, v cluster.View, node string) error {
	created, err := c.CreatePod(ctx, pod(v, node, c.Release.OperatorImage), node)
	if created == nil {
		return err
	}
	c.Recorder.Eventf("GuardCreated", "Created the guard on %s", node)
	// A drain that began a moment ago has not seen this pod, and will reboot the node under it.
	if n, err := c.Kube.CoreV1().Nodes().Get(ctx, node, metav1.GetOptions{}); err == nil && !n.Spec.Unschedulable {
		return nil
	}
	_, err = c.DeletePod(ctx, cluster.PodRef{Name: created.Name, UID: string(created.UID)})
	return err
}

func (c *controller) setBudget(ctx context.Context, state observe.State, plan Plan) (err error) {
	client := c.Kube.PolicyV1().PodDisruptionBudgets(names.Namespace)
	pdb := &policyv1.PodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Name: names.Budget}}
	if state.Objects.Budget != nil {
		pdb = state.Objects.Budget.DeepCopy()
	}
	// The admission policy on drains reads these.
	for key, value := range map[string]string{
		names.IdleNodesAnnotation: strings.Join(plan.Idle, " "), names.RunningGuardsAnnotation: string(plan.Census),
	} {
		if delete(pdb.Annotations, key); value != "" {
			metav1.SetMetaDataAnnotation(&pdb.ObjectMeta, key, value)
		}
	}
	// The default policy lets an unready guard go only while the rest meet the budget.
	pdb.Spec = policyv1.PodDisruptionBudgetSpec{
		MinAvailable: ptr.To(intstr.FromInt32(int32(plan.MinAvailable))),
		Selector:     &metav1.LabelSelector{MatchLabels: map[string]string{names.AppLabel: names.GuardApp}},
	}
	if state.Objects.Budget == nil {
		_, err = client.Create(ctx, pdb, metav1.CreateOptions{})
	} else {
		_, err = client.Update(ctx, pdb, metav1.UpdateOptions{})
	}
	if err == nil && (state.Budget == nil || state.Budget.MinAvailable != plan.MinAvailable) {
		c.Recorder.Eventf("BudgetChanged", "%d guards must stay Ready, with %d voters", plan.MinAvailable, len(state.Voters()))
	}
	return err
}

// markUnready closes the budget at once. The guard of a dead node would stay
// Ready for about 50 s; a live kubelet puts the condition right again.
func (c *controller) markUnready(ctx context.Context, guard cluster.Guard) error {
	patch := fmt.Appendf(nil, `{"metadata":{"uid":%q},"status":{"conditions":[{"type":"Ready","status":"False","reason":"MemberNotServing"}]}}`, guard.Pod.UID)
	_, err := c.Kube.CoreV1().Pods(names.Namespace).Patch(ctx, guard.Pod.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{}, "status")
	if err == nil {
		c.Recorder.Eventf("GuardUnready", "Marked the guard on %s unready: its member does not serve", guard.Node)
	}
	return control.IgnoreNotFound(err)
}

func pod(v cluster.View, node, image string) *corev1.Pod {
	name := names.ForNode("etcd-guard", node)
	// The member pod of a node called "guard-<node>" has that name already.
	if _, clash := v.Node("guard-" + node); clash {
		name += "-" + names.Digest(node)
	}
	p := staticpod.Base(metav1.ObjectMeta{Name: name, Labels: map[string]string{names.AppLabel: names.GuardApp}})
	p.Spec.TerminationGracePeriodSeconds = ptr.To[int64](2)
	p.Spec.Containers = []corev1.Container{{
		Name: names.GuardApp, Image: image, ImagePullPolicy: corev1.PullIfNotPresent,
		Command:                  []string{names.GuardBinary},
		Resources:                staticpod.Requests("10m", "5Mi"),
		ReadinessProbe:           staticpod.Readiness(2),
		TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
	}}
	return p
}
