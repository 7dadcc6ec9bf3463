// Package lease shortens the wait for the operator's lease when its holder is
// known to be gone. Leader election alone would sit out a whole lease from the
// moment it first looks, however long the holder has been dead.
package lease

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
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
