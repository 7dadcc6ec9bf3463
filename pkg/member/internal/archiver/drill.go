package archiver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/fold"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/progress"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	drillLimit = 2 * time.Hour
	// firstDrill is how long a new store, or a new archiver, runs before a drill that nobody has asked for.
	firstDrill = time.Hour
	// drillAgain is when a failed one is repeated.
	drillAgain = 6 * time.Hour
)

func (a *archiver) drillDue(s archive.Settings, now role, started time.Time) bool {
	every := s.DrillEvery.Duration()
	if rest := min(firstDrill, every); !s.Enabled() || time.Since(started) < rest || time.Since(s.Since) < rest {
		return false
	}
	// Without a record it is due.
	last, _ := a.lastDrill().Read()
	if !last.Passed {
		every = min(every, drillAgain)
	}
	if time.Since(last.At) < every {
		return false
	}
	assignment, err := a.root.Assignment().Read()
	return err == nil && drills(assignment, now.leader)
}

// drills picks one node: the follower with the lowest address, or the only one.
func drills(a disk.Assignment, leader netip.Addr) bool {
	if len(a.Peers) == 0 {
		return true
	}
	follows := leader.IsValid() && a.Address != leader
	return follows && !slices.ContainsFunc(a.Peers, func(peer netip.Addr) bool { return peer != leader && peer.Less(a.Address) })
}

// drillApart keeps a drill's memory out of the archiver.
func (a *archiver) drillApart(ctx context.Context) {
	cmd := exec.CommandContext(ctx, "/proc/self/exe", "archive", "drill")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		log.Print("drill: ", err)
	}
	// One that could not even record itself must not start again at once.
	retry.Await(ctx, retry.Pace{Every: time.Minute, Limit: time.Minute}, func() bool { return false })
}

// drill restores the store's newest moment in scratch space. It stamps no epoch, fences nobody and uploads nothing.
func (n node) drill(ctx context.Context, say *progress.Log) (health.Drill, error) {
	s, err := n.settings()
	if err == nil && !s.Enabled() {
		err = errors.New("no store is set up; run `oc etcd archive enable` first")
	}
	if err != nil {
		return health.Drill{}, err
	}
	lock, err := disk.Lock(filepath.Join(n.root.State(), "drill.lock")).Try()
	if errors.Is(err, disk.ErrLocked) {
		err = errors.New("another drill is running on this node")
	}
	if err != nil {
		return health.Drill{}, err
	}
	defer func() { _ = lock.Close() }()
	assignment, _ := n.root.Assignment().Read()
	d := health.Drill{At: time.Now().UTC().Truncate(time.Second), Node: assignment.Node}
	dir := filepath.Join(n.spool().Scratch(), "drill")
	limited, cancel := context.WithTimeout(ctx, drillLimit)
	defer cancel()
	limited, stop := n.withRoom(limited)
	defer stop()
	if err = os.RemoveAll(dir); err == nil {
		err = n.rehearse(limited, s, dir, say, &d)
	}
	if err != nil {
		d.Error = fmt.Sprintf("%.600v", cmp.Or(context.Cause(limited), err))
	}
	d.Passed = err == nil
	d.Seconds = time.Since(d.At).Round(time.Second / 10).Seconds()
	// One that was interrupted shows nothing.
	if err := errors.Join(os.RemoveAll(dir), ctx.Err()); err != nil {
		return d, err
	}
	return d, n.lastDrill().Write(d)
}

func (n node) rehearse(ctx context.Context, s archive.Settings, dir string, say *progress.Log, d *health.Drill) error {
	vault, err := s.Vault(n.host)
	if err != nil {
		return err
	}
	conn, err := n.dial(settings.Loopback)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	var route catalog.Route
	var live fold.Hash
	if err := say.Step("Asking the live cluster for its hash at the archive's newest moment", func() (err error) {
		// Right after a compaction at the newest revision, the next upload brings a moment that etcd still has.
		retry.Await(ctx, retry.Pace{Every: 2 * time.Second, Limit: health.MaxLag}, func() bool {
			route, live, err = newest(ctx, vault, member{conn})
			return !errors.Is(rpctypes.Error(err), rpctypes.ErrCompacted)
		})
		if errors.Is(rpctypes.Error(err), rpctypes.ErrCompacted) {
			return errors.New("the archive is so far behind that etcd has compacted its newest moment")
		}
		return err
	}); err != nil {
		return err
	}
	built, err := archive.Builder{Shelves: archive.Shelves{Store: vault}, Dir: dir, Log: say, Live: live}.Build(ctx, route)
	if err != nil {
		return err
	}
	d.Revision, d.Keys = built.Moment.Revision, built.Keys
	return say.Step("Starting a throwaway etcd on it", func() error {
		restored, err := serveHash(ctx, dir, built.Snapshot, live.Revision)
		d.Hash = restored.Sum
		if err == nil && restored.Sum != live.Sum {
			err = fmt.Errorf("at revision %d the restored etcd has hash %d, and the live one %d", live.Revision, restored.Sum, live.Sum)
		}
		return err
	})
}

func newest(ctx context.Context, vault *archive.Vault, m member) (route catalog.Route, live fold.Hash, err error) {
	stored, err := vault.Listing(ctx)
	if err != nil {
		return route, live, err
	}
	// This comes second, so that the member has all that was listed.
	timeline, _, err := m.place(ctx)
	if err != nil {
		return route, live, err
	}
	if route, err = stored.On(timeline).Route(catalog.Target{}); err == nil {
		live, err = m.hash(ctx, route.Through)
	}
	return route, live, err
}

// serveHash asks an etcd that is started on a snapshot. That listens on sockets in its folder, so nobody else can reach it.
func serveHash(ctx context.Context, dir, snapshot string, revision int64) (hash fold.Hash, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	command := func(name string, args ...string) *exec.Cmd {
		cmd := exec.CommandContext(ctx, name, append(args, "--data-dir=member")...)
		cmd.Dir = dir
		cmd.Env = []string{"GOMAXPROCS=1"}
		cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
		return cmd
	}
	if out, err := command("etcdutl", "snapshot", "restore", snapshot).CombinedOutput(); err != nil {
		return hash, fmt.Errorf("etcdutl: %w: %s", err, out[max(len(out)-300, 0):])
	}
	etcd := command("etcd", "--listen-client-urls=unix://client:0", "--advertise-client-urls=unix://client:0",
		"--listen-peer-urls=unix://peer:0", "--quota-backend-bytes=-1")
	if err := errors.Join(os.Remove(snapshot), etcd.Start()); err != nil {
		return hash, err
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer cancel()
		_ = etcd.Wait() // It is killed, unless it fails.
	}()
	defer func() { cancel(); <-ended }()
	// A socket's path may have only 107 bytes.
	folder, err := os.Open(dir)
	if err != nil {
		return hash, err
	}
	defer func() { _ = folder.Close() }()
	err = retry.Until(ctx, retry.Pace{Every: 200 * time.Millisecond, Limit: readLimit}, func(ctx context.Context) error {
		socket := fmt.Sprintf("unix:///proc/self/fd/%d/client:0", folder.Fd())
		conn, err := grpc.NewClient(socket, grpc.WithTransportCredentials(insecure.NewCredentials()))
		if err == nil {
			defer func() { _ = conn.Close() }()
			hash, err = member{conn}.hash(ctx, revision)
		}
		return err
	})
	if err != nil {
		err = fmt.Errorf("the throwaway etcd did not serve: %w", err)
	}
	return hash, err
}
