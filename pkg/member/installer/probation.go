package installer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/doc"
	"github.com/quorate-io/quorate/pkg/internal/lastwords"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// fatalStarts is how many exits fail a revision. One may be a power cut.
const fatalStarts = 2

// Review looks once at an open probation, and ends it if etcd works or keeps
// exiting. Lost quorum and slowness end nothing. The caller holds InstallLock.
// A failed revision is returned as the error.
func (n Node) Review(ctx context.Context) (done bool, err error) {
	probation, err := n.Root.Probation().Read()
	if errors.Is(err, fs.ErrNotExist) {
		return true, nil
	}
	pod, podErr := readPod(n.Root.Manifest())
	if unreadable(err) || unreadable(podErr) || errors.Is(err, doc.ErrTooNew) {
		return false, errors.Join(err, podErr)
	}
	// A power cut came before the swap, or after the way back.
	if err != nil || podErr != nil || staticpod.RevisionOf(pod) != probation.Revision {
		return true, n.Root.Probation().Remove()
	}
	// The lock is looked at on both sides, so that the record is not that of a launcher in between.
	running := n.Root.RunLock().Held()
	launch, _ := n.Root.Launch().Read()
	switch {
	case launch.Pod != disk.PodUID(pod.UID):
		return false, nil
	case running && n.passed(ctx, launch):
		log.Printf("revision %d works", probation.Revision)
		return true, errors.Join(n.dropInherited(), n.updateCopies(), n.Root.Failure().Remove(), n.Root.Probation().Remove())
	case !running && !n.Root.RunLock().Held() && launch.Starts >= fatalStarts && launch.PID != 0:
		return true, n.fail(ctx, probation, pod, launch)
	}
	return false, nil
}

// unreadable tells a failed read from a file that is absent or makes no sense.
func unreadable(err error) bool {
	return errors.As(err, new(*fs.PathError)) && !errors.Is(err, fs.ErrNotExist)
}

func (n Node) passed(ctx context.Context, launch disk.Launch) bool {
	// With no data to run on, the revision has nothing to prove.
	if launch.Waiting != "" {
		return launch.Data != "" && launch.Data != cluster.DataIntact
	}
	if _, err := n.Root.Connect(n.Pool); err != nil || launch.PID == 0 {
		return false
	}
	status, err := n.Pool.Serves(ctx, settings.Loopback)
	return err == nil || status.Learner && status.Leader != 0
}

func (n Node) fail(ctx context.Context, probation disk.Probation, pod *corev1.Pod, launch disk.Launch) error {
	failure := cluster.Failure{Revision: probation.Revision, At: time.Now().UTC().Truncate(time.Second)}
	if earlier, err := n.Root.Failure().Read(); err == nil && earlier.Revision == failure.Revision {
		failure.At = earlier.At
	}
	words := lastwords.Of(n.Root, launch.Pod)
	previous, refusal := n.wayBack(probation, pod, launch)
	if refusal != nil {
		failure.Reason = fmt.Sprintf("etcd exits with %q; the node cannot go back, as %v", words, refusal)
		return errors.Join(errors.New(failure.Reason), n.Root.Failure().Write(failure))
	}
	failure.RolledBack = true
	failure.Reason = fmt.Sprintf("etcd exited with %q; the node went back to revision %d", words, staticpod.RevisionOf(previous))
	if err := n.Root.Failure().Write(failure); err != nil {
		return err
	}
	hurry, err := n.swap(pod, previous)
	if err != nil {
		return err
	}
	err = errors.Join(errors.New(failure.Reason), n.Root.Probation().Remove())
	if assignment, _ := n.Root.Assignment().Read(); len(assignment.Peers) > 0 {
		err = errors.Join(err, hurry(ctx))
	}
	return err
}

// wayBack returns the last good pod, or says why that cannot run any more.
func (n Node) wayBack(probation disk.Probation, pod *corev1.Pod, launch disk.Launch) (*corev1.Pod, error) {
	previous, err := staticpod.Parse([]byte(probation.Previous))
	if err != nil {
		return nil, errors.New("it has no earlier revision")
	}
	assignment, err := n.Root.Assignment().Read()
	if err != nil {
		return nil, err
	}
	if wait := assignment.Paused.Holds(cluster.PauseRollback); wait != nil {
		return nil, errors.New(wait.Message)
	}
	if previous.Spec.Containers[0].Image != pod.Spec.Containers[0].Image && launch.Minor != 0 {
		minor, err := datadir.Dir(n.Root.Data()).ClusterMinor()
		if err != nil {
			return nil, err
		}
		// An etcd of unknown version is safe only while the new one has not raised the cluster's.
		accepts := minor < launch.Minor
		if probation.PreviousMinor != 0 {
			accepts = minor <= probation.PreviousMinor
		}
		if !accepts {
			return nil, fmt.Errorf("the earlier etcd may not accept cluster version 3.%d", minor)
		}
	}
	if revision := staticpod.RevisionOf(previous); revision != 0 {
		trust, trustErr := pki.ReadBundle(n.Root.Trust(revision))
		leaf, leafErr := pki.ReadBundle(n.Root.Leaf(names.PeerSecret(assignment.Node)).Cert)
		if err := errors.Join(trustErr, leafErr); err != nil {
			return nil, err
		}
		if !trust.Signed(leaf[0]) {
			return nil, fmt.Errorf("revision %d does not trust the present certificates", revision)
		}
	}
	return previous, nil
}
