// Package control is the frame that each of our controllers runs in: what
// wakes it, how it reports, and how it writes without repeating itself.
package control

import (
	"context"
	"errors"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/observe"
)

const (
	// Conflicts and short outages pass by themselves, and are no news to the admin.
	errorPatience = 30 * time.Second
	retryInterval = 250 * time.Millisecond
	syncTimeout   = time.Minute
)

// Env is what all controllers share.
type Env struct {
	observe.Clients
	Source   *observe.Source
	Observer *observe.Observer
	Status   v1helpers.StaticPodOperatorClient
	Recorder events.Recorder
	// Informers holds the watches of our own namespaces and of openshift-config.
	Informers v1helpers.KubeInformersForNamespaces
	Release   Release
	Reported  *Reported
}

// Release is what the cluster-version operator deployed.
type Release struct {
	EtcdImage, OperatorImage     string
	EtcdVersion, OperatorVersion string
}

// Condition is a condition of etcd/cluster.
type Condition struct {
	Type   string
	Status bool
	cluster.Wait
}

// Fine is a condition in its good state, with nothing to add.
func Fine(conditionType string, status bool) Condition {
	return Condition{Type: conditionType, Status: status, Wait: cluster.Wait{Reason: "AsExpected"}}
}

// When is a condition that is True if there is anything to say, and False otherwise.
func When(conditionType string, waits ...*cluster.Wait) Condition {
	c := Fine(conditionType, false)
	for _, wait := range waits {
		switch {
		case wait == nil:
		case c.Status:
			c.Message += "\n" + wait.Message
		default:
			c.Status, c.Wait = true, *wait
		}
	}
	return c
}

// Spec describes a controller.
type Spec struct {
	// Name plus "Degraded" is the condition that reports its lasting errors.
	Name string
	// Sync takes at most one risky step, and returns the controller's conditions.
	Sync func(context.Context, observe.State) ([]Condition, error)
	// Unmanaged makes it run also while the admin has stopped the operator.
	Unmanaged bool
	// Informers wake it, besides everything that the view is made from.
	Informers []factory.Informer
}

type runner struct {
	Spec
	env          Env
	conditions   []Condition
	failingSince time.Time
}

// New builds a controller on library-go's factory.
func New(env Env, spec Spec) factory.Controller {
	syncContext := factory.NewSyncContext(spec.Name, env.Recorder)
	env.Observer.Subscribe(func() { syncContext.Queue().Add(factory.DefaultQueueKey) })
	r := &runner{Spec: spec, env: env}
	env.Reported.set(spec.Name, nil)
	return factory.New().WithSyncContext(syncContext).WithInformers(slices.Concat(env.Source.Informers, spec.Informers)...).
		WithSync(r.sync).ToController(spec.Name, env.Recorder)
}

func (r *runner) sync(ctx context.Context, syncContext factory.SyncContext) error {
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	state, err := r.env.Observer.Recent()
	if err == nil {
		if !state.Objects.Managed() && !r.Unmanaged {
			return nil
		}
		var conditions []Condition
		if conditions, err = r.Sync(ctx, state); conditions != nil || err == nil {
			r.conditions = append([]Condition{}, conditions...)
		}
	}
	var failure *cluster.Wait
	if err == nil {
		r.failingSince = time.Time{}
	} else {
		if r.failingSince.IsZero() {
			r.failingSince = time.Now()
		}
		if !errors.Is(err, observe.ErrWarmingUp) {
			klog.Infof("%s will try again: %v", r.Name, err)
		}
		if time.Since(r.failingSince) >= errorPatience {
			failure = cluster.Waitf("SyncError", "%v", err)
		} else {
			syncContext.Queue().AddAfter(factory.DefaultQueueKey, retryInterval)
		}
	}
	return r.report(ctx, state.Objects.Etcd, failure)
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
	changed := etcd == nil
	status := applyoperatorv1.OperatorStatus()
	for _, c := range conditions {
		status.WithConditions(applyoperatorv1.OperatorCondition().WithType(c.Type).WithStatus(c.status()).WithReason(c.Reason).WithMessage(c.Message))
		if !changed {
			have := v1helpers.FindOperatorCondition(etcd.Status.Conditions, c.Type)
			changed = have == nil || have.Status != c.status() || have.Reason != c.Reason || have.Message != c.Message
		}
	}
	if !changed {
		return nil
	}
	return r.env.Status.ApplyOperatorStatus(ctx, "quorate-"+r.Name, status)
}

func (c Condition) status() operatorv1.ConditionStatus {
	if c.Status {
		return operatorv1.ConditionTrue
	}
	return operatorv1.ConditionFalse
}
