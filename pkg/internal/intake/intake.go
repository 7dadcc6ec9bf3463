// Package intake turns what an admin keeps into a backup that can be restored:
// a folder, a tar of one or a single snapshot, compressed, renamed or linked.
// It does not verify the backup. A damaged one is handed on, so that the
// checks name the damage and an older backup never takes its place unsaid.
package intake

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/progress"
)

// The codes of the warnings.
const (
	NewerBackupPassedOver reason.Code = "NewerBackupPassedOver"
	ArchiveMissing        reason.Code = "ArchiveMissing"
)

// Options says where unpacked files go.
type Options struct {
	// Scratch is created only if needed. The caller removes it.
	Scratch string
	// Reserve is how many bytes must stay free on its disk.
	Reserve int64
	Log     *progress.Log
}

// Found is a backup whose Snapshot is a plain database file, and whose
// Resources are empty or in the form that backup.ReadArchive reads.
type Found struct {
	backup.Backup
	// Name is what to call it to the admin: the original path, and the entry if it is from a tar.
	Name string
	// Warnings must each be confirmed.
	Warnings []reason.Reason
}

// Open finds the backup that a path stands for, and unpacks what is not usable in place.
func Open(ctx context.Context, path string, o Options) (Found, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Found{}, fmt.Errorf("no backup: %w", err)
	}
	if !info.IsDir() {
		return o.openFile(ctx, onDisk(ctx, path))
	}
	files, err := listFolder(ctx, path)
	if err != nil {
		return Found{}, err
	}
	chosen, warnings, err := choose(files)
	if err != nil {
		return Found{}, fmt.Errorf("%s %w", path, err)
	}
	found, err := o.openFile(ctx, chosen)
	found.Warnings = append(warnings, found.Warnings...)
	return found, err
}

func (o Options) openFile(ctx context.Context, f file) (Found, error) {
	if f.kind == otherTar || f.kind == resources {
		return o.openTar(ctx, f)
	}
	return o.assemble(ctx, f, func(name string) ([]file, error) { return listFolder(ctx, filepath.Dir(name)) })
}

func (o Options) openTar(ctx context.Context, tar file) (Found, error) {
	var files []file
	if err := o.Log.Step("Looking through "+tar.label, func() (err error) {
		files, err = listTar(ctx, tar)
		return err
	}); err != nil {
		return Found{}, unusable(tar, err)
	}
	chosen, warnings, err := choose(files)
	switch {
	case err != nil && tar.kind == resources:
		return Found{}, fmt.Errorf("%s holds only the static pods' files; give the snapshot, or the folder with both", tar.label)
	case err != nil:
		return Found{}, fmt.Errorf("%s %w", tar.label, err)
	}
	found, err := o.assemble(ctx, chosen, func(name string) ([]file, error) { return inFolderOf(name, files), nil })
	found.Warnings = append(warnings, found.Warnings...)
	return found, err
}

// assemble finds a snapshot's archive, and makes both readable.
func (o Options) assemble(ctx context.Context, snapshot file, beside func(name string) ([]file, error)) (Found, error) {
	archive, warnings, err := findArchive(snapshot, beside)
	if err != nil {
		return Found{}, err
	}
	stamp := snapshot.stamp()
	found := Found{Backup: backup.Backup{Taken: stamp.taken, Dirty: stamp.dirty}, Name: snapshot.label, Warnings: warnings}
	if found.Snapshot, err = o.plainSnapshot(ctx, snapshot); err != nil {
		return Found{}, unusable(snapshot, err)
	}
	if archive != nil {
		if found.Resources, err = o.gzippedArchive(ctx, *archive); err != nil {
			return Found{}, unusable(*archive, err)
		}
	}
	return found, nil
}
