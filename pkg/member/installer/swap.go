package installer

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/google/uuid"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const (
	// stopLimit is just over the member pod's termination grace period.
	stopLimit = 35 * time.Second
	// The kubelet looks at a pod that it held back again after 10 to 15 s by itself.
	hurryLimit = 8 * time.Second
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

// hurry spares a new pod the 10 to 15 s for which the kubelet holds it back
// when its namesake is still stopping. Once the old etcd is gone it writes the
// manifest again, until the kubelet takes it up. A manifest is there throughout.
func (n Node) hurry(ctx context.Context, pod *corev1.Pod, outage bool) error {
	takenUp := func() bool {
		_, err := os.Stat(filepath.Join(n.Root.KubeletPods(), string(pod.UID)))
		return err == nil
	}
	// Another operator's etcd holds only the database.
	retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: stopLimit}, func() bool {
		return !n.Root.RunLock().Held() && !datadir.Dir(n.Root.Data()).InUse() || takenUp()
	})
	log.Print("the old etcd has stopped")
	// With the API server down the kubelet is slow to start any pod, and a second writing only sets it back.
	if outage {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, hurryLimit)
	defer cancel()
	for wait := 300 * time.Millisecond; !retry.Await(ctx, retry.Pace{Every: pollInterval / 2, Limit: wait}, takenUp) && ctx.Err() == nil; wait += wait / 4 {
		log.Print("writing the manifest again")
		if err := n.writeManifest(pod); err != nil {
			return err
		}
	}
	return nil
}
