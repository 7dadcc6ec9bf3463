// Package fold builds etcd's database for a past revision, from a base and changes, without a server.
// It keeps each key's last version alone. Memory grows with the number of keys, and not with their size.
package fold

import (
	"bytes"
	"encoding/binary"
	"errors"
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
	keys, meta, leases, alarms = []byte("key"), []byte("meta"), []byte("lease"), []byte("alarm")
	compactions                = [][]byte{[]byte("scheduledCompactRev"), []byte("finishedCompactRev")}
)

const (
	placeBytes = 17
	// batchBytes bounds what one transaction holds in memory.
	batchBytes = 8 << 20
	// unknownLife is given to a lease that had expired before its life could be asked. Without any, its keys would stay for good.
	unknownLife = 60
)

// place is a change's key in the bucket of keys.
func place(c *segment.Change) []byte {
	p := binary.BigEndian.AppendUint64(make([]byte, 0, placeBytes+1), uint64(c.Revision))
	if p = binary.BigEndian.AppendUint64(append(p, '_'), uint64(c.Sub)); c.Delete {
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
		if kv = (mvccpb.KeyValue{Key: kv.Key[:0], Value: kv.Value[:0]}); len(p) < placeBytes || kv.Unmarshal(record) != nil {
			return fmt.Errorf("the record after revision %d is damaged", c.Revision)
		}
		c = segment.Change{Revision: revisionAt(p), Sub: int64(binary.BigEndian.Uint64(p[9:])), Delete: len(p) > placeBytes, Key: kv.Key, Record: record, Lease: kv.Lease}
		if err := visit(&c); err != nil {
			return err
		}
	}
	return nil
}

// output is a database that is being written.
type output struct {
	db      *bolt.DB
	tx      *bolt.Tx
	keys    *bolt.Bucket
	pending int
	// lives holds the TTL of each lease in use, or 0 if only the base can tell.
	lives map[int64]int64
	last  int64
}

// write makes a database of the records that fill puts, and of all else that the base has but its alarms.
// It is marked as compacted at the revision that fill returns.
func write(path string, base source, fill func(*output) (compacted int64, err error)) error {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: time.Second, NoSync: true, NoGrowSync: true, NoFreelistSync: true, FreelistType: bolt.FreelistMapType})
	if err != nil {
		return err
	}
	o := &output{db: db, lives: map[int64]int64{}}
	defer func() {
		if o.tx != nil {
			_ = o.tx.Rollback()
		}
		_ = db.Close()
	}()
	if err := o.begin(); err != nil {
		return err
	}
	compacted, err := fill(o)
	if err != nil {
		return err
	}
	if err := errors.Join(base.ForEach(o.copyBucket), o.grant(base), o.mark(compacted)); err != nil {
		return err
	}
	return errors.Join(o.tx.Commit(), db.Sync())
}

func (o *output) begin() (err error) {
	if o.tx, err = o.db.Begin(true); err != nil {
		return err
	}
	if o.keys, err = o.tx.CreateBucketIfNotExists(keys); err == nil {
		o.keys.FillPercent, o.pending = 1, 0
	}
	return err
}

func (o *output) put(c *segment.Change) error {
	if c.Lease != 0 {
		o.lives[c.Lease] = max(o.lives[c.Lease], c.TTL)
	}
	o.last = max(o.last, c.Revision)
	// bbolt keeps the value until the commit, and needs it to be not nil.
	if err := o.keys.Put(place(c), append([]byte{}, c.Record...)); err != nil {
		return err
	}
	if o.pending += len(c.Record) + 128; o.pending < batchBytes {
		return nil
	}
	if err := o.tx.Commit(); err != nil {
		return err
	}
	return o.begin()
}

func (o *output) copyBucket(name []byte, from *bolt.Bucket) error {
	to, err := o.tx.CreateBucketIfNotExists(name)
	if err != nil || bytes.Equal(name, keys) || bytes.Equal(name, leases) || bytes.Equal(name, alarms) {
		return err
	}
	return from.ForEach(to.Put)
}

// life is a lease's TTL, or 0 if it has ended.
func (s source) life(id int64) int64 {
	var lease leasepb.Lease
	if known := s.Bucket(leases); known == nil || lease.Unmarshal(known.Get(binary.BigEndian.AppendUint64(nil, uint64(id)))) != nil {
		return 0
	}
	return lease.TTL
}

// grant writes the leases that keys are attached to. Each begins its life anew.
func (o *output) grant(base source) error {
	to, err := o.tx.CreateBucketIfNotExists(leases)
	if err != nil {
		return err
	}
	for id, life := range o.lives {
		if life == 0 {
			life = base.life(id)
		}
		if life <= 0 {
			life = unknownLife
		}
		record, err := (&leasepb.Lease{ID: id, TTL: life}).Marshal()
		if err = errors.Join(err, to.Put(binary.BigEndian.AppendUint64(nil, uint64(id)), record)); err != nil {
			return err
		}
	}
	return nil
}

func (o *output) mark(compacted int64) (err error) {
	for _, key := range compactions {
		if compacted > 0 {
			err = errors.Join(err, o.tx.Bucket(meta).Put(key, place(&segment.Change{Revision: compacted})))
		} else {
			err = errors.Join(err, o.tx.Bucket(meta).Delete(key))
		}
	}
	return err
}
