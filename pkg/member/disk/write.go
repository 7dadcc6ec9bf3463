package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/files"
)

// Write replaces a file durably, unless it already holds this content.
func Write(path string, content []byte, mode fs.FileMode) error {
	return files.Write(files.OS, path, content, mode)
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
func MakeDir(dir string) error { return files.MakeDir(files.OS, dir) }

// SyncDir makes a folder's entries durable.
func SyncDir(dir string) error { return files.OS.Sync(dir) }

// ReplaceDir gives a folder exactly these private files, all in one step, so
// that no key ever lies beside another key's certificate.
func ReplaceDir(dir string, contents map[string][]byte) error {
	staging := hidden(dir)
	if err := os.RemoveAll(staging); err != nil {
		return err
	}
	entries, _ := os.ReadDir(dir)
	same := len(entries) == len(contents)
	for name, content := range contents {
		same = same && files.Holds(files.OS, filepath.Join(dir, name), content, 0o600)
	}
	if same {
		return nil
	}
	for name, content := range contents {
		if err := Write(filepath.Join(staging, name), content, 0o600); err != nil {
			return err
		}
	}
	if err := files.Swap(files.OS, staging, dir); err != nil {
		return err
	}
	return os.RemoveAll(staging)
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
	have, err := os.Stat(to)
	if err == nil && have.Mode().Perm() == mode && have.Size() == want.Size() && have.ModTime().Equal(want.ModTime()) {
		return nil
	}
	if err := MakeDir(filepath.Dir(to)); err != nil {
		return err
	}
	// One fixed name, so that power cuts cannot pile up large leftovers.
	staging := hidden(to)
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

func hidden(path string) string { return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)) }
