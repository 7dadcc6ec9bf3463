package membership

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/internal/calls"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/request"
)

type controller struct {
	control.Env
	keeper *budget.Keeper
	agents agents.Client
	// refusedHooks holds, by Machine, the last write of a hook that failed.
	refusedHooks map[string]cluster.Machine
}

// New makes the membership controller.
func New(env control.Env, keeper *budget.Keeper) factory.Controller {
	c := &controller{Env: env, keeper: keeper, refusedHooks: map[string]cluster.Machine{}}
	c.agents = agents.Client{Pool: env.Observer.Pool, Pages: &agents.Pages{}}
	// Of the other parts, each rule checks what it needs.
	return control.New(env, control.Spec{
		Name: "ClusterMemberController", Sync: c.sync, Needs: []cluster.Part{cluster.PartLedger, cluster.PartConfig},
	})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	// A request is taken up first, since a step can outlast its life.
	asked, askErr := c.Asked(ctx, state.View, request.Replace, nil)
	plan, err := Pass(ctx, c.calls(state))
	return conditions(plan), errors.Join(askErr, err, c.answer(ctx, asked, state.View, plan))
}

// live makes a pass's calls on the API server and etcd.
type live struct {
	calls.Turn
	c     *controller
	state observe.State
}

func (c *controller) calls(state observe.State) hands { return live{c.keeper.Calls(state), c, state} }

func (l live) Plan() Plan {
	v := l.state.View
	v.Machines = slices.Clone(v.Machines)
	for i, m := range v.Machines {
		if refused, ok := l.c.refusedHooks[m.Name]; ok && refused.Hooked == m.Hooked {
			v.Machines[i].HookRefusal, v.Machines[i].HookRefusedAt = refused.HookRefusal, refused.HookRefusedAt
		}
	}
	return Next(v)
}

func (l live) Decide(ctx context.Context, act func(hands) error) error {
	return l.c.keeper.Decide(ctx, func(fresh observe.State) error { return act(l.c.calls(fresh)) })
}

func (l live) Apply(ctx context.Context, step Step) error { return l.c.apply(ctx, l.state, step) }

func (l live) Dismiss(ctx context.Context, m cluster.Member) {
	ctx, end, err := l.c.Observer.Pool.Fenced(ctx)
	if err == nil {
		err = l.c.agents.Leave(ctx, observe.Dial(l.state.View, m))
		end(err)
	}
	if err != nil {
		klog.Infof("%s keeps its clients until it is removed: %v", l.state.NameOf(m), err)
	}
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
	case SetHook, ReleaseHook:
		return c.hook(ctx, state, step)
	case AddLearner:
		event, err = "MemberAdded", via.AddLearner(ctx, step.Address)
	case Promote:
		event, err = "MemberPromoted", via.Promote(ctx, m.ID)
	case Readdress:
		event, err = "MemberMoved", via.Readdress(ctx, m.ID, step.Address)
	case Retire, Remove:
		event, err = "MemberRemoved", via.Remove(ctx, m.ID)
	default:
		return errors.New("unknown action")
	}
	if err != nil {
		return err
	}
	control.CountRepair(step.Action)
	if step.Member != 0 {
		c.Recorder.Eventf(event, "%s (member %s)", step, step.Member)
	} else {
		c.Recorder.Event(event, step.String())
	}
	return nil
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
	at := slices.IndexFunc(state.Objects.Machines, func(m *machinev1beta1.Machine) bool { return m.Name == step.Subject })
	machine := state.Objects.Machines[at]
	hooks := cluster.Filter(machine.Spec.LifecycleHooks.PreDrain, func(h machinev1beta1.LifecycleHook) bool { return h.Name != names.HookName })
	if step.Action == SetHook {
		hooks = append(hooks, machinev1beta1.LifecycleHook{Name: names.HookName, Owner: names.HookOwner})
	}
	list, err := json.Marshal(hooks)
	if err != nil {
		return err
	}
	patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"spec":{"lifecycleHooks":{"preDrain":%s}}}`, machine.ResourceVersion, list)
	client := c.Dynamic.Resource(observe.MachineResource).Namespace(machine.Namespace)
	_, err = client.Patch(ctx, machine.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	delete(c.refusedHooks, machine.Name)
	switch {
	case err == nil:
		c.Recorder.Event("MachineHookChanged", step.String())
	case !apierrors.IsConflict(err) && !apierrors.IsNotFound(err):
		// The planner names it, and goes on with the rest.
		c.refusedHooks[machine.Name] = cluster.Machine{Hooked: step.Action == ReleaseHook, HookRefusal: err.Error(), HookRefusedAt: time.Now()}
		c.Observer.Wake()
		return nil
	}
	return err
}
