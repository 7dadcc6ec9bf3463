package datadir

import (
	"errors"
	"io"
	"path/filepath"
	"slices"

	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.etcd.io/raft/v3/raftpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// LogEnd finds the last entry of the log, in constant memory. etcd may be running.
func (d Dir) LogEnd() (end cluster.LogEnd, err error) {
	logs, _ := filepath.Glob(filepath.Join(d.Log(), "*.wal"))
	if len(logs) == 0 {
		return end, errors.New("member/wal holds no log")
	}
	identity, err := readIdentity(logs[len(logs)-1])
	if err != nil {
		return end, err
	}
	end.ClusterID = cluster.ID(identity.ClusterID)
	for _, path := range slices.Backward(logs) {
		entries, snapshot, err := lastRecords(path)
		if err != nil {
			return end, err
		}
		// A snapshot from the leader takes the place of the whole log.
		if snapshot.Index > end.Index {
			end.Term, end.Index = snapshot.Term, snapshot.Index
		}
		if entries.Index > end.Index {
			end.Term, end.Index = entries.Term, entries.Index
		}
		if entries.Index > 0 {
			break
		}
	}
	return end, nil
}

// lastRecords returns one file's last entry, which overrides any before it, and its last snapshot.
func lastRecords(path string) (entry raftpb.Entry, snapshot walpb.Snapshot, err error) {
	err = records(path, func(record walpb.Record) error {
		switch record.Type {
		case wal.EntryType:
			return entry.Unmarshal(record.Data)
		case wal.SnapshotType:
			return snapshot.Unmarshal(record.Data)
		}
		return nil
	})
	// A torn end was never synced, and so never acknowledged.
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return entry, snapshot, err
}

// LogSize is the size of the raft log's files.
func (d Dir) LogSize() int64 { return int64(folderSize(d.Log())) }

// CommitLog marks every entry of the log as committed. Use it only on a copy.
func (d Dir) CommitLog() error {
	end, err := d.LogEnd()
	if err != nil {
		return err
	}
	// This cuts off a torn end, if there is one.
	wal.Repair(zap.NewNop(), d.Log())
	// Opened at its end, the log is read without keeping its entries.
	w, err := wal.Open(zap.NewNop(), d.Log(), walpb.Snapshot{Index: end.Index, Term: end.Term})
	if err != nil {
		return err
	}
	_, state, _, err := w.ReadAll()
	if err == nil || errors.Is(err, wal.ErrSnapshotNotFound) {
		state.Commit, state.Term = max(state.Commit, end.Index), max(state.Term, end.Term)
		err = errors.Join(w.Save(state, nil), w.Sync())
	}
	return errors.Join(err, w.Close())
}
