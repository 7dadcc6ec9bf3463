package recovery

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/intake"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/room"
)

// RestoreOptions are the admin's choices for a restore.
type RestoreOptions struct {
	// Path is a folder of backups, a snapshot, or a tar of either. Any may be compressed.
	Path string
	// Unchecked accepts a copy of a database, which has no checksum.
	Unchecked bool
	// Plain leaves the revision as the snapshot has it.
	Plain bool
}

// Restore replaces the cluster with one made from a backup.
func (n Node) Restore(ctx context.Context, o RestoreOptions) error {
	if err := n.outOfTheWay(o.Path); err != nil {
		return err
	}
	return n.inScratch(ctx, func() error {
		source := &fromBackup{founding: &founding{site: n.site(), plain: o.Plain}}
		if err := source.read(ctx, o); err != nil {
			return err
		}
		if _, err := n.job(rebuild.Restore, source, source.site).Run(ctx); err != nil {
			return err
		}
		if n.DryRun {
			n.Log.Sayf("The backup can be restored. Nothing was changed")
			return nil
		}
		return source.finish(ctx)
	})
}

// outOfTheWay refuses a backup that the restore would delete or move before it has read it.
func (n Node) outOfTheWay(path string) error {
	where, err := filepath.EvalSymlinks(path)
	if err == nil {
		where, err = filepath.Abs(where)
	}
	if err != nil {
		return fmt.Errorf("no backup: %w", err)
	}
	if slices.ContainsFunc([]string{n.data().Scratch(), n.scratch(), n.data().Database()}, func(ours string) bool {
		real, err := filepath.EvalSymlinks(ours)
		return err == nil && strings.HasPrefix(where+"/", real+"/")
	}) {
		return fmt.Errorf("%s lies where the restore writes; copy it elsewhere first", path)
	}
	return nil
}

// fromBackup is a snapshot, and the archive that goes with it.
type fromBackup struct {
	*founding
	notes, ifDisabled notes
}

// read checks the whole backup, and works out all else that can be refused.
func (b *fromBackup) read(ctx context.Context, o RestoreOptions) error {
	found, err := intake.Open(ctx, o.Path, intake.Options{Scratch: filepath.Join(b.scratch(), "unpacked"), Reserve: room.Needs(room.Copy, 0), Log: b.Log})
	if err != nil {
		return err
	}
	if !strings.HasPrefix(found.Snapshot, b.scratch()) {
		if err := b.outOfTheWay(found.Snapshot); err != nil {
			return err
		}
	}
	b.database = found.Snapshot
	if err := b.Log.Step("Checking "+found.Name, func() error {
		if found.Resources != "" {
			if b.archive, err = backup.ReadArchive(found.Resources); err != nil {
				return err
			}
		}
		keys, err := b.keys(b.archive)
		if err != nil {
			return err
		}
		if err := backup.CheckSum(b.database); errors.Is(err, backup.ErrNoChecksum) && !o.Unchecked {
			return fmt.Errorf("%w. If it is a whole copy, give --skip-hash-check", err)
		} else if err != nil && !errors.Is(err, backup.ErrNoChecksum) {
			return err
		}
		b.stored, err = readStored(b.database, keys)
		return err
	}); err != nil {
		return err
	}
	b.notes.add(rebuild.Remark, described, "It holds revision %d, in %s", b.stored.Revision, cluster.Bytes(b.stored.Size))
	for _, warning := range found.Warnings {
		b.notes = append(b.notes, rebuild.Note{Reason: warning, Level: rebuild.Question})
	}
	if found.Dirty {
		b.notes.add(rebuild.Remark, described, "It was forced, so its static pods may not agree with its data")
	}
	if o.Plain {
		b.notes.add(rebuild.Warning, plainRestore, "the revision is not raised, so every client that watches must be restarted")
	}
	if missing := b.stored.sealed(); len(missing) > 0 {
		b.notes.add(rebuild.Question, keyMissing, "the snapshot is encrypted with %s, which neither the backup nor this node has. Without it kube-apiserver "+
			"cannot read the restored Secrets. If you have it, give --encryption-config", strings.Join(missing, " and "))
	}
	if err := b.settle(b.stored.Members); err != nil {
		return err
	}
	if err := b.certify(); err != nil {
		return err
	}
	operator, ifDisabled := b.operatorNotes()
	b.notes, b.ifDisabled = slices.Concat(b.notes, b.describe(), operator), ifDisabled
	return nil
}

func (b *fromBackup) Describe(context.Context) (rebuild.Origin, error) {
	o := b.origin(b.stored.Size)
	for _, address := range b.stored.Members {
		o.Members = append(o.Members, cluster.Member{Address: address})
	}
	o.Notes, o.IfDisabled = b.notes, b.ifDisabled
	return o, nil
}

// Write has nothing to do: a backup is only read.
func (*fromBackup) Write(context.Context) error { return nil }

func (b *fromBackup) Build(ctx context.Context, p rebuild.Planned, staged *rebuild.Staged) error {
	return b.stage(p, staged, func() []record { return b.laterNodes(b.stored) })
}
