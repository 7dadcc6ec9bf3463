package intake

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync/atomic"
	"syscall"

	"github.com/klauspost/compress/gzip"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

const (
	// maxUnpacked is a little over the largest quota, which a database can overshoot.
	maxUnpacked = 34 << 30
	// maxSurplus is far more than bbolt allocates beyond its last page.
	maxSurplus = 1 << 30
	// maxArchive is more than backup.ReadArchive accepts.
	maxArchive = 128 << 20
	// chunk is how much is written between two looks at the disk.
	chunk = 4 << 20
)

var (
	errTooLarge = fmt.Errorf("it unpacks to over %d GiB, which is more than etcd can hold", maxUnpacked>>30)
	errSurplus  = errors.New("it is far longer than its head says, so it is damaged")

	free = disk.Free
)

// scratchError is no fault of the backup.
type scratchError struct{ error }

func unusable(f file, err error) error {
	switch {
	case errors.As(err, new(scratchError)), errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("unpacking %s: %w", f.label, err)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%s is unusable: it is cut short (%w)", f.label, err)
	}
	return fmt.Errorf("%s is unusable: %w", f.label, err)
}

// plainSnapshot returns the path of a snapshot's database.
func (o Options) plainSnapshot(ctx context.Context, f file) (string, error) {
	packed := len(f.packing) > 0
	size, limit, tooLong := f.size, int64(maxUnpacked), errTooLarge
	switch {
	case f.kind == foreign:
		return "", errors.New("only gzip, zstd, xz and tar are read, so unpack it first")
	case !packed && !f.inTar:
		return f.name, nil
	case !packed:
	case f.fault != nil:
		return "", f.fault
	case f.kind != database && f.kind != empty:
		return "", errors.New("what it unpacks to is damaged, or is no etcd snapshot")
	default:
		if size = f.declared; size+maxSurplus < limit {
			limit, tooLong = size+maxSurplus, errSurplus
		}
	}
	if size > maxUnpacked {
		return "", errTooLarge
	}
	return o.write(f, "snapshot-*.db", size, func(to io.Writer) error {
		content, err := unpacked(ctx, f)
		if err != nil {
			return err
		}
		return drain(to, content, limit, tooLong)
	})
}

// gzippedArchive returns the path of an archive in the form that a backup writes.
func (o Options) gzippedArchive(ctx context.Context, f file) (string, error) {
	// What is no tar at all is left for backup.ReadArchive to refuse.
	noTar := len(f.packing) == 0 && f.kind != resources && f.kind != otherTar
	asItIs := noTar || slices.Equal(f.packing, []string{gzipType})
	if asItIs && !f.inTar {
		return f.name, nil
	}
	tooLong := fmt.Errorf("it unpacks to over %d MiB", maxArchive>>20)
	return o.write(f, "resources-*.tar.gz", min(f.size, maxArchive), func(to io.Writer) error {
		if asItIs {
			content, err := f.open()
			if err != nil {
				return err
			}
			return drain(to, content, maxArchive, tooLong)
		}
		content, err := unpacked(ctx, f)
		if err != nil {
			return err
		}
		zipped := gzip.NewWriter(to)
		if err := drain(zipped, content, maxArchive, tooLong); err != nil {
			return err
		}
		return zipped.Close()
	})
}

func drain(to io.Writer, from io.ReadCloser, limit int64, tooLong error) error {
	defer func() { _ = from.Close() }()
	n, err := io.CopyBuffer(to, io.LimitReader(from, limit+1), make([]byte, 1<<20))
	if n > limit {
		return tooLong
	}
	return err
}

// write fills a new file in the scratch folder, and leaves none if it fails.
func (o Options) write(f file, pattern string, size int64, fill func(io.Writer) error) (string, error) {
	if _, err := o.spare(size); err != nil {
		return "", err
	}
	if err := os.MkdirAll(o.Scratch, 0o700); err != nil {
		return "", scratchError{err}
	}
	out, err := os.CreateTemp(o.Scratch, pattern)
	if err != nil {
		return "", scratchError{err}
	}
	w := &sparing{Options: o, to: out}
	err = o.Log.Measured("Unpacking "+f.label, func() (int64, int64) { return w.written.Load(), size }, func() error { return fill(w) })
	if err = errors.Join(err, out.Close()); err != nil {
		_ = os.Remove(out.Name())
		return "", err
	}
	return out.Name(), nil
}

const makeRoom = "free some space there, or give --scratch-dir"

// spare returns how much can be written, or an error if that is less than need.
func (o Options) spare(need int64) (int64, error) {
	has, err := free(o.Scratch)
	if err != nil {
		return 0, scratchError{err}
	}
	if has-o.Reserve < need {
		return 0, scratchError{fmt.Errorf("%s has %s free and needs %s; %s", o.Scratch, cluster.Bytes(has), cluster.Bytes(need+o.Reserve), makeRoom)}
	}
	return has - o.Reserve, nil
}

// sparing keeps the reserve while it writes: a declared size can be wrong, and etcd may share the disk.
type sparing struct {
	Options
	to      io.Writer
	allowed int64
	written atomic.Int64
}

func (s *sparing) Write(p []byte) (int, error) {
	if s.allowed < int64(len(p)) {
		spare, err := s.spare(int64(len(p)))
		if err != nil {
			return 0, err
		}
		s.allowed = min(spare, chunk)
	}
	n, err := s.to.Write(p)
	s.allowed -= int64(n)
	s.written.Add(int64(n))
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
		err = scratchError{fmt.Errorf("%w; %s", err, makeRoom)}
	}
	return n, err
}
