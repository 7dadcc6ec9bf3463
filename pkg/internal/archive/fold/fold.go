package fold

import (
	"context"
	"errors"
	"fmt"

	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// Changes shows every change of the revisions after one and up to another. Each call shows the same.
type Changes func(ctx context.Context, after, through int64, visit segment.Visitor) error

// Job is one database to build.
type Job struct {
	// Base is a snapshot or a stopped member's database, and Out a file that does not exist.
	Base, Out string
	Changes   Changes
	// Revision is where to go. End, if set, may stop the way forward before a revision.
	Revision int64
	End      func(*segment.Change) bool
	// First, if set, is the revision after which Changes begin. The way back looks there for leases that have ended since.
	First int64
	// NeverBack stays at a base that is past the revision.
	NeverBack bool
	// Check, if set, is compared on the way forward. With History, the result keeps enough to have that hash itself.
	Check   Hash
	History bool
}

// Result is what was built.
type Result struct {
	Revision int64
	Keys     int
	// Checked is true if the records have etcd's own hash at the Check's revision.
	Checked bool
}

// ErrDiffers means that the records are not those that etcd had.
var ErrDiffers = errors.New("base and changes do not give the hash that etcd had")

// Run goes forward from a base that is older than the revision, and back from one that is newer.
func (j Job) Run(ctx context.Context) (r Result, err error) {
	err = read(j.Base, func(base source) error {
		if j.NeverBack {
			j.Revision = max(j.Revision, base.revision())
		}
		if base.revision() > j.Revision {
			r, err = j.back(ctx, base)
		} else {
			r, err = j.forward(ctx, base)
		}
		return err
	})
	return r, err
}

func (j Job) forward(ctx context.Context, base source) (r Result, err error) {
	start := base.revision()
	pass := func(visit func(*segment.Change, uint64) error) error {
		next := cancellable(ctx, numbered(visit))
		if err := base.each(start, next); err != nil {
			return err
		}
		return j.Changes(ctx, start, j.Revision, next)
	}
	// A base that was compacted later than the hash was taken has lost records that it covers.
	if base.compacted() > max(j.Check.Compacted, 0) {
		j.Check.Revision = 0
	}
	live, check := index{}, newHasher(j.Check)
	r.Revision = start
	if err := pass(func(c *segment.Change, n uint64) error {
		if c.Revision > r.Revision && j.End != nil && j.End(c) {
			return segment.ErrEnough
		}
		r.Revision = max(r.Revision, c.Revision)
		live.note(c, n)
		check.note(c, n)
		return nil
	}); err != nil && !errors.Is(err, segment.ErrEnough) {
		return r, err
	}
	j.Revision, r.Keys = r.Revision, len(live)
	// With no live key etcd hashes whatever its compaction has not removed yet.
	r.Checked = check.Revision <= r.Revision && len(check.live) > 0
	// The last revision stays whole, as after etcd's own compaction, so that the database shows where it ends.
	compacted, keepAfter := r.Revision, r.Revision-1
	if j.History {
		compacted, keepAfter = j.Check.Compacted, j.Check.Compacted
	}
	return r, write(j.Out, base, func(out *output) (int64, error) {
		err := pass(func(c *segment.Change, n uint64) error {
			check.add(c, n)
			if c.Revision > keepAfter || live.last(c, n) {
				return out.put(c)
			}
			return nil
		})
		if err == nil && r.Checked && check.crc.Sum32() != check.Sum {
			err = fmt.Errorf("%w at revision %d", ErrDiffers, check.Revision)
		}
		return compacted, err
	})
}

// revived keeps the places of records that come back apart from any that the base has. Their own are not known.
const revived = 1 << 40

// back takes from the changes what a compaction has removed from the base: each key as it was before its first change.
func (j Job) back(ctx context.Context, base source) (Result, error) {
	r := Result{Revision: j.Revision}
	err := write(j.Out, base, func(out *output) (int64, error) {
		changed, lives := map[name]bool{}, map[int64]int64{}
		noteLife := func(c *segment.Change) { lives[c.Lease] = max(lives[c.Lease], c.TTL) }
		if err := j.Changes(ctx, j.Revision, base.compacted(), func(c *segment.Change) error {
			noteLife(c)
			if changed[nameOf(c.Key)] {
				return nil
			}
			changed[nameOf(c.Key)] = true
			was, err := replaced(c)
			if was == nil {
				return err
			}
			r.Keys++
			return out.put(&segment.Change{Revision: was.ModRevision, Sub: revived + int64(r.Keys), Record: c.Previous, Lease: was.Lease})
		}); err != nil {
			return 0, err
		}
		unchanged := func(key []byte) bool { return !changed[nameOf(key)] }
		err := base.live(ctx, j.Revision, unchanged, func(c *segment.Change) error {
			r.Keys++
			return out.put(c)
		})
		ended := false
		for id := range out.lives {
			ended = ended || lives[id] == 0 && base.life(id) == 0
		}
		if err == nil && ended && j.First != 0 {
			err = j.Changes(ctx, j.First, j.Revision, func(c *segment.Change) error { noteLife(c); return nil })
		}
		for id := range out.lives {
			out.lives[id] = lives[id]
		}
		return out.last, err
	})
	return r, err
}

// replaced is the key as it was before a change, or nil if that created it.
func replaced(c *segment.Change) (*mvccpb.KeyValue, error) {
	var now, was mvccpb.KeyValue
	if err := errors.Join(now.Unmarshal(c.Record), was.Unmarshal(c.Previous)); err != nil || now.Version == 1 {
		return nil, err
	}
	if was.ModRevision == 0 {
		return nil, fmt.Errorf("what revision %d replaced was compacted before it could be captured", c.Revision)
	}
	return &was, nil
}

func cancellable(ctx context.Context, visit segment.Visitor) segment.Visitor {
	return func(c *segment.Change) error {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return visit(c)
	}
}
