package etcdlog

import (
	"encoding/json"
	"errors"
	"io"
	"slices"

	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.etcd.io/raft/v3/raftpb"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Members parses the list that etcd keeps in its database and serves on its peer port.
func Members(records []Member) (members []cluster.Member) {
	for _, r := range records {
		members = append(members, cluster.Member{ID: cluster.ID(r.ID), Name: r.Name, Learner: r.IsLearner, Address: cluster.HostOf(r.PeerURLs...)})
	}
	return members
}

// Member is one record of that list.
type Member struct {
	ID        uint64
	Name      string
	IsLearner bool
	PeerURLs  []string
}

// Joined lists the members that entries after an index add or move, and do not remove again.
func Joined(dir string, after uint64) ([]cluster.Member, error) {
	var joined []Member
	note := func(record walpb.Record) error {
		var entry raftpb.Entry
		if record.Type != wal.EntryType {
			return nil
		}
		if err := entry.Unmarshal(record.Data); err != nil || entry.Type != raftpb.EntryConfChange || entry.Index <= after {
			return err
		}
		var change raftpb.ConfChange
		if err := change.Unmarshal(entry.Data); err != nil {
			return err
		}
		if change.Type == raftpb.ConfChangeRemoveNode {
			joined = slices.DeleteFunc(joined, func(m Member) bool { return m.ID == change.NodeID })
			return nil
		}
		var m Member
		// A promotion names no address.
		err := json.Unmarshal(change.Context, &m)
		if len(m.PeerURLs) > 0 {
			joined = append(slices.DeleteFunc(joined, func(old Member) bool { return old.ID == m.ID }), m)
		}
		return err
	}
	logs, err := Files(dir)
	for _, path := range logs {
		if readErr := Records(path, note); !errors.Is(readErr, io.ErrUnexpectedEOF) {
			err = errors.Join(err, readErr)
		}
	}
	return Members(joined), err
}
