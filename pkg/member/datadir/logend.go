package datadir

import (
	"errors"

	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
)

// LogEnd finds the last entry of the log, in constant memory. etcd may be running.
func (d Dir) LogEnd() (end cluster.LogEnd, err error) {
	tail, err := etcdlog.ReadTail(d.Log())
	return tail.End, err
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
