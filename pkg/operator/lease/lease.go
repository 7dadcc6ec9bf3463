// Package lease shortens the wait for the operator's lease when its holder is
// known to be gone. Leader election alone would sit out a whole lease from the
// moment it first looks, however long the holder has been dead.
package lease

import (
	"context"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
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

// Facts is what is known about the lease's holder.
type Facts struct {
	// SamePod means that it was an earlier container of this pod, which the kubelet has seen exit.
	SamePod bool
	// PodLeaving means that its pod is deleted or being deleted.
	PodLeaving bool
	// Age is the time since it last renewed, by the API server's clock.
	Age time.Duration
	// Watched is how long we have seen it not renew.
	Watched  time.Duration
	Duration time.Duration
}

// Abandoned reports whether the holder has certainly stopped acting. One that
// lives stops when it cannot renew, before its lease is out.
func Abandoned(f Facts) bool {
	return f.SamePod || f.Watched >= f.Duration || f.PodLeaving && f.Age >= f.Duration
}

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

// AwaitServer returns once an API server answers, or after a while. The clients that are made next share that connection.
func AwaitServer(ctx context.Context, kube kubernetes.Interface) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	// One server may be dead, or all may be slow.
	limits, try := []time.Duration{3 * time.Second, 20 * time.Second, 3 * time.Second}, 0
	retry.Await(ctx, retry.Pace{Every: 500 * time.Millisecond}, func() bool {
		ctx, cancel := context.WithTimeout(ctx, limits[try%len(limits)])
		defer cancel()
		_, err := kube.CoordinationV1().Leases(names.OperatorNamespace).Get(ctx, names.Lease, metav1.GetOptions{})
		if try++; err == nil || apierrors.IsNotFound(err) {
			return true
		}
		hangUp(kube)
		return false
	})
}

// hangUp makes the next call dial again, which may reach another API server. One without etcd keeps its
// connections and answers nothing. The operator's other clients go on to share the connection that works.
func hangUp(kube kubernetes.Interface) {
	if client, ok := kube.CoordinationV1().RESTClient().(*rest.RESTClient); ok && client != nil {
		utilnet.CloseIdleConnectionsFor(client.Client.Transport)
	}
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
