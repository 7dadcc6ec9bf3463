package migrate

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/coreos/go-semver/semver"
	"go.etcd.io/etcd/pkg/v3/traceutil"
	"go.etcd.io/etcd/server/v3/etcdserver/txn"
	"go.etcd.io/etcd/server/v3/lease"
	"go.etcd.io/etcd/server/v3/storage/backend"
	"go.etcd.io/etcd/server/v3/storage/mvcc"
	"go.etcd.io/etcd/server/v3/storage/schema"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/migrate/v2data"
)

const (
	batchKeys    = 5000
	shownClashes = 5
)

// database is a copy of the member's v3 data, opened with etcd's own storage code.
type database struct {
	backend backend.Backend
	leases  lease.Lessor
	store   mvcc.KV
}

// olderCluster keeps the lessor from writing what only etcd 3.6 knows.
type olderCluster struct{}

func (olderCluster) Version() *semver.Version { return &semver.Version{Major: 3, Minor: 5} }

func open(path string) *database {
	config := backend.DefaultBackendConfig(zap.NewNop())
	// The file is synced once, at the end.
	config.Path, config.UnsafeNoFsync, config.BatchInterval = path, true, time.Hour
	d := &database{backend: backend.New(config)}
	d.leases = lease.NewLessor(zap.NewNop(), d.backend, olderCluster{}, lease.LessorConfig{MinLeaseTTL: 1})
	d.store = mvcc.NewStore(zap.NewNop(), d.backend, d.leases, mvcc.StoreConfig{})
	schema.NewMembershipBackend(zap.NewNop(), d.backend).MustCreateBackendBuckets()
	return d
}

func (d *database) close() error {
	// The restored cluster settles its own version. It would not step over one in between.
	tx := d.backend.BatchTx()
	tx.LockOutsideApply()
	tx.UnsafeDelete(schema.Cluster, schema.ClusterClusterVersionKeyName)
	tx.Unlock()
	d.leases.Stop()
	return errors.Join(d.store.Close(), d.backend.Close())
}

// catchUp applies the v3 writes that had reached only the log when the member stopped.
func (d *database) catchUp(ctx context.Context, h v2data.History) error {
	applied, _ := schema.ReadConsistentIndex(d.backend.ReadTx())
	lg := zap.NewNop()
	for _, entry := range h.Entries {
		if entry.Index <= applied {
			continue
		}
		// As in v2, a request that failed for its client fails here.
		switch _, r := v2data.Decode(entry); {
		case r == nil:
		case r.Put != nil:
			_, _, _ = txn.Put(ctx, lg, d.leases, d.store, r.Put)
		case r.DeleteRange != nil:
			_, _, _ = txn.DeleteRange(ctx, lg, d.store, r.DeleteRange)
		case r.Txn != nil:
			_, _, _ = txn.Txn(ctx, lg, r.Txn, false, d.store, d.leases)
		case r.LeaseGrant != nil:
			_, _ = d.leases.Grant(lease.LeaseID(r.LeaseGrant.ID), r.LeaseGrant.TTL)
		case r.LeaseRevoke != nil:
			_ = d.leases.Revoke(lease.LeaseID(r.LeaseRevoke.ID))
		}
	}
	return ctx.Err()
}

// sift returns the keys that v3 lacks. One that it has with another value is a clash.
func (d *database) sift(ctx context.Context, keys []key) (fresh []key, err error) {
	read := d.store.Read(mvcc.SharedBufReadTxMode, traceutil.TODO())
	defer read.End()
	var clashes []string
	fresh = make([]key, 0, len(keys))
	for _, k := range keys {
		switch have, err := read.Range(ctx, []byte(k.name), nil, mvcc.RangeOptions{}); {
		case err != nil:
			return nil, err
		case len(have.KVs) == 0:
			fresh = append(fresh, k)
		case string(have.KVs[0].Value) != k.value:
			clashes = append(clashes, k.name)
		}
	}
	if len(clashes) > 0 {
		return nil, fmt.Errorf("%d keys have one value in v2 and another in v3, such as %.200q; delete one of each pair first",
			len(clashes), clashes[:min(len(clashes), shownClashes)])
	}
	return fresh, nil
}

// put gives keys that have the same time left the same lease.
func (d *database) put(ctx context.Context, keys []key, now time.Time) error {
	leases := map[int64]lease.LeaseID{0: lease.NoLease}
	var next lease.LeaseID
	for _, k := range keys {
		if _, granted := leases[k.ttl(now)]; granted {
			continue
		}
		next++
		for d.leases.Lookup(next) != nil {
			next++
		}
		if _, err := d.leases.Grant(next, k.ttl(now)); err != nil {
			return fmt.Errorf("granting a lease for %.200q: %w", k.name, err)
		}
		leases[k.ttl(now)] = next
	}
	for batch := range slices.Chunk(keys, batchKeys) {
		write := d.store.Write(traceutil.TODO())
		for _, k := range batch {
			write.Put([]byte(k.name), []byte(k.value), leases[k.ttl(now)])
		}
		write.End()
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// ttl is the whole seconds that a key has left, or 0 if it is permanent.
func (k key) ttl(now time.Time) int64 {
	if k.expires.IsZero() {
		return 0
	}
	return min(int64(math.Ceil(k.expires.Sub(now).Seconds())), lease.MaxLeaseTTL)
}
