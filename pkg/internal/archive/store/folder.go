package store

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
)

const (
	partPrefix = ".partial-"
	// abandonedAfter is far beyond the longest silence of a write that lives.
	abandonedAfter = 24 * time.Hour
)

type folder struct{ root, path string }

// open makes an error of a link that leads out of the root: it would end in the container's own files.
func (f folder) open() (*os.Root, error) {
	if f.root == "" {
		name := filepath.FromSlash(f.path)
		// A Windows path has a slash before its drive.
		if filepath.VolumeName(name[1:]) != "" {
			name = name[1:]
		}
		return os.OpenRoot(name)
	}
	host, err := os.OpenRoot(f.root)
	if err != nil {
		return nil, err
	}
	defer func() { _ = host.Close() }()
	return host.OpenRoot(f.path[1:])
}

// within opens the folder for each call, since a share can be mounted again.
func (f folder) within(work func(*os.Root) error) error {
	top, err := f.open()
	if err != nil {
		return health.StoreMissing.Saying("the folder %s cannot be opened (%v); mount it, and name it without links", f.path, cause(err))
	}
	defer func() { _ = top.Close() }()
	switch err := work(top); {
	case err == nil || errors.Is(err, fs.ErrNotExist) || !errors.As(err, new(syscall.Errno)):
		return err
	case errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT):
		return health.StoreFull.Saying("the folder %s is full; give it more room", f.path)
	case errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS):
		return health.StoreRefused.Saying("the folder %s refuses us (%v); root must be able to read and write there", f.path, cause(err))
	default:
		return health.StoreFailed.Saying("the folder %s: %v", f.path, cause(err))
	}
}

// cause leaves out the file's name, which changes from try to try.
func cause(err error) error {
	if failed := (*fs.PathError)(nil); errors.As(err, &failed) {
		return failed.Err
	}
	return err
}

func (f folder) Claim(_ context.Context, name string) error {
	return f.within(func(top *os.Root) error { return top.MkdirAll(name, 0o700) })
}

func (f folder) claimed(top *os.Root, name string) error {
	first, _, _ := strings.Cut(name, "/")
	_, err := top.Stat(first)
	if errors.Is(err, fs.ErrNotExist) {
		return health.StoreMissing.Saying("the folder %s holds nothing of this cluster, so it is not mounted or is not this archive's", f.path)
	}
	return err
}

func (f folder) Put(_ context.Context, name string, content io.Reader, _ int64) error {
	return f.within(func(top *os.Root) error {
		if err := f.claimed(top, name); err != nil {
			return err
		}
		if err := top.MkdirAll(path.Dir(name), 0o700); err != nil {
			return err
		}
		part := path.Join(path.Dir(name), partPrefix+rand.Text())
		file, err := top.OpenFile(part, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		// This fails once the file has its name.
		defer func() { _ = top.Remove(part) }()
		_, err = io.Copy(file, content)
		if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
			return err
		}
		if err := top.Rename(part, name); err != nil {
			return err
		}
		dir, err := top.Open(path.Dir(name))
		if err != nil {
			return err
		}
		return errors.Join(dir.Sync(), dir.Close())
	})
}

func (f folder) Get(_ context.Context, name string) (content io.ReadCloser, err error) {
	err = f.within(func(top *os.Root) error {
		file, err := top.Open(name)
		if err == nil {
			content = file
		}
		return err
	})
	return content, err
}

func (f folder) List(_ context.Context, dir string) (map[string]int64, error) {
	sizes := map[string]int64{}
	return sizes, f.within(func(top *os.Root) error {
		if err := f.claimed(top, dir); err != nil {
			return err
		}
		return fs.WalkDir(top.FS(), dir, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			switch info, err := entry.Info(); {
			case errors.Is(err, fs.ErrNotExist):
			case err != nil:
				return err
			case !strings.HasPrefix(entry.Name(), partPrefix):
				sizes[strings.TrimPrefix(name, dir+"/")] = info.Size()
			case time.Since(info.ModTime()) > abandonedAfter:
				// A reader may lack the right, and the archiver lists too.
				_ = top.Remove(name)
			}
			return nil
		})
	})
}

func (f folder) Delete(_ context.Context, name string) error {
	return f.within(func(top *os.Root) error {
		if err := top.Remove(name); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}
