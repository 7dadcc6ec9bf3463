// Package installer puts a revision on a node, and takes it back if etcd exits
// under it. Its inputs arrive as volumes, so it needs no API server.
package installer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const (
	// Inputs is where the installer pod mounts a revision's ConfigMaps, each in a folder of its name.
	Inputs = "/run/quorate"
	// GrantFile, below Inputs, follows the pod's grant annotation.
	GrantFile = "pod/grant"

	pollInterval = 50 * time.Millisecond
	// patience is how long a grant may wait for health before it is given back.
	patience = 15 * time.Second
	// After this long the agent carries on the probation alone.
	superviseLimit = 10 * time.Minute
)

// Node is the manifest of one node, and the member that runs from it.
type Node struct {
	Root disk.Root
	Pool *etcdclient.Pool
}

// Options describes one installation.
type Options struct {
	NodeName string
	Revision cluster.Revision
	Epoch    cluster.Epoch
	Inputs   string
	// Replace restarts a member that has the revision, and runs another etcd than that names.
	Replace bool
	// Binary is the quorate-member that the revision will run.
	Binary string
}

// Install stages a revision, waits for its grant, swaps the manifest and sees etcd start.
func (n Node) Install(ctx context.Context, o Options) error {
	if err := n.superseded(o.Epoch); err != nil {
		return err
	}
	again := n.installedIn(o.Epoch, o.Revision)
	pod, err := n.stage(o)
	if err != nil {
		return fmt.Errorf("staging revision %d: %w", o.Revision, err)
	}
	log.Printf("revision %d is staged; waiting for the grant", o.Revision)
	grant, granted := awaitGrant(ctx, o.Inputs)
	if !granted {
		return nil
	}
	lock, err := n.Root.InstallLock().Take(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	if err := n.enter(ctx, o.Epoch); err != nil {
		return err
	}
	if why, err := n.needless(o, again); why != "" || err != nil {
		log.Print(why)
		// An earlier installer may have been cut off just after its swap.
		if current, _ := readPod(n.Root.Manifest()); current != nil && staticpod.RevisionOf(current) == o.Revision {
			err = errors.Join(err, n.markInstalled(current))
		}
		return err
	}
	if err := n.awaitAllowed(ctx, o.Epoch, grant); err != nil {
		return fmt.Errorf("not restarting the member: %w", err)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := n.begin(ctx, pod, grant); err != nil {
		return err
	}
	return n.supervise(ctx)
}

func awaitGrant(ctx context.Context, inputs string) (grant cluster.Grant, granted bool) {
	granted = retry.Await(ctx, retry.Pace{Every: 3 * pollInterval}, func() bool {
		text, _ := os.ReadFile(filepath.Join(inputs, GrantFile))
		grant = cluster.Grant(strings.TrimSpace(string(text)))
		return grant != cluster.NoGrant
	})
	return grant, granted
}

// awaitAllowed is the last check before the member stops: the grant may have been slow to arrive.
func (n Node) awaitAllowed(ctx context.Context, epoch cluster.Epoch, grant cluster.Grant) error {
	h := host.New(n.Root, n.Pool, epoch)
	return retry.Until(ctx, retry.Pace{Every: 5 * pollInterval, Limit: patience}, func(ctx context.Context) error {
		if _, err := n.Root.Connect(n.Pool); err != nil {
			return fmt.Errorf("this node's own files have not been delivered: %w", err)
		}
		if _, step := h.Plan(ctx, node.Restart{Grant: grant}); step.Do != node.Allow {
			return step.Why
		}
		return nil
	})
}

// supervise reviews the probation until it ends.
func (n Node) supervise(ctx context.Context) (err error) {
	retry.Await(ctx, retry.Pace{Every: 2 * pollInterval, Limit: superviseLimit}, func() (done bool) {
		done, err = n.Review(ctx)
		return done || err != nil
	})
	return err
}

// needless says why the manifest is to stay as it is. It is the fence against stale installers.
func (n Node) needless(o Options, again bool) (why string, err error) {
	epoch, revision := o.Epoch, o.Revision
	failure, failureErr := n.Root.Failure().Read()
	current, err := readPod(n.Root.Manifest())
	switch {
	case unreadable(failureErr) || unreadable(err):
		return "", errors.Join(failureErr, err)
	case failureErr == nil && failure.Revision >= revision:
		return "", fmt.Errorf("revision %d has already failed here: %s", failure.Revision, failure.Reason)
	case errors.Is(err, fs.ErrNotExist) && again:
		return fmt.Sprintf("revision %d was installed before and its manifest has been moved away; leaving it so", revision), nil
	case err != nil && n.newestInstalled(epoch) > revision:
		return fmt.Sprintf("the newer revision %d has been installed", n.newestInstalled(epoch)), nil
	case err != nil || staticpod.EpochOf(current) < epoch:
		return "", nil
	case staticpod.RevisionOf(current) > revision:
		return fmt.Sprintf("the newer revision %d is installed", staticpod.RevisionOf(current)), nil
	case staticpod.RevisionOf(current) == revision && !Moved(n.Root) && !o.Replace:
		return fmt.Sprintf("revision %d is already installed", revision), nil
	}
	return "", nil
}

// Moved reports whether etcd was started on an address that is no longer the member's.
func Moved(root disk.Root) bool {
	launch, launchErr := root.Launch().Read()
	assignment, assignmentErr := root.Assignment().Read()
	return launchErr == nil && assignmentErr == nil && launch.PID != 0 && launch.Address != assignment.Address
}

// begin opens the probation and swaps the manifest.
func (n Node) begin(ctx context.Context, pod *corev1.Pod, grant cluster.Grant) error {
	previous, err := os.ReadFile(n.Root.Manifest())
	if err != nil {
		previous, _ = os.ReadFile(n.Root.BootstrapManifest())
	}
	current, err := staticpod.Parse(previous)
	if err == nil {
		if err := n.Root.Probation().Write(n.probationOf(pod, current, previous)); err != nil {
			return err
		}
	}
	log.Printf("installing revision %d (grant: %s)", staticpod.RevisionOf(pod), grant)
	hurry, err := n.swap(current, pod)
	if err != nil {
		return err
	}
	// With the API server down the kubelet is slow to start any pod, and a second writing only sets it back.
	if err := n.markInstalled(pod); err != nil || grant == cluster.GrantOutage {
		return err
	}
	return hurry(ctx)
}

// probationOf chooses what a pod may go back to, when it replaces the current one and its manifest.
func (n Node) probationOf(pod, current *corev1.Pod, manifest []byte) disk.Probation {
	revision, replaced := staticpod.RevisionOf(pod), staticpod.RevisionOf(current)
	launch, _ := n.Root.Launch().Read()
	open, err := n.Root.Probation().Read()
	switch {
	case err == nil && open.Revision == replaced:
		// A revision that has not proved itself is nothing to go back to.
		open.Revision = revision
		return open
	case replaced == revision || staticpod.EpochOf(current) < staticpod.EpochOf(pod):
		return disk.Probation{Revision: revision}
	}
	return disk.Probation{Revision: revision, Previous: string(manifest), PreviousMinor: launch.Minor}
}
