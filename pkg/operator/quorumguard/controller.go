package quorumguard

import (
	"context"
	"encoding/json"
	"errors"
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
	"github.com/quorate-io/quorate/pkg/operator/internal/guards"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// New makes the quorum guard controller. Its halves run apart, so that the one which closes the budget never waits for the lock.
func New(env control.Env, keeper *budget.Keeper) factory.Controller {
	half := func(pass func(context.Context, hands) error) func(context.Context, observe.State) ([]control.Condition, error) {
		return func(ctx context.Context, state observe.State) ([]control.Condition, error) {
			return nil, pass(ctx, live{env, keeper, state})
		}
	}
	return halves{
		control.New(env, control.Spec{Name: "GuardController", Sync: half(Tighten)}),
		control.New(env, control.Spec{Name: "GuardCreationController", Sync: half(Loosen)}),
	}
}

type halves struct {
	factory.Controller
	second factory.Controller
}

func (h halves) Run(ctx context.Context, workers int) {
	go h.second.Run(ctx, workers)
	h.Controller.Run(ctx, workers)
}

func (h halves) Sync(ctx context.Context, syncContext factory.SyncContext) error {
	return errors.Join(h.Controller.Sync(ctx, syncContext), h.second.Sync(ctx, syncContext))
}

// live makes a pass's calls on the API server.
type live struct {
	control.Env
	keeper *budget.Keeper
	state  observe.State
}

func (c live) View() cluster.View { return c.state.View }

func (c live) Plan() Plan { return Next(c.state.View) }

func (c live) Decide(ctx context.Context, act func(hands) error) error {
	return c.keeper.Decide(ctx, func(fresh observe.State) error { return act(live{c.Env, c.keeper, fresh}) })
}

func (c live) CreateGuard(ctx context.Context, node string) error {
	created, err := c.CreatePod(ctx, pod(c.state.View, node, c.Release.OperatorImage), node)
	if created != nil {
		c.Recorder.Eventf("GuardCreated", "Created the guard on %s", node)
	}
	return err
}

func (c live) Schedulable(ctx context.Context, node string) (bool, error) {
	n, err := c.Kube.CoreV1().Nodes().Get(ctx, node, metav1.GetOptions{})
	return err == nil && !n.Spec.Unschedulable, control.IgnoreNotFound(err)
}

func (c live) Ungate(ctx context.Context, guard cluster.Guard) error {
	return guards.Ungate(ctx, c.Env, guard)
}

func (c live) MarkUnready(ctx context.Context, guard cluster.Guard) error {
	return guards.MarkUnready(ctx, c.Env, guard)
}

func (c live) CloseBudget(ctx context.Context) error { return guards.CloseBudget(ctx, c.Env) }

func (c live) DropBudget(ctx context.Context) error {
	return control.IgnoreNotFound(c.Kube.PolicyV1().PodDisruptionBudgets(names.Namespace).Delete(ctx, names.Budget, metav1.DeleteOptions{}))
}

func (c live) SetBudget(ctx context.Context, plan cluster.Budget) (err error) {
	state := c.state
	client := c.Kube.PolicyV1().PodDisruptionBudgets(names.Namespace)
	pdb := &policyv1.PodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Name: names.Budget}}
	if state.Objects.Budget != nil {
		pdb = state.Objects.Budget.DeepCopy()
	}
	// The admission policy on drains reads these.
	for key, value := range map[string]string{
		names.IdleNodesAnnotation: strings.Join(plan.Idle, " "), names.RunningGuardsAnnotation: string(plan.Census),
	} {
		delete(pdb.Annotations, key)
		if value != "" {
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
		_, err = client.Patch(ctx, names.Budget, types.JSONPatchType, replacing(state.Objects.Budget, pdb), metav1.PatchOptions{})
	}
	if err == nil && (state.Budget == nil || state.Budget.MinAvailable != plan.MinAvailable) {
		c.Recorder.Eventf("BudgetChanged", "%d guards must stay Ready, with %d voters", plan.MinAvailable, len(state.Voters()))
	}
	return err
}

// replacing is a patch that holds only if what we write is still as we saw it. A resource
// version would also fail with each change of the status, which under load outruns any cache.
func replacing(seen, want *policyv1.PodDisruptionBudget) []byte {
	step := func(op, path string, value any) map[string]any {
		return map[string]any{"op": op, "path": path, "value": value}
	}
	// These types always encode.
	patch, _ := json.Marshal([]map[string]any{
		step("test", "/spec", seen.Spec), step("test", "/metadata/annotations", seen.Annotations),
		step("add", "/spec", want.Spec), step("add", "/metadata/annotations", want.Annotations),
	})
	return patch
}

func pod(v cluster.View, node, image string) *corev1.Pod {
	name := names.ForNode("etcd-guard", node)
	// The member pod of a node called "guard-<node>" has that name already.
	if _, clash := v.Node("guard-" + node); clash {
		name += "-" + names.Digest(node)
	}
	p := staticpod.Base(metav1.ObjectMeta{Name: name, Labels: map[string]string{names.AppLabel: names.GuardApp}})
	p.Spec.TerminationGracePeriodSeconds = ptr.To[int64](2)
	p.Spec.ReadinessGates = []corev1.PodReadinessGate{{ConditionType: names.GuardGate}}
	p.Spec.Containers = []corev1.Container{{
		Name: names.GuardApp, Image: image, ImagePullPolicy: corev1.PullIfNotPresent,
		Command:                  []string{names.GuardBinary},
		Resources:                staticpod.Requests("10m", "5Mi"),
		ReadinessProbe:           staticpod.Readiness(2),
		TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
	}}
	return p
}
