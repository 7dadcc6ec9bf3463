package etcdlog

import (
	"errors"
	"fmt"
	"path/filepath"

	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.etcd.io/raft/v3/raftpb"
)

// Snapshots lists the raft snapshots that lie beside a database, oldest first.
func Snapshots(database string) ([]string, error) { return ending(filepath.Dir(database), ".snap") }

// IndexIn reads the raft index that ends the name of a log or snapshot file.
func IndexIn(path string) (index uint64) {
	var first uint64
	_, _ = fmt.Sscanf(filepath.Base(path), "%16x-%16x", &first, &index)
	return index
}

// Spans reports whether etcd could get from a snapshot at one index to another index by a folder's log.
// Old files are purged, and a snapshot from the leader leaves a gap.
func Spans(dir string, from, to uint64) (bool, error) {
	if to <= from {
		return true, nil
	}
	logs, err := SomeFiles(dir)
	if err != nil || IndexIn(logs[0]) > from {
		return false, err
	}
	reached := from
	for _, path := range logs {
		err := Records(path, func(record walpb.Record) error {
			var entry raftpb.Entry
			if record.Type == wal.EntryType && entry.Unmarshal(record.Data) == nil && entry.Index == reached+1 {
				reached++
			}
			if reached == to {
				return errEnough
			}
			return nil
		})
		if errors.Is(err, errEnough) {
			return true, nil
		}
		if err != nil {
			return false, err
		}
	}
	return false, nil
}
