package election

import (
	"context"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/lease"
)

// sighting is since when a lease has stood unrenewed.
type sighting struct {
	holder  string
	renewed time.Time
	since   time.Time
}

func (s *sighting) see(lease *coordinationv1.Lease) {
	next := sighting{holder(lease), ptr.Deref(lease.Spec.RenewTime, metav1.MicroTime{}).Time, time.Now()}
	if s.since.IsZero() || next.holder != s.holder || !next.renewed.Equal(s.renewed) {
		*s = next
	}
}

// Campaign returns once we hold the lease, or the context has ended.
func (c *Candidate) Campaign(ctx context.Context) error {
	var seen sighting
	var asked time.Time
	var watched string
	won := retry.Await(ctx, retry.Pace{Every: tick}, func() bool {
		// A standby reads only once a renewal is overdue. Its watch may hang on the server that has died.
		if lease := c.watched(); lease != nil {
			if lease.ResourceVersion != watched {
				watched = lease.ResourceVersion
				seen.see(lease)
			}
			if time.Since(seen.since) < max(duration(lease), shortest)/renewals+margin {
				return false
			}
		}
		if time.Since(asked) < 2*tick+c.Server.Usual() {
			return false
		}
		defer func() { asked = time.Now() }()
		lease, err := c.read(ctx)
		if err == nil {
			seen.see(lease)
			err = c.contest(ctx, lease, time.Since(seen.since))
		}
		if err != nil {
			klog.V(2).Infof("waiting for the lease: %v", err)
		}
		return c.lease != nil
	})
	if !won {
		return ctx.Err()
	}
	klog.Infof("Took the lease, as %s", c.identity)
	return nil
}

func (c *Candidate) watched() *coordinationv1.Lease {
	if c.Watched == nil {
		return nil
	}
	return c.Watched()
}

// contest takes a lease that is free, and asks a standby for one that is not.
func (c *Candidate) contest(ctx context.Context, current *coordinationv1.Lease, watched time.Duration) error {
	pod, _, _ := strings.Cut(holder(current), "_")
	if c.Watched != nil {
		return c.takeOver(ctx, current, pod, watched)
	}
	if c.vacant(ctx, current, pod, watched) {
		return c.claim(ctx, current)
	}
	if !strings.HasPrefix(pod, names.Standby) || current.Annotations[wantedBy] == c.identity {
		return nil
	}
	metav1.SetMetaDataAnnotation(&current.ObjectMeta, wantedBy, c.identity)
	_, err := c.Leases.Update(ctx, current, metav1.UpdateOptions{})
	return err
}

// takeOver has a standby claim a lease that has run out. Pod is the holder's, if there is one.
func (c *Candidate) takeOver(ctx context.Context, current *coordinationv1.Lease, pod string, watched time.Duration) error {
	patience := duration(current)
	// An operator that has let go is being replaced, and its standby with it. On a slow server that takes long.
	if pod == "" {
		patience = c.wantedDuration()
	}
	due := holder(current) == c.identity || watched >= max(patience, shortest)
	if due && c.Wanted(ctx) {
		return c.claim(ctx, current)
	}
	return nil
}

// vacant reports whether the Deployment's pod may claim a lease.
func (c *Candidate) vacant(ctx context.Context, current *coordinationv1.Lease, pod string, watched time.Duration) bool {
	if pod == "" {
		// A deleted lease may still be believed by a standby, which writes it again when it next renews.
		deleted := current.ResourceVersion == ""
		return !deleted || watched >= shortest || c.alone(ctx)
	}
	f := lease.Facts{SamePod: pod == c.Pod, Watched: watched, Duration: duration(current)}
	return lease.Abandoned(c.withAge(ctx, f, current, pod))
}

// alone reports whether there is no standby, as at install.
func (c *Candidate) alone(ctx context.Context) bool {
	pods, err := c.Pods.List(ctx, metav1.ListOptions{LabelSelector: names.AppLabel + "=" + names.Standby})
	return err == nil && len(pods.Items) == 0
}

// withAge adds what spares a new pod the whole wait. Its own watch begins anew with each crash, and might never end.
func (c *Candidate) withAge(ctx context.Context, f lease.Facts, current *coordinationv1.Lease, pod string) lease.Facts {
	// spec.renewTime is by the holder's clock, and these stamps are by the API server's.
	var renewed time.Time
	for _, entry := range current.ManagedFields {
		if entry.Time != nil && entry.Time.After(renewed) {
			renewed = entry.Time.Time
		}
	}
	f.Age = c.Server.Now().Sub(renewed) - time.Second
	if !renewed.IsZero() && f.Age >= f.Duration && !lease.Abandoned(f) {
		theirs, err := c.Pods.Get(ctx, pod, metav1.GetOptions{})
		f.PodLeaving = apierrors.IsNotFound(err) || err == nil && theirs.DeletionTimestamp != nil
	}
	return f
}
