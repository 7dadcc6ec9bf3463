package recovery

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/internal/staging"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const (
	pollInterval = 100 * time.Millisecond
	// stopLimit is well over the member pod's grace period.
	stopLimit = 90 * time.Second
	// serveLimit allows for an image pull and a large database.
	serveLimit = 15 * time.Minute
)

func (n Node) parked() string { return rebuild.Parked(n.Root, n.Root.Manifest()) }

// stopped runs work that stops this node's member.
func (n Node) stopped(work func(*rebuild.Stopping) error) error {
	stop := &rebuild.Stopping{Host: n.host(), Site: n.site()}
	return errors.Join(work(stop), stop.End())
}

// Disable stops this node's member, and keeps its manifest where runbooks expect it.
func (n Node) Disable(ctx context.Context) error {
	if n.DryRun {
		n.Log.Sayf("Would move %s to %s, and wait for etcd to exit", n.Root.Manifest(), n.Root.Stopped())
		return nil
	}
	return n.alone(func() error {
		if err := n.stopped(func(stop *rebuild.Stopping) error {
			if err := stop.Park(ctx); err != nil {
				return err
			}
			stop.Keep()
			return stop.Hold(ctx)
		}); err != nil {
			return err
		}
		n.Log.Sayf("etcd is stopped. It starts again after a restore, or when you move %s back to %s", n.parked(), n.Root.Manifests())
		return nil
	})
}

// unpark stages the return of a member that the admin had disabled.
func (n Node) unpark(set *staging.Set) error {
	if there, err := files.Exists(set.Disk, n.Root.Manifest()); there || err != nil {
		return err
	}
	text, err := os.ReadFile(n.parked())
	if err == nil {
		err = set.Put(n.Root.Manifest(), text, 0o600)
	}
	set.Remove(n.parked())
	return err
}

// stagePod stages a restored member's pod, which the operator later replaces. The old one has been parked.
func (n Node) stagePod(ctx context.Context, staged *rebuild.Staged, pod *corev1.Pod) error {
	// The kubelet holds a pod back behind a namesake, for good if it cannot stop that one.
	if old, err := readPod(n.parked()); err == nil && !n.letGo(ctx, old) {
		pod.Name = fmt.Sprint("etcd-restored-", staticpod.EpochOf(pod))
	}
	// The kubelet turns a pod down for good if one of another name holds its ports, and
	// this pod may have another name than the one before it and the one after it.
	for i := range pod.Spec.Containers {
		pod.Spec.Containers[i].Ports = nil
	}
	pod.UID = uuid.NewUUID()
	manifest, err := staticpod.Encode(pod)
	if err != nil {
		return err
	}
	inRevision := filepath.Join(n.Root.Revision(ownRevision), filepath.Base(n.Root.Manifest()))
	err = errors.Join(staged.Files.Put(inRevision, manifest, 0o600), staged.Start.Put(n.Root.Manifest(), manifest, 0o600))
	staged.Start.Remove(n.parked())
	return err
}

// letGo waits for the kubelet to remove a pod's folder. It is false where that cannot be seen.
func (n Node) letGo(ctx context.Context, pod *corev1.Pod) bool {
	return retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: 3 * time.Second}, func() bool {
		_, err := os.Stat(n.Root.KubeletPods())
		return err == nil && !n.kubeletHas(pod)
	})
}

func (n Node) kubeletHas(pod *corev1.Pod) bool {
	_, err := os.Stat(filepath.Join(n.Root.KubeletPods(), string(pod.UID)))
	return err == nil
}

// memberPod is the pod that the node runs, or ran until it was disabled.
func (n Node) memberPod() (*corev1.Pod, error) {
	pod, err := readPod(n.Root.Manifest())
	if errors.Is(err, fs.ErrNotExist) {
		pod, err = readPod(n.parked())
	}
	if err != nil {
		return nil, fmt.Errorf("this node has no member pod in %s or %s: %w", n.Root.Manifests(), n.Root.Stopped(), err)
	}
	return pod, nil
}

func readPod(path string) (*corev1.Pod, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return staticpod.Parse(text)
}

// awaitServing waits until the local member serves in the given cluster.
func (n Node) awaitServing(ctx context.Context, id cluster.ID) error {
	return n.Log.Step("Waiting for etcd to serve", func() (err error) {
		var pool etcdclient.Pool
		if retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: serveLimit}, func() bool {
			var status etcdclient.Status
			if _, err = n.Root.Connect(&pool); err == nil {
				status, err = pool.Serves(ctx, settings.Loopback)
			}
			return err == nil && status.ClusterID == id
		}) {
			return nil
		}
		return errors.Join(fmt.Errorf("etcd does not serve yet; see the kubelet's log and %s/%s_etcd-*", n.Root.PodLogs(), names.Namespace), err)
	})
}
