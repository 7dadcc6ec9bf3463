package host

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"

	"github.com/prometheus/procfs"

	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/twins"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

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
