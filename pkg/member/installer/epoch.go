package installer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// superseded stops an installer that was made before a restore. Its revision's
// number may mean something else by now, so it must not even stage.
func (n Node) superseded(epoch cluster.Epoch) error {
	s := host.New(n.Root, n.Pool, epoch).Load()
	if s.Fence.Opaque() {
		return s.Fence.Err
	}
	if line := s.Line(); !line.Admits(epoch) {
		return fmt.Errorf("this installer is from before %s", line.Head)
	}
	return nil
}

// installedIn reports whether a revision has been installed here within an epoch.
func (n Node) installedIn(epoch cluster.Epoch, revision cluster.Revision) bool {
	pod, err := readPod(n.stagedManifest(revision))
	return !errors.Is(err, fs.ErrNotExist) && (err != nil || staticpod.EpochOf(pod) == epoch)
}

// enter forgets how the revisions of earlier epochs fared. The caller holds InstallLock.
func (n Node) enter(ctx context.Context, epoch cluster.Epoch) error {
	if !retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: patience}, func() bool {
		assignment, _ := n.Root.Assignment().Read()
		return lineage.At(assignment.Restore).Reaches(epoch)
	}) {
		return errors.New("this node has not been delivered its files of the restored cluster")
	}
	if err := n.superseded(epoch); err != nil {
		return err
	}
	return n.forget(epoch)
}

func (n Node) forget(epoch cluster.Epoch) error {
	if entered, err := n.Root.Entered().Read(); unreadable(err) {
		return err
	} else if entered >= epoch {
		return nil
	}
	if err := errors.Join(n.Root.Failure().Remove(), n.Root.Probation().Remove()); err != nil {
		return err
	}
	return n.Root.Entered().Write(epoch)
}

// Start installs a pod on a node that has no manifest, with no probation. The caller holds InstallLock.
//
// Deprecated: the commands of package recovery stage their pod before they stop anything.
func (n Node) Start(pod *corev1.Pod) error {
	for i := range pod.Spec.Containers {
		pod.Spec.Containers[i].Ports = nil
	}
	if err := errors.Join(n.forget(staticpod.EpochOf(pod)), n.writeEtcdctl(staticpod.RevisionOf(pod)), n.writeManifest(pod)); err != nil {
		return err
	}
	return n.markInstalled(pod)
}
