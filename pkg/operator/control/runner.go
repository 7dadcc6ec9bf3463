package control

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
)

const (
	// Conflicts and short outages pass by themselves, and are no news to the admin.
	errorPatience = 30 * time.Second
	// A failed pass is tried again after the first while the budget of retries lasts, and else after the second.
	quickRetry, slowRetry = 100 * time.Millisecond, 2 * time.Second
	// Each call has its own deadline. This only ends a pass that is stuck.
	syncTimeout = 10 * time.Minute
	// echo is how long our own write may take to reach the cache.
	echo = 2 * time.Second
)

type runner struct {
	Spec
	env Env

	conditions   []Condition
	failingSince time.Time
	// rest is when the next pass may begin.
	rest time.Time
	// written were applied at writtenAt.
	written   []Condition
	writtenAt time.Time
}

// New builds a controller on library-go's factory.
func New(env Env, spec Spec) factory.Controller {
	syncContext := factory.NewSyncContext(spec.Name, env.Recorder)
	env.Observer.Subscribe(func() { syncContext.Queue().Add(factory.DefaultQueueKey) })
	r := &runner{Spec: spec, env: env}
	env.Reported.set(spec.Name, nil)
	return factory.New().WithSyncContext(syncContext).WithInformers(slices.Concat(env.Source.Informers, spec.Informers)...).
		WithSync(func(ctx context.Context, _ factory.SyncContext) error {
			if again := r.pass(ctx); again > 0 {
				syncContext.Queue().AddAfter(factory.DefaultQueueKey, again)
			}
			return nil
		}).ToController(spec.Name, env.Recorder)
}

// pass syncs and reports, and says how soon another is due, if one is.
func (r *runner) pass(ctx context.Context) (again time.Duration) {
	server := r.env.server()
	if left := time.Until(r.rest); left > 0 || !server.Acting() {
		return max(left, quickRetry)
	}
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	state, held, err := r.sync(ctx)
	if state.Objects.Etcd != nil && !state.Objects.Managed() && !r.Unmanaged {
		return 0
	}
	failure := held
	if err != nil {
		failure = cluster.Waitf("SyncError", "%v", err)
	}
	reportErr := r.report(ctx, state.Objects.Etcd, r.lasting(failure))
	if reportErr == nil && errors.Is(err, observe.ErrWarmingUp) {
		// This has cost no request.
		return quickRetry
	}
	err = errors.Join(err, reportErr)
	if err == nil {
		return 0
	}
	klog.Infof("%s will try again: %v", r.Name, err)
	again = max(slowRetry, 2*server.Usual())
	if server.Spend() {
		again = max(quickRetry, server.Usual())
	}
	r.rest = time.Now().Add(again)
	return again
}

// lasting notes how a pass went, and gives its failure back only once passes have failed for long enough.
func (r *runner) lasting(failure *cluster.Wait) *cluster.Wait {
	if failure == nil {
		r.failingSince = time.Time{}
		return nil
	}
	r.failingSince = cmp.Or(r.failingSince, time.Now())
	if time.Since(r.failingSince) < errorPatience+10*r.env.server().Usual() {
		return nil
	}
	return failure
}

// sync runs the controller, unless a part that it needs is unknown.
func (r *runner) sync(ctx context.Context) (state observe.State, held *cluster.Wait, err error) {
	if state, err = r.env.Observer.Recent(); err != nil || !state.Objects.Managed() && !r.Unmanaged {
		return state, nil, err
	}
	if held := state.Lacks(r.Needs...); held != nil {
		return state, cluster.Waitf(held.Reason, "It does nothing while %s", held.Message), nil
	}
	conditions, err := r.Sync(ctx, state)
	if conditions != nil || err == nil {
		r.conditions = append([]Condition{}, conditions...)
	}
	return state, nil, err
}

func (r *runner) report(ctx context.Context, etcd *operatorv1.Etcd, failure *cluster.Wait) error {
	own := When(r.Name+"Degraded", failure)
	// Before the first full pass, applying would erase what the last operator reported.
	if r.conditions == nil {
		if failure == nil {
			return nil
		}
		_, _, err := v1helpers.UpdateStatus(ctx, r.env.Status, v1helpers.UpdateConditionFn(operatorv1.OperatorCondition{
			Type: own.Type, Status: own.status(), Reason: own.Reason, Message: own.Message,
		}))
		return err
	}
	conditions := slices.Clone(r.conditions)
	if at := slices.IndexFunc(conditions, func(c Condition) bool { return c.Type == own.Type }); at < 0 {
		conditions = append(conditions, own)
	} else if failure != nil {
		conditions[at] = own
	}
	r.env.Reported.set(r.Name, conditions)
	// A cache that lags must not make us write the same again.
	justWritten := slices.Equal(conditions, r.written) && time.Since(r.writtenAt) < echo+2*r.env.server().Usual()
	if justWritten || shows(etcd, conditions) {
		return nil
	}
	status := applyoperatorv1.OperatorStatus()
	for _, c := range conditions {
		status.WithConditions(applyoperatorv1.OperatorCondition().WithType(c.Type).WithStatus(c.status()).WithReason(c.Reason).WithMessage(c.Message))
	}
	err := r.env.Status.ApplyOperatorStatus(ctx, names.FieldManagerPrefix+r.Name, status)
	if err == nil {
		r.written, r.writtenAt = conditions, time.Now()
	}
	return err
}

// shows reports whether the CR has all of these conditions as they are.
func shows(etcd *operatorv1.Etcd, conditions []Condition) bool {
	return etcd != nil && !slices.ContainsFunc(conditions, func(c Condition) bool {
		have := v1helpers.FindOperatorCondition(etcd.Status.Conditions, c.Type)
		return have == nil || have.Status != c.status() || have.Reason != c.Reason || have.Message != c.Message
	})
}

func (c Condition) status() operatorv1.ConditionStatus {
	if c.Unknown {
		return operatorv1.ConditionUnknown
	} else if c.Status {
		return operatorv1.ConditionTrue
	}
	return operatorv1.ConditionFalse
}
