package chaos

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	// oldEnough is the least age of a reverted copy. Nothing can tell one of the last second from the data.
	oldEnough = 3 * time.Second
	// rebuildGrace is the operator's own: it leaves a second loss on one node within that time to the admin.
	rebuildGrace = time.Hour
)

// loseData empties a member's data, or puts back a copy from the step's start.
func (r *run) loseData(ctx context.Context, step Step, kind Kind, node string) error {
	if last, lost := r.lostData[node]; lost && r.config.RealTimers && time.Since(last) < rebuildGrace+r.patience() {
		return harmless(errors.New("the operator rebuilds a node only once in an hour"))
	}
	data, err := r.DataPath(node)
	if err != nil {
		return err
	}
	member, old := filepath.Join(data, "member"), r.NodePath(node, "/var/lib/old-member")
	harm := func() error { return r.EmptyData(node) }
	if kind == Revert {
		defer os.RemoveAll(old)
		if err := r.whileFrozen(ctx, node, syscall.SIGCONT, func() error { return lab.CopyTree(ctx, member, old) }); err != nil {
			return err
		}
		lab.Sleep(ctx, max(step.Hold/2, oldEnough))
		harm = func() error { return errors.Join(os.RemoveAll(member), lab.CopyTree(ctx, old, member)) }
	}
	r.lostData[node] = time.Now()
	// The archiver is not frozen, and may make a file in a folder that is being removed.
	return r.whileFrozen(ctx, node, syscall.SIGKILL, func() error {
		brief, cancel := context.WithTimeout(ctx, 10*time.Second)
		defer cancel()
		return lab.Eventually(brief, func(context.Context) error { return harm() })
	})
}

// whileFrozen keeps etcd from writing during do.
func (r *run) whileFrozen(ctx context.Context, node string, then syscall.Signal, do func() error) error {
	etcd, err := r.signalEtcd(ctx, node, syscall.SIGSTOP)
	if err != nil {
		return err
	}
	err = do()
	_ = etcd.Signal(then) // A restart may have killed it.
	return err
}

// fillVolume leaves the data's file system no block. etcd has reserved its log and may notice nothing,
// so a client makes the database grow, and half of the steps make etcd start again.
func (r *run) fillVolume(ctx context.Context, step Step, node string) error {
	if err := r.FillVolume(node, lab.DataDir, 0); err != nil {
		return errors.Join(err, r.FreeVolume(node, lab.DataDir))
	}
	holding, cancel := context.WithTimeout(ctx, step.Hold)
	defer cancel()
	if client, err := r.EtcdClient(node); err == nil {
		for range 8 {
			_, _ = client.Put(holding, "/quorate-lab/growth", strings.Repeat("x", 256<<10)) // It may well fail.
		}
	}
	if etcd, err := r.EtcdProcess(node); err == nil && step.Strength >= 0.5 {
		_ = etcd.Signal(syscall.SIGKILL) // It may have died of this already.
	}
	<-holding.Done()
	if err := r.FreeVolume(node, lab.DataDir); err != nil {
		return fmt.Errorf("freeing the volume: %w", err)
	}
	return nil
}

// failWrites makes every write to any file fail, for etcd and for our programs on the node.
func (r *run) failWrites(ctx context.Context, step Step, node string) {
	repeatFor(ctx, step.Hold, func() bool { r.limitFiles(node, 0); return true })
	// Twice, for a child that inherited the limit meanwhile.
	r.limitFiles(node, unix.RLIM_INFINITY)
	lab.Sleep(ctx, 100*time.Millisecond)
	r.limitFiles(node, unix.RLIM_INFINITY)
}

func (r *run) limitFiles(node string, size uint64) {
	// Processes come and go, and one that has gone needs no limit.
	processes, _ := r.Processes(node)
	for _, p := range processes {
		ours := slices.Contains([]string{"etcd", "quorate-member", "quorate-courier", "cluster-etcd-operator"}, p.Program())
		if ours && !slices.Contains(p.Args, "operator") && !slices.Contains(p.Args, "standby") {
			_ = unix.Prlimit(p.PID, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil)
		}
	}
}
