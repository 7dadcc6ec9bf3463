// Package v2data reads etcd's v2 store from a member's snapshot and log, without changing either.
package v2data

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/server/v3/etcdserver/api/snap"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.etcd.io/raft/v3/raftpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/member/datadir"
)

// userTop holds users' keys. etcd keeps its own under /0, and v2 users and roles under /2.
const userTop = "/1"

// History is a store at its last snapshot, and the log's entries since.
type History struct {
	Snapshot raftpb.Snapshot
	Entries  []raftpb.Entry
}

// Read loads a history. Keep picks the entries whose data is worth holding in memory.
// With a torn log it returns all that came before, and io.ErrUnexpectedEOF.
func Read(dir datadir.Dir, keep func(raftpb.Entry) bool) (h History, err error) {
	files, _ := filepath.Glob(filepath.Join(filepath.Dir(dir.Database()), "*.snap"))
	if len(files) > 0 {
		newest := files[len(files)-1]
		snapshot, err := snap.Read(zap.NewNop(), newest)
		if err != nil {
			return h, fmt.Errorf("member/snap/%s is damaged: %w", filepath.Base(newest), err)
		}
		h.Snapshot = *snapshot
	}
	base := h.Snapshot.Metadata.Index
	err = dir.Records(func(record walpb.Record) error {
		var entry raftpb.Entry
		if record.Type != wal.EntryType {
			return nil
		}
		if err := entry.Unmarshal(record.Data); err != nil || entry.Index <= base {
			return err
		}
		at := entry.Index - base - 1
		if at > uint64(len(h.Entries)) {
			return fmt.Errorf("the entries before index %d are missing", entry.Index)
		}
		if !keep(entry) {
			entry.Data = nil
		}
		// A later leader's entry replaces all from its index on.
		h.Entries = append(h.Entries[:at], entry)
		return nil
	})
	return h, err
}

// Decode parses an entry as a request of either API. Both are nil for any other entry.
func Decode(entry raftpb.Entry) (v2 *pb.Request, v3 *pb.InternalRaftRequest) {
	if entry.Type != raftpb.EntryNormal || len(entry.Data) == 0 {
		return nil, nil
	}
	v2, v3 = &pb.Request{}, &pb.InternalRaftRequest{}
	switch {
	case v3.Unmarshal(entry.Data) != nil:
		if v2.Unmarshal(entry.Data) != nil {
			return nil, nil
		}
		return v2, nil
	case v3.V2 != nil:
		return v3.V2, nil
	}
	return nil, v3
}

// Node is a key or a directory, as a snapshot holds it.
type Node struct {
	Path       string
	Value      string
	ExpireTime time.Time
	// Children is nil for a key.
	Children map[string]*Node
}

// ParseTree returns the top of the users' keys, which may be empty.
func ParseTree(saved []byte) (*Node, error) {
	var store struct{ Root Node }
	if len(saved) > 0 {
		if err := json.Unmarshal(saved, &store); err != nil {
			return nil, fmt.Errorf("the v2 snapshot is damaged: %w", err)
		}
	}
	return cmp.Or(store.Root.Children[userTop[1:]], &Node{}), nil
}

// Find says what a member holds that would stop etcd 3.6, or returns "". etcd may be running.
func Find(dir datadir.Dir) (string, error) {
	h, err := Read(dir, func(entry raftpb.Entry) bool {
		request, _ := Decode(entry)
		return request != nil && !strings.HasPrefix(request.Path, "/0/")
	})
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return "", err
	}
	top, err := ParseTree(h.Snapshot.Data)
	switch {
	case err != nil:
		return "", err
	case len(top.Children) > 0:
		return "the v2 store holds keys", nil
	case slices.ContainsFunc(h.Entries, func(entry raftpb.Entry) bool { return entry.Data != nil }):
		return "the log holds v2 requests", nil
	}
	return "", nil
}

// Advice completes what Find said.
func Advice(found string) string {
	return found + ", which etcd 3.6 refuses to start with. " +
		"Move the keys to v3 with `cluster-etcd-operator migrate`, or delete them and wait for etcd's next snapshot"
}
