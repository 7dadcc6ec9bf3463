package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// OS is the real disk.
var OS Disk = system{}

type system struct{}

func (system) Read(path string) ([]byte, error) { return os.ReadFile(path) }
func (system) Mkdir(dir string) error           { return os.Mkdir(dir, 0o700) }
func (system) Rename(from, to string) error     { return os.Rename(from, to) }
func (system) RemoveAll(path string) error      { return os.RemoveAll(path) }

func (system) Stat(path string) (Entry, error) {
	info, err := os.Lstat(path)
	if err != nil {
		return Entry{}, err
	}
	return Entry{info.Name(), info.Mode(), info.Size()}, nil
}

func (s system) List(dir string) (entries []Entry, err error) {
	found, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, name := range found {
		// A running etcd deletes files meanwhile.
		if e, err := s.Stat(filepath.Join(dir, name.Name())); err == nil {
			entries = append(entries, e)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return entries, nil
}

func (system) Sync(dir string) error {
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// Identity is a file's place.
type Identity struct{ device, inode uint64 }

// SameDisk errs towards yes, which asks for more room.
func SameDisk(a, b string) bool {
	first, firstKnown := Identify(a)
	second, secondKnown := Identify(b)
	return !firstKnown || !secondKnown || first.device == second.device
}

// ReadSmall reads a file that an admin has named, such as a key.
func ReadSmall(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 1<<20) {
		return nil, errors.New("it is not a file of at most 1.0 MiB")
	}
	return os.ReadFile(path)
}
