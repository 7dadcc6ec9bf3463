package membership

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

type controller struct {
	control.Env
	keeper *budget.Keeper
	// hookFailure is the last error from writing a Machine's hook.
	hookFailure error
}

// New makes the membership controller.
func New(env control.Env, keeper *budget.Keeper) factory.Controller {
	c := &controller{Env: env, keeper: keeper}
	return control.New(env, control.Spec{Name: "ClusterMemberController", Sync: c.sync})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	plan := Next(state.View)
	var err error
	c.hookFailure = nil
	if plan.Step != nil {
		err = c.keeper.Decide(ctx, func(fresh observe.State) error {
			if plan = Next(fresh.View); plan.Step == nil {
				return nil
			}
			if err := c.apply(ctx, fresh, *plan.Step); err != nil {
				return fmt.Errorf("%s: %w", plan.Step, err)
			}
			return nil
		})
	}
	return conditions(plan, c.hookFailure), errors.Join(err, c.answer(ctx, state.View, plan))
}

func (c *controller) apply(ctx context.Context, state observe.State, step Step) error {
	m, _ := state.Member(step.Member)
	// Through a voter that stays: one that is removed cannot answer.
	via := etcdclient.Via{Pool: c.Observer.Pool}
	for _, voter := range append(state.HealthyVoters(), state.Without(m).HealthyVoters()...) {
		via.Address = observe.Dial(state.View, voter)
	}
	var event string
	var err error
	switch step.Action {
	case Record:
		return c.record(ctx, state, step.Ledger)
	case EndTurn:
		return c.keeper.Release(ctx, state.Objects.Turn)
	case SetHook, ReleaseHook:
		event, err = "MachineHookChanged", c.hook(ctx, state, step)
	case AddLearner:
		event, err = "MemberAdded", via.AddLearner(ctx, step.Address)
	case Promote:
		event, err = "MemberPromoted", via.Promote(ctx, m.ID)
	case Readdress:
		event, err = "MemberMoved", via.Readdress(ctx, m.ID, step.Address)
	case Retire:
		if wait, err := c.keeper.Take(ctx, state, m, cluster.Removal); wait != nil || err != nil {
			return err
		}
		// The turn outlasts an unknown outcome; the next pass ends it.
		event, err = "MemberRemoved", via.Remove(ctx, m.ID)
	case Remove:
		// If the member came back just now, its guard would let a drain count on it. So that goes first.
		if n, ok := state.NodeOf(m); ok {
			if guard, ok := state.GuardOn(n.Name); ok {
				return c.DeleteGuard(ctx, guard)
			}
		}
		event, err = "MemberRemoved", via.Remove(ctx, m.ID)
	default:
		return errors.New("unknown action")
	}
	if err == nil && event != "MachineHookChanged" {
		control.CountRepair(step.Action)
	}
	if err == nil && step.Member != 0 {
		c.Recorder.Eventf(event, "%s (member %s)", step, step.Member)
	} else if err == nil {
		c.Recorder.Event(event, step.String())
	}
	return err
}

func (c *controller) record(ctx context.Context, state observe.State, ledger cluster.Ledger) (err error) {
	client := c.Kube.CoreV1().ConfigMaps(names.Namespace)
	configMap := &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: names.Ledger, ResourceVersion: state.Ledger.ResourceVersion},
		Data:       map[string]string{names.LedgerKey: string(format.Encode(ledger))},
	}
	if state.Objects.Ledger == nil {
		_, err = client.Create(ctx, configMap, metav1.CreateOptions{})
	} else {
		_, err = client.Update(ctx, configMap, metav1.UpdateOptions{})
	}
	return err
}

// hook sets or releases our hook, and leaves those of others as they are.
func (c *controller) hook(ctx context.Context, state observe.State, step Step) error {
	machine := state.Objects.Machines[slices.IndexFunc(state.Objects.Machines, func(m *machinev1beta1.Machine) bool { return m.Name == step.Subject })]
	hooks := cluster.Filter(machine.Spec.LifecycleHooks.PreDrain, func(h machinev1beta1.LifecycleHook) bool { return h.Name != names.HookName })
	if step.Action == SetHook {
		hooks = append(hooks, machinev1beta1.LifecycleHook{Name: names.HookName, Owner: names.HookOwner})
	}
	list, err := json.Marshal(hooks)
	if err != nil {
		return err
	}
	patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"spec":{"lifecycleHooks":{"preDrain":%s}}}`, machine.ResourceVersion, list)
	_, err = c.Dynamic.Resource(observe.MachineResource).Namespace(machine.Namespace).Patch(ctx, machine.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if !apierrors.IsConflict(err) {
		c.hookFailure = control.IgnoreNotFound(err)
	}
	return err
}
