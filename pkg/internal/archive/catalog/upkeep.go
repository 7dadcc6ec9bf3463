package catalog

import (
	"slices"
	"time"
)

const (
	// maxMerge bounds the scratch space that a merge takes.
	maxMerge = 256 << 20
	// minGrowth keeps a small database from being copied again and again.
	minGrowth = 64 << 20
)

// Unsent is the first run of revisions that the spool has and the store needs. Both are of one timeline.
func Unsent(stored, spooled Catalog) (first, last int64, ok bool) {
	bases := stored.Of(Base)
	if len(bases) == 0 {
		return 0, 0, false
	}
	have := stored.Stretches()
	for _, run := range spooled.Stretches() {
		after := stored.Reach(Moment{Revision: max(run.First.Revision, bases[0].First)}).Revision
		if after >= run.Last.Revision {
			continue
		}
		last = run.Last.Revision
		if next := slices.IndexFunc(have, func(w Window) bool { return w.First.Revision > after }); next >= 0 {
			last = min(last, have[next].First.Revision)
		}
		return after + 1, last, true
	}
	return 0, 0, false
}

// BaseDue says why a timeline needs a base, or is empty. One from before a time is too old.
func BaseDue(stored, spooled Catalog, notBefore time.Time) string {
	bases := stored.Of(Base)
	base := bases.Newest()
	since := func(o Object) bool { return o.First > base.First }
	switch {
	case len(bases) == 0:
		return "the timeline has none"
	case Join(stored, spooled).Reach(Moment{Revision: base.First}).Revision < spooled.Newest().Last:
		return "changes since the last one are missing"
	case base.Until.Before(notBefore):
		return "the last one is due for renewal"
	case stored.Without(stored.Covered()).Segments().Where(since).Size() > max(base.Size, minGrowth):
		return "the changes have outgrown the last one"
	}
	return ""
}

// Without leaves some objects out.
func (c Catalog) Without(others Catalog) Catalog {
	drop := map[Object]bool{}
	for _, o := range others {
		drop[o] = true
	}
	return c.Where(func(o Object) bool { return !drop[o] })
}

// Covered lists the segments of a timeline that a merged one holds too.
func (c Catalog) Covered() Catalog {
	merged := c.Of(Minutes, Hours)
	return c.Segments().Where(func(o Object) bool {
		return slices.ContainsFunc(merged, func(m Object) bool { return m.Level > o.Level && m.First <= o.First && m.Last >= o.Last })
	})
}

// Merge is a run of revisions to write as one segment.
type Merge struct {
	Level       Level
	First, Last int64
}

// Merges joins the segments of each hour, or else each five minutes, that is over.
func (c Catalog) Merges(now time.Time) (merges []Merge) {
	left := c.Segments().Without(c.Covered())
	for _, step := range []struct {
		level Level
		span  time.Duration
	}{{Hours, time.Hour}, {Minutes, 5 * time.Minute}} {
		due := left.Where(func(o Object) bool { return o.Level < step.level && o.From.Before(now.Truncate(step.span)) })
		left = left.Without(due)
		for len(due) > 0 {
			last, n := due.leadingRun(step.span)
			if n > 1 {
				merges = append(merges, Merge{step.level, due[0].First, last})
			}
			due = due[n:]
		}
	}
	return merges
}

// leadingRun counts the first segments that one merge can take, and gives their last revision.
func (c Catalog) leadingRun(span time.Duration) (last int64, n int) {
	last, size := c[0].Last, c[0].Size
	for n = 1; n < len(c); n++ {
		o := c[n]
		follows := o.First <= last+1
		sameSpan := o.From.Truncate(span).Equal(c[0].From.Truncate(span))
		if !follows || !sameSpan || size+o.Size > maxMerge {
			break
		}
		last = max(last, o.Last)
		size += o.Size
	}
	return last, n
}

// Anchors are the bases of a timeline from which every moment since a time is reached that was reached before, the best first.
func (c Catalog) Anchors(since time.Time) []Object {
	anchors := c.Of(Base).Where(func(o Object) bool {
		return !o.Until.After(since) && c.Reach(Moment{Revision: o.First}).Revision >= o.Last
	})
	slices.Reverse(anchors)
	return anchors
}

// Before lists what nothing needs of a timeline, once an anchor has been verified.
func (c Catalog) Before(anchor Object) Catalog {
	files := c.Of(Files).Where(func(o Object) bool { return o.Last <= anchor.Last && !o.Until.After(anchor.Until) }).Newest()
	return c.Where(func(o Object) bool {
		switch o.Level {
		case Origin:
			return false
		case Files:
			return o.Last <= files.Last && o.Until.Before(files.Until)
		case Base, Hash:
			return o.Last <= anchor.First && o.Until.Before(anchor.Until)
		}
		return o.Last <= anchor.First
	})
}

// Ended lists the objects of the timelines that were left before a time. A copy of a cluster leaves them to the original.
func (c Catalog) Ended(own Timeline, since time.Time) Catalog {
	if slices.ContainsFunc(c.Timelines(), func(line Timeline) bool { return line.Epoch < own.Epoch && c.On(line).ranBeside(c.On(own)) }) {
		return nil
	}
	kept := map[Timeline]bool{own: true}
	for _, o := range c {
		kept[o.Timeline] = kept[o.Timeline] || !o.Until.Before(since)
	}
	return c.Where(func(o Object) bool { return !kept[o.Timeline] })
}
