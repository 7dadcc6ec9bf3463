package archive

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/fold"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
	"github.com/quorate-io/quorate/pkg/progress"
)

// Builder makes an ordinary backup of a past moment. It writes nothing outside Dir.
type Builder struct {
	Shelves
	// Dir is scratch space, which the caller removes.
	Dir string
	Log *progress.Log
	// Live, if set, is the cluster's hash at the route's end. The snapshot then keeps the history that this covers.
	Live fold.Hash
}

// Built is that backup.
type Built struct {
	Snapshot string `json:"-"`
	// Resources is empty if the archive has no files of the static pods.
	Resources string         `json:"-"`
	Timeline  string         `json:"timeline"`
	Moment    catalog.Moment `json:"moment"`
	Keys      int            `json:"keys"`
	// CheckedAt is the revision at which the records had etcd's own hash, or 0 if none was recorded on the way.
	CheckedAt int64 `json:"checkedAt,omitempty"`
	// Dropped counts the later revisions that the archive knows of, up to End.
	Dropped int64          `json:"droppedRevisions"`
	End     catalog.Moment `json:"end"`
	// Unsure is set if the next changes were captured late, at this time, and may be from before the target.
	Unsure time.Time `json:"unsureUntil,omitzero"`
}

// Describe says which moment it is, and what is dropped.
func (b Built) Describe() string {
	text := fmt.Sprintf("The moment is %s, with %d keys", b.Moment, b.Keys)
	if b.CheckedAt != 0 {
		text += fmt.Sprintf("\nAt revision %d its records have the hash that etcd had", b.CheckedAt)
	}
	if b.Dropped > 0 {
		text += fmt.Sprintf("\nIt drops the %d revisions that follow, up to %s, and all that is written after that", b.Dropped, b.End)
	} else {
		text += "\nIt is the last that the archive has, and drops all that was written after it"
	}
	if !b.Unsure.IsZero() {
		text += fmt.Sprintf("\nThe next changes were captured late, at %s, so some may be from before the time that you gave. Another master may know better", cluster.Clock(b.Unsure))
	}
	return text
}

// Listing lists a store that must hold something.
func (v *Vault) Listing(ctx context.Context) (catalog.Catalog, error) {
	c, err := v.List(ctx)
	if err == nil && len(c) == 0 {
		err = fmt.Errorf("%s holds no archive of cluster %s. Either the kit is another cluster's or store's, or no base has been uploaded yet", v.Kit.Store.Address, v.Kit.Cluster)
	}
	return c, err
}

// Build follows a route.
func (b Builder) Build(ctx context.Context, route catalog.Route) (Built, error) {
	if err := os.MkdirAll(b.Dir, 0o700); err != nil {
		return Built{}, err
	}
	b.secure(ctx, route)
	base, file, err := b.FetchBase(ctx, route.Bases)
	if err != nil {
		return Built{}, err
	}
	job := fold.Job{Base: file, Check: b.Live, History: b.Live.Revision != 0}
	if o, ok := route.Latest(catalog.Hash); ok && !job.History && o.Last >= base.Last {
		if job.Check, err = Load[fold.Hash](ctx, b, o); err != nil {
			b.Log.Sayf("WARNING: etcd's own hash is not compared: %v", err)
		}
	}
	built, err := b.fold(ctx, route, job, catalog.Moment{Revision: base.Last, Time: base.Until})
	if err = errors.Join(err, os.Remove(file)); err != nil {
		return built, err
	}
	route.Through = built.Moment.Revision
	built.Resources, err = b.FetchFiles(ctx, route)
	return built, err
}

// secure fetches the segments that a running cluster may merge away while the base is fetched. The walk reports what fails here.
func (b Builder) secure(ctx context.Context, route catalog.Route) {
	for _, o := range route.Objects.Of(catalog.Fresh, catalog.Minutes).Without(route.Objects.Covered()) {
		if len(route.Bases) > 0 && o.Last > route.Bases[0].First && o.First <= route.Through && !o.Local && Outage(Copy(ctx, b.Cache(), o, io.Discard)) {
			return
		}
	}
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

// FromMember goes back or forward from a member's own database, by the changes that Catalog.Spooled has picked.
func (b Builder) FromMember(ctx context.Context, database string, spooled catalog.Catalog, t catalog.Target) (Built, error) {
	runs := spooled.Stretches()
	run := runs[len(runs)-1]
	m, route := run.Last, catalog.Route{Timeline: spooled[0].Timeline, Objects: spooled}
	var err error
	var unsure time.Time
	if t.Revision != 0 {
		m = catalog.Moment{Revision: t.Revision, Time: run.First.Time}
		err = Walk(ctx, b, spooled, max(t.Revision-1, run.First.Revision), t.Revision, func(c *segment.Change) error { m.Time = c.At; return nil })
	} else if !t.Latest() {
		m, err = Find(ctx, b, spooled, run, t.Time)
		err = cmp.Or(err, Walk(ctx, b, spooled, m.Revision, min(m.Revision+1, run.Last.Revision), func(c *segment.Change) error {
			if c.Late {
				unsure = c.At
			}
			return nil
		}))
	}
	if err = errors.Join(err, os.MkdirAll(b.Dir, 0o700)); err != nil {
		return Built{}, err
	}
	route.Through = m.Revision
	// A power cut takes the end of a spool, and not that of the database.
	built, err := b.fold(ctx, route, fold.Job{Base: database, First: run.First.Revision, NeverBack: t.Latest()}, m)
	built.Unsure = unsure
	return built, err
}

// FetchBase takes the first base that is sound.
func (b Builder) FetchBase(ctx context.Context, bases []catalog.Object) (base catalog.Object, file string, err error) {
	file = filepath.Join(b.Dir, "base.db")
	for _, base = range bases {
		var read counter
		failure := b.Log.Measured("Fetching the base of "+cluster.Clock(base.Until), func() (int64, int64) { return read.Load(), base.Size }, func() error {
			packed, err := b.Open(ctx, base)
			if err != nil {
				return err
			}
			defer func() { _ = packed.Close() }()
			return save(file, func(to io.Writer) error {
				plain, err := zstd.NewReader(io.TeeReader(cancellable{ctx, packed}, &read), zstd.WithDecoderConcurrency(1))
				if err == nil {
					defer plain.Close()
					_, err = io.Copy(to, plain)
				}
				return err
			})
		})
		if failure == nil {
			return base, file, nil
		} else if ctx.Err() != nil {
			return base, "", context.Cause(ctx)
		} else if Outage(failure) {
			return base, "", tryAgain(failure)
		}
		err = errors.Join(err, fmt.Errorf("base %s cannot be read: %w", base.Name(), failure))
		b.Log.Sayf("WARNING: that base cannot be read: %v", failure)
	}
	return base, "", fmt.Errorf("%w. There is no good moment up to that one", err)
}

// fold starts from a moment that is known to be good.
func (b Builder) fold(ctx context.Context, route catalog.Route, job fold.Job, m catalog.Moment) (Built, error) {
	built := Built{Snapshot: filepath.Join(b.Dir, "snapshot.db"), Timeline: route.Timeline.String(), Moment: m, End: route.Objects.End()}
	cache := b.Cache()
	job.Out, job.Revision = built.Snapshot, route.Through
	job.Changes = func(ctx context.Context, after, through int64, visit segment.Visitor) error {
		return Walk(ctx, cache, route.Objects, after, through, visit)
	}
	job.End = func(c *segment.Change) bool {
		if c.Revision <= m.Revision {
			return false
		} else if route.Time.IsZero() || !c.At.After(route.Time) {
			built.Moment = catalog.Moment{Revision: c.Revision, Time: c.At}
			return false
		} else if c.Late {
			built.Unsure = c.At
		}
		return true
	}
	var result fold.Result
	err := b.Log.Step("Applying the changes", func() (err error) {
		if result, err = job.Run(ctx); err == nil {
			err = appendSum(built.Snapshot)
		}
		return errors.Join(err, os.RemoveAll(cache.dir))
	})
	if broken := (*Broken)(nil); errors.As(err, &broken) && Outage(broken) {
		return built, tryAgain(err)
	} else if broken != nil && broken.Good.Revision >= m.Revision-1 && len(route.Bases) > 0 {
		good := catalog.Moment{Revision: broken.Good.Revision, Time: cmp.Or(broken.Good.Time, m.Time)}
		return built, fmt.Errorf("%w. The last good moment is %s; give --to-revision %d", err, good, good.Revision)
	}
	built.Moment.Revision = max(built.Moment.Revision, result.Revision)
	if built.Keys, built.Dropped = result.Keys, max(built.End.Revision-result.Revision, 0); result.Checked {
		built.CheckedAt = job.Check.Revision
	}
	return built, err
}

func tryAgain(outage error) error {
	return fmt.Errorf("%w. That is a fault of the store and not of the archive, so run this again", outage)
}

// appendSum makes a snapshot of a database.
func appendSum(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	sum := sha256.New()
	if _, err = io.Copy(sum, file); err == nil {
		_, err = file.Write(sum.Sum(nil))
	}
	return errors.Join(err, file.Sync(), file.Close())
}

func save(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 1<<20)
	return errors.Join(fill(buffered), buffered.Flush(), file.Close())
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
