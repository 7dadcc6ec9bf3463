package datadir

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"go.etcd.io/etcd/server/v3/etcdserver/api/snap"
	"go.etcd.io/raft/v3/raftpb"
	"go.uber.org/zap"
)

func TestShelveAnachronism(t *testing.T) {
	const members = `{"Root":{"Children":{"0":{"Children":{"members":{"Children":{"a":{},"b":{}}}}}}}}`
	for name, c := range map[string]struct {
		raft     raftpb.ConfState
		data     string
		logFrom  int
		shelving bool
	}{
		"they agree":      {raftpb.ConfState{Voters: []uint64{0xb}, Learners: []uint64{0xa}}, members, 0, false},
		"older voters":    {raftpb.ConfState{Voters: []uint64{0xc}}, members, 0, true},
		"the log is gone": {raftpb.ConfState{Voters: []uint64{0xc}}, members, 5, false},
		"no member list":  {raftpb.ConfState{Voters: []uint64{0xc}}, "{}", 0, false},
	} {
		d := Dir(t.TempDir())
		folder := filepath.Dir(d.Database())
		if err := errors.Join(os.MkdirAll(folder, 0o700), os.MkdirAll(d.Log(), 0o700),
			os.WriteFile(filepath.Join(d.Log(), fmt.Sprintf("%016x-%016x.wal", 0, c.logFrom)), nil, 0o600),
			snap.New(zap.NewNop(), folder).SaveSnap(raftpb.Snapshot{Data: []byte(c.data), Metadata: raftpb.SnapshotMetadata{ConfState: c.raft, Term: 2, Index: 9}}),
		); err != nil {
			t.Fatal(err)
		}
		shelved, err := d.ShelveAnachronism()
		if left, _ := os.ReadDir(folder); err != nil || (shelved != "") != c.shelving || (len(left) == 0) != c.shelving {
			t.Errorf("%s: shelved %q, and left %v: %v", name, shelved, left, err)
		}
	}
}
