package datadir

import (
	"fmt"
	"testing"

	"go.etcd.io/raft/v3/raftpb"

	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
)

func FuzzRaftSnapshot(f *testing.F) {
	f.Add([]byte(`{"Root":{"Children":{"0":{"Children":{"members":{"Children":{"a":{},"b":null}}}}}}}`), uint64(10), uint64(11))
	f.Add(listing(), uint64(10), uint64(12))
	f.Add([]byte(`{"Root":null}`), uint64(1<<63), uint64(0))
	f.Fuzz(func(t *testing.T, store []byte, a, b uint64) {
		if index := etcdlog.IndexIn(fmt.Sprintf("/snap/%016x-%016x.snap", a, b)); index != b {
			t.Fatalf("index %d reads as %d", b, index)
		}
		with := func(state raftpb.ConfState) bool {
			return anachronistic(raftpb.Snapshot{Data: store, Metadata: raftpb.SnapshotMetadata{ConfState: state}})
		}
		voting := with(raftpb.ConfState{Voters: []uint64{a, b}})
		if voting != with(raftpb.ConfState{Voters: []uint64{b, a}}) {
			t.Fatal("the members' order changes the answer")
		}
		if voting && !with(raftpb.ConfState{Voters: []uint64{b}, Learners: []uint64{a}}) {
			t.Fatal("it is sound before a promotion, and misdated after it")
		}
	})
}
