package recovery

import (
	"context"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/prometheus/procfs"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/retry"
)

const (
	kubelet = "kubelet"
	// startingFor is longer than a kube-apiserver waits for etcd before it exits.
	startingFor = 30 * time.Second
	// kubeletPrompt is far longer than a kubelet takes to begin on a pod, unless it waits for the API.
	kubeletPrompt = 6 * time.Second
	// kubeletReturn allows for systemd's 10 s, and for the kubelet's start.
	kubeletReturn = 20 * time.Second
	// kubeletTries outlast the 40 s that a load balancer takes to drop API servers that hang.
	kubeletTries = 4
)

// process is one that runs on the node.
type process struct {
	pid     int
	program string
	// hostNetwork is false for the programs of hosted clusters, which have another etcd.
	hostNetwork bool
	age         time.Duration
}

// own picks the node's own runs of a program.
func own(processes []process, program string) []process {
	return cluster.Filter(processes, func(p process) bool { return p.program == program && p.hostNetwork })
}

// toRevive picks what must be restarted for the node's API server to find a new member soon.
//
// A running one waits up to two minutes between attempts to connect, never reads its CAs again, and has
// a liveness probe that leaves etcd out. One that has been crashing waits up to five minutes for the
// kubelet, which forgets that when it restarts. One that is starting is best left alone.
func toRevive(processes []process) []process {
	servers := own(processes, backup.APIServer)
	if len(servers) == 0 {
		return own(processes, kubelet)
	}
	return cluster.Filter(servers, func(p process) bool { return p.age > startingFor })
}

func (n Node) reviveAPIServer() {
	if _, err := os.Stat(filepath.Join(n.Root.Manifests(), backup.APIServer+"-pod.yaml")); err == nil {
		n.restart(toRevive(n.processes()), "so that the API returns at once")
	}
}

// urgeKubelet restarts a kubelet that does not begin on a pod. It keeps its connection to an API server
// that has no etcd, where each call hangs, and a new connection is refused at once. Containers run on.
func (n Node) urgeKubelet(ctx context.Context, manifest string) {
	wait := kubeletPrompt
	for range kubeletTries {
		if n.takenUp(ctx, manifest, wait) || ctx.Err() != nil {
			return
		}
		n.restart(own(n.processes(), kubelet), "which has not started the pod")
		wait = kubeletReturn
	}
}

// takenUp waits for the kubelet to make a pod's folder, which follows its API calls. It is true where that cannot be seen.
func (n Node) takenUp(ctx context.Context, manifest string, limit time.Duration) bool {
	pod, podErr := readPod(manifest)
	if _, err := os.Stat(n.Root.KubeletPods()); err != nil || podErr != nil {
		return true
	}
	return retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: limit}, func() bool { return n.kubeletHas(pod) })
}

// restart leaves the start to systemd or the kubelet. After SIGTERM an API server would linger for over a minute.
func (n Node) restart(processes []process, why string) {
	for _, p := range processes {
		n.Log.Sayf("Restarting this node's %s, %s", p.program, why)
		if err := syscall.Kill(p.pid, syscall.SIGKILL); err != nil {
			n.Log.Sayf("WARNING: stop process %d yourself: %v", p.pid, err)
		}
	}
}

// processes passes over those that end meanwhile. In a container it sees only that container's.
func (n Node) processes() (found []process) {
	fs, err := procfs.NewFS(filepath.Join(string(n.Root), "proc"))
	if err != nil {
		return nil
	}
	self, err := fs.Self()
	if err != nil {
		return nil
	}
	ours, _ := self.Namespaces()
	all, _ := fs.AllProcs()
	for _, p := range all {
		stat, statErr := p.Stat()
		spaces, spacesErr := p.Namespaces()
		if statErr != nil || spacesErr != nil {
			continue
		}
		if started, err := stat.StartTime(); err == nil {
			found = append(found, process{p.PID, stat.Comm, spaces["net"] == ours["net"], time.Since(time.Unix(int64(started), 0))})
		}
	}
	return found
}
