package fold

import (
	"bytes"
	"encoding/binary"
	"errors"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.etcd.io/etcd/server/v3/lease/leasepb"

	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

const (
	// batchBytes bounds what one transaction holds in memory.
	batchBytes = 8 << 20
	// unknownLife is given to a lease that had expired before its life could be asked. Without any, its keys would stay for good.
	unknownLife = 60
)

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
	db, err := bolt.Open(path, 0o600, &bolt.Options{
		Timeout: time.Second, NoSync: true, NoGrowSync: true, NoFreelistSync: true, FreelistType: bolt.FreelistMapType,
	})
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
