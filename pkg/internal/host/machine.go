package host

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/prometheus/procfs"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/mend"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/twins"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// New is the host of the machine that this program runs on.
func New(root disk.Root, pool *etcdclient.Pool, epoch cluster.Epoch) *Host {
	return &Host{
		Root: root, Epoch: epoch, Disk: files.OS, Now: time.Now,
		Store: store{datadir.Dir(root.Data())}, Kernel: &kernel{root: root}, Network: network{pool, root, agents.Client{Pool: pool, Pages: &agents.Pages{}}},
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

type kernel struct {
	root disk.Root
	// last is where etcd was last found, which spares most calls a walk of all processes.
	last atomic.Int64
}

// Etcd looks among the pod's processes for one that runs on our data directory.
func (k *kernel) Etcd() fact.Of[int] {
	// The launcher hands this lock on to etcd.
	if !k.root.RunLock().Held() {
		return fact.Of[int]{Is: fact.Absent}
	}
	if pid := int(k.last.Load()); k.isEtcd(pid) {
		return fact.Known(pid)
	}
	all, err := procfs.AllProcs()
	if err != nil {
		return fact.Of[int]{Err: err}
	}
	for _, p := range all {
		if k.isEtcd(p.PID) {
			k.last.Store(int64(p.PID))
			return fact.Known(p.PID)
		}
	}
	return fact.Of[int]{Is: fact.Absent}
}

func (k *kernel) isEtcd(pid int) bool {
	// This fails for one that has ended meanwhile.
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	args := strings.Split(string(text), "\x00")
	return args[0] == "etcd" && slices.Contains(args, "--data-dir="+k.root.Data())
}

func (*kernel) Signal(pid int, signal syscall.Signal) error {
	if err := syscall.Kill(pid, signal); !errors.Is(err, syscall.ESRCH) {
		return err
	}
	return nil
}

func (k *kernel) Twins() ([]string, error) { return twins.Twins(k.root) }

type network struct {
	*etcdclient.Pool
	root   disk.Root
	agents agents.Client
}

func (n network) Connect() error {
	_, err := n.root.Connect(n.Pool)
	return err
}

func (n network) Tell(ctx context.Context, addresses []netip.Addr, news cluster.Restore) map[netip.Addr]agents.Standing {
	var mu sync.Mutex
	var wg sync.WaitGroup
	answers := map[netip.Addr]agents.Standing{}
	for _, address := range addresses {
		wg.Go(func() {
			if standing, err := n.agents.Tell(ctx, address, news); err == nil {
				mu.Lock()
				defer mu.Unlock()
				answers[address] = standing
			}
		})
	}
	wg.Wait()
	return answers
}

// Addresses are the machine's own.
func Addresses() (local []netip.Addr, err error) {
	addresses, err := net.InterfaceAddrs()
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil {
			local = append(local, prefix.Addr())
		}
	}
	return local, err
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
