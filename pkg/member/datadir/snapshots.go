package datadir

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"go.etcd.io/etcd/server/v3/etcdserver/api/snap"
	"go.etcd.io/raft/v3/raftpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
)

// ShelveAnachronism renames the newest raft snapshot if it pairs an old raft configuration with a later
// member list, and returns its name. etcd 3.6 writes one when it replays an upgrade from its log. Started
// from that, it refuses every change of members since, and raft is left with the wrong voters for good.
// The snapshot holds no keys, and etcd replays the log in its place.
func (d Dir) ShelveAnachronism() (string, error) {
	snapshots, snapErr := etcdlog.Ending(filepath.Dir(d.Database()), ".snap")
	logs, err := etcdlog.Files(d.Log())
	if len(snapshots) == 0 || len(logs) == 0 {
		return "", errors.Join(snapErr, err)
	}
	newest, earlier := snapshots[len(snapshots)-1], uint64(0)
	if len(snapshots) > 1 {
		earlier = indexIn(snapshots[len(snapshots)-2])
	}
	// etcd copes with an unreadable one by itself.
	snapshot, _ := snap.Read(zap.NewNop(), newest)
	if snapshot == nil || !anachronistic(*snapshot) || indexIn(logs[0]) > earlier {
		return "", nil
	}
	return filepath.Base(newest), os.Rename(newest, filepath.Join(d.member(), "shelved.snap"))
}

// indexIn reads the raft index that ends the name of a log or snapshot file.
func indexIn(path string) (index uint64) {
	var first uint64
	_, _ = fmt.Sscanf(filepath.Base(path), "%16x-%16x", &first, &index)
	return index
}

func anachronistic(s raftpb.Snapshot) bool {
	type node struct{ Children map[string]node }
	var store struct{ Root node }
	if json.Unmarshal(s.Data, &store) != nil {
		return false
	}
	var configured []string
	for _, id := range slices.Concat(s.Metadata.ConfState.Voters, s.Metadata.ConfState.Learners) {
		configured = append(configured, cluster.ID(id).String())
	}
	slices.Sort(configured)
	listed := slices.Sorted(maps.Keys(store.Root.Children["0"].Children["members"].Children))
	return len(listed) > 0 && !slices.Equal(listed, configured)
}
