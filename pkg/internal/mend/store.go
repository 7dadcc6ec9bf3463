package mend

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"

	"github.com/quorate-io/quorate/pkg/member/disk"
)

// maxSize is the most that a ConfigMap holds.
const maxSize = 1 << 20

func read(path string) (content, error) {
	info, err := os.Lstat(path)
	var text []byte
	if err == nil {
		if !info.Mode().IsRegular() || info.Size() > maxSize {
			return content{is: foreign}, nil
		}
		text, err = os.ReadFile(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return content{is: absent}, nil
	} else if err != nil {
		return content{is: unreadable}, err
	}
	return content{present, text, info.Mode().Perm()}, nil
}

// write differs from disk.Write in that it cannot bring back a pruned revision,
// and that objects, if given, has the last word after the slow part.
func (f file) write(path string, from io.Reader, mode fs.FileMode, objects func() error) error {
	dir := filepath.Dir(path)
	if err := f.makeDir(dir); err != nil {
		return err
	}
	staged, err := renameio.NewPendingFile(path, renameio.WithTempDir(dir), renameio.WithStaticPermissions(mode))
	if err != nil {
		return err
	}
	defer func() { _ = staged.Cleanup() }()
	if _, err = io.Copy(staged, from); err == nil && objects != nil {
		if err = staged.Sync(); err == nil {
			err = objects()
		}
	}
	if err == nil {
		err = staged.CloseAtomicallyReplace()
	}
	if err != nil {
		return err
	}
	return disk.SyncDir(dir)
}

func (f file) makeDir(dir string) error {
	if _, err := os.Stat(dir); dir == f.top || !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := f.makeDir(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return disk.SyncDir(filepath.Dir(dir))
}
