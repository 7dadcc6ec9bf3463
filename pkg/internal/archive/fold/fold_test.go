package fold

import (
	"bytes"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"
	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// FuzzRecord puts any entry into a database's bucket of keys.
func FuzzRecord(f *testing.F) {
	record, _ := (&mvccpb.KeyValue{Key: []byte("key"), Value: []byte("value"), Lease: 7}).Marshal()
	f.Add(place(&segment.Change{Revision: 2}), record)
	f.Add(place(&segment.Change{Revision: 2, Sub: 1, Delete: true}), record)
	f.Add([]byte("short"), []byte("damaged"))
	db, err := bolt.Open(filepath.Join(f.TempDir(), "db"), 0o600, &bolt.Options{NoSync: true})
	if err != nil {
		f.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	f.Fuzz(func(t *testing.T, at, record []byte) {
		tx, err := db.Begin(true)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = tx.Rollback() }()
		bucket, err := tx.CreateBucket(keys)
		if err != nil || bucket.Put(at, record) != nil {
			return
		}
		_ = source{tx}.each(revisionAt(at), func(c *segment.Change) error {
			// The byte between revision and sub-revision is not read.
			again := place(c)
			if !bytes.Equal(again[:8], at[:8]) || !bytes.Equal(again[9:placeBytes], at[9:placeBytes]) || !bytes.Equal(c.Record, record) {
				t.Errorf("%q at %q is read as %+v", record, at, c)
			}
			return nil
		})
	})
}
