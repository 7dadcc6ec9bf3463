package lab

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strconv"
	"time"

	"github.com/quorate-io/quorate/test/lab/tools"
)

// slowDisk tells the process that slows a machine's disk what to do.
type slowDisk struct {
	Lab, Node, Strace string
	Delay             time.Duration
}

// SlowDisk delays each fsync and fdatasync of a node's etcd, also after a restart or
// a reboot. Zero ends that. It works by tracing etcd, so it costs nothing while off;
// while on, other system calls get a little slower too.
func (l *Lab) SlowDisk(ctx context.Context, node string, delay time.Duration) error {
	if delay != 0 && delay < time.Microsecond {
		return fmt.Errorf("the delay %s is neither 0 nor at least 1µs", delay)
	}
	return l.change(node, func(m *Machine) error {
		if err := l.slowDiskCgroups(*m).destroy(ctx); err != nil || delay == 0 {
			return err
		}
		cache, err := tools.NewCache(l.out())
		if err != nil {
			return err
		}
		strace, err := cache.System(ctx, "strace", "strace")
		if err != nil {
			return err
		}
		if _, err := tools.Libraries(ctx, strace); err != nil {
			return err
		}
		spec, logPath := l.path("machines", node, "slow-disk.json"), l.path("logs", "slow-disk.log")
		if err := writeJSON(spec, slowDisk{l.Name, node, strace, delay}); err != nil {
			return err
		}
		if err := spawn(slowDiskRole, spec, logPath, 0, l.slowDiskCgroups(*m), func(ProcessID) error { return nil }); err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(ctx, bootTimeout)
		defer cancel()
		return Eventually(ctx, func(context.Context) error {
			etcd, err := l.EtcdProcess(node)
			if tracer := statusNumbers(etcd.PID, "TracerPid"); err == nil && len(tracer) == 1 && tracer[0] == 0 {
				return fmt.Errorf("strace has not attached to the etcd of %s: see %s", node, logPath)
			}
			return nil
		})
	})
}

// slowDiskCgroups are beside the machine's, so that they outlast its power.
func (l *Lab) slowDiskCgroups(m Machine) cgroups {
	return l.record.Cgroups.child(fmt.Sprintf("slow-disk-%d", m.Slot))
}

// runSlowDisk traces one etcd after another, until it is killed.
func runSlowDisk(specPath string) error {
	var spec slowDisk
	if err := readJSON(specPath, &spec); err != nil {
		return err
	}
	l, err := Open(spec.Lab)
	if err != nil {
		return err
	}
	const syncs = "fsync,fdatasync"
	for ; exists(specPath); time.Sleep(50 * time.Millisecond) {
		etcd, err := l.EtcdProcess(spec.Node)
		if err != nil {
			continue
		}
		if _, err := tools.Output(exec.Command(spec.Strace, "-f", "-qq", "-o", os.DevNull, "-e", "signal=none", "-e", "trace="+syncs,
			"-e", fmt.Sprintf("inject=%s:delay_enter=%d", syncs, spec.Delay.Microseconds()), "-p", strconv.Itoa(etcd.PID))); err != nil {
			log.Printf("%s: %v", spec.Node, err)
			time.Sleep(time.Second)
		}
	}
	return fmt.Errorf("machine %s is gone", spec.Node)
}
