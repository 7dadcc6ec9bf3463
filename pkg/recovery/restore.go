package recovery

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// RestoreOptions are the admin's choices for a restore.
type RestoreOptions struct {
	// Path is a folder of backups, or a snapshot.
	Path string
	// Unchecked accepts a copy of a database, which has no checksum.
	Unchecked bool
	// Plain leaves the revision as the snapshot has it.
	Plain bool
}

// Restore replaces the cluster with one made from a backup.
func (n Node) Restore(ctx context.Context, o RestoreOptions) error {
	b, err := backup.Find(o.Path)
	if err != nil {
		return err
	}
	if where, err := filepath.Abs(b.Snapshot); err != nil || strings.HasPrefix(where, n.data().Scratch()+"/") || where == n.data().Database() {
		return errors.Join(err, fmt.Errorf("%s lies where the restore writes; copy it elsewhere first", b.Snapshot))
	}
	return n.inScratch(ctx, func() error {
		f, err := n.check(b, o)
		if err != nil {
			return err
		}
		if err := n.plan(ctx, &f); err != nil {
			return err
		}
		if err := n.announceOperator(f); err != nil {
			return err
		}
		if err := n.confirmOff(f.peers); err != nil {
			return err
		}
		if n.DryRun {
			n.Log.Sayf("The backup can be restored. Nothing was changed")
			return nil
		}
		built, err := n.prepare(&f)
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		if err := n.replace(ctx, f, built); err != nil {
			return fmt.Errorf("%w\nThe old cluster may be stopped, and its data is kept. Remove the cause and run this again", err)
		}
		return n.finish(ctx, f)
	})
}

// replace stops the other members last. The kubelet makes API calls before it starts a pod, and each hangs
// for half a minute once etcd is gone. The new member waits for the hold to end, so it never runs beside them.
func (n Node) replace(ctx context.Context, f founding, built datadir.Dir) error {
	return n.whileParked(ctx, func() error {
		return n.whileStopped(ctx, func() error {
			if err := n.fence(ctx, f); err != nil {
				return err
			}
			if err := n.found(ctx, f, built, n.laterNodes(f.stored)); err != nil {
				return err
			}
			n.takenUp(ctx, n.Root.Manifest(), kubeletPrompt)
			return n.stopOldCluster(ctx, f)
		})
	})
}

// check reads the whole backup.
func (n Node) check(b backup.Backup, o RestoreOptions) (f founding, err error) {
	f = founding{database: b.Snapshot, plain: o.Plain}
	if err := n.Log.Step("Checking "+b.Snapshot, func() error {
		if b.Resources != "" {
			if f.archive, err = backup.ReadArchive(b.Resources); err != nil {
				return err
			}
		}
		keys, err := n.keys(f.archive)
		if err != nil {
			return err
		}
		if err := backup.CheckSum(b.Snapshot); errors.Is(err, backup.ErrNoChecksum) && !o.Unchecked {
			return fmt.Errorf("%w. If it is a whole copy, give --skip-hash-check", err)
		} else if err != nil && !errors.Is(err, backup.ErrNoChecksum) {
			return err
		}
		f.stored, err = readStored(b.Snapshot, keys)
		return err
	}); err != nil {
		return f, err
	}
	n.Log.Sayf("It holds revision %d, in %s", f.stored.Revision, cluster.Bytes(f.stored.Size))
	if b.Dirty {
		n.Log.Sayf("It was forced, so its static pods may not agree with its data")
	}
	if o.Plain {
		n.Log.Sayf("WARNING: the revision is not raised, so every client that watches must be restarted")
	}
	if err := disk.Room(n.Root.Data(), f.stored.Size+logReserve); err != nil {
		return f, err
	}
	if missing := f.stored.sealed(); len(missing) > 0 {
		err = n.warn("the snapshot is encrypted with %s, which neither the backup nor this node has. Without it kube-apiserver "+
			"cannot read the restored Secrets. If you have it, give --encryption-config", strings.Join(missing, " and "))
	}
	return f, err
}
