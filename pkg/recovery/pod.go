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

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/member/installer"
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

func (n Node) parked() string {
	return filepath.Join(n.Root.Stopped(), filepath.Base(n.Root.Manifest()))
}

// Disable stops this node's member, and keeps its manifest where runbooks expect it.
func (n Node) Disable(ctx context.Context) error {
	if n.DryRun {
		n.Log.Sayf("Would move %s to %s, and wait for etcd to exit", n.Root.Manifest(), n.Root.Stopped())
		return nil
	}
	return n.alone(func() error {
		if err := n.whileParked(ctx, func() error { return n.whileStopped(ctx, func() error { return nil }) }); err != nil {
			return err
		}
		n.Log.Sayf("etcd is stopped. It starts again after a restore, or when you move %s back to %s", n.parked(), n.Root.Manifests())
		return nil
	})
}

// park moves a manifest away. The two folders may be on different file systems.
func (n Node) park(manifest string) error {
	text, err := os.ReadFile(manifest)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = disk.Write(filepath.Join(n.Root.Stopped(), filepath.Base(manifest)), text, 0o600)
	}
	if err != nil {
		return err
	}
	return disk.Remove(manifest)
}

// unpark brings back a member that the admin had disabled.
func (n Node) unpark() error {
	if _, err := os.Stat(n.Root.Manifest()); err == nil {
		return nil
	}
	text, err := os.ReadFile(n.parked())
	if err != nil {
		return err
	}
	return errors.Join(disk.Write(n.Root.Manifest(), text, 0o600), disk.Remove(n.parked()))
}

// whileParked takes the member's manifest away, and keeps installers from bringing it back during work.
func (n Node) whileParked(ctx context.Context, work func() error) error {
	ctx, cancel := context.WithTimeout(ctx, stopLimit)
	defer cancel()
	// An installer holds the lock until its manifest is gone, and may write that once more.
	if err := n.park(n.Root.Manifest()); err != nil {
		return err
	}
	lock, err := n.Root.InstallLock().Take(ctx)
	if err != nil {
		return fmt.Errorf("an installer is still at work: %w", err)
	}
	defer func() { _ = lock.Close() }()
	if err := errors.Join(n.park(n.Root.Manifest()), n.park(n.Root.BootstrapManifest())); err != nil {
		return err
	}
	return work()
}

// whileStopped runs work on the stopped member. If that keeps its manifest it then
// starts again, also when this command is killed.
func (n Node) whileStopped(ctx context.Context, work func() error) error {
	lock, err := n.Root.HoldLock().Try()
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	if err := n.Log.Step("Stopping this node's member", func() error {
		if !retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: stopLimit}, func() bool {
			return !n.Root.RunLock().Held() && !n.Root.AgentLock().Held() && !n.data().InUse()
		}) {
			return errors.New("etcd does not stop. Stop its container with crictl, and run this again")
		}
		return nil
	}); err != nil {
		return err
	}
	return work()
}

// start runs a restored member's pod, which the operator later replaces. The caller has parked the old one.
func (n Node) start(ctx context.Context, pod *corev1.Pod) error {
	// The kubelet holds a pod back behind a namesake, for good if it cannot stop that one.
	if old, err := readPod(n.parked()); err == nil && !retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: 3 * time.Second}, func() bool {
		_, podsErr := os.Stat(n.Root.KubeletPods())
		_, err := os.Stat(filepath.Join(n.Root.KubeletPods(), string(old.UID)))
		return podsErr == nil && err != nil
	}) {
		pod.Name = fmt.Sprint("etcd-restored-", staticpod.EpochOf(pod))
	}
	if err := (installer.Node{Root: n.Root}).Start(pod); err != nil {
		return err
	}
	return disk.Remove(n.parked())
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
