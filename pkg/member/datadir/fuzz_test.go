package datadir

import (
	"fmt"
	"testing"

	"go.etcd.io/raft/v3/raftpb"
)

func FuzzRaftSnapshot(f *testing.F) {
	f.Add([]byte(`{"Root":{"Children":{"0":{"Children":{"members":{"Children":{"a":{},"b":null}}}}}}}`), uint64(10), uint64(11))
	f.Add([]byte(`{"Root":null}`), uint64(1<<63), uint64(0))
	f.Fuzz(func(t *testing.T, store []byte, a, b uint64) {
		if index := indexIn(fmt.Sprintf("/snap/%016x-%016x.snap", a, b)); index != b {
			t.Fatalf("index %d reads as %d", b, index)
		}
		with := func(state raftpb.ConfState) bool {
			return anachronistic(raftpb.Snapshot{Data: store, Metadata: raftpb.SnapshotMetadata{ConfState: state}})
		}
		if with(raftpb.ConfState{Voters: []uint64{a, b}}) != with(raftpb.ConfState{Voters: []uint64{b}, Learners: []uint64{a}}) {
			t.Fatal("the members' order or roles change the answer")
		}
	})
}
