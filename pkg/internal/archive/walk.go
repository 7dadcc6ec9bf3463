package archive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// Shelves are the places that objects are read from. Either may be nil if the catalog lists nothing there.
type Shelves struct{ Store, Spool Opener }

// Open reads an object from its place.
func (s Shelves) Open(ctx context.Context, o catalog.Object) (io.ReadCloser, error) {
	if o.Local {
		return s.Spool.Open(ctx, o)
	}
	return s.Store.Open(ctx, o)
}

// Broken means that no sound segment holds a revision.
type Broken struct {
	// Good is the last revision that was read whole. It has no time if none was.
	Good catalog.Moment
	// Bad are the segments that were tried, and Cause their faults.
	Bad   catalog.Catalog
	Cause error
}

func (b *Broken) Error() string {
	if b.Cause == nil {
		return fmt.Sprintf("the segment with revision %d is missing", b.Good.Revision+1)
	}
	return fmt.Sprintf("revision %d cannot be read: %v", b.Good.Revision+1, b.Cause)
}

func (b *Broken) Unwrap() error { return b.Cause }

// walk is a place in a timeline's changes.
type walk struct {
	good catalog.Moment
	// sub is the next change within the revision after the good one, and link the running hash before it.
	sub  int64
	link segment.Link
}

// Walk shows each change after a revision and up to another once, whatever the segments' overlap.
// Where one is damaged it goes on in another that has the same revisions.
func Walk(ctx context.Context, from Opener, c catalog.Catalog, after, through int64, visit segment.Visitor) error {
	w := walk{good: catalog.Moment{Revision: after}}
	segments := c.Segments()
	broken := &Broken{}
	for w.good.Revision < through {
		next := w.good.Revision + 1
		holders := segments.Where(func(o catalog.Object) bool { return o.First <= next && next <= o.Last })
		if len(holders) == 0 {
			broken.Good = w.good
			return broken
		}
		// The store's times come from a leader, which was never catching up.
		o := slices.MaxFunc(holders, func(a, b catalog.Object) int {
			return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Last, b.Last))
		})
		var stop error
		err := w.read(ctx, from, o, min(o.Last, through), func(c *segment.Change) error { stop = visit(c); return stop })
		if stop != nil || ctx.Err() != nil {
			return cmp.Or(stop, context.Cause(ctx))
		}
		if w.good.Revision >= next {
			broken = &Broken{}
		}
		if err != nil {
			segments = segments.Where(func(other catalog.Object) bool { return other != o })
			broken.Bad = append(broken.Bad, o)
			broken.Cause = errors.Join(broken.Cause, fmt.Errorf("segment %s: %w", o.Name(), err))
		}
	}
	return nil
}

func rank(o catalog.Object) int {
	if o.Local {
		return 0
	}
	return 1
}

func (w *walk) read(ctx context.Context, from Opener, o catalog.Object, through int64, visit segment.Visitor) error {
	content, err := from.Open(ctx, o)
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	err = segment.Read(content, w.good.Revision+1, func(c *segment.Change) error {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case c.Revision != w.good.Revision+1:
			return fmt.Errorf("it holds revision %d in place of %d", c.Revision, w.good.Revision+1)
		case c.Sub < w.sub:
			return nil
		case w.link.Contradicts(c.Before):
			return errors.New("its running hash does not follow from the changes before it")
		}
		if c.At.Before(w.good.Time) {
			c.At = w.good.Time
		}
		if err := visit(c); err != nil {
			return err
		}
		w.link, w.sub = c.After, c.Sub+1
		if c.Ends {
			w.good, w.sub = catalog.Moment{Revision: c.Revision, Time: c.At}, 0
		}
		if w.good.Revision == through {
			return segment.ErrEnough
		}
		return nil
	})
	if errors.Is(err, segment.ErrEnough) {
		return nil
	}
	return cmp.Or(err, segment.ErrCut)
}

// Find reads the last revision of a stretch that was captured by a time.
func Find(ctx context.Context, from Opener, c catalog.Catalog, within catalog.Window, at time.Time) (m catalog.Moment, err error) {
	m = within.First
	for _, o := range c.Segments() {
		if o.First > m.Revision && o.Last <= within.Last.Revision && !o.From.After(at) {
			m = catalog.Moment{Revision: o.First - 1, Time: o.From}
		}
	}
	err = Walk(ctx, from, c, m.Revision, within.Last.Revision, func(c *segment.Change) error {
		if c.Revision > m.Revision && c.At.After(at) {
			return segment.ErrEnough
		}
		m = catalog.Moment{Revision: c.Revision, Time: c.At}
		return nil
	})
	if errors.Is(err, segment.ErrEnough) {
		err = nil
	}
	return m, err
}
