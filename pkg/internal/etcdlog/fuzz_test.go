package etcdlog

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"testing"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.etcd.io/raft/v3/raftpb"
)

func marshalled(m interface{ Marshal() ([]byte, error) }) []byte {
	data, err := m.Marshal()
	if err != nil {
		panic(err)
	}
	return data
}

// framed gives records their checksums, which a fuzzer would never find.
func framed(records ...walpb.Record) (file []byte) {
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	for _, r := range records {
		_, _ = sum.Write(r.Data)
		r.Crc = sum.Sum32()
		data := marshalled(&r)
		file = append(binary.LittleEndian.AppendUint64(file, uint64(len(data))), data...)
	}
	return file
}

// Neither a record's content nor what follows the last whole record hides what came before.
func FuzzLog(f *testing.F) {
	change := raftpb.ConfChange{NodeID: 3, Context: []byte(`{"id":3,"peerURLs":["https://10.0.0.3:2380"]}`)}
	f.Add(byte(0), marshalled(&raftpb.Entry{Term: 2, Index: 8, Type: raftpb.EntryConfChange, Data: marshalled(&change)}), []byte{})
	f.Add(byte(1), marshalled(&raftpb.HardState{Term: 2, Commit: 7}), make([]byte, 16))
	f.Add(byte(2), marshalled(&walpb.Snapshot{Term: 2, Index: 9}), []byte{9, 0, 0, 0, 0, 0, 0, 0, 1})
	kinds := []int64{wal.EntryType, wal.StateType, wal.SnapshotType}
	dir := f.TempDir()
	path := filepath.Join(dir, "0000000000000000-0000000000000000.wal")
	f.Fuzz(func(t *testing.T, kind byte, data, end []byte) {
		owner := walpb.Record{Type: wal.MetadataType, Data: marshalled(&pb.Metadata{NodeID: 1, ClusterID: 2})}
		last := walpb.Record{Type: kinds[int(kind)%len(kinds)], Data: data}
		if err := os.WriteFile(path, append(framed(owner, last), end...), 0o600); err != nil {
			t.Fatal(err)
		}
		var seen []walpb.Record
		err := Records(path, func(r walpb.Record) error { seen = append(seen, r); return nil })
		if len(seen) < 2 || !bytes.Equal(seen[1].Data, data) || len(end) == 0 && err != nil {
			t.Fatalf("read %v: %v", seen, err)
		}
		if member, id, err := Owner(path); member != 1 || id != 2 || err != nil {
			t.Fatalf("the owner is %s of %s: %v", member, id, err)
		}
		if tail, err := ReadTail(dir); tail.End.ClusterID != 2 || errors.Is(err, ErrNone) {
			t.Fatalf("the tail is %+v: %v", tail, err)
		}
		if spans, err := Spans(dir, 7, 7+uint64(len(seen))); spans || len(end) == 0 && err != nil {
			t.Fatalf("%d records, one of them no entry, span as many indexes: %v, %v", len(seen), spans, err)
		}
		if joined, _ := Joined(dir, 0); len(joined) >= len(seen) {
			t.Fatalf("%d records add %v", len(seen), joined)
		}
	})
}
