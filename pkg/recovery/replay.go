package recovery

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// The replaying etcd listens on sockets in its folder, so nobody else can reach it.
const (
	clientSocket = "client:0"
	peerSocket   = "peer:0"
)

func (n Node) replayManifest() string {
	return filepath.Join(n.Root.Manifests(), "etcd-replay-pod.yaml")
}

func (n Node) replayDir() datadir.Dir {
	return datadir.Dir(filepath.Join(n.scratch(), "replay"))
}

// whileWanted runs a command for as long as a file names its pod. The kubelet may not stop pods (see disk.HoldLock),
// and may restart the container of an earlier command, whose etcd would take this one's folder.
const whileWanted = `pod=$1; shift; wanted() { read -r named <"$0" && [ "$named" = "$pod" ]; } 2>/dev/null; ` +
	`wanted || exit; "$@" & while wanted; do sleep 0.1; done; kill $!; wait`

// replayWanted is in one place, so that any later command can end a replay.
func (n Node) replayWanted() string { return filepath.Join(n.data().Scratch(), "wanted") }

// replay returns a database that holds the stopped member's whole log. It works
// on a copy, with the member's own etcd, so that the data keeps its version.
func (n Node) replay(ctx context.Context, image string) (database string, err error) {
	dir := n.replayDir()
	if err := n.Log.Step("Copying this node's data", func() error {
		if err := n.data().CopyTo(dir); err != nil {
			return err
		}
		_, err := dir.ShelveAnachronism()
		// --force-new-cluster would drop the entries that are not known to be committed, and may have been acknowledged.
		return errors.Join(err, dir.CommitLog())
	}); err != nil {
		return "", err
	}
	urge := func() { n.urgeKubelet(ctx, n.replayManifest()) }
	return dir.Database(), n.throwaway(ctx, image, "Replaying its log", urge, func(*grpc.ClientConn) error { return nil })
}

// throwaway runs an etcd on the replay folder, until that has been used. Asked is called once its pod is there for the kubelet.
func (n Node) throwaway(ctx context.Context, image, step string, asked func(), use func(*grpc.ClientConn) error) error {
	pod := n.replayPod(image)
	manifest, err := yaml.Marshal(pod)
	if err != nil {
		return err
	}
	err = n.Log.Step(step, func() error {
		wanted := fmt.Appendln(nil, pod.UID)
		if err := errors.Join(disk.Write(n.replayWanted(), wanted, 0o600), disk.Write(n.replayManifest(), manifest, 0o600)); err != nil {
			return err
		}
		asked()
		// A socket's path may have only 107 bytes.
		folder, err := os.Open(string(n.replayDir()))
		if err != nil {
			return err
		}
		defer func() { _ = folder.Close() }()
		return n.awaitReplay(ctx, fmt.Sprintf("/proc/self/fd/%d/%s", folder.Fd(), clientSocket), use)
	})
	return errors.Join(err, n.endReplay(context.WithoutCancel(ctx)))
}

func (n Node) replayPod(image string) *corev1.Pod {
	const app = "etcd-replay"
	pod := staticpod.Base(metav1.ObjectMeta{Name: fmt.Sprint(app+"-", time.Now().Unix()), Labels: map[string]string{names.AppLabel: app}})
	pod.UID = uuid.NewUUID()
	data := staticpod.Mount(&pod.Spec, "data-dir", disk.Host.Data())
	etcd := staticpod.Privileged(staticpod.EtcdContainer, image, staticpod.Requests("300m", "600Mi"), data)
	// The admin's path stays out of the command, where the kubelet would expand variables in it.
	copied := staticpod.Mount(&pod.Spec, "copy", string(n.replayDir()))
	copied.MountPath = "/replay"
	etcd.VolumeMounts = append(etcd.VolumeMounts, copied)
	etcd.WorkingDir = copied.MountPath
	etcd.Command = []string{
		"/bin/sh", "-c", whileWanted, n.replayWanted(), string(pod.UID),
		"etcd", "--force-new-cluster", "--data-dir=" + copied.MountPath,
		"--listen-client-urls=unix://" + clientSocket, "--advertise-client-urls=unix://" + clientSocket, "--listen-peer-urls=unix://" + peerSocket,
	}
	pod.Spec.Containers = []corev1.Container{etcd}
	return pod
}

// awaitReplay relies on a linearizable read, which waits until all of the log is applied.
func (n Node) awaitReplay(ctx context.Context, socket string, use func(*grpc.ClientConn) error) (err error) {
	var used error
	if retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: serveLimit}, func() bool {
		var conn *grpc.ClientConn
		if conn, err = grpc.NewClient("unix://"+socket, grpc.WithTransportCredentials(insecure.NewCredentials())); err != nil {
			return false
		}
		defer func() { _ = conn.Close() }()
		ctx, cancel := context.WithTimeout(ctx, etcdclient.Timeout)
		defer cancel()
		if _, err = pb.NewKVClient(conn).Range(ctx, &pb.RangeRequest{Key: []byte("health"), CountOnly: true}); err == nil {
			used = use(conn)
		}
		return err == nil
	}) {
		return used
	}
	return fmt.Errorf("etcd did not replay the log; see %s/%s_etcd-replay-*: %w", n.Root.PodLogs(), names.Namespace, err)
}

// endReplay also ends one that an interrupted command left running.
func (n Node) endReplay(ctx context.Context) error {
	if err := errors.Join(disk.Remove(n.replayManifest()), disk.Remove(n.replayWanted())); err != nil {
		return err
	}
	if !retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: stopLimit}, func() bool { return !n.replayDir().InUse() }) {
		return errors.New("the etcd that replayed the log has not stopped; is the kubelet running?")
	}
	return nil
}
