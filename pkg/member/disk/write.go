package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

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
	if err := renameio.WriteFile(path, content, mode, renameio.WithTempDir(dir), renameio.WithStaticPermissions(mode)); err != nil {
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
