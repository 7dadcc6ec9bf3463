package datadir

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"go.etcd.io/etcd/server/v3/etcdserver"
	"go.etcd.io/etcd/server/v3/etcdserver/api/membership"
	"go.etcd.io/etcd/server/v3/etcdserver/api/snap"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/raft/v3/raftpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
)

// listing is the member list of a snapshot, as etcd writes it: a and b vote, and c learns.
func listing() []byte {
	members := []*membership.Member{{ID: 0xa}, {ID: 0xb}, {ID: 0xc, RaftAttributes: membership.RaftAttributes{IsLearner: true}}}
	return etcdserver.GetMembershipInfoInV2Format(zap.NewNop(), membership.NewClusterFromMembers(zap.NewNop(), 1, members))
}

func TestAnachronistic(t *testing.T) {
	for name, c := range map[string]struct {
		voters, learners []uint64
		want             bool
	}{
		"they agree":                  {[]uint64{0xb, 0xa}, []uint64{0xc}, false},
		"before an addition":          {[]uint64{0xa, 0xb}, nil, true},
		"before a removal":            {[]uint64{0xa, 0xb, 0xd}, []uint64{0xc}, true},
		"before a promotion":          {[]uint64{0xa}, []uint64{0xb, 0xc}, true},
		"the list missed a promotion": {[]uint64{0xa, 0xb, 0xc}, nil, false},
	} {
		s := raftpb.Snapshot{Data: listing(), Metadata: raftpb.SnapshotMetadata{ConfState: raftpb.ConfState{Voters: c.voters, Learners: c.learners}}}
		if got := anachronistic(s); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
		if s.Data = []byte("{}"); anachronistic(s) {
			t.Errorf("%s: judged without a member list", name)
		}
	}
}

func TestShelveAnachronism(t *testing.T) {
	type indexes = []uint64
	for name, c := range map[string]struct {
		sound, misdated indexes
		// The log holds the entries from first to 40, in a file that is named after start.
		start, first uint64
		left         indexes
	}{
		"all sound":                   {indexes{10, 20}, nil, 0, 1, indexes{10, 20}},
		"the only one":                {nil, indexes{10}, 0, 1, nil},
		"several in a row":            {indexes{10}, indexes{20, 30}, 5, 5, indexes{10}},
		"several, and none sound":     {nil, indexes{10, 20, 30}, 0, 1, nil},
		"behind a sound one":          {indexes{30}, indexes{10}, 25, 25, indexes{30}},
		"the log is gone":             {indexes{10}, indexes{20, 30}, 15, 15, indexes{10, 20, 30}},
		"the sound one's file went":   {indexes{10}, indexes{20}, 11, 11, indexes{10, 20}},
		"the leader sent it":          {nil, indexes{20}, 0, 21, indexes{20}},
		"the leader sent a sound one": {indexes{20}, indexes{30}, 0, 21, indexes{20}},
	} {
		d := Dir(t.TempDir())
		writeLog(t, d, c.start, c.first, 40)
		for _, index := range slices.Concat(c.sound, c.misdated) {
			writeSnapshot(t, d, index, slices.Contains(c.sound, index))
		}
		shelved, err := d.ShelveAnachronism()
		check(t, err)
		paths, err := etcdlog.Snapshots(d.Database())
		check(t, err)
		var left indexes
		for _, path := range paths {
			left = append(left, etcdlog.IndexIn(path))
		}
		if !slices.Equal(left, c.left) || (shelved != "") != (len(left) < len(c.sound)+len(c.misdated)) {
			t.Errorf("%s: shelved %q, and left %v", name, shelved, left)
		}
	}
}

// A fault of the moment must hold etcd back. Damage must not: etcd's failure is what has the data checked.
func TestShelveBesideAnUnreadableLog(t *testing.T) {
	garbled := []byte("\x04\x00\x00\x00\x00\x00\x00\x00junk")
	for name, c := range map[string]struct {
		replace func(path string) error
		waits   bool
	}{
		"it cannot be opened": {func(path string) error { return os.Symlink(path, path) }, true},
		"it is garbled":       {func(path string) error { return os.WriteFile(path, garbled, 0o600) }, false},
		"it is gone":          {func(string) error { return nil }, false},
	} {
		d := Dir(t.TempDir())
		writeLog(t, d, 0, 1, 40)
		writeSnapshot(t, d, 10, false)
		logs, err := etcdlog.Files(d.Log())
		check(t, err)
		check(t, os.Remove(logs[0]))
		check(t, c.replace(logs[0]))
		if shelved, err := d.ShelveAnachronism(); shelved != "" || (err != nil) != c.waits {
			t.Errorf("%s: shelved %q: %v", name, shelved, err)
		}
	}
}

func writeSnapshot(t *testing.T, d Dir, index uint64, sound bool) {
	t.Helper()
	state := raftpb.ConfState{Voters: []uint64{0xd}}
	if sound {
		state = raftpb.ConfState{Voters: []uint64{0xa, 0xb}, Learners: []uint64{0xc}}
	}
	folder := filepath.Dir(d.Database())
	check(t, os.MkdirAll(folder, 0o700))
	metadata := raftpb.SnapshotMetadata{ConfState: state, Term: 2, Index: index}
	check(t, snap.New(zap.NewNop(), folder).SaveSnap(raftpb.Snapshot{Data: listing(), Metadata: metadata}))
}

func writeLog(t *testing.T, d Dir, start, first, last uint64) {
	t.Helper()
	w, err := wal.Create(zap.NewNop(), d.Log(), nil)
	check(t, err)
	var entries []raftpb.Entry
	for index := first; index <= last; index++ {
		entries = append(entries, raftpb.Entry{Term: 2, Index: index})
	}
	check(t, w.Save(raftpb.HardState{Term: 2, Commit: last}, entries))
	check(t, w.Close())
	named := func(index uint64) string { return filepath.Join(d.Log(), fmt.Sprintf("%016x-%016x.wal", 0, index)) }
	check(t, os.Rename(named(0), named(start)))
}
