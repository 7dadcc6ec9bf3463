// Package fold builds etcd's database for a past revision, from a base and changes, without a server.
// It keeps each key's last version alone. Memory grows with the number of keys, and not with their size.
package fold

import (
	"context"
	"encoding/binary"
	"fmt"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.etcd.io/etcd/api/v3/mvccpb"
	"go.etcd.io/etcd/server/v3/lease/leasepb"

	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// etcd's buckets, and its records of the last compaction.
var (
	keys        = []byte("key")
	meta        = []byte("meta")
	leases      = []byte("lease")
	alarms      = []byte("alarm")
	compactions = [][]byte{[]byte("scheduledCompactRev"), []byte("finishedCompactRev")}
)

const placeBytes = 17

// place is a change's key in the bucket of keys.
func place(c *segment.Change) []byte {
	p := binary.BigEndian.AppendUint64(make([]byte, 0, placeBytes+1), uint64(c.Revision))
	p = binary.BigEndian.AppendUint64(append(p, '_'), uint64(c.Sub))
	if c.Delete {
		return append(p, 't')
	}
	return p
}

func revisionAt(place []byte) int64 {
	if len(place) < placeBytes {
		return 0
	}
	return int64(binary.BigEndian.Uint64(place))
}

// source is a database that is only read.
type source struct{ *bolt.Tx }

// read survives damage, which bbolt answers with a panic.
func read(path string, work func(source) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("database %s is damaged: %v", path, r)
		}
	}()
	db, err := bolt.Open(path, 0o400, &bolt.Options{ReadOnly: true, Timeout: time.Second})
	if err != nil {
		return fmt.Errorf("database %s: %w", path, err)
	}
	defer func() { _ = db.Close() }()
	return db.View(func(tx *bolt.Tx) error {
		if tx.Bucket(keys) == nil || tx.Bucket(meta) == nil {
			return fmt.Errorf("database %s is not etcd's", path)
		}
		return work(source{tx})
	})
}

func (s source) compacted() int64 {
	return max(revisionAt(s.Bucket(meta).Get(compactions[0])), revisionAt(s.Bucket(meta).Get(compactions[1])))
}

// revision is at least 1, which is that of an empty etcd.
func (s source) revision() int64 {
	last, _ := s.Bucket(keys).Cursor().Last()
	return max(revisionAt(last), s.compacted(), 1)
}

// each shows the records up to a revision as changes.
func (s source) each(through int64, visit segment.Visitor) error {
	var kv mvccpb.KeyValue
	var c segment.Change
	cursor := s.Bucket(keys).Cursor()
	for p, record := cursor.First(); p != nil && revisionAt(p) <= through; p, record = cursor.Next() {
		kv = mvccpb.KeyValue{Key: kv.Key[:0], Value: kv.Value[:0]}
		if len(p) < placeBytes || kv.Unmarshal(record) != nil {
			return fmt.Errorf("the record after revision %d is damaged", c.Revision)
		}
		c = segment.Change{
			Revision: revisionAt(p), Sub: int64(binary.BigEndian.Uint64(p[9:])), Delete: len(p) > placeBytes,
			Key: kv.Key, Record: record, Lease: kv.Lease,
		}
		if err := visit(&c); err != nil {
			return err
		}
	}
	return nil
}

// live shows the last record of each wanted key that exists at a revision.
func (s source) live(ctx context.Context, revision int64, wants func(key []byte) bool, visit segment.Visitor) error {
	live := index{}
	err := s.each(revision, cancellable(ctx, numbered(func(c *segment.Change, n uint64) error {
		if wants(c.Key) {
			live.note(c, n)
		}
		return nil
	})))
	if err != nil || len(live) == 0 {
		return err
	}
	return s.each(revision, cancellable(ctx, numbered(func(c *segment.Change, n uint64) error {
		if !live.last(c, n) {
			return nil
		}
		return visit(c)
	})))
}

// life is a lease's TTL, or 0 if it has ended.
func (s source) life(id int64) int64 {
	var lease leasepb.Lease
	if known := s.Bucket(leases); known == nil || lease.Unmarshal(known.Get(binary.BigEndian.AppendUint64(nil, uint64(id)))) != nil {
		return 0
	}
	return lease.TTL
}
