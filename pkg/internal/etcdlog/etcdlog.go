// Package etcdlog reads the files of etcd's raft log, in constant memory. etcd may be running.
package etcdlog

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/client/pkg/v3/fileutil"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.etcd.io/raft/v3/raftpb"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/files"
)

// ErrNone means that a folder holds no log file.
var ErrNone = errors.New("member/wal holds no log")

// Files lists a folder's log files, oldest first. A folder that cannot be read is not empty.
func Files(dir string) (paths []string, err error) { return ending(dir, ".wal") }

// SomeFiles is Files for a folder that must hold a log.
func SomeFiles(dir string) ([]string, error) {
	paths, err := Files(dir)
	if len(paths) == 0 {
		return nil, cmp.Or(err, ErrNone)
	}
	return paths, nil
}

// ending lists a folder's files of one kind, by name.
func ending(dir, suffix string) (paths []string, err error) {
	entries, err := files.List(files.OS, dir)
	for _, e := range entries {
		if strings.HasSuffix(e.Name, suffix) {
			paths = append(paths, filepath.Join(dir, e.Name))
		}
	}
	return paths, err
}

// Records shows every record of one file. A torn end gives io.ErrUnexpectedEOF.
func Records(path string, visit func(walpb.Record) error) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	decoder := wal.NewDecoder(fileutil.NewFileReader(f))
	for {
		var record walpb.Record
		err := decoder.Decode(&record)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
		case record.Type == wal.CrcType:
			decoder.UpdateCRC(record.Crc)
		default:
			err = visit(record)
		}
		if err != nil {
			return fmt.Errorf("member/wal/%s: %w", filepath.Base(path), err)
		}
	}
}

var errEnough = errors.New("enough")

// Owner finds the member and cluster ID, which head every file.
func Owner(path string) (member, clusterID cluster.ID, err error) {
	var owner pb.Metadata
	err = Records(path, func(record walpb.Record) error {
		if record.Type != wal.MetadataType {
			return io.ErrUnexpectedEOF
		}
		return cmp.Or(owner.Unmarshal(record.Data), errEnough)
	})
	if !errors.Is(err, errEnough) {
		cause := cmp.Or(errors.Unwrap(err), err, io.ErrUnexpectedEOF)
		return 0, 0, fmt.Errorf("member/wal/%s does not say whose it is: %w", filepath.Base(path), cause)
	}
	return cluster.ID(owner.NodeID), cluster.ID(owner.ClusterID), nil
}

// Tail is the end of a log.
type Tail struct {
	End cluster.LogEnd
	// Committed is the last index that the log calls so, and Changed that of a change of members near the end.
	Committed, Changed uint64
}

// ReadTail reads the last files of a folder.
func ReadTail(dir string) (t Tail, err error) {
	logs, err := SomeFiles(dir)
	if err != nil {
		return t, err
	}
	if _, t.End.ClusterID, err = Owner(logs[len(logs)-1]); err != nil {
		return t, err
	}
	for _, path := range slices.Backward(logs) {
		var entry raftpb.Entry
		var snapshot walpb.Snapshot
		var state raftpb.HardState
		// A file's last entry overrides any before it.
		err := Records(path, func(record walpb.Record) (err error) {
			switch record.Type {
			case wal.EntryType:
				if err = entry.Unmarshal(record.Data); entry.Type != raftpb.EntryNormal {
					t.Changed = max(t.Changed, entry.Index)
				}
			case wal.SnapshotType:
				err = snapshot.Unmarshal(record.Data)
			case wal.StateType:
				err = state.Unmarshal(record.Data)
			}
			return err
		})
		// A torn end was never synced, and so never acknowledged.
		if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
			return t, err
		}
		t.Committed = max(t.Committed, state.Commit)
		// A snapshot from the leader takes the place of the whole log.
		if snapshot.Index > t.End.Index {
			t.End.Term, t.End.Index = snapshot.Term, snapshot.Index
		}
		if entry.Index > t.End.Index {
			t.End.Term, t.End.Index = entry.Term, entry.Index
		}
		if entry.Index > 0 {
			break
		}
	}
	return t, nil
}
