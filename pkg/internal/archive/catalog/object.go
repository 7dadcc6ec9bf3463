// Package catalog decides from the names of an archive's files alone: what can be restored,
// and what to upload, merge and prune. It reads no file and no clock.
package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// Timeline is one life of a cluster: from its install or a restore, to the next restore.
type Timeline struct {
	Epoch     cluster.Epoch
	ClusterID cluster.ID
}

func (t Timeline) String() string { return fmt.Sprintf("%013d-%016x", t.Epoch, uint64(t.ClusterID)) }

// Level is the kind of a file.
type Level string

// The levels.
const (
	// Fresh segments are merged to Minutes, and those to Hours.
	Fresh   Level = "0"
	Minutes Level = "1"
	Hours   Level = "2"
	// Base is a snapshot. It is streamed, so its name says only between which revisions it was taken.
	Base Level = "base"
	// Files are the static pods' files, which hold from their revision on.
	Files Level = "files"
	// Hash is etcd's own hash at a revision.
	Hash Level = "hash"
	// Origin says where a timeline left its parent.
	Origin Level = "origin"
)

// Object is one file.
type Object struct {
	Timeline Timeline
	Level    Level
	segment.Extent
	Size int64
	// Local is true in a spool.
	Local bool
}

// At is an object that belongs to one moment.
func At(timeline Timeline, level Level, revision int64, at time.Time) Object {
	at = Stamp(at)
	return Object{Timeline: timeline, Level: level, Extent: segment.Extent{First: revision, Last: revision, From: at, Until: at}}
}

// Stamp is a time as a name holds it.
func Stamp(t time.Time) time.Time { return time.UnixMilli(t.UnixMilli()).UTC() }

// Name is below the cluster's folder. The times are Unix milliseconds.
func (o Object) Name() string {
	return fmt.Sprintf("%s/%s/%019d-%019d.%013d-%013d", o.Timeline, o.Level, o.First, o.Last, o.From.UnixMilli(), o.Until.UnixMilli())
}

var objectName = regexp.MustCompile(`^(\d{13})-([0-9a-f]{16})/([012]|base|files|hash|origin)/([0-8]\d{18})-([0-8]\d{18})\.(\d{13})-(\d{13})$`)

// Parse reads a name. Files with other names are not ours, and are left alone.
func Parse(name string, size int64) (Object, bool) {
	match := objectName.FindStringSubmatch(name)
	if match == nil {
		return Object{}, false
	}
	// The pattern admits only numbers that fit.
	number := func(i int) int64 { n, _ := strconv.ParseInt(match[i], 10, 64); return n }
	id, _ := strconv.ParseUint(match[2], 16, 64)
	return Object{
		Timeline: Timeline{cluster.Epoch(number(1)), cluster.ID(id)}, Level: Level(match[3]), Size: size,
		Extent: segment.Extent{First: number(4), Last: number(5), From: time.UnixMilli(number(6)).UTC(), Until: time.UnixMilli(number(7)).UTC()},
	}, true
}

// Catalog lists objects by their first revision.
type Catalog []Object

// Join makes a catalog of objects in any order.
func Join(lists ...[]Object) Catalog {
	c := slices.Concat(lists...)
	slices.SortStableFunc(c, func(a, b Object) int {
		return cmp.Or(cmp.Compare(a.First, b.First), cmp.Compare(a.Last, b.Last), a.Until.Compare(b.Until), cmp.Compare(a.Level, b.Level))
	})
	return slices.Compact(c)
}

// Where keeps some objects.
func (c Catalog) Where(keep func(Object) bool) Catalog { return cluster.Filter(c, keep) }

// On keeps one timeline.
func (c Catalog) On(t Timeline) Catalog {
	return c.Where(func(o Object) bool { return o.Timeline == t })
}

// Of keeps some levels.
func (c Catalog) Of(levels ...Level) Catalog {
	return c.Where(func(o Object) bool { return slices.Contains(levels, o.Level) })
}

// Segments keeps the changes.
func (c Catalog) Segments() Catalog { return c.Of(Fresh, Minutes, Hours) }

// Newest is the last object, or a zero one.
func (c Catalog) Newest() Object {
	if len(c) == 0 {
		return Object{}
	}
	return c[len(c)-1]
}

// Size adds up the objects.
func (c Catalog) Size() (size int64) {
	for _, o := range c {
		size += o.Size
	}
	return size
}

// Timelines are in the order of their last moments.
func (c Catalog) Timelines() (all []Timeline) {
	last := map[Timeline]time.Time{}
	for _, o := range c {
		if _, seen := last[o.Timeline]; !seen {
			all = append(all, o.Timeline)
		}
		last[o.Timeline] = later(last[o.Timeline], o.Until)
	}
	slices.SortStableFunc(all, func(a, b Timeline) int { return last[a].Compare(last[b]) })
	return all
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
