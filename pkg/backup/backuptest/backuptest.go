// Package backuptest writes small etcd snapshots for tests.
package backuptest

import (
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"go.etcd.io/etcd/server/v3/lease"
	"go.etcd.io/etcd/server/v3/storage/backend"
	"go.etcd.io/etcd/server/v3/storage/mvcc"
	"go.etcd.io/etcd/server/v3/storage/schema"
	"go.uber.org/zap"
)

// Put is one write.
type Put struct {
	Key   string
	Value []byte
}

// Snapshot writes a database with its checksum, as etcd streams it.
func Snapshot(t testing.TB, path string, puts ...Put) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.MkdirAll(filepath.Dir(path), 0o700))
	be := backend.NewDefaultBackend(zap.NewNop(), path, backend.WithMmapSize(1<<20))
	store := mvcc.NewStore(zap.NewNop(), be, &lease.FakeLessor{}, mvcc.StoreConfig{})
	schema.NewMembershipBackend(zap.NewNop(), be).MustCreateBackendBuckets()
	for _, put := range puts {
		store.Put([]byte(put.Key), put.Value, lease.NoLease)
	}
	must(errors.Join(store.Close(), be.Close()))
	content, err := os.ReadFile(path)
	sum := sha256.Sum256(content)
	must(errors.Join(err, os.WriteFile(path, append(content, sum[:]...), 0o600)))
}
