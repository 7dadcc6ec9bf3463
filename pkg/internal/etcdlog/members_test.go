package etcdlog

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/raft/v3/raftpb"
	"go.uber.org/zap"
)

func TestJoined(t *testing.T) {
	at := func(id uint64, host int) []byte {
		return fmt.Appendf(nil, `{"id":%d,"peerURLs":["https://10.0.0.%d:2380"],"isLearner":true}`, id, host)
	}
	dir := filepath.Join(t.TempDir(), "wal")
	w, err := wal.Create(zap.NewNop(), dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, change := range []raftpb.ConfChange{
		{Type: raftpb.ConfChangeAddLearnerNode, NodeID: 1, Context: at(1, 1)},
		{Type: raftpb.ConfChangeAddLearnerNode, NodeID: 2, Context: at(2, 2)},
		{Type: raftpb.ConfChangeAddLearnerNode, NodeID: 3, Context: at(3, 3)},
		{Type: raftpb.ConfChangeAddNode, NodeID: 3, Context: []byte(`{"id":3,"peerURLs":null,"isPromote":true}`)},
		{Type: raftpb.ConfChangeRemoveNode, NodeID: 2},
		{Type: raftpb.ConfChangeUpdateNode, NodeID: 1, Context: at(1, 9)},
	} {
		index := uint64(2*i + 1)
		data, err := change.Marshal()
		entries := []raftpb.Entry{{Term: 1, Index: index, Type: raftpb.EntryConfChange, Data: data}, {Term: 1, Index: index + 1, Data: []byte("a write")}}
		if err := errors.Join(err, w.Save(raftpb.HardState{Term: 1}, entries)); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	for after, want := range map[uint64]string{0: "[10.0.0.3 10.0.0.9]", 4: "[10.0.0.3 10.0.0.9]", 5: "[10.0.0.9]", 11: "[]"} {
		members, err := Joined(dir, after)
		var addresses []string
		for _, m := range members {
			addresses = append(addresses, m.Address.String())
		}
		if got := fmt.Sprint(addresses); got != want || err != nil {
			t.Errorf("after %d: got %s, want %s: %v", after, got, want, err)
		}
	}
}
