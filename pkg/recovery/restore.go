package recovery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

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
	_, err := n.GoBack(ctx, Past{RestoreOptions: o})
	return err
}

// Past is what to go back to, as the admin has typed it: a backup's Path, or else a moment of the archive.
type Past struct {
	RestoreOptions
	// To is a time or "latest". Timeline is needed only if more than one has the moment.
	To, Timeline string
	Revision     int64
	// Kit is the path of a recovery kit, and Store an address to use in place of the one in that.
	Kit, Store string
	// Drill only starts a throwaway etcd on the result.
	Drill bool
}

// Outcome is what a restore, a dry run or a drill has come to.
type Outcome struct {
	DryRun bool `json:"dryRun,omitempty"`
	Drill  bool `json:"drill,omitempty"`
	// Revision is the one that was gone back to, and ServesFrom the first of the new cluster.
	Revision   int64 `json:"revision"`
	ServesFrom int64 `json:"servesFromRevision,omitempty"`
	// Time, Timeline and Dropped, which counts the later revisions, are known of the archive alone.
	Time     time.Time `json:"time,omitzero"`
	Timeline string    `json:"timeline,omitempty"`
	Dropped  int64     `json:"droppedRevisions,omitempty"`
	// Unsure is set if the next changes were captured late, at this time, and may be from before the time that was given.
	Unsure time.Time `json:"unsureUntil,omitzero"`
}

// GoBack replaces the cluster with one made from a backup or from the archive.
func (n Node) GoBack(ctx context.Context, past Past) (out Outcome, err error) {
	open, err := n.opener(past)
	if err != nil {
		return out, err
	}
	err = n.inScratch(ctx, func() error {
		source := &fromBackup{founding: &founding{site: n.site(), plain: past.Plain}}
		found, err := open(ctx, &out)
		if err == nil {
			err = source.read(found, past.RestoreOptions)
		}
		if err != nil {
			return err
		}
		out.DryRun, out.Drill = n.DryRun, past.Drill
		out.Revision = cmp.Or(out.Revision, source.stored.Revision)
		if past.Drill {
			return source.drill(ctx)
		}
		if _, err := n.job(rebuild.Restore, source, source.site).Run(ctx); err != nil {
			return err
		}
		if n.DryRun {
			n.Log.Sayf("The backup can be restored. Nothing was changed")
			return nil
		}
		out.ServesFrom = source.assignment.Restore.Revision
		return source.finish(ctx)
	})
	return out, err
}

// openBackup leaves a backup to read, if need be in scratch space.
type openBackup func(context.Context, *Outcome) (intake.Found, error)

// opener checks what the admin has asked for.
func (n Node) opener(past Past) (openBackup, error) {
	switch {
	case past.Drill && n.DryRun:
		return nil, errors.New("give either --drill or --dry-run; neither changes anything")
	case past.Path == "":
		return n.archiveOpener(past)
	case past != Past{RestoreOptions: past.RestoreOptions, Drill: past.Drill}:
		return nil, errors.New("give either a backup's path, or --to or --to-revision for a moment of the archive")
	}
	return func(ctx context.Context, _ *Outcome) (intake.Found, error) {
		options := intake.Options{Scratch: filepath.Join(n.scratch(), "unpacked"), Reserve: room.Needs(room.Copy, 0), Log: n.Log}
		found, err := intake.Open(ctx, past.Path, options)
		if err == nil && !strings.HasPrefix(found.Snapshot, n.scratch()) {
			err = n.outOfTheWay(found.Snapshot)
		}
		return found, err
	}, n.outOfTheWay(past.Path)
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
	for _, ours := range []string{n.data().Scratch(), n.scratch(), n.data().Database()} {
		if real, err := filepath.EvalSymlinks(ours); err == nil && within(where, real) {
			return fmt.Errorf("%s lies where the restore writes; copy it elsewhere first", path)
		}
	}
	return nil
}

// fromBackup is a snapshot, and the archive that goes with it.
type fromBackup struct {
	*founding
	notes, ifDisabled notes
}

// read checks the whole backup, and works out all else that can be refused.
func (b *fromBackup) read(found intake.Found, o RestoreOptions) error {
	b.database = found.Snapshot
	if err := b.Log.Step("Checking "+found.Name, func() error { return b.check(found.Resources, o.Unchecked) }); err != nil {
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
		b.notes.add(rebuild.Question, keyMissing, "the snapshot is encrypted with %s, which neither the backup nor this node has. "+
			"Without it kube-apiserver cannot read the restored Secrets. If you have it, give --encryption-config", strings.Join(missing, " and "))
	}
	if err := b.settle(b.stored.Members); err != nil {
		return err
	}
	if err := b.certify(); err != nil {
		return err
	}
	operator, ifDisabled := b.operatorNotes()
	b.notes = slices.Concat(b.notes, b.describe(), operator)
	b.ifDisabled = ifDisabled
	return nil
}

// check reads both files whole.
func (b *fromBackup) check(resources string, unchecked bool) (err error) {
	if resources != "" {
		if b.archive, err = backup.ReadArchive(resources); err != nil {
			return err
		}
	}
	keys, err := b.keys(b.archive)
	if err != nil {
		return err
	}
	err = backup.CheckSum(b.database)
	switch plainCopy := errors.Is(err, backup.ErrNoChecksum); {
	case plainCopy && !unchecked:
		return fmt.Errorf("%w. If it is a whole copy, give --skip-hash-check", err)
	case err != nil && !plainCopy:
		return err
	}
	b.stored, err = readStored(b.database, keys)
	return err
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

func (b *fromBackup) Build(_ context.Context, p rebuild.Planned, staged *rebuild.Staged) error {
	return b.stage(p, staged, func() []record { return b.laterNodes(b.stored) })
}
