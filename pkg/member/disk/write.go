package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2"
	"golang.org/x/sys/unix"
)

// Write replaces a file durably, unless it already holds this content. It is
// staged in its own folder, so that it gets that folder's SELinux label, under
// a dot name, which the kubelet ignores.
func Write(path string, content []byte, mode fs.FileMode) error {
	if holds(path, content, mode) {
		return nil
	}
	dir := filepath.Dir(path)
	if err := MakeDir(dir); err != nil {
		return err
	}
	// renameio.WriteFile would keep the mode of a file that someone has opened up.
	f, err := renameio.NewPendingFile(path, renameio.WithTempDir(dir), renameio.WithStaticPermissions(mode))
	if err == nil {
		defer func() { _ = f.Cleanup() }()
		if _, err = f.Write(content); err == nil {
			err = f.CloseAtomicallyReplace()
		}
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return SyncDir(dir)
}

func holds(path string, content []byte, mode fs.FileMode) bool {
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != mode || info.Size() != int64(len(content)) {
		return false
	}
	have, err := os.ReadFile(path)
	return err == nil && bytes.Equal(have, content)
}

// Remove deletes a file durably, if it exists.
func Remove(path string) error {
	if err := os.Remove(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return SyncDir(filepath.Dir(path))
}

// MakeDir creates a folder and its parents durably, for root alone.
func MakeDir(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := MakeDir(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return SyncDir(filepath.Dir(dir))
}

// SyncDir makes a folder's entries durable.
func SyncDir(dir string) error {
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// ReplaceDir gives a folder exactly these private files, all in one step, so
// that no key ever lies beside another key's certificate.
func ReplaceDir(dir string, files map[string][]byte) error {
	staging := filepath.Join(filepath.Dir(dir), "."+filepath.Base(dir))
	if err := os.RemoveAll(staging); err != nil {
		return err
	}
	entries, _ := os.ReadDir(dir)
	same := len(entries) == len(files)
	for name, content := range files {
		same = same && holds(filepath.Join(dir, name), content, 0o600)
	}
	if same {
		return nil
	}
	for name, content := range files {
		if err := Write(filepath.Join(staging, name), content, 0o600); err != nil {
			return err
		}
	}
	err := unix.Renameat2(unix.AT_FDCWD, staging, unix.AT_FDCWD, dir, unix.RENAME_EXCHANGE)
	if errors.Is(err, fs.ErrNotExist) {
		err = os.Rename(staging, dir)
	}
	if err != nil {
		return fmt.Errorf("replacing %s: %w", dir, err)
	}
	return errors.Join(SyncDir(filepath.Dir(dir)), os.RemoveAll(staging))
}

// Copy is Write for a file that is too large to hold in memory. It goes by size
// and modification time, and gives the copy those of the original.
func Copy(from, to string, mode fs.FileMode) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	want, err := source.Stat()
	if err != nil {
		return err
	}
	if have, err := os.Stat(to); err == nil && have.Mode().Perm() == mode && have.Size() == want.Size() && have.ModTime().Equal(want.ModTime()) {
		return nil
	}
	if err := MakeDir(filepath.Dir(to)); err != nil {
		return err
	}
	// One fixed name, so that power cuts cannot pile up large leftovers.
	staging := filepath.Join(filepath.Dir(to), "."+filepath.Base(to))
	target, err := os.OpenFile(staging, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	if err = errors.Join(err, target.Sync(), target.Close(), os.Chtimes(staging, time.Time{}, want.ModTime())); err != nil {
		return errors.Join(fmt.Errorf("writing %s: %w", to, err), os.Remove(staging))
	}
	return errors.Join(os.Rename(staging, to), SyncDir(filepath.Dir(to)))
}
