package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// The two sizes of database.
const (
	small = 100 << 20
	large = 1 << 30
)

const backupDir = "/home/core/assets/backup"

// atSize brings the cluster to three settled voters with so much data, and picks a node to work on.
func (r *run) atSize(ctx context.Context, size int64) (node string, err error) {
	nodes, err := r.Nodes()
	if err != nil {
		return "", err
	}
	for range len(nodes) - 3 {
		if node, err = r.follower(ctx); err != nil {
			return "", err
		}
		if err := errors.Join(r.Terminate(ctx, node), r.WaitSettled(ctx)); err != nil {
			return "", err
		}
	}
	if err := errors.Join(r.Fill(ctx, size), r.WaitSettled(ctx)); err != nil {
		return "", err
	}
	return r.follower(ctx)
}

// script runs a command on a node.
func (r *run) script(ctx context.Context, node string, args ...string) error {
	return r.watchHeap(strings.TrimSuffix(args[0], ".sh"), func() error {
		_, err := r.NodeRun(ctx, node, args...)
		return err
	})
}

// watchHeap records the most anonymous memory that a program with this argument had.
// Its resident size would count the pages of the database that it maps.
func (r *run) watchHeap(argument string, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	for {
		select {
		case err := <-done:
			return err
		case <-time.After(50 * time.Millisecond):
		}
		pids, _ := filepath.Glob("/proc/[0-9]*")
		for _, dir := range pids {
			// Our own command line may name the benchmark.
			if command, _ := os.ReadFile(dir + "/cmdline"); dir == fmt.Sprint("/proc/", os.Getpid()) || !bytes.Contains(command, []byte("\x00"+argument+"\x00")) {
				continue
			}
			status, _ := os.ReadFile(dir + "/status")
			_, rest, _ := strings.Cut(string(status), "RssAnon:")
			var kib float64
			if _, err := fmt.Sscan(rest, &kib); err == nil {
				r.result.Details["heapMiB"] = max(r.result.Details["heapMiB"], kib/1024)
			}
		}
	}
}

// backup times cluster-backup.sh, and etcdctl saving a snapshot of the same member to the same disk.
func backup(size int64) func(context.Context, *run) error {
	return func(ctx context.Context, r *run) error {
		node, err := r.atSize(ctx, size)
		if err != nil {
			return err
		}
		m, err := r.Machine(node)
		if err != nil {
			return err
		}
		bare := r.NodePath(node, "/home/core/bare.db")
		return r.measure(ctx, func() error {
			if _, err := r.Run(ctx, "env", fmt.Sprintf("ETCDCTL_ENDPOINTS=https://%s", netip.AddrPortFrom(m.IP(), lab.ClientPort)), "etcdctl", "snapshot", "save", bare); err != nil {
				return err
			}
			r.result.Details["etcdctlSeconds"] = time.Since(r.start).Seconds()
			if err := os.Remove(bare); err != nil {
				return err
			}
			r.start = time.Now()
			err := r.script(ctx, node, "cluster-backup.sh", backupDir)
			r.stopClock()
			r.result.Details["ratio"] = r.result.Seconds / r.result.Details["etcdctlSeconds"]
			return errors.Join(err, os.RemoveAll(r.NodePath(node, backupDir)))
		})
	}
}

// restore runs from the command to three settled voters. No client writes, since a restore drops those writes.
func restore(size int64) func(context.Context, *run) error {
	return func(ctx context.Context, r *run) error {
		node, err := r.atSize(ctx, size)
		if err != nil {
			return err
		}
		if _, err := r.NodeRun(ctx, node, "cluster-backup.sh", backupDir); err != nil {
			return err
		}
		r.start = time.Now()
		if err := r.script(ctx, node, "cluster-restore.sh", backupDir); err != nil {
			return err
		}
		r.result.Details["commandSeconds"] = time.Since(r.start).Seconds()
		err = r.WaitSettled(ctx)
		r.stopClock()
		return errors.Join(err, os.RemoveAll(r.NodePath(node, backupDir)))
	}
}

// noSpace runs from history filling a quota a third above the data, to a write being accepted.
func noSpace(size int64) func(context.Context, *run) error {
	return func(ctx context.Context, r *run) error {
		if _, err := r.atSize(ctx, size); err != nil {
			return err
		}
		if err := r.setQuota(ctx, fmt.Sprint(size+size/3)); err != nil {
			return err
		}
		if err := r.Overflow(ctx, false); err != nil {
			return err
		}
		r.start = time.Now()
		if err := lab.Eventually(ctx, r.CheckWritable); err != nil {
			return err
		}
		r.stopClock()
		return r.setQuota(ctx, "null")
	}
}

func (r *run) setQuota(ctx context.Context, bytes string) error {
	return errors.Join(lab.Eventually(ctx, func(ctx context.Context) error {
		return r.PatchEtcd(ctx, `{"spec":{"unsupportedConfigOverrides":{"quorate":{"quotaBytes":`+bytes+`}}}}`)
	}), r.ForceRedeploy(ctx), r.WaitSettled(ctx))
}
