// Package election decides which of the operator and its standby acts.
//
// It keeps the usual Lease, but not client-go's elector, whose duration is fixed. A short one would end the
// operator on a slow API server, and a long one leave a blind minute. Here the duration follows the latency,
// and a holder that cannot renew does not exit: it makes no write until it has.
package election

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/google/uuid"
	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/names"
)

const (
	// A lease lasts for so many write deadlines, and is renewed when a third of it is over.
	deadlinesPerLease = 6
	renewals          = 3
	// shortest is what a standby waits at least, so that a pod which has let go can come back first.
	shortest = 18 * time.Second
	// longest is OpenShift's usual duration, and longestHonoured that of its single nodes.
	longest         = 137 * time.Second
	longestHonoured = 270 * time.Second
	// margin is kept between our last write and another's first, for clocks that run at different rates.
	margin = 2 * time.Second
	tick   = 250 * time.Millisecond

	// wantedBy is how the Deployment's pod asks a standby for the lease.
	wantedBy = "quorate.io/wanted-by"
)

var (
	// ErrLapsed refuses a write that might land after another operator has taken over.
	ErrLapsed = errors.New("this operator's lease is not certain to last, so it writes nothing until that is renewed")
	// ErrLost and ErrAsked say why a holder has ended.
	ErrLost  = errors.New("another operator holds the lease")
	ErrAsked = errors.New("the operator's own pod has asked for the lease")
)

// Server is what is known of the API server.
type Server interface {
	Usual() time.Duration
	WriteLimit() time.Duration
	Now() time.Time
}

// Config describes a candidate.
type Config struct {
	Leases coordinationclient.LeaseInterface
	Pods   coreclient.PodInterface
	Server Server
	Pod    string
	// Watched gives a standby the lease as a watch has it, or nil. The Deployment's pod has none.
	Watched func() *coordinationv1.Lease
	// Wanted is asked before a standby takes the lease.
	Wanted func(context.Context) bool
}

// Candidate is one process's claim.
type Candidate struct {
	Config
	identity string
	// lease is as we last wrote it, at sent. Only Campaign and then Hold use them.
	lease *coordinationv1.Lease
	sent  time.Time

	mu sync.Mutex
	// until is when our writes must have ended.
	until time.Time
	// doubts holds the deadlines of writes that may yet land.
	doubts map[*time.Time]bool
}

// New makes a candidate. An identity is the pod's name, an underscore and a random part.
func New(config Config) *Candidate {
	return &Candidate{Config: config, identity: config.Pod + "_" + uuid.NewString(), doubts: map[*time.Time]bool{}}
}

func holder(lease *coordinationv1.Lease) string { return ptr.Deref(lease.Spec.HolderIdentity, "") }

func duration(lease *coordinationv1.Lease) time.Duration {
	return min(time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0))*time.Second, longestHonoured)
}

func (c *Candidate) wantedDuration() time.Duration {
	return min(deadlinesPerLease*c.Server.WriteLimit(), longest).Truncate(time.Second)
}

// claim writes our name into the lease as it was read. One without a version is created.
func (c *Candidate) claim(ctx context.Context, lease *coordinationv1.Lease) (err error) {
	lease, sent := lease.DeepCopy(), time.Now()
	if holder(lease) != c.identity {
		delete(lease.Annotations, wantedBy)
		lease.Spec.AcquireTime = &metav1.MicroTime{Time: sent}
		lease.Spec.LeaseTransitions = new(ptr.Deref(lease.Spec.LeaseTransitions, -1) + 1)
	}
	wanted := c.wantedDuration()
	lease.Spec.HolderIdentity = &c.identity
	lease.Spec.RenewTime = &metav1.MicroTime{Time: sent}
	lease.Spec.LeaseDurationSeconds = new(int32(wanted / time.Second))
	// A shorter lease may be written although we hear of no success.
	c.mu.Lock()
	if end := sent.Add(wanted - margin); end.Before(c.until) {
		c.until = end
	}
	c.mu.Unlock()
	if lease.ResourceVersion == "" {
		lease, err = c.Leases.Create(ctx, lease, metav1.CreateOptions{})
	} else {
		lease, err = c.Leases.Update(ctx, lease, metav1.UpdateOptions{})
	}
	if err != nil {
		return err
	}
	c.lease, c.sent = lease, sent
	c.mu.Lock()
	defer c.mu.Unlock()
	// Others count from when they saw it, which is no earlier.
	c.until = sent.Add(wanted - margin)
	return nil
}

// read gives a blank lease if there is none.
func (c *Candidate) read(ctx context.Context) (*coordinationv1.Lease, error) {
	lease, err := c.Leases.Get(ctx, names.Lease, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: names.Lease}}, nil
	}
	return lease, err
}

// Acting reports whether a write made now would land within our lease.
func (c *Candidate) Acting() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.acting()
}

func (c *Candidate) acting() bool { return time.Until(c.until) > time.Second+2*c.Server.Usual() }

// Permit bounds a write by our lease, or refuses it. It never waits, which would age the checks made before it.
func (c *Candidate) Permit(ctx context.Context) (_ context.Context, end func(error), _ error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.acting() {
		return nil, nil, ErrLapsed
	}
	ctx, cancel := context.WithDeadline(ctx, c.until)
	deadline, _ := ctx.Deadline()
	maps.DeleteFunc(c.doubts, func(at *time.Time, _ bool) bool { return time.Now().After(*at) })
	c.doubts[&deadline] = true
	return ctx, func(err error) {
		cancel()
		if err == nil {
			c.mu.Lock()
			defer c.mu.Unlock()
			delete(c.doubts, &deadline)
		}
	}, nil
}
