// Package staging writes a set of files beside their places, so that putting them there takes only renames.
// Each is staged in its own folder, which keeps its disk and its SELinux label.
package staging

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/internal/files"
)

const suffix = ".staged"

// Beside is the staged name of a path. The kubelet and the pruner pass it over, and Sweep deletes it.
func Beside(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+suffix)
}

// Set is the changes that have been staged, in order.
type Set struct {
	Disk    files.Disk
	changes []change
}

// change removes its target if it has no source.
type change struct {
	from, to string
	// whole is a folder that takes the place of another.
	whole bool
}

// Path says where to write a file. If its folder is missing, that is staged with it.
func (s *Set) Path(path string) (string, error) { return s.stage(path, false) }

// Folder makes what is then staged below a folder replace all that it holds.
func (s *Set) Folder(dir string) error {
	staged, err := s.stage(dir, true)
	if err != nil {
		return err
	}
	return files.MakeDir(s.Disk, staged)
}

func (s *Set) stage(path string, whole bool) (string, error) {
	for _, c := range s.changes {
		if rest, below := strings.CutPrefix(path+"/", c.to+"/"); below && c.from != "" {
			return filepath.Join(c.from, rest), nil
		}
	}
	top := path
	for {
		exists, err := files.Exists(s.Disk, filepath.Dir(top))
		if err != nil {
			return "", err
		} else if exists {
			break
		}
		top = filepath.Dir(top)
	}
	s.changes = append(s.changes, change{Beside(top), top, whole})
	return Beside(top) + path[len(top):], s.Disk.RemoveAll(Beside(top))
}

// Put stages a file.
func (s *Set) Put(path string, content []byte, mode fs.FileMode) error {
	staged, err := s.Path(path)
	if err != nil {
		return err
	}
	return files.Write(s.Disk, staged, content, mode)
}

// PutFolder stages a folder of exactly these private files, so that no key ever lies beside another key's certificate.
func (s *Set) PutFolder(dir string, contents map[string][]byte) error {
	err := s.Folder(dir)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		if err == nil {
			err = s.Put(filepath.Join(dir, name), contents[name], 0o600)
		}
	}
	return err
}

// Adopt stages a file that has been written and synced on the same disk.
func (s *Set) Adopt(from, to string) { s.changes = append(s.changes, change{from: from, to: to}) }

// Remove stages a deletion.
func (s *Set) Remove(path string) { s.changes = append(s.changes, change{to: path}) }

// Commit makes the changes, each durable before the next. It reads nothing.
func (s *Set) Commit() error {
	for _, c := range s.changes {
		if err := c.commit(s.Disk); err != nil {
			return err
		}
	}
	return nil
}

func (c change) commit(d files.Disk) error {
	switch {
	case c.whole:
		return files.Swap(d, c.from, c.to)
	case c.from != "":
		return files.Move(d, c.from, c.to)
	}
	if err := d.RemoveAll(c.to); err != nil {
		return err
	}
	if err := d.Sync(filepath.Dir(c.to)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Discard deletes what was not committed, and the folders that were replaced.
func (s *Set) Discard() (err error) {
	for _, c := range s.changes {
		if c.from != "" {
			err = errors.Join(err, s.Disk.RemoveAll(c.from))
		}
	}
	return err
}

// Sweep deletes what an interrupted run has left below a folder.
func Sweep(d files.Disk, dir string) error {
	entries, err := files.List(d, dir)
	for _, e := range entries {
		if path := filepath.Join(dir, e.Name); strings.HasPrefix(e.Name, ".") && strings.HasSuffix(e.Name, suffix) {
			err = errors.Join(err, d.RemoveAll(path))
		} else if e.Mode.IsDir() {
			err = errors.Join(err, Sweep(d, path))
		}
	}
	return err
}
