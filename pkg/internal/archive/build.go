package archive

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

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
		text += fmt.Sprintf("\nThe next changes were captured late, at %s, so some may be from before the time that you gave. "+
			"Another master may know better", cluster.Clock(b.Unsure))
	}
	return text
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

// FromMember goes back or forward from a member's own database, by the changes that Catalog.Spooled has picked.
func (b Builder) FromMember(ctx context.Context, database string, spooled catalog.Catalog, t catalog.Target) (Built, error) {
	run := spooled.LastStretch()
	m := run.Last
	var err error
	var unsure time.Time
	if t.Revision != 0 {
		m = catalog.Moment{Revision: t.Revision, Time: run.First.Time}
		err = Walk(ctx, b, spooled, max(t.Revision-1, run.First.Revision), t.Revision, func(c *segment.Change) error {
			m.Time = c.At
			return nil
		})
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
	route := catalog.Route{Timeline: spooled[0].Timeline, Objects: spooled, Through: m.Revision}
	// A power cut takes the end of a spool, and not that of the database.
	built, err := b.fold(ctx, route, fold.Job{Base: database, First: run.First.Revision, NeverBack: t.Latest()}, m)
	built.Unsure = unsure
	return built, err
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
		switch {
		case c.Revision <= m.Revision:
			return false
		case route.Time.IsZero() || !c.At.After(route.Time):
			built.Moment = catalog.Moment{Revision: c.Revision, Time: c.At}
			return false
		case c.Late:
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
	var broken *Broken
	if errors.As(err, &broken) && Outage(broken) {
		return built, tryAgain(err)
	}
	if broken != nil && broken.Good.Revision >= m.Revision-1 && len(route.Bases) > 0 {
		good := catalog.Moment{Revision: broken.Good.Revision, Time: cmp.Or(broken.Good.Time, m.Time)}
		return built, fmt.Errorf("%w. The last good moment is %s; give --to-revision %d", err, good, good.Revision)
	}
	built.Moment.Revision = max(built.Moment.Revision, result.Revision)
	built.Keys = result.Keys
	built.Dropped = max(built.End.Revision-result.Revision, 0)
	if result.Checked {
		built.CheckedAt = job.Check.Revision
	}
	return built, err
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
