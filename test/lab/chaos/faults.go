package chaos

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/test/lab"
)

// strike causes a fault, ends it, and waits for three voters to serve again.
func (r *run) strike(ctx context.Context, step Step, node string) (skipped, err error) {
	var etcd lab.Process
	brief, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	// The operator may be restarting it just now.
	if skipped = lab.Eventually(brief, func(context.Context) (err error) {
		if step.Kind == Freeze || step.Kind == Kill || step.Kind == Wipe {
			etcd, err = r.EtcdProcess(node)
		}
		return err
	}); skipped != nil {
		return skipped, nil
	}
	defer r.witness.excuse(node, step.Kind)()
	switch step.Kind {
	case PowerCut:
		err = r.holding(ctx, step, node, func() error { return r.power(ctx, r.PowerOff, node) }, func() error { return r.power(ctx, r.PowerOn, node) })
	case Partition:
		err = r.holding(ctx, step, node, func() error { return r.Isolate(node) }, func() error { return r.Rejoin(node) })
	case Freeze:
		// A frozen member that is being restarted gets killed, which ends the fault early.
		if skipped = etcd.Signal(syscall.SIGSTOP); skipped == nil {
			back := r.witness.absent(node, step.Kind)
			for end := time.Now().Add(step.Hold); time.Now().Before(end) && etcd.Alive() && lab.Sleep(ctx, 50*time.Millisecond); {
			}
			back()
			_ = etcd.Signal(syscall.SIGCONT)
		}
	case Kill:
		skipped = etcd.Signal(syscall.SIGKILL)
	case Wipe:
		// Frozen first, so that it writes nothing into the emptied folder.
		if skipped = etcd.Signal(syscall.SIGSTOP); skipped == nil {
			err = errors.Join(r.EmptyData(node), etcd.Signal(syscall.SIGKILL))
		}
	case Destroy:
		r.added++
		defer r.witness.absent(node, step.Kind)()
		replacement := fmt.Sprintf("master-%d", voters-1+r.added)
		defer r.witness.excuse(replacement, Kill)()
		err = errors.Join(r.power(ctx, r.Terminate, node), r.power(ctx, r.AddNode, replacement))
	case FullDisk:
		for end := time.Now().Add(step.Hold); time.Now().Before(end) && lab.Sleep(ctx, 20*time.Millisecond); {
			r.limitFiles(node, 0)
		}
		// Twice, for a child that inherited the limit meanwhile.
		r.limitFiles(node, unix.RLIM_INFINITY)
		lab.Sleep(ctx, 100*time.Millisecond)
		r.limitFiles(node, unix.RLIM_INFINITY)
	}
	if err != nil {
		return nil, fmt.Errorf("the lab failed at %s of %s: %w", step.Kind, node, err)
	}
	if err := await(ctx, r.recovered); err != nil {
		return nil, fmt.Errorf("the cluster did not recover from %s of %s: %w", step.Kind, node, err)
	}
	return skipped, nil
}

func (r *run) holding(ctx context.Context, step Step, node string, begin, end func() error) error {
	if err := begin(); err != nil {
		return err
	}
	back := r.witness.absent(node, step.Kind)
	lab.Sleep(ctx, step.Hold)
	back()
	return end()
}

func (r *run) power(ctx context.Context, change func(context.Context, string) error, node string) error {
	r.machines.Lock()
	defer r.machines.Unlock()
	return change(ctx, node)
}

// limitFiles plays a full disk, which machines that share one cannot have: every write
// to a file fails, for etcd and for our programs on the node.
func (r *run) limitFiles(node string, size uint64) {
	// Processes come and go, and one that has gone needs no limit.
	processes, _ := r.Processes(node)
	for _, p := range processes {
		if p.Program() == "etcd" || p.Program() == "quorate-member" || p.Program() == "quorate-courier" || p.Program() == "cluster-etcd-operator" && !slices.Contains(p.Args, "operator") {
			_ = unix.Prlimit(p.PID, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil)
		}
	}
}

func (r *run) sideFault(kind Kind) error {
	if kind == KillOperator {
		return r.KillOperator()
	}
	r.witness.apiKilled()
	return r.KillAPIServer()
}
