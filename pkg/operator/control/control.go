// Package control is the frame that each of our controllers runs in: what
// wakes it, how it reports, and how it writes without repeating itself.
package control

import (
	"context"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/observe"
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
	// Server is the API server as this operator finds it. Without it, that is fast and has our clock.
	Server Server
}

// Server is what is known of the API server.
type Server interface {
	// Usual is how long a read takes.
	Usual() time.Duration
	// Spend reports whether one more retry is within the budget.
	Spend() bool
	// Now is the time by its clock.
	Now() time.Time
	// Acting reports whether it takes our writes, which it does while we hold the lease.
	Acting() bool
}

type ideal struct{}

func (ideal) Usual() time.Duration { return 0 }
func (ideal) Spend() bool          { return true }
func (ideal) Now() time.Time       { return time.Now() }
func (ideal) Acting() bool         { return true }

func (e Env) server() Server {
	if e.Server == nil {
		return ideal{}
	}
	return e.Server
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
	// Unknown overrides Status.
	Unknown bool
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
	// Needs are the parts of the view without which it does nothing.
	Needs []cluster.Part
	// Unmanaged makes it run also while the admin has stopped the operator.
	Unmanaged bool
	// Informers wake it, besides everything that the view is made from.
	Informers []factory.Informer
}
