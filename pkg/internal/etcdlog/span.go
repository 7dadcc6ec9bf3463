package etcdlog

import (
	"fmt"
	"path/filepath"

	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.etcd.io/raft/v3/raftpb"
)

// IndexIn reads the raft index that ends the name of a log or snapshot file.
func IndexIn(path string) (index uint64) {
	var first uint64
	_, _ = fmt.Sscanf(filepath.Base(path), "%16x-%16x", &first, &index)
	return index
}

// Spans reports whether etcd could get from a snapshot at one index to another index by a folder's log.
// Old files are purged, and a snapshot from the leader leaves a gap. What cannot be read spans nothing.
func Spans(dir string, from, to uint64) bool {
	if to <= from {
		return true
	}
	logs, err := SomeFiles(dir)
	if err != nil || IndexIn(logs[0]) > from {
		return false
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
		if err != nil {
			break
		}
	}
	return reached == to
}
