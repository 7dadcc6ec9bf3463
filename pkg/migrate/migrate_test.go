package migrate

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/procfs"
	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/mvccpb"
	"go.etcd.io/etcd/server/v3/etcdserver/api/snap"
	"go.etcd.io/etcd/server/v3/etcdserver/api/v2store"
	"go.etcd.io/etcd/server/v3/storage/wal"
	"go.etcd.io/raft/v3/raftpb"
	"go.uber.org/zap"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/migrate/v2data"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type message interface{ Marshal() ([]byte, error) }

// member writes a data directory whose log holds the requests.
func member(t testing.TB, requests ...message) string {
	dir := datadir.Dir(filepath.Join(t.TempDir(), "old data"))
	check(t, os.MkdirAll(filepath.Dir(dir.Database()), 0o700))
	w, err := wal.Create(zap.NewNop(), dir.Log(), nil)
	check(t, err)
	var entries []raftpb.Entry
	for i, request := range requests {
		data, err := request.Marshal()
		check(t, err)
		entries = append(entries, raftpb.Entry{Term: 1, Index: uint64(i + 1), Data: data})
	}
	check(t, errors.Join(w.Save(raftpb.HardState{Term: 1}, entries), w.Close()))
	return string(dir)
}

func set(path, value string) *pb.Request {
	return &pb.Request{ID: 1, Method: "PUT", Path: "/1" + path, Val: value}
}

func put(key, value string) message {
	return &pb.InternalRaftRequest{Put: &pb.PutRequest{Key: []byte(key), Value: []byte(value)}}
}

func TestKeysValuesAndLifetimesArrive(t *testing.T) {
	dir := func(path string, life time.Duration) message {
		return &pb.Request{ID: 1, Method: "PUT", Path: "/1" + path, Dir: true, Expiration: time.Now().Add(life).UnixNano()}
	}
	lost := set("/a", "lost")
	lost.PrevValue = "never"
	r, err := Run(t.Context(), Options{OutputDir: t.TempDir(), DataDir: member(t,
		set("/a", "1"), lost, set("/_hidden/b", "2"), dir("/soon", time.Hour), set("/soon/c", "3"), dir("/past", -time.Hour), set("/past/d", "4"),
		set("/gone", "5"), &pb.Request{ID: 1, Method: "DELETE", Path: "/1/gone"}, put("/v3", "6"), put("/both", "7"), set("/both", "7"))})
	check(t, errors.Join(err, backup.CheckSum(r.Snapshot)))
	got := map[string]string{}
	_, err = backup.Scan(r.Snapshot, func(kv *mvccpb.KeyValue, _ bool) { got[string(kv.Key)] = fmt.Sprintf("%s %t", kv.Value, kv.Lease != 0) })
	check(t, err)
	want := map[string]string{"/a": "1 false", "/_hidden/b": "2 false", "/soon/c": "3 true", "/v3": "6 false", "/both": "7 false"}
	if !maps.Equal(got, want) || r.Moved != 3 || r.Present != 1 || r.Expired != 1 {
		t.Errorf("got %v and %+v", got, r)
	}
}

func TestRefusalsWriteNothing(t *testing.T) {
	torn := member(t, set("/a", strings.Repeat("x", 5000)))
	check(t, os.Truncate(filepath.Join(torn, "member/wal/0000000000000000-0000000000000000.wal"), 2000))
	for want, dir := range map[string]string{
		"not an etcd data directory": t.TempDir(), "torn": torn, `another in v3, such as ["/a"]`: member(t, set("/a", "1"), put("/a", "2")),
	} {
		output := t.TempDir()
		_, err := Run(t.Context(), Options{DataDir: dir, OutputDir: output})
		if left, _ := os.ReadDir(output); !strings.Contains(fmt.Sprint(err), want) || len(left) > 0 {
			t.Errorf("want %q, got %v and %v", want, err, left)
		}
	}
}

func TestFindTellsUsersDataFromEtcds(t *testing.T) {
	own := &pb.Request{ID: 1, Method: "PUT", Path: "/0/version", Val: "3.5.0"}
	for want, dir := range map[string]string{"": member(t, own, put("/a", "1")), "the log holds v2 requests": member(t, own, set("/a", "1"))} {
		if got, err := v2data.Find(datadir.Dir(dir)); got != want || err != nil {
			t.Errorf("want %q, got %q, %v", want, got, err)
		}
	}
}

// BenchmarkMillionKeys times the command itself, so that its peak memory is its own. It needs `make build`.
func BenchmarkMillionKeys(b *testing.B) {
	const keys, inLog = 1_000_000, 100_000
	store, requests := v2store.New("/0", "/1"), []message{}
	for i := range keys {
		request := set(fmt.Sprintf("/registry/pods/namespace-%d/pod-%d", i%1000, i), strings.Repeat("v", 100))
		if i < inLog {
			requests = append(requests, request)
		} else {
			applyV2(store, request)
		}
	}
	// The snapshot stands at the log's first entry.
	dir := member(b, append([]message{set("/", "")}, requests...)...)
	saved, err := store.SaveNoCopy()
	check(b, errors.Join(err, snap.New(zap.NewNop(), dir+"/member/snap").SaveSnap(raftpb.Snapshot{Data: saved, Metadata: raftpb.SnapshotMetadata{Term: 1, Index: 1}})))
	for b.Loop() {
		// A child's peak counts from its parent's, so it is read from the command's own status.
		cmd := exec.Command("../../bin/cluster-etcd-operator", "migrate", "--data-dir", dir, "--output-dir", b.TempDir())
		var out bytes.Buffer
		cmd.Stdout, cmd.Stderr = &out, &out
		check(b, cmd.Start())
		var peak uint64
		for process, err := procfs.NewProc(cmd.Process.Pid); err == nil; time.Sleep(50 * time.Millisecond) {
			status, _ := process.NewStatus()
			if peak = max(peak, status.VmHWM); status.VmHWM == 0 {
				break
			}
		}
		if err := cmd.Wait(); err != nil || !strings.Contains(out.String(), "verified 1000000 keys") {
			b.Fatalf("%v: %s", err, &out)
		}
		b.ReportMetric(float64(peak>>20), "peak-MiB")
	}
}
