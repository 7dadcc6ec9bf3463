// Package files reads and writes so that a power cut leaves either the old or the new.
// It works on any Disk, so that the simulation runs it too.
package files

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/doc"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/retry"
)

// Disk is a file system. A change to a folder's entries is durable only once that folder has been synced.
type Disk interface {
	Read(path string) ([]byte, error)
	// Stat does not follow a link at the path's end.
	Stat(path string) (Entry, error)
	// List sorts by name.
	List(dir string) ([]Entry, error)
	// Free is the space left for a folder, which need not exist yet.
	Free(dir string) (int64, error)
	// Put syncs the content, and then gives it its name.
	Put(path string, content []byte, mode fs.FileMode) error
	Mkdir(dir string) error
	Rename(from, to string) error
	Exchange(a, b string) error
	RemoveAll(path string) error
	Sync(dir string) error
	// Lock returns ErrLocked if another holds it. It is released when its holder dies.
	Lock(path string) (io.Closer, error)
	Held(lock string) bool
}

// Entry is a file or a folder.
type Entry struct {
	Name string
	Mode fs.FileMode
	Size int64
}

// ErrLocked means that another process holds the lock.
var ErrLocked = errors.New("held by another process")

// Load reads a document.
func Load[T any](d Disk, path string) fact.Of[T] {
	text, err := d.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fact.Of[T]{Is: fact.Absent, Err: err}
	} else if err != nil {
		return fact.Of[T]{Err: err}
	}
	value, err := doc.Of[T]().Decode(text)
	switch {
	case errors.Is(err, doc.ErrTooNew):
		return fact.Of[T]{Is: fact.TooNew, Err: fmt.Errorf("%s: %w", path, err)}
	case err != nil:
		return fact.Of[T]{Is: fact.Damaged, Err: fmt.Errorf("%s: %w", path, err)}
	}
	return fact.Known(value)
}

// Store writes a document.
func Store[T any](d Disk, path string, value T) error {
	return Write(d, path, doc.Of[T]().Encode(value), 0o600)
}

// Write replaces a file durably, unless it already holds this content.
func Write(d Disk, path string, content []byte, mode fs.FileMode) error {
	if Holds(d, path, content, mode) {
		return nil
	}
	if err := MakeDir(d, filepath.Dir(path)); err != nil {
		return err
	}
	if err := d.Put(path, content, mode); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return d.Sync(filepath.Dir(path))
}

// Holds reports whether a file is seen to have this content and mode.
func Holds(d Disk, path string, content []byte, mode fs.FileMode) bool {
	if e, err := d.Stat(path); err != nil || e.Mode != mode || e.Size != int64(len(content)) {
		return false
	}
	have, err := d.Read(path)
	return err == nil && bytes.Equal(have, content)
}

// Exists tells absence from an error.
func Exists(d Disk, path string) (bool, error) {
	_, err := d.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}

// List gives no entries for a folder that is absent.
func List(d Disk, dir string) ([]Entry, error) {
	entries, err := d.List(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return entries, err
}

// Size adds up all files below a folder.
func Size(d Disk, dir string) (total int64, err error) {
	entries, err := List(d, dir)
	for _, e := range entries {
		if e.Mode.IsDir() {
			if e.Size, err = Size(d, filepath.Join(dir, e.Name)); err != nil {
				break
			}
		}
		total += e.Size
	}
	return total, err
}

// Remove deletes a file or folder durably, if it exists.
func Remove(d Disk, path string) error {
	if exists, err := Exists(d, path); !exists {
		return err
	}
	if err := d.RemoveAll(path); err != nil {
		return err
	}
	return d.Sync(filepath.Dir(path))
}

// Move renames durably.
func Move(d Disk, from, to string) error {
	if err := d.Rename(from, to); err != nil {
		return err
	}
	return syncRename(d, from, to)
}

// Swap gives a folder the name of another in one step, and that one, if it exists, its own.
func Swap(d Disk, from, to string) error {
	err := d.Exchange(from, to)
	if errors.Is(err, fs.ErrNotExist) {
		return Move(d, from, to)
	} else if err != nil {
		return fmt.Errorf("replacing %s: %w", to, err)
	}
	return syncRename(d, from, to)
}

func syncRename(d Disk, from, to string) error {
	return errors.Join(d.Sync(filepath.Dir(to)), d.Sync(filepath.Dir(from)))
}

// MakeDir creates a folder and its parents durably, for root alone.
func MakeDir(d Disk, dir string) error {
	if exists, err := Exists(d, dir); exists || err != nil {
		return err
	}
	if err := MakeDir(d, filepath.Dir(dir)); err != nil {
		return err
	}
	if err := d.Mkdir(dir); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return d.Sync(filepath.Dir(dir))
}

// Take waits for a lock. A limit of zero leaves the end to the context.
func Take(ctx context.Context, d Disk, lock string, limit time.Duration) (held io.Closer, err error) {
	retry.Await(ctx, retry.Pace{Every: 50 * time.Millisecond, Limit: limit}, func() bool {
		held, err = d.Lock(lock)
		return !errors.Is(err, ErrLocked)
	})
	return held, err
}
