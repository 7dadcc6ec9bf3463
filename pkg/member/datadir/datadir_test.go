package datadir

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/etcd/server/v3/storage/wal/walpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/aside"
)

// etcd would preallocate 64 MB for each log.
func init() { wal.SegmentSizeBytes = 4096 }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fill writes the data of member a of cluster c, with etcd's own libraries.
func fill(t *testing.T, d Dir) Dir {
	check(t, os.MkdirAll(filepath.Dir(d.Database()), 0o700))
	identity, err := (&pb.Metadata{NodeID: 0xa, ClusterID: 0xc}).Marshal()
	check(t, err)
	log, err := wal.Create(zap.NewNop(), d.Log(), identity)
	check(t, err)
	check(t, log.Close())
	db, err := bolt.Open(d.Database(), 0o600, nil)
	check(t, err)
	check(t, db.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucket([]byte("cluster"))
		check(t, err)
		keys, err := tx.CreateBucket([]byte("key"))
		check(t, err)
		check(t, keys.Put([]byte("revision"), []byte("value")))
		return bucket.Put([]byte("clusterVersion"), []byte("3.6.0"))
	}))
	check(t, db.Close())
	return d
}

func firstLog(d Dir) string { return filepath.Join(d.Log(), "0000000000000000-0000000000000000.wal") }

func scribble(path string, at int64, length int) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	_, err = f.WriteAt(bytes.Repeat([]byte{0x11}, length), at)
	return err
}

func TestInspect(t *testing.T) {
	for name, tc := range map[string]struct {
		harm func(Dir) error
		want string
	}{
		"intact":            {func(Dir) error { return nil }, "{intact a c }"},
		"stray file":        {func(d Dir) error { return os.WriteFile(filepath.Join(string(d), "fio"), nil, 0o600) }, "{intact a c }"},
		"wiped":             {func(d Dir) error { return os.RemoveAll(d.member()) }, "{empty 0 0 }"},
		"no log":            {func(d Dir) error { return os.RemoveAll(d.Log()) }, "{damaged 0 0 member/wal holds no log"},
		"log overwritten":   {func(d Dir) error { return scribble(firstLog(d), 0, 64) }, "{damaged 0 0 member/wal/"},
		"log emptied":       {func(d Dir) error { return os.Truncate(firstLog(d), 0) }, "{damaged 0 0 member/wal/"},
		"no database":       {func(d Dir) error { return os.Remove(d.Database()) }, "{damaged a c member/snap/db"},
		"database emptied":  {func(d Dir) error { return os.Truncate(d.Database(), 0) }, "{damaged a c member/snap/db"},
		"database cut":      {func(d Dir) error { return os.Truncate(d.Database(), 100) }, "{damaged a c member/snap/db"},
		"database head hit": {func(d Dir) error { return scribble(d.Database(), 0, 2*os.Getpagesize()) }, "{damaged a c member/snap/db"},
		"condemned":         {func(d Dir) error { return d.Condemned().Write("it differs") }, "{damaged a c it differs}"},
	} {
		d := fill(t, Dir(t.TempDir()))
		check(t, tc.harm(d))
		if got, err := d.Inspect(); err != nil || !strings.HasPrefix(fmt.Sprint(got), tc.want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestPassingFaultsAreNoDamage(t *testing.T) {
	for err, want := range map[error]bool{
		syscall.ENOMEM: false, syscall.EMFILE: false, syscall.EACCES: false, bolterrors.ErrTimeout: false,
		syscall.EIO: true, bolterrors.ErrChecksum: true,
	} {
		if IsDamage(fmt.Errorf("reading: %w", err)) != want {
			t.Errorf("%v: want %t", err, want)
		}
	}
}

func TestVerifyReadsPastTheHead(t *testing.T) {
	d := fill(t, Dir(t.TempDir()))
	if minor, err := d.ClusterMinor(); minor != 6 || err != nil || d.Verify() != nil {
		t.Fatalf("sound data gives 3.%d, %v, %v", minor, err, d.Verify())
	}
	// Within the third record, after the two that say whose log it is.
	check(t, scribble(firstLog(d), 52, 4))
	if c, _ := d.Inspect(); c.State != cluster.DataIntact || !IsDamage(d.Verify()) {
		t.Errorf("a quick look gives %v, and a full one %v", c, d.Verify())
	}
}

func day(n int) time.Time { return time.Date(2026, 6, n, 0, 0, 0, 0, time.UTC) }

// kept lists the days on which the remaining copies of real data were set aside.
func kept(d Dir) (days []string) {
	logs, _ := filepath.Glob(filepath.Join(d.Aside(), "*", "wal"))
	for _, log := range logs {
		days = append(days, filepath.Base(filepath.Dir(log))[8:10])
	}
	return days
}

func TestClearKeepsTheNewestThree(t *testing.T) {
	d := Dir(t.TempDir())
	for n := 1; n <= 5; n++ {
		check(t, fill(t, d).Condemned().Write("bad"))
		check(t, d.Clear(cluster.DataDamaged, day(n), 0))
	}
	check(t, d.Clear(cluster.DataEmpty, day(6), 0))
	if c, _ := d.Inspect(); c.State != cluster.DataEmpty || !slices.Equal(kept(d), []string{"03", "04", "05"}) {
		t.Errorf("the directory is %s, and the copies are %v", c.State, kept(d))
	}
	if c, _ := fill(t, d).Inspect(); c.State != cluster.DataIntact {
		t.Errorf("new data is taken for %v", c)
	}
}

func TestClearOnAFullDiskKeepsTheNewestData(t *testing.T) {
	d := Dir(t.TempDir())
	for n := 1; n <= 2; n++ {
		check(t, fill(t, d).Clear(cluster.DataStale, day(n), 0))
	}
	if err := d.Clear(cluster.DataEmpty, day(3), math.MaxUint64); err == nil || !slices.Contains(kept(d), "02") {
		t.Errorf("got %v, and the copies %v", err, kept(d))
	}
	err := fill(t, d).Clear(cluster.DataStale, day(4), math.MaxUint64)
	if c, _ := d.Inspect(); !strings.Contains(fmt.Sprint(err), "free some space") || c.State != cluster.DataIntact {
		t.Errorf("got %v, and the data is %s", err, c.State)
	}
}

// etcd makes its folders and its database before it asks its peers, so a failed join leaves those and no log.
func TestFailedJoinsDoNotPushOutRealData(t *testing.T) {
	d := fill(t, Dir(t.TempDir()))
	check(t, d.Clear(cluster.DataStale, day(1), 0))
	for n := 2; n <= 7; n++ {
		check(t, os.MkdirAll(filepath.Dir(d.Database()), 0o700))
		db, err := bolt.Open(d.Database(), 0o600, nil)
		check(t, err)
		check(t, db.Close())
		c, err := d.Inspect()
		check(t, err)
		check(t, d.Clear(c.State, day(n), 0))
	}
	all, _ := os.ReadDir(d.Aside())
	if err := d.Clear(cluster.DataEmpty, day(8), math.MaxUint64); err == nil || !slices.Equal(kept(d), []string{"01"}) || len(all) != 1+aside.Keep {
		t.Errorf("got %v, the copies %v, and %d folders", err, kept(d), len(all))
	}
}

func TestADamagedVerdictStillCondemns(t *testing.T) {
	d := fill(t, Dir(t.TempDir()))
	check(t, os.WriteFile(string(d.Condemned()), nil, 0o600))
	if c, err := d.Inspect(); err != nil || c.State != cluster.DataDamaged {
		t.Errorf("got %v, %v", c, err)
	}
}

func TestADatabaseOlderThanItsSnapshotIsDamaged(t *testing.T) {
	d := fill(t, Dir(t.TempDir()))
	snap := filepath.Dir(d.Database())
	check(t, os.WriteFile(filepath.Join(snap, "0000000000000002-0000000000000020.snap"), nil, 0o600))
	// etcd passes over a snapshot that its log does not know.
	check(t, d.Verify())
	logged := []walpb.Snapshot{{Term: 2, Index: 0x20}}
	if check(t, d.reaches(0x20, logged)); !IsDamage(d.reaches(0x1f, logged)) {
		t.Error("an older database passes")
	}
	check(t, os.WriteFile(filepath.Join(snap, "0000000000000020.snap.db"), nil, 0o600))
	check(t, d.reaches(0x1f, logged))
}
