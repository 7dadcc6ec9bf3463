// Package usage counts where etcd's space and writes go. One full count is kept current from the
// sizes in the spool's index, so that asking costs etcd nothing.
package usage

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
	"github.com/quorate-io/quorate/pkg/internal/past"
)

// These bound the memory of a count.
const (
	maxGroups  = 50_000
	maxBusy    = 50_000
	keptLarge  = 500
	otherKinds = "(others)"
)

// Figures are of one object, or of all of a kind in a namespace.
type Figures struct {
	past.Kind
	Namespace string  `json:"namespace,omitempty"`
	Name      string  `json:"name,omitempty"`
	Objects   int64   `json:"objects"`
	Bytes     int64   `json:"bytes"`
	Writes    float64 `json:"writesPerSecond"`
	Growth    float64 `json:"growthBytesPerSecond"`
}

// Census is the size of all live data at a revision.
type Census struct {
	Timeline string `json:"timeline"`
	Revision int64  `json:"revision"`
	// Counted is when etcd itself was last read.
	Counted time.Time `json:"counted"`
	Groups  []Figures `json:"groups"`
	Largest []Figures `json:"largest"`
}

type table map[past.Key]*Figures

func (t table) row(k past.Key) *Figures {
	if t[k] == nil {
		t[k] = &Figures{Kind: k.Kind, Namespace: k.Namespace, Name: k.Name}
	}
	return t[k]
}

func (t table) sorted(order func(a, b Figures) int) []Figures {
	rows := make([]Figures, 0, len(t))
	for _, row := range t {
		rows = append(rows, *row)
	}
	slices.SortFunc(rows, order)
	return rows
}

// trim keeps the first half of a table that has grown too long.
func (t table) trim(limit int, order func(a, b Figures) int) {
	if len(t) > limit {
		last := t.sorted(order)[limit/2]
		maps.DeleteFunc(t, func(_ past.Key, row *Figures) bool { return order(*row, last) >= 0 })
	}
}

func (f Figures) key() past.Key { return past.Key{Kind: f.Kind, Namespace: f.Namespace, Name: f.Name} }

// BySize puts the largest first.
func BySize(a, b Figures) int {
	if a.Bytes != b.Bytes {
		return cmp.Compare(b.Bytes, a.Bytes)
	}
	return cmp.Or(
		cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.Group, b.Group),
		cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name),
	)
}

// ByWrites puts the busiest first.
func ByWrites(a, b Figures) int { return cmp.Or(cmp.Compare(b.Writes, a.Writes), BySize(a, b)) }

// ByGrowth puts first what grows fastest.
func ByGrowth(a, b Figures) int { return cmp.Or(cmp.Compare(b.Growth, a.Growth), BySize(a, b)) }

// Counter brings a Census up to date, and rates the changes after a time.
type Counter struct {
	census                Census
	since                 time.Time
	groups, largest, busy table
}

// NewCounter starts from a census, which may be empty.
func NewCounter(census Census, since time.Time) *Counter {
	c := &Counter{census, since, table{}, table{}, table{}}
	for _, f := range census.Groups {
		c.groups[f.key()] = &f
	}
	for _, f := range census.Largest {
		c.largest[f.key()] = &f
	}
	return c
}

// place counts a key that is no API object's under its first two folders.
func (c *Counter) place(key []byte) (past.Key, *Figures) {
	k, ok := past.ParseKey(key)
	if !ok {
		end := 0
		for range 3 {
			end += bytes.IndexByte(key[end:], '/') + 1
		}
		k = past.Key{Kind: past.Kind{Resource: cmp.Or(string(key[:end]), otherKinds)}, Name: string(key[end:])}
	}
	group := past.Key{Kind: k.Kind, Namespace: k.Namespace}
	if c.groups[group] == nil && len(c.groups) >= maxGroups {
		group = past.Key{Kind: past.Kind{Resource: otherKinds}}
	}
	return k, c.groups.row(group)
}

// Count takes a key that etcd has at the census's revision.
func (c *Counter) Count(key []byte, size int) {
	k, group := c.place(key)
	c.resize(k, group, 0, int64(size))
}

func (c *Counter) resize(k past.Key, group *Figures, from, to int64) {
	group.Objects += min(to, 1) - min(from, 1)
	group.Bytes += to - from
	if to == 0 {
		delete(c.largest, k)
		return
	}
	row := c.largest.row(k)
	row.Objects, row.Bytes = 1, to
	c.largest.trim(2*keptLarge, BySize)
}

// Note takes the next change, without its values.
func (c *Counter) Note(change *segment.Change) {
	k, group := c.place(change.Key)
	from, to := int64(change.PreviousSize), int64(change.Size)
	if change.Delete {
		to = 0
	}
	if change.Revision > c.census.Revision {
		c.resize(k, group, from, to)
	}
	if change.At.After(c.since) {
		object := c.busy.row(k)
		object.Objects, object.Bytes = min(to, 1), to
		for _, row := range []*Figures{group, object} {
			row.Writes++
			row.Growth += float64(to - from)
		}
		c.busy.trim(maxBusy, ByWrites)
	}
}

// Census is the count at the revision that the changes have reached.
func (c *Counter) Census(revision int64) Census {
	census := c.census
	census.Revision = revision
	census.Groups = nil
	census.Largest = c.largest.sorted(BySize)
	for _, f := range c.groups.sorted(BySize) {
		if f.Objects > 0 {
			f.Writes, f.Growth = 0, 0
			census.Groups = append(census.Groups, f)
		}
	}
	return census
}
