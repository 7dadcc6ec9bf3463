package past

import (
	"context"
	"errors"
	"hash/maphash"
	"math"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
	"github.com/quorate-io/quorate/pkg/internal/atrest"
)

// Mode says which versions of each object are wanted.
type Mode int

// The modes.
const (
	Every Mode = iota
	// Ends gives the first and the last, and each deletion.
	Ends
	// Dooms gives each deletion, and before it the last version that nobody had asked to delete.
	Dooms
)

// Query is a question to a Source.
type Query struct {
	Scope
	Mode Mode `json:"mode"`
	// Changes count from after Since and After, and up to Until if that is set.
	Since time.Time `json:"since"`
	After int64     `json:"after"`
	Until time.Time `json:"until"`
	// Unchanged also gives the objects that have no change.
	Unchanged bool `json:"unchanged"`
}

// State is what a Version tells.
type State int

// The states.
const (
	// Standing is how an object was before the changes that count.
	Standing State = iota
	Written
	// Doomed is how it was when its deletion began, at that Version's revision.
	Doomed
	Deleted
)

// Version is one answer. Those of one object come in order.
type Version struct {
	Key      Key
	State    State
	Revision int64
	// At is zero where it is not known.
	At time.Time
	// Value is not encrypted. Fault says why it is missing.
	Value []byte
	Fault string
}

// Object parses the value.
func (v Version) Object() (Object, error) {
	if v.Fault != "" {
		return Object{}, errors.New(v.Fault)
	}
	return Parse(v.Value)
}

// Source answers a query.
type Source func(ctx context.Context, q Query, emit func(Version) error) error

// Records are what a Source is made of.
type Records struct {
	// Changes shows those that are wanted, each time the same. It may leave out what is too early for the query.
	Changes func(context.Context, Query, segment.Wants, segment.Visitor) error
	// Live shows the last record of each object in a scope.
	Live func(context.Context, Scope, func(*mvccpb.KeyValue) error) error
	Keys atrest.Keyring
	// Backup is true for records without times. All that a backup holds may have been deleted since.
	Backup bool
}

// Answer is a Source. Its memory grows with the number of keys, and not with their size.
func (r Records) Answer(ctx context.Context, q Query, emit func(Version) error) error {
	counts := func(c *segment.Change) bool {
		return c.Revision > q.After && (r.Backup || c.At.After(q.Since)) && q.Holds(c.Key)
	}
	if q.Mode == Dooms {
		return r.dooms(ctx, q, counts, emit)
	}
	return r.versions(ctx, q, counts, emit)
}

func (r Records) versions(ctx context.Context, q Query, counts segment.Wants, emit func(Version) error) error {
	seed := maphash.MakeSeed()
	// Both go by the hash of a key. Last is the revision of its last change in time.
	seen, last := map[uint64]bool{}, map[uint64]int64{}
	inTime := func(c *segment.Change) bool { return q.Until.IsZero() || !c.At.After(q.Until) }
	if q.Mode == Ends {
		if err := r.Changes(ctx, q, func(c *segment.Change) bool {
			if counts(c) && inTime(c) {
				last[maphash.Bytes(seed, c.Key)] = c.Revision
			}
			return false
		}, nil); err != nil {
			return err
		}
	}
	wants := func(c *segment.Change) bool {
		if !counts(c) {
			return false
		}
		key := maphash.Bytes(seed, c.Key)
		return !seen[key] || inTime(c) && (q.Mode == Every || c.Delete || last[key] == c.Revision)
	}
	err := r.Changes(ctx, q, wants, func(c *segment.Change) error {
		now, was, existed := r.split(c)
		key := maphash.Bytes(seed, c.Key)
		if !seen[key] && existed {
			if err := emit(was); err != nil {
				return err
			}
		}
		seen[key] = true
		if !inTime(c) {
			return nil
		}
		return emit(now)
	})
	// One object that has been found needs no look at all others.
	found := q.Name != "" && q.Namespace != "" && len(seen) > 0
	if err != nil || !q.Unchanged || found {
		return err
	}
	return r.Live(ctx, q.Scope, func(kv *mvccpb.KeyValue) error {
		if seen[maphash.Bytes(seed, kv.Key)] {
			return nil
		}
		return emit(r.version(kv))
	})
}

func (r Records) dooms(ctx context.Context, q Query, counts segment.Wants, emit func(Version) error) error {
	dying := func(v Version) bool {
		o, _ := v.Object()
		return o.DeletionTimestamp != nil
	}
	err := r.Changes(ctx, q, counts, func(c *segment.Change) (err error) {
		now, was, existed := r.split(c)
		if existed && (c.Delete || dying(now)) && !dying(was) {
			was.State, was.Revision, was.At = Doomed, now.Revision, now.At
			err = emit(was)
		}
		if err == nil && c.Delete {
			err = emit(now)
		}
		return err
	})
	if err != nil || !r.Backup {
		return err
	}
	return r.Live(ctx, q.Scope, func(kv *mvccpb.KeyValue) error {
		v := r.version(kv)
		v.State, v.Revision = Doomed, math.MaxInt64
		if dying(v) {
			return nil
		}
		return emit(v)
	})
}

// split gives what a change left, and what it replaced.
func (r Records) split(c *segment.Change) (now, was Version, existed bool) {
	var record, previous mvccpb.KeyValue
	damaged := errors.Join(record.Unmarshal(c.Record), previous.Unmarshal(c.Previous)) != nil
	record.Key, previous.Key = c.Key, c.Key
	now, was = r.version(&record), r.version(&previous)
	now.State, now.Revision, now.At = Written, c.Revision, c.At
	if c.Delete {
		now.State = Deleted
	}
	if damaged {
		now.Fault, was.Fault = "its record is damaged", "its record is damaged"
	} else if len(c.Previous) == 0 {
		was.Fault = "etcd had compacted that version before it could be captured"
	}
	return now, was, record.Version != 1
}

func (r Records) version(kv *mvccpb.KeyValue) Version {
	v := Version{Revision: kv.ModRevision}
	v.Key, _ = ParseKey(kv.Key)
	var err error
	if v.Value, err = r.Keys.Open(kv.Key, kv.Value); err != nil {
		v.Fault = "it is encrypted with " + err.Error() + ", which is not at hand"
	}
	return v
}
