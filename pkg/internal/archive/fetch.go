package archive

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/klauspost/compress/zstd"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
)

// FetchBase takes the first base that is sound.
func (b Builder) FetchBase(ctx context.Context, bases []catalog.Object) (base catalog.Object, file string, err error) {
	file = filepath.Join(b.Dir, "base.db")
	for _, base = range bases {
		var read counter
		measure := func() (done, total int64) { return read.Load(), base.Size }
		failure := b.Log.Measured("Fetching the base of "+cluster.Clock(base.Until), measure, func() error { return b.unpack(ctx, base, file, &read) })
		switch {
		case failure == nil:
			return base, file, nil
		case ctx.Err() != nil:
			return base, "", context.Cause(ctx)
		case Outage(failure):
			return base, "", tryAgain(failure)
		}
		err = errors.Join(err, fmt.Errorf("base %s cannot be read: %w", base.Name(), failure))
		b.Log.Sayf("WARNING: that base cannot be read: %v", failure)
	}
	return base, "", fmt.Errorf("%w. There is no good moment up to that one", err)
}

func (b Builder) unpack(ctx context.Context, base catalog.Object, file string, read *counter) error {
	packed, err := b.Open(ctx, base)
	if err != nil {
		return err
	}
	defer func() { _ = packed.Close() }()
	return save(file, func(to io.Writer) error {
		plain, err := zstd.NewReader(io.TeeReader(cancellable{ctx, packed}, read), zstd.WithDecoderConcurrency(1))
		if err != nil {
			return err
		}
		defer plain.Close()
		_, err = io.Copy(to, plain)
		return err
	})
}

// FetchFiles gives the path of the static pods' files at a route's end, or none if the archive has none.
func (b Builder) FetchFiles(ctx context.Context, route catalog.Route) (string, error) {
	o, ok := route.Latest(catalog.Files)
	if !ok {
		return "", nil
	}
	path := filepath.Join(b.Dir, "static_kuberesources.tar.gz")
	if err := save(path, func(to io.Writer) error { return Copy(ctx, b, o, to) }); err != nil {
		return "", fmt.Errorf("the static pods' files in %s cannot be read: %w. Remove that object to go on with older ones", o.Name(), err)
	}
	return path, nil
}

// secure fetches the segments that a running cluster may merge away while the base is fetched. The walk reports what fails here.
func (b Builder) secure(ctx context.Context, route catalog.Route) {
	if len(route.Bases) == 0 {
		return
	}
	for _, o := range route.Objects.Of(catalog.Fresh, catalog.Minutes).Without(route.Objects.Covered()) {
		onTheWay := o.Last > route.Bases[0].First && o.First <= route.Through
		if !onTheWay || o.Local {
			continue
		}
		if err := Copy(ctx, b.Cache(), o, io.Discard); Outage(err) {
			return
		}
	}
}

func tryAgain(outage error) error {
	return fmt.Errorf("%w. That is a fault of the store and not of the archive, so run this again", outage)
}

// Cache fetches each object of a store once. The changes are read twice, and a live archiver may merge them away in between.
type Cache struct {
	Shelves
	dir string
}

// Cache is below the Builder's folder.
func (b Builder) Cache() Cache { return Cache{b.Shelves, filepath.Join(b.Dir, "segments")} }

// Open reads an object.
func (c Cache) Open(ctx context.Context, o catalog.Object) (io.ReadCloser, error) {
	if o.Local {
		return c.Shelves.Open(ctx, o)
	}
	path := filepath.Join(c.dir, strings.ReplaceAll(o.Name(), "/", "_"))
	if file, err := os.Open(path); err == nil {
		return file, nil
	}
	if err := os.MkdirAll(c.dir, 0o700); err != nil {
		return nil, err
	}
	if err := save(path, func(to io.Writer) error { return Copy(ctx, c.Shelves, o, to) }); err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return os.Open(path)
}

func save(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 1<<20)
	return errors.Join(fill(buffered), buffered.Flush(), file.Close())
}

type counter struct{ atomic.Int64 }

func (c *counter) Write(p []byte) (int, error) {
	c.Add(int64(len(p)))
	return len(p), nil
}

// cancellable stops the reading of a file, which takes no context.
type cancellable struct {
	ctx context.Context
	io.Reader
}

func (c cancellable) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.Reader.Read(p)
}
