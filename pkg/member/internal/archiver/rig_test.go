package archiver

import (
	"context"
	"flag"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/test/lab/tools"
)

var (
	versions = flag.String("etcd", tools.DefaultEtcd, "the versions of etcd to run the histories on, with commas between")
	seeds    = flag.Int("seeds", 3, "how many histories to run on each")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	if !retry.Await(t.Context(), retry.Pace{Every: 20 * time.Millisecond, Limit: 2 * time.Minute}, holds) {
		t.Fatal("gave up waiting for ", what)
	}
}

// useEtcd puts a real one first on PATH.
func useEtcd(t *testing.T, version string) {
	t.Setenv("PATH", must(must(tools.NewCache(t.Output())).Etcd(t.Context(), version))+":"+os.Getenv("PATH"))
}

// server is an etcd that listens on sockets in its folder.
type server struct {
	pb.KVClient
	member member
	dial   func(netip.Addr) (*grpc.ClientConn, error)
	stop   func()
}

func serve(t *testing.T, dir string) server {
	t.Helper()
	check(t, os.MkdirAll(dir, 0o700))
	ctx, cancel := context.WithCancel(t.Context())
	cmd := exec.CommandContext(ctx, "etcd", "--data-dir=.", "--listen-client-urls=unix://client:0", "--advertise-client-urls=unix://client:0",
		"--listen-peer-urls=unix://peer:0", "--heartbeat-interval=20", "--election-timeout=200", "--unsafe-no-fsync")
	cmd.Dir = dir
	check(t, cmd.Start())
	folder := must(os.Open(dir))
	s := server{dial: func(netip.Addr) (*grpc.ClientConn, error) {
		return grpc.NewClient(fmt.Sprintf("unix:///proc/self/fd/%d/client:0", folder.Fd()), grpc.WithTransportCredentials(insecure.NewCredentials()),
			grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxMessage)))
	}}
	s.stop = func() { cancel(); _, _ = cmd.Wait(), s.member.Close() }
	t.Cleanup(func() { s.stop(); _ = folder.Close() })
	await(t, "etcd", func() bool {
		s.member.ClientConn = must(s.dial(netip.Addr{}))
		_, _, err := s.member.place(ctx)
		return err == nil || s.member.Close() != nil
	})
	s.KVClient = pb.NewKVClient(s.member.ClientConn)
	return s
}

// state is all that etcd serves at a revision, or now.
func (s server) state(t *testing.T, revision int64) (text string) {
	t.Helper()
	all, err := s.Range(t.Context(), &pb.RangeRequest{Key: []byte{0}, RangeEnd: []byte{0}, Revision: revision})
	check(t, err)
	for _, kv := range all.Kvs {
		text += fmt.Sprintf("%q=%.20q(%d) created %d changed %d version %d", kv.Key, kv.Value, len(kv.Value), kv.CreateRevision, kv.ModRevision, kv.Version)
		if kv.Lease != 0 {
			text += fmt.Sprint(" lease ", kv.Lease)
		}
		text += "\n"
	}
	return text
}

// rig is a member with its archiver, and a folder as the store.
type rig struct {
	t *testing.T
	server
	node
	folder   string
	settings archive.Settings
	vault    *archive.Vault
	archiver *archiver
	pause    func()
}

func newRig(t *testing.T, folder string) *rig {
	r := &rig{t: t, folder: folder, node: node{root: disk.Root(t.TempDir())}}
	r.server = serve(t, r.root.Data())
	r.node.dial = r.server.dial
	r.settings = archive.Settings{Kit: archive.Kit{Cluster: uuid.New(), Key: seal.NewKey(), Store: store.Access{Address: must(store.ParseAddress("file://" + folder))}}}.WithDefaults()
	r.vault = must(r.settings.Vault(""))
	check(t, r.vault.Prove(t.Context(), archive.Probe{Own: uuid.New()}))
	check(t, disk.Write(filepath.Join(r.root.Certs(), health.SettingsKey), format.Encode(r.settings), 0o600))
	check(t, disk.Write(r.root.RevisionFile(1, "some", "file"), []byte("of the static pod"), 0o600))
	check(t, os.MkdirAll(r.root.State(), 0o700))
	r.resume()
	r.stored()
	return r
}

func (r *rig) resume() {
	var running task
	r.archiver = newArchiver(r.node, filepath.Join(r.root.State(), "pulse.json"))
	running.start(r.t.Context(), r.archiver.run)
	r.pause = running.await
	r.t.Cleanup(running.await)
}

func (r *rig) revision() int64 {
	_, revision, err := r.member.place(r.t.Context())
	check(r.t, err)
	return revision
}

// stored waits until the store has all that etcd has.
func (r *rig) stored() (c catalog.Catalog) {
	r.t.Helper()
	revision := r.revision()
	await(r.t, fmt.Sprint("revision ", revision, " to be stored"), func() bool {
		c, _ = r.vault.List(r.t.Context())
		return c.Safe().Revision >= revision
	})
	return c
}

func (r *rig) put(key, value string) int64 {
	return must(r.Put(r.t.Context(), &pb.PutRequest{Key: []byte(key), Value: []byte(value)})).Header.Revision
}

func (r *rig) build(target catalog.Target) (archive.Built, error) {
	stored, err := r.vault.Listing(r.t.Context())
	if err != nil {
		return archive.Built{}, err
	}
	route, err := stored.Route(target)
	if err != nil {
		return archive.Built{}, err
	}
	return archive.Builder{Shelves: archive.Shelves{Store: r.vault}, Dir: r.t.TempDir()}.Build(r.t.Context(), route)
}

// restored serves a snapshot as an admin would.
func restored(t *testing.T, snapshot string) server {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "restored")
	if out, err := exec.Command("etcdutl", "snapshot", "restore", snapshot, "--data-dir", dir).CombinedOutput(); err != nil {
		t.Fatal(string(out), err)
	}
	return serve(t, dir)
}

func says(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Fatalf("%q is not in the error: %v", word, err)
		}
	}
}
