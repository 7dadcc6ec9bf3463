package lease

import (
	"context"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
)

// A timing for library-go's leader election, for a program that runs the controllers under that.
const (
	Duration      = 40 * time.Second
	RenewDeadline = 28 * time.Second
	RetryPeriod   = 12 * time.Second
)

// AwaitVacancy returns once the lease is free. It gives up after a while, and leaves the rest to leader election.
//
// Deprecated: the operator holds its own election.
func AwaitVacancy(ctx context.Context, kube kubernetes.Interface, name, pod string) {
	leases, pods := kube.CoordinationV1().Leases(names.OperatorNamespace), kube.CoreV1().Pods(names.OperatorNamespace)
	var version string
	var seen time.Time
	var failed bool
	// The limit must also end a call that hangs.
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	retry.Await(ctx, retry.Pace{Every: 500 * time.Millisecond}, func() bool {
		if failed {
			hangUp(kube)
		}
		lease, err := leases.Get(ctx, name, metav1.GetOptions{})
		if failed = err != nil; failed || ptr.Deref(lease.Spec.HolderIdentity, "") == "" {
			return err == nil || apierrors.IsNotFound(err)
		}
		if lease.ResourceVersion != version {
			version, seen = lease.ResourceVersion, time.Now()
		}
		// An identity is the pod's name, an underscore and a random part.
		holder, _, _ := strings.Cut(*lease.Spec.HolderIdentity, "_")
		f := Facts{SamePod: holder == pod, Watched: time.Since(seen), Duration: time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second}
		theirs, err := pods.Get(ctx, holder, metav1.GetOptions{})
		f.PodLeaving = apierrors.IsNotFound(err) || err == nil && theirs.DeletionTimestamp != nil
		// A dry run shows the API server's clock. Our own watch would begin anew with each crash, and might never end.
		lease.Spec.HolderIdentity = ptr.To("")
		if now, err := leases.Update(ctx, lease, metav1.UpdateOptions{DryRun: []string{metav1.DryRunAll}}); err == nil && !renewed(lease).IsZero() {
			f.Age = renewed(now).Sub(renewed(lease))
		}
		if !Abandoned(f) {
			return false
		}
		if _, err = leases.Update(ctx, lease, metav1.UpdateOptions{}); err == nil {
			klog.Infof("Freed the lease that %s had left", holder)
		}
		return err == nil
	})
}

// renewed is the API server's own stamp on the last write. spec.renewTime is by the holder's clock.
func renewed(lease *coordinationv1.Lease) (last time.Time) {
	for _, entry := range lease.ManagedFields {
		if entry.Time != nil && entry.Time.After(last) {
			last = entry.Time.Time
		}
	}
	return last
}
