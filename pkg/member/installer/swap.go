package installer

import (
	"context"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/google/uuid"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const (
	// heldBack is how long a pod behind its namesake surely waits: the kubelet looks at it again after 10 to 15 s.
	heldBack = 8 * time.Second
	// The kubelet lets go of a pod's name when it next lists its containers, which it does each second, and has
	// unmounted its volumes. It removes the containers at that listing, and the pod's folder up to 2 s before or after.
	afterContainers = 500 * time.Millisecond
	afterFolder     = 1300 * time.Millisecond
)

// writeManifest installs a pod under a new UID, which makes it a new pod to the kubelet.
func (n Node) writeManifest(pod *corev1.Pod) error {
	pod.UID = types.UID(uuid.NewString())
	manifest, err := staticpod.Encode(pod)
	if err != nil {
		return err
	}
	return disk.Write(n.Root.Manifest(), manifest, 0o600)
}

// known reports whether the kubelet has a pod's folder. It makes that some time after it has
// begun on the pod, and removes it once the pod has ended.
func (n Node) known(pod *corev1.Pod) bool {
	_, err := os.Stat(filepath.Join(n.Root.KubeletPods(), string(pod.UID)))
	return !errors.Is(err, fs.ErrNotExist)
}

// hasContainer goes by etcd's log, which the kubelet removes with the container.
func (n Node) hasContainer(pod *corev1.Pod) bool {
	logs, _ := filepath.Glob(filepath.Join(n.Root.PodLogs(), pod.Namespace+"_*_"+string(pod.UID), staticpod.EtcdContainer, "*.log"))
	return len(logs) > 0
}

// swap puts a pod in the place of another, which may be nil. The function that it returns spares the pod
// its wait behind that namesake: when the old one has ended, it writes the manifest once more. That would
// kill a pod which is starting, so it does nothing unless the pod is certain to be held back still.
func (n Node) swap(old, pod *corev1.Pod) (hurry func(context.Context) error, err error) {
	behind := old != nil && old.UID != "" && old.Name == pod.Name && n.known(old)
	ran := behind && n.hasContainer(old)
	began := time.Now()
	hurry = func(ctx context.Context) error {
		if !behind || !n.stillHeld(ctx, old, pod, ran, began) {
			return nil
		}
		log.Print("the old pod has ended; writing the manifest again")
		return n.writeManifest(pod)
	}
	return hurry, n.writeManifest(pod)
}

// stillHeld waits for the kubelet to let go of the old pod's name, and reports whether it still holds the new pod back.
func (n Node) stillHeld(ctx context.Context, old, pod *corev1.Pod, ran bool, began time.Time) bool {
	free := began.Add(2 * heldBack)
	sign := func(seen bool, after time.Duration) {
		if at := time.Now().Add(after); seen && at.Before(free) {
			free = at
		}
	}
	ended := retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: heldBack}, func() bool {
		sign(ran && !n.hasContainer(old), afterContainers)
		sign(!n.known(old), afterFolder)
		return n.known(pod) || time.Now().After(free)
	})
	return ended && !n.known(pod) && time.Since(began) <= heldBack
}
