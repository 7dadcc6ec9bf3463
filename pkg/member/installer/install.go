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
	"github.com/quorate-io/quorate/pkg/names"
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
	var grant cluster.Grant
	if !retry.Await(ctx, retry.Pace{Every: 3 * pollInterval}, func() bool {
		text, _ := os.ReadFile(filepath.Join(o.Inputs, GrantFile))
		grant = cluster.Grant(strings.TrimSpace(string(text)))
		return grant != cluster.NoGrant
	}) {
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
	// The last check before the member stops: the grant may have been slow to arrive.
	h := host.New(n.Root, n.Pool, o.Epoch)
	if err := retry.Until(ctx, retry.Pace{Every: 5 * pollInterval, Limit: patience}, func(ctx context.Context) error {
		if _, err := n.Root.Connect(n.Pool); err != nil {
			return fmt.Errorf("this node's own files have not been delivered: %w", err)
		}
		if _, step := h.Plan(ctx, node.Restart{Grant: grant}); step.Do != node.Allow {
			return step.Why
		}
		return nil
	}); err != nil {
		return fmt.Errorf("not restarting the member: %w", err)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := n.begin(ctx, pod, grant); err != nil {
		return err
	}
	var done bool
	retry.Await(ctx, retry.Pace{Every: 2 * pollInterval, Limit: superviseLimit}, func() bool { done, err = n.Review(ctx); return done || err != nil })
	return err
}

func (n Node) stagedManifest(revision cluster.Revision) string {
	return filepath.Join(n.Root.Revision(revision), filepath.Base(n.Root.Manifest()))
}

// stage fills the revision's folder. Nothing refers to that until the swap, so
// a power cut here is harmless.
func (n Node) stage(o Options) (*corev1.Pod, error) {
	for _, configMap := range []string{names.PodConfig, names.AllBundles} {
		entries, err := os.ReadDir(filepath.Join(o.Inputs, configMap))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), ".") {
				continue
			}
			if err := copyFile(filepath.Join(o.Inputs, configMap, entry.Name()), n.Root.RevisionFile(o.Revision, configMap, entry.Name()), 0o600); err != nil {
				return nil, err
			}
		}
	}
	if err := copyFile(o.Binary, n.Root.Binary(o.Revision), 0o700); err != nil {
		return nil, err
	}
	if err := n.writeEtcdctl(o.Revision); err != nil {
		return nil, err
	}
	if _, err := n.Root.Settings(o.Revision).Read(); err != nil {
		return nil, err
	}
	template, err := readPod(n.Root.RevisionFile(o.Revision, names.PodConfig, names.PodKey))
	if err != nil {
		return nil, err
	}
	return staticpod.InEpoch(staticpod.ForNode(template, o.NodeName, o.Revision), o.Epoch), nil
}

func (n Node) writeEtcdctl(revision cluster.Revision) error {
	return disk.Write(filepath.Join(filepath.Dir(n.Root.Binary(revision)), "etcdctl"), staticpod.EtcdctlScript(), 0o700)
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
	revision := staticpod.RevisionOf(pod)
	previous, err := os.ReadFile(n.Root.Manifest())
	if err != nil {
		previous, _ = os.ReadFile(n.Root.BootstrapManifest())
	}
	current, err := staticpod.Parse(previous)
	if err == nil {
		launch, _ := n.Root.Launch().Read()
		probation := disk.Probation{Previous: string(previous), PreviousMinor: launch.Minor}
		// A revision that has not proved itself is nothing to go back to.
		if open, err := n.Root.Probation().Read(); err == nil && open.Revision == staticpod.RevisionOf(current) {
			probation = open
		} else if staticpod.RevisionOf(current) == revision || staticpod.EpochOf(current) < staticpod.EpochOf(pod) {
			probation = disk.Probation{}
		}
		probation.Revision = revision
		if err := n.Root.Probation().Write(probation); err != nil {
			return err
		}
	}
	log.Printf("installing revision %d (grant: %s)", revision, grant)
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

// markInstalled keeps a copy of the manifest in its revision's folder, and ends a bootstrap in place.
func (n Node) markInstalled(pod *corev1.Pod) error {
	manifest, err := staticpod.Encode(pod)
	if err != nil {
		return err
	}
	return errors.Join(disk.Write(n.stagedManifest(staticpod.RevisionOf(pod)), manifest, 0o600), disk.Remove(n.Root.BootstrapManifest()))
}

// newestInstalled goes by those copies, so it holds while the manifest is moved away.
func (n Node) newestInstalled(epoch cluster.Epoch) (newest cluster.Revision) {
	entries, _ := os.ReadDir(n.Root.Resources())
	for _, entry := range entries {
		pod, err := readPod(filepath.Join(n.Root.Resources(), entry.Name(), filepath.Base(n.Root.Manifest())))
		if err == nil && staticpod.EpochOf(pod) == epoch {
			newest = max(newest, staticpod.RevisionOf(pod))
		}
	}
	return newest
}

func readPod(path string) (*corev1.Pod, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pod, err := staticpod.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return pod, nil
}

func copyFile(from, to string, mode fs.FileMode) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return disk.Write(to, content, mode)
}
