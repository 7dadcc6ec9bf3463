package migrate

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/raft/v3/raftpb"

	"github.com/quorate-io/quorate/pkg/migrate/v2data"
)

func FuzzReplay(f *testing.F) {
	encode := func(m message) []byte {
		data, err := m.Marshal()
		check(f, err)
		return data
	}
	first := encode(set("/a/b", "1"))
	f.Add(first, encode(&pb.Request{ID: 1, Method: "DELETE", Path: "/1/a", Dir: true, Recursive: true}), false)
	f.Add(first, encode(&pb.Request{ID: 1, Method: "PUT", Path: "/1/a/b", Refresh: new(true), Expiration: 1}), false)
	f.Add(encode(&pb.Request{ID: 1, Method: "POST", Path: "/1/q", Val: "2"}), encode(put("k", "v")), false)
	f.Add(first, encode(&raftpb.ConfChange{Type: raftpb.ConfChangeRemoveNode, NodeID: 1}), true)
	f.Fuzz(func(t *testing.T, first, second []byte, isChange bool) {
		entries := []raftpb.Entry{{Index: 1, Data: first}, {Index: 2, Data: second}}
		if isChange {
			entries[1].Type = raftpb.EntryConfChange
		}
		keys, err := replayV2(&v2data.History{Entries: entries})
		if errors.Is(err, errUnsound) {
			t.Fatal(err)
		}
		if len(keys) > len(entries) || !slices.IsSortedFunc(keys, func(a, b key) int { return cmp.Compare(a.name, b.name) }) {
			t.Fatalf("two entries give %v", keys)
		}
	})
}

func FuzzTree(f *testing.F) {
	f.Add([]byte(`{"Root":{"Children":{"1":{"Children":{"a":{"Path":"/1/a","ExpireTime":"2026-01-10T12:00:00Z","Children":{"b":{"Path":"/1/a/b"}}}}}}}}`))
	f.Add([]byte(`{"Root":{"Children":{"1":null}}}`))
	f.Fuzz(func(t *testing.T, saved []byte) {
		top, err := v2data.ParseTree(saved)
		if err != nil {
			return
		}
		if top == nil {
			t.Fatal("a store has no top")
		}
		// Go reads time zones that it does not write.
		text, err := json.Marshal(top)
		if err != nil {
			return
		}
		again, err := v2data.ParseTree(fmt.Appendf(nil, `{"Root":{"Children":{"1":%s}}}`, text))
		check(t, err)
		if same, _ := json.Marshal(again); !bytes.Equal(same, text) {
			t.Fatalf("%s reads back as %s", text, same)
		}
	})
}

func FuzzSnapshot(f *testing.F) {
	f.Add([]byte(`{"Root":{"Path":"/","Children":{"1":{"Path":"/1","Children":{"a":{"Path":"/1/a","Value":"x"}}}}}}`))
	f.Add([]byte(`{"Root":{"Children":{"1":null}}}`))
	f.Add([]byte(`{"Root":null}`))
	f.Add([]byte(`{"Stats":null}`))
	entry, err := set("/a/b", "1").Marshal()
	check(f, err)
	f.Fuzz(func(t *testing.T, saved []byte) {
		keys, err := replayV2(&v2data.History{Snapshot: raftpb.Snapshot{Data: saved}, Entries: []raftpb.Entry{{Index: 1, Data: entry}}})
		if err != nil && (keys != nil || !strings.Contains(err.Error(), "v2")) {
			t.Fatalf("got %v, and an error that names no cause: %v", keys, err)
		}
	})
}
