package backup

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
)

// A record's key is its revision in so many bytes. A deletion has one more.
const revisionBytes = 17

// Contents sums up a database.
type Contents struct {
	Size     int64
	Revision int64
	// Members are the addresses of the members that it lists.
	Members []netip.Addr
	// Learners says of each member's ID whether that is one.
	Learners map[cluster.ID]bool
}

// Visitor is shown every write, oldest first. It must copy what it keeps.
type Visitor func(kv *mvccpb.KeyValue, deleted bool)

// Scan reads every record of a snapshot or of a stopped member's database, in
// constant memory. bbolt's own check needs memory for each page, and ends the
// process when it meets damage.
func Scan(path string, visit Visitor) (c Contents, err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("a page is damaged: %v", r)
		}
		if err != nil {
			err = fmt.Errorf("database %s is unusable: %w", path, err)
		}
	}()
	info, err := os.Stat(path)
	if err != nil {
		return c, err
	}
	// bbolt would try to format it.
	if c.Size = info.Size(); c.Size == 0 {
		return c, errors.New("it is empty")
	}
	db, err := bolt.Open(path, 0o400, &bolt.Options{ReadOnly: true, Timeout: time.Second})
	if err != nil {
		return c, err
	}
	defer func() { _ = db.Close() }()
	err = db.View(func(tx *bolt.Tx) error {
		if tx.Size() > c.Size {
			return fmt.Errorf("it is cut short, at %d of %d bytes", c.Size, tx.Size())
		}
		if tx.Bucket([]byte("key")) == nil || tx.Bucket([]byte("meta")) == nil {
			return errors.New("it is not etcd's")
		}
		return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error { return c.read(string(name), bucket, visit) })
	})
	return c, err
}

func (c *Contents) read(name string, bucket *bolt.Bucket, visit Visitor) error {
	var last []byte
	var kv mvccpb.KeyValue
	return bucket.ForEach(func(key, value []byte) error {
		if bytes.Compare(key, last) <= 0 {
			return fmt.Errorf("the records of bucket %q are out of order", name)
		}
		last = key
		switch name {
		case "members":
			var member struct {
				ID        uint64
				IsLearner bool
				PeerURLs  []string
			}
			if err := json.Unmarshal(value, &member); err != nil {
				return fmt.Errorf("a member's record is damaged: %w", err)
			}
			if c.Learners == nil {
				c.Learners = map[cluster.ID]bool{}
			}
			c.Learners[cluster.ID(member.ID)] = member.IsLearner
			if address := etcdclient.Host(member.PeerURLs...); address.IsValid() {
				c.Members = append(c.Members, address)
			}
		case "key":
			kv = mvccpb.KeyValue{Key: kv.Key[:0], Value: kv.Value[:0]}
			if len(key) < revisionBytes || kv.Unmarshal(value) != nil {
				return fmt.Errorf("the record after revision %d is damaged", c.Revision)
			}
			c.Revision = int64(binary.BigEndian.Uint64(key))
			if visit != nil {
				visit(&kv, len(key) > revisionBytes)
			}
		}
		return nil
	})
}
