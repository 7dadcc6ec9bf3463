package datadir

import (
	"os"
	"testing"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.etcd.io/raft/v3/raftpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestCommitLogKeepsEntriesPastTheCommitIndex(t *testing.T) {
	d := Dir(t.TempDir())
	check(t, os.MkdirAll(d.member(), 0o700))
	identity, err := (&pb.Metadata{NodeID: 1, ClusterID: 7}).Marshal()
	check(t, err)
	w, err := wal.Create(zap.NewNop(), d.Log(), identity)
	check(t, err)
	for index := range uint64(40) {
		check(t, w.Save(raftpb.HardState{Term: 2, Commit: index / 2}, []raftpb.Entry{{Term: 2, Index: index + 1, Data: make([]byte, 500)}}))
	}
	// A new leader overwrote the end.
	check(t, w.Save(raftpb.HardState{Term: 3, Vote: 9, Commit: 20}, []raftpb.Entry{{Term: 3, Index: 39}}))
	check(t, w.Close())

	if end, err := d.LogEnd(); err != nil || end != (cluster.LogEnd{ClusterID: 7, Term: 3, Index: 39}) {
		t.Fatalf("the log ends at %+v: %v", end, err)
	}
	check(t, d.CommitLog())
	w, err = wal.OpenForRead(zap.NewNop(), d.Log(), walpb.Snapshot{})
	check(t, err)
	defer w.Close()
	if _, state, entries, err := w.ReadAll(); err != nil || state != (raftpb.HardState{Term: 3, Vote: 9, Commit: 39}) || len(entries) != 39 {
		t.Errorf("got %+v and %d entries: %v", state, len(entries), err)
	}
}
