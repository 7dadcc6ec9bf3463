package maintenance

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	corelisters "k8s.io/client-go/listers/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/request"
)

type controller struct {
	control.Env
	keeper   *budget.Keeper
	switches corelisters.ConfigMapNamespaceLister
	// warned holds the members whose small disk an event has named.
	warned map[cluster.ID]bool

	mu       sync.Mutex
	calling  bool
	attempts map[cluster.ID]Attempt
}

// New makes the defragmentation controller.
func New(env control.Env, keeper *budget.Keeper) factory.Controller {
	configMaps := env.Informers.InformersFor(names.OperatorNamespace).Core().V1().ConfigMaps()
	c := &controller{Env: env, keeper: keeper, switches: configMaps.Lister().ConfigMaps(names.OperatorNamespace), attempts: map[cluster.ID]Attempt{}}
	return control.New(env, control.Spec{
		Name: "DefragController", Sync: c.sync, Needs: []cluster.Part{cluster.PartLedger, cluster.PartConfig},
		Informers: []factory.Informer{configMaps.Informer()},
	})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	asked, err := c.Asked(ctx, state.View, request.Defrag, nil)
	facts := c.facts(state, asked)
	plan := Next(facts)
	c.warn(state.View, plan.Cramped)
	if plan.Start != nil {
		plan = plan.heldBy(state.View, c.keeper.Calls(state).Refusal(ctx, *plan.Start))
	}
	if asked != nil && state.Listed {
		asked.Answer = progress(facts, plan, asked.Answer)
		err = c.Answer(ctx, asked, asked.State, "%s", asked.Message)
		if asked.State.Finished() {
			asked = nil
		}
	}
	if err == nil && plan.Start != nil || plan.EndTurn {
		err = c.keeper.Decide(ctx, func(fresh observe.State) error {
			plan = Next(c.facts(fresh, asked))
			wait, err := c.apply(ctx, fresh, plan)
			plan = plan.heldBy(fresh.View, wait)
			return err
		})
	}
	return conditions(state.View, plan), err
}

func (c *controller) facts(state observe.State, asked *control.Asked) Facts {
	off, _ := c.switches.Get(offSwitch)
	c.mu.Lock()
	defer c.mu.Unlock()
	f := Facts{
		View: state.View, Policy: state.Objects.Overrides.Defrag(), SwitchedOff: off != nil,
		Calling: c.calling, Attempts: maps.Clone(c.attempts),
	}
	if asked != nil {
		f.Requested = outstanding(f, asked.Answer)
	}
	return f
}

func (c *controller) apply(ctx context.Context, state observe.State, plan Plan) (*cluster.Wait, error) {
	if plan.EndTurn {
		return nil, c.keeper.Release(ctx, state.Objects.Turn)
	}
	if plan.Start == nil {
		return nil, nil
	}
	m, name := *plan.Start, state.NameOf(*plan.Start)
	wait, err := c.keeper.Take(ctx, state, m, cluster.Defragmentation)
	if err != nil {
		// Each try may cost a guard, so the next one waits as after any failure.
		c.ended(m.ID, name, err)
		return nil, nil
	}
	if wait != nil {
		return wait, nil
	}
	storage := state.StorageOf(m)
	c.Recorder.Eventf("DefragmentationStarted", "Defragmenting %s, which uses %s of %s",
		name, cluster.Bytes(storage.InUse), cluster.Bytes(storage.Size))
	c.mu.Lock()
	defer c.mu.Unlock()
	c.calling = true
	// It may take minutes, during which the other controllers need the keeper.
	go c.defragment(context.WithoutCancel(ctx), state.View, m)
	return nil, nil
}

func (c *controller) defragment(ctx context.Context, v cluster.View, m cluster.Member) {
	name, started := v.NameOf(m), time.Now()
	err := etcdclient.Via{Pool: c.Observer.Pool, Address: observe.Dial(v, m)}.Defragment(ctx)
	if err == nil {
		control.CountRepair("defragment")
		c.Recorder.Eventf("DefragmentationFinished", "Defragmented %s in %s", name, time.Since(started).Round(time.Millisecond))
	}
	c.ended(m.ID, name, err)
}

func (c *controller) ended(id cluster.ID, name string, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	attempt := Attempt{Ended: time.Now()}
	if err != nil {
		attempt.Failures, attempt.Error = c.attempts[id].Failures+1, err.Error()
		c.Recorder.Warningf("DefragmentationFailed", "Defragmenting %s failed: %v", name, err)
	}
	c.calling, c.attempts[id] = false, attempt
}

// warn gives the figures once. In a condition they would change all the time.
func (c *controller) warn(v cluster.View, cramped []cluster.Member) {
	warned := map[cluster.ID]bool{}
	for _, m := range cramped {
		if storage := v.StorageOf(m); !c.warned[m.ID] {
			c.Recorder.Warningf("DefragmentationSkipped", "Defragmenting %s needs %s free in /var/lib/etcd, which has %s",
				v.NameOf(m), cluster.Bytes(storage.DefragmentationNeeds()), cluster.Bytes(storage.Free))
		}
		warned[m.ID] = true
	}
	c.warned = warned
}
