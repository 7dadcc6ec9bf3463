package recovery

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.etcd.io/etcd/api/v3/mvccpb"
	etcdsnapshot "go.etcd.io/etcd/etcdutl/v3/snapshot"
	"go.etcd.io/etcd/server/v3/storage/mvcc"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	// revisionsPerMilli is above what any cluster writes for long.
	revisionsPerMilli = 10
	blindBump         = 1_000_000_000
)

// nextRevision is above every revision that the old cluster can have issued. The
// clock makes that hold also for a second restore of one backup onto blank nodes.
func nextRevision(known int64, now time.Time) int64 {
	if byClock := now.UnixMilli() * revisionsPerMilli; byClock > known {
		return byClock
	}
	return known + blindBump
}

// build makes a one-member cluster of a database, under a token that no other cluster has.
func build(database string, into datadir.Dir, a disk.Assignment, bump int64) (cluster.ID, error) {
	url := settings.URL(a.Address, names.PeerPort)
	if err := etcdsnapshot.NewV3(zap.NewNop()).Restore(etcdsnapshot.RestoreConfig{
		SnapshotPath: database, OutputDataDir: string(into),
		Name: a.Node, PeerURLs: []string{url}, InitialCluster: a.Node + "=" + url, InitialClusterToken: rand.Text(),
		// The caller has checked it, and a replayed database has no checksum.
		SkipHashCheck: true,
		RevisionBump:  uint64(bump), MarkCompacted: bump > 0,
	}); err != nil {
		return 0, fmt.Errorf("building the new member: %w", err)
	}
	contents, err := into.Inspect()
	if err == nil && contents.State != cluster.DataIntact {
		err = fmt.Errorf("the new member is %s: %s", contents.State, contents.Fault)
	}
	return contents.ClusterID, err
}

// amend writes records into a stopped member, and clears the alarms of the members that it no longer has.
func amend(dir datadir.Dir, records []record) error {
	db, err := bolt.Open(dir.Database(), 0o600, &bolt.Options{Timeout: time.Second, NoFreelistSync: true, FreelistType: bolt.FreelistMapType})
	if err != nil {
		return err
	}
	return errors.Join(db.Update(func(tx *bolt.Tx) error {
		keys := tx.Bucket([]byte("key"))
		// An empty etcd is at revision 1.
		revision := int64(1)
		if last, _ := keys.Cursor().Last(); last != nil {
			revision = mvcc.BytesToRev(last).Main
		}
		for _, r := range records {
			revision++
			value, err := (&mvccpb.KeyValue{Key: r.key, Value: r.value, CreateRevision: revision, ModRevision: revision, Version: 1}).Marshal()
			if err == nil {
				err = keys.Put(mvcc.RevToBytes(mvcc.Revision{Main: revision}, mvcc.NewRevBytes()), value)
			}
			if err != nil {
				return err
			}
		}
		if tx.Bucket([]byte("alarm")) == nil {
			return nil
		}
		return tx.DeleteBucket([]byte("alarm"))
	}), db.Close())
}

// laterNodes finds the control plane Nodes that the old data has and the backup
// lacks. A kubelet registers only when it starts, so they would stay missing.
func (n Node) laterNodes(s stored) (records []record) {
	old, err := readStored(n.data().Database(), nil)
	if err != nil {
		return nil
	}
	for _, path := range slices.Sorted(maps.Keys(old.nodes)) {
		if _, known := s.nodes[path]; !known {
			n.Log.Sayf("Keeping Node %s, which joined after the backup", strings.TrimPrefix(path, "minions/"))
			records = append(records, old.nodes[path])
		}
	}
	return records
}
