package datadir

import (
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"slices"

	"go.etcd.io/etcd/server/v3/etcdserver/api/snap"
	"go.etcd.io/raft/v3/raftpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
)

// ShelveAnachronism takes away the raft snapshots that pair an old raft configuration with a later member
// list, and returns the newest one's name. etcd 3.6 writes such a snapshot if one falls due while it replays its log.
// Started from that, it refuses every change of members since, and raft is left with the wrong voters for good.
// A snapshot holds no keys, and etcd replays the log in its place, so all stay if the log cannot stand in for them.
func (d Dir) ShelveAnachronism() (string, error) {
	snapshots, err := etcdlog.Snapshots(d.Database())
	var misdated []string
	var sound uint64
	for _, path := range snapshots {
		// etcd passes over an unreadable one by itself.
		switch snapshot, _ := snap.Read(zap.NewNop(), path); {
		case snapshot == nil:
		case anachronistic(*snapshot):
			misdated = append(misdated, path)
		default:
			sound = snapshot.Metadata.Index
		}
	}
	if err != nil || len(misdated) == 0 {
		return "", err
	}
	newest := misdated[len(misdated)-1]
	spans, err := etcdlog.Spans(d.Log(), sound, etcdlog.IndexIn(newest))
	// With a damaged log etcd must get to try, since its failure is what has the data checked.
	if err != nil && !IsDamage(err) {
		return "", err
	}
	if !spans {
		log.Printf("raft snapshot %s has voters older than its members, and the log cannot stand in for it: "+
			"if etcd does not serve from this data, use another member's", filepath.Base(newest))
		return "", nil
	}
	for _, path := range misdated {
		if err := os.Rename(path, filepath.Join(d.member(), "shelved.snap")); err != nil {
			return "", err
		}
	}
	return filepath.Base(newest), nil
}

func anachronistic(s raftpb.Snapshot) bool {
	type node struct {
		Value    string
		Children map[string]node
	}
	var store struct{ Root node }
	if json.Unmarshal(s.Data, &store) != nil {
		return false
	}
	listed, raft := store.Root.Children["0"].Children["members"].Children, s.Metadata.ConfState
	configured := slices.Concat(raft.Voters, raft.Learners)
	changed := func(id uint64) bool {
		record, stays := listed[cluster.ID(id).String()]
		var member etcdlog.Member
		votes := json.Unmarshal([]byte(record.Children["raftAttributes"].Value), &member) == nil && !member.IsLearner
		return !stays || votes && slices.Contains(raft.Learners, id)
	}
	return len(listed) > 0 && (len(listed) != len(configured) || slices.ContainsFunc(configured, changed))
}
