package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Scratch is where recovery works. It never holds the only copy of anything.
func (d Dir) Scratch() string { return filepath.Join(string(d), "recovering") }

// InUse reports whether any etcd, ours or not, has the database open.
func (d Dir) InUse() bool {
	f, err := os.Open(d.Database())
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	return errors.Is(unix.Flock(int(f.Fd()), unix.LOCK_SH|unix.LOCK_NB), unix.EWOULDBLOCK)
}

// Strays names what lies in the data directory and is neither etcd's nor ours.
func (d Dir) Strays() (strays []string) {
	entries, _ := os.ReadDir(string(d))
	for _, entry := range entries {
		path := filepath.Join(string(d), entry.Name())
		if !slices.Contains([]string{d.member(), d.Aside(), d.Scratch()}, path) && entry.Name() != "lost+found" {
			strays = append(strays, entry.Name())
		}
	}
	return strays
}

// Replace makes another directory's member this one's, in one step: a power cut
// leaves the old or the new in place. It deletes nothing, and returns where
// the old data and any strays went, if there were any.
func (d Dir) Replace(with Dir, now time.Time) (aside string, err error) {
	for _, dir := range []string{filepath.Dir(with.Database()), with.Log(), with.member()} {
		if err := disk.SyncDir(dir); err != nil {
			return "", err
		}
	}
	strays := d.Strays()
	_, err = os.Lstat(d.member())
	occupied := !errors.Is(err, fs.ErrNotExist)
	if occupied || len(strays) > 0 {
		aside = filepath.Join(d.Aside(), now.UTC().Format("2006-01-02_150405.000")+"-replaced")
	}
	if occupied {
		err = d.exchange(with, aside)
	} else {
		err = os.Rename(with.member(), d.member())
	}
	if err = errors.Join(err, disk.SyncDir(string(d))); err != nil {
		return "", fmt.Errorf("putting the restored data in place: %w", err)
	}
	for _, name := range strays {
		into := filepath.Join(aside, "strays")
		if err := errors.Join(disk.MakeDir(into), os.Rename(filepath.Join(string(d), name), filepath.Join(into, name))); err != nil {
			return aside, fmt.Errorf("moving %s aside: %w", name, err)
		}
	}
	return aside, nil
}

// exchange goes by way of the folder that keeps the old data, so that this is never in Scratch.
func (d Dir) exchange(with Dir, aside string) error {
	if err := disk.MakeDir(d.Aside()); err != nil {
		return err
	}
	if err := errors.Join(os.Rename(with.member(), aside), disk.SyncDir(d.Aside())); err != nil {
		return err
	}
	return errors.Join(unix.Renameat2(unix.AT_FDCWD, aside, unix.AT_FDCWD, d.member(), unix.RENAME_EXCHANGE), disk.SyncDir(d.Aside()))
}

// CopyTo copies a stopped member.
func (d Dir) CopyTo(other Dir) error {
	if err := disk.MakeDir(string(other)); err != nil {
		return err
	}
	return os.CopyFS(other.member(), os.DirFS(d.member()))
}
