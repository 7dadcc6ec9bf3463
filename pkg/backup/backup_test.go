package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/backup/backuptest"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
)

var noon = time.Date(2026, 1, 10, 12, 0, 0, 0, time.UTC)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestVerifyNamesTheDamage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a b.db")
	backuptest.Snapshot(t, path, backuptest.Put{Key: "k", Value: []byte("v")})
	if c, err := (Backup{Snapshot: path}).Verify(); err != nil || c.Revision != 2 {
		t.Fatalf("got %+v, %v", c, err)
	}
	good, err := os.ReadFile(path)
	check(t, err)
	flipped, junk := bytes.Clone(good), make([]byte, 8192)
	flipped[5000] ^= 1
	sum := sha256.Sum256(junk)
	for want, content := range map[string][]byte{
		"empty": nil, "cut short": good[:len(good)-1], "no checksum": good[:len(good)-32], "does not match": flipped, "invalid database": append(junk, sum[:]...),
	} {
		check(t, os.WriteFile(path, content, 0o600))
		if _, err := (Backup{Snapshot: path}).Verify(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestArchiveEntriesStayInTheirFolder(t *testing.T) {
	read := func(header tar.Header) error {
		var out bytes.Buffer
		zipped := gzip.NewWriter(&out)
		entries := tar.NewWriter(zipped)
		check(t, errors.Join(entries.WriteHeader(&header), entries.Close(), zipped.Close()))
		_, err := readArchive(&out)
		return err
	}
	check(t, read(tar.Header{Name: "./static-pod-resources/kube-apiserver-pod-3/a/b"}))
	for _, header := range []tar.Header{
		{Name: "/etc/passwd"}, {Name: "../x"}, {Name: "manifests/pod.yaml"}, {Name: "static-pod-resources/etcd-state/fence.json"},
		{Name: "static-pod-resources/etcd-pod-1/../../x"}, {Name: "static-pod-resources/etcd-pod-1"},
		{Name: "static-pod-resources/etcd-pod-1/link", Typeflag: tar.TypeSymlink, Linkname: "/etc"},
	} {
		if err := read(header); !strings.Contains(fmt.Sprint(err), "outside") {
			t.Errorf("%s: got %v", header.Name, err)
		}
	}
}

func TestFindTakesTheNewest(t *testing.T) {
	dir := t.TempDir()
	newest := named(dir, noon, true)
	for _, file := range []string{named(dir, noon.Add(-time.Hour), false).Snapshot, newest.Snapshot, newest.Resources, filepath.Join(dir, "z.db")} {
		check(t, os.WriteFile(file, nil, 0o600))
	}
	if got, err := Find(dir); got != newest || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := Find(t.TempDir()); !strings.Contains(fmt.Sprint(err), "holds no snapshot") {
		t.Errorf("an empty folder gives %v", err)
	}
}

func TestRankPrefersACaughtUpFollower(t *testing.T) {
	member := func(id cluster.ID) etcdclient.Status { return etcdclient.Status{Member: id, Leader: 1} }
	sources := []Source{
		{Status: member(1), Local: true}, {Status: member(2), Behind: errors.New("slow")}, {Status: member(3), Corrupt: true}, {Status: member(4)}, {},
	}
	for force, want := range map[bool]string{false: "41", true: "412"} {
		got := ""
		for _, s := range Rank(sources, force) {
			got += s.Status.Member.String()
		}
		if got != want {
			t.Errorf("forced %t: got %s", force, got)
		}
	}
}

func TestRetentionKeepsTheLastGoodBackup(t *testing.T) {
	dir := t.TempDir()
	folder := func(series string, day int) string { return SeriesFolder(dir, series, noon.AddDate(0, 0, day)) }
	for _, good := range []string{folder("a", 0), folder("a", 1), folder("a-b", 0)} {
		backuptest.Snapshot(t, named(good, noon, false).Snapshot)
	}
	check(t, os.Mkdir(folder("a", 2), 0o700))
	check(t, os.WriteFile(named(folder("a", 2), noon, false).Snapshot, []byte("rotten"), 0o600))
	check(t, Retention{Bytes: 1}.Apply(dir, "a", "", nil))
	if left, _ := filepath.Glob(dir + "/*"); !slices.Equal(left, []string{folder("a", 1), folder("a-b", 0)}) {
		t.Errorf("left %q", left)
	}
}

func TestRetentionAmongSeveralSeries(t *testing.T) {
	for _, c := range []struct {
		count    int
		verified string
		want     string
	}{{0, "r-b", "other r-a r-b r-c"}, {2, "r-b", "other r-a r-b"}, {1, "r-b", "other r-b"}, {1, "r-c", "other r-b r-c"}} {
		dir, folders := t.TempDir(), map[string]string{}
		for day, series := range []string{"other", "r-c", "r-a", "r-b"} {
			folders[series] = SeriesFolder(dir, series, noon.AddDate(0, 0, day))
			backuptest.Snapshot(t, named(folders[series], noon, false).Snapshot)
		}
		check(t, Retention{Count: c.count, Among: "r-?"}.Apply(dir, c.verified, folders[c.verified], nil))
		var want []string
		for series := range strings.FieldsSeq(c.want) {
			want = append(want, folders[series])
		}
		if left, _ := filepath.Glob(dir + "/*"); !slices.Equal(left, want) {
			t.Errorf("%+v: left %q", c, left)
		}
	}
}

func TestRetentionMeetsItsLimits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var series []Kept
		for i, size := range rapid.SliceOfN(rapid.Int64Range(1, 50), 1, 8).Draw(t, "sizes") {
			series = append(series, Kept{Dir: fmt.Sprint(i), Bytes: size, Complete: true})
		}
		r := Retention{Count: rapid.IntRange(1, 9).Draw(t, "count"), Bytes: rapid.Int64Range(1, 300).Draw(t, "bytes")}
		good := rapid.IntRange(0, len(series)-1).Draw(t, "good")
		expired, size := r.Expired(series, good), int64(0)
		left := cluster.Filter(series, func(k Kept) bool { return !slices.Contains(expired, k) })
		for _, k := range left {
			size += k.Bytes
		}
		if !slices.Contains(left, series[good]) || len(left) > r.Count || len(left) > 1 && size > r.Bytes {
			t.Fatalf("left %+v", left)
		}
	})
}
