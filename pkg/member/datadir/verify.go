package datadir

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	bolt "go.etcd.io/bbolt"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/internal/files"
)

// Verify reads all of the log and the database. A log with a torn end is not
// damaged: etcd mends that. bbolt checks in a goroutine of its own, where a
// fault cannot be caught, so run this in a process that may crash.
func (d Dir) Verify() error {
	logs, err := etcdlog.SomeFiles(d.Log())
	if err != nil {
		return err
	}
	if _, _, err := etcdlog.Owner(logs[0]); err != nil {
		return err
	}
	logged, err := wal.ValidSnapshotEntries(zap.NewNop(), d.Log())
	if err != nil {
		return fmt.Errorf("member/wal is unreadable: %w", err)
	}
	var applied uint64
	if err := d.view(func(tx *bolt.Tx) (first error) {
		for err := range tx.Check() {
			first = cmp.Or(first, err)
		}
		applied = appliedIn(tx)
		return first
	}); err != nil {
		return err
	}
	return d.reaches(applied, logged)
}

// reaches fails for a database that is older than the raft snapshot which etcd starts from,
// unless the leader's copy lies beside it. etcd panics on that, at every start.
func (d Dir) reaches(applied uint64, logged []walpb.Snapshot) error {
	dir := filepath.Dir(d.Database())
	snapshots, err := etcdlog.Snapshots(d.Database())
	for _, path := range slices.Backward(snapshots) {
		index := etcdlog.IndexIn(path)
		if !slices.ContainsFunc(logged, func(s walpb.Snapshot) bool { return s.Index == index }) {
			continue
		}
		received, err := files.Exists(files.OS, filepath.Join(dir, fmt.Sprintf("%016x.snap.db", index)))
		if err == nil && applied < index && !received {
			err = fmt.Errorf("member/snap/db ends at index %d, before the raft snapshot at %d", applied, index)
		}
		return err
	}
	return err
}
