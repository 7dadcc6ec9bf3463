package spool

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// A segment is closed at this size or age. Only then is it synced: what a power cut takes of an open one is read from etcd again.
const (
	segmentBytes = 4 << 20
	segmentAge   = 10 * time.Minute
)

// Keeper is the one writer of a spool. It is safe for concurrent use.
type Keeper struct {
	Dir

	mu       sync.Mutex
	closed   catalog.Catalog
	timeline catalog.Timeline
	link     segment.Link
	file     *os.File
	writer   *segment.Writer
}

// Begin reads the folder afresh, closes what was left open, and returns the last revision that it has of a timeline, or 0.
func (k *Keeper) Begin(timeline catalog.Timeline) (last int64, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.drop()
	k.timeline, k.link = timeline, segment.Link{}
	k.closed, err = k.list(k.settle)
	return k.closed.On(timeline).Newest().Last, err
}

// drop leaves the open segment for the next Begin to settle.
func (k *Keeper) drop() {
	if k.file != nil {
		_ = k.file.Close()
	}
	k.file, k.writer = nil, nil
}

// settle gives an open segment its name, less what is not whole.
func (k *Keeper) settle(file string, o catalog.Object) error {
	if o.Size == 0 {
		return os.Remove(file)
	}
	f, err := os.OpenFile(file, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(f.Truncate(o.Size), f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(file, k.path(o))
}

func (k *Keeper) current() catalog.Object {
	return catalog.Object{Timeline: k.timeline, Level: catalog.Fresh, Extent: k.writer.Whole, Size: k.writer.Size, Local: true}
}

// Add takes the next change. After an error, or a revision that broke off, it takes none until Begin.
func (k *Keeper) Add(c *segment.Change) (err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.file == nil {
		name := k.stem(k.timeline, c.Revision) + openSuffix
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			return err
		}
		if k.file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600); err != nil {
			return err
		}
		k.writer = segment.NewWriter(k.file, k.link)
	}
	if err := k.writer.Add(c); err != nil {
		return err
	}
	return k.rotate(c.At)
}

// Flush makes all that was added readable. Nothing else had changed by the given time, which may be zero.
func (k *Keeper) Flush(quiet time.Time) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.file == nil {
		return nil
	}
	k.writer.Quiet(quiet)
	if err := k.writer.Flush(); err != nil {
		return err
	}
	return k.rotate(k.writer.Whole.Until)
}

func (k *Keeper) rotate(now time.Time) error {
	o := k.current()
	if !k.writer.Settled() || o.Size < segmentBytes && now.Sub(o.From) < segmentAge {
		return nil
	}
	return k.close()
}

func (k *Keeper) close() error {
	o, name := k.current(), k.file.Name()
	k.link = k.writer.Link()
	k.drop()
	err := k.settle(name, o)
	if err == nil && o.Size > 0 {
		k.closed = catalog.Join(k.closed, []catalog.Object{o})
	}
	return err
}

// End closes the open segment.
func (k *Keeper) End() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.file == nil {
		return nil
	}
	return errors.Join(k.writer.Flush(), k.close())
}

// Objects is List without a look at the disk.
func (k *Keeper) Objects() catalog.Catalog {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.file == nil || k.writer.Size == 0 {
		return slices.Clone(k.closed)
	}
	return catalog.Join(k.closed, []catalog.Object{k.current()})
}

// Delete removes closed segments.
func (k *Keeper) Delete(objects catalog.Catalog) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, o := range objects {
		if k.file != nil && o.Timeline == k.timeline && o.First == k.writer.Whole.First {
			// The open one is left for another time while a revision is half written.
			if err := k.writer.Flush(); err != nil {
				return err
			} else if !k.writer.Settled() {
				continue
			}
			o = k.current()
			if err := k.close(); err != nil {
				return err
			}
		}
		if err := os.Remove(k.path(o)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		k.closed = slices.DeleteFunc(k.closed, func(kept catalog.Object) bool { return kept == o })
		// These go only with a timeline's last segment.
		if dir := filepath.Dir(k.path(o)); os.Remove(dir) == nil {
			_ = os.Remove(filepath.Dir(dir))
		}
	}
	return nil
}

// Surplus picks the oldest segments that must go for a spool to keep within a size and an age.
func Surplus(c catalog.Catalog, size int64, since time.Time) catalog.Catalog {
	byAge, total := slices.Clone(c), c.Size()
	slices.SortStableFunc(byAge, func(a, b catalog.Object) int { return a.Until.Compare(b.Until) })
	n := 0
	for ; n < len(byAge) && (total > size || byAge[n].Until.Before(since)); n++ {
		total -= byAge[n].Size
	}
	return byAge[:n]
}
