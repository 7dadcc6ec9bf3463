package election

import (
	"cmp"
	"context"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/internal/retry"
)

// Hold renews the lease until the context ends, or it is lost or asked for. No write is permitted after that.
func (c *Candidate) Hold(ctx context.Context) (why error) {
	defer c.stop()
	doubtful := false
	retry.Await(ctx, retry.Pace{Every: tick}, func() bool {
		granted := duration(c.lease)
		watched := c.watched()
		news := watched != nil && holder(watched) == c.identity && watched.Annotations[wantedBy] != ""
		due := time.Since(c.sent) >= granted/renewals
		tooShort := c.wantedDuration() >= 2*granted
		if !doubtful && !news && !due && !tooShort {
			return false
		}
		lease, err := c.lease, error(nil)
		if doubtful || news {
			lease, err = c.read(ctx)
		}
		if why = c.ends(lease, err); why != nil {
			return true
		}
		if err == nil {
			err = c.claim(ctx, lease)
		}
		if err != nil && !doubtful && ctx.Err() == nil {
			klog.Warningf("Renewing the lease: %v", err)
		}
		doubtful = err != nil
		return false
	})
	return cmp.Or(why, ctx.Err())
}

func (c *Candidate) ends(lease *coordinationv1.Lease, err error) error {
	switch {
	case err != nil || lease.ResourceVersion == "":
		return nil
	case holder(lease) != c.identity:
		return fmt.Errorf("%w: %.100q", ErrLost, holder(lease))
	case c.Watched != nil && lease.Annotations[wantedBy] != "":
		return ErrAsked
	}
	return nil
}

func (c *Candidate) stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.until = time.Time{}
}

// Release frees the lease after Hold, once no write of ours can land any more.
func (c *Candidate) Release(ctx context.Context) error {
	if !retry.Await(ctx, retry.Pace{Every: tick / 5}, c.quiet) {
		return ctx.Err()
	}
	lease, err := c.read(ctx)
	if err != nil || holder(lease) != c.identity {
		return err
	}
	delete(lease.Annotations, wantedBy)
	lease.Spec.HolderIdentity, lease.Spec.LeaseDurationSeconds = new(""), new(int32(1))
	_, err = c.Leases.Update(ctx, lease, metav1.UpdateOptions{})
	return err
}

// quiet reports whether every write in doubt is past its deadline.
func (c *Candidate) quiet() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for deadline := range c.doubts {
		if time.Now().Before(*deadline) {
			return false
		}
	}
	return true
}
