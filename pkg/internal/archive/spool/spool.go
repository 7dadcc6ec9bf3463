// Package spool keeps the newest changes on a voter's own disk, under the names that a store gives them.
// The segment that is being written is named for its first revision alone.
package spool

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

const openSuffix = "-open"

// Dir is a spool. Any number of programs may read it while its Keeper writes.
type Dir string

func (d Dir) path(o catalog.Object) string { return filepath.Join(string(d), o.Name()) }

// stem is how all names of a segment begin.
func (d Dir) stem(timeline catalog.Timeline, first int64) string {
	return filepath.Join(string(d), timeline.String(), string(catalog.Fresh), fmt.Sprintf("%019d", first))
}

// Scratch is for files that are on their way to the store, and for drills.
func (d Dir) Scratch() string { return filepath.Join(string(d), "scratch") }

// List gives the segments of all timelines, the one that is being written as far as it is whole.
func (d Dir) List() (catalog.Catalog, error) {
	return d.list(func(string, catalog.Object) error { return nil })
}

// list also shows each open segment, with a zero size if it holds nothing.
func (d Dir) list(open func(file string, o catalog.Object) error) (c catalog.Catalog, err error) {
	top := os.DirFS(string(d))
	timelines, err := fs.ReadDir(top, ".")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, timeline := range timelines {
		folder := path.Join(timeline.Name(), string(catalog.Fresh))
		entries, listErr := fs.ReadDir(top, folder)
		if listErr != nil && timeline.IsDir() && !errors.Is(listErr, fs.ErrNotExist) {
			return nil, listErr
		}
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			first, isOpen := strings.CutSuffix(name, openSuffix)
			if isOpen {
				name = fmt.Sprintf("%s-%019d.%013d-%013d", first, 0, 0, 0)
			}
			o, ours := catalog.Parse(name, 0)
			if !ours {
				continue
			}
			o.Local = true
			if isOpen {
				o = d.measure(o)
				err = errors.Join(err, open(filepath.Join(string(d), folder, entry.Name()), o))
			} else if info, err := entry.Info(); err == nil {
				o.Size = info.Size()
			}
			if o.Size > 0 {
				c = append(c, o)
			}
		}
	}
	return catalog.Join(c), err
}

func (d Dir) measure(o catalog.Object) catalog.Object {
	if file, err := d.open(o); err == nil {
		defer func() { _ = file.Close() }()
		o.Extent, o.Size = segment.Measure(file)
	}
	return o
}

// open follows a segment that has been closed, and so renamed, since it was listed.
func (d Dir) open(o catalog.Object) (*os.File, error) {
	stem := d.stem(o.Timeline, o.First)
	for _, name := range []string{d.path(o), stem + openSuffix} {
		if file, err := os.Open(name); !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	entries, err := os.ReadDir(filepath.Dir(stem))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), filepath.Base(stem)) {
			return os.Open(filepath.Join(filepath.Dir(stem), entry.Name()))
		}
	}
	return nil, errors.Join(fs.ErrNotExist, err)
}

// Open reads a segment as far as it was listed.
func (d Dir) Open(_ context.Context, o catalog.Object) (io.ReadCloser, error) {
	file, err := d.open(o)
	if err != nil {
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{io.LimitReader(file, o.Size), file}, nil
}
