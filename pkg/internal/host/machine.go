package host

import (
	"log"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/mend"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// New is the host of the machine that this program runs on.
func New(root disk.Root, pool *etcdclient.Pool, epoch cluster.Epoch) *Host {
	return &Host{
		Root: root, Epoch: epoch, Disk: files.OS, Now: time.Now,
		Store:   store{datadir.Dir(root.Data())},
		Kernel:  &kernel{root: root},
		Network: network{pool, root, agents.Client{Pool: pool, Pages: &agents.Pages{}}},
	}
}

// InPod is New for a program of the member pod, which logs what it does.
func InPod(root disk.Root, pool *etcdclient.Pool, pod disk.Pod) *Host {
	h := New(root, pool, pod.Epoch)
	h.Log = func(step node.Step) {
		switch {
		case step.Do == node.Kill || step.Do == node.Fence && step.PID != 0:
			log.Print("killing etcd: ", step.Why.Message)
		case step.PID != 0:
			log.Print("stopping etcd: ", step.Why.Message)
		case step.Do == node.Condemn:
			log.Print("condemning its data: ", step.Why.Message)
		case step.Do == node.SetAside:
			log.Print("setting its data aside: ", step.Why.Message)
		default:
			log.Print(step.Why.Message)
		}
	}
	return h
}

// Mend writes again those of our files that were cut short.
func (h *Host) Mend(revision cluster.Revision) {
	mended, err := mend.Files(h.Root, revision, "")
	if len(mended) > 0 {
		log.Printf("wrote these damaged files again: %q", mended)
	}
	if err != nil {
		log.Print(err)
	}
}
