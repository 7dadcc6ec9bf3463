package launcher

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const (
	// Waiting here, instead of exiting, keeps clear of the kubelet's crash back-off.
	retryInterval = 250 * time.Millisecond
	// logReserve is room for etcd's preallocated log files.
	logReserve = 256 << 20
	// VerifyCommand is the subcommand that runs datadir.Verify.
	VerifyCommand = "verify-data"
	// ExitDamaged is its exit status for damaged data, and also Go's for a crash.
	ExitDamaged = 2
)

type launcher struct {
	root     disk.Root
	revision cluster.Revision
	epoch    cluster.Epoch
	// heard is the newest restore that peers knew of at this start.
	heard  cluster.Restore
	dir    datadir.Dir
	pool   etcdclient.Pool
	record disk.Launch
	// leaf locates a Secret's pair for etcd.
	leaf func(secret string) settings.Pair
}

// Run becomes etcd, as soon as there is a member to be. It returns only when
// told to stop or when etcd cannot be executed.
func Run(ctx context.Context, root disk.Root, pod disk.Pod) error {
	if !root.AwaitRelease(ctx, pod.UID) {
		return nil
	}
	lock, err := root.RunLock().Take(ctx)
	if err != nil {
		return err
	}
	defer runtime.KeepAlive(lock)
	l := &launcher{root: root, revision: pod.Revision, epoch: pod.Epoch, dir: datadir.Dir(root.Data()), record: disk.Launch{Pod: pod.UID}}
	l.leaf = l.linkCerts(staticpod.Certs)
	l.countStarts()
	l.publish()

	etcd, minor, err := findEtcd(ctx)
	var flags []string
	if err == nil {
		l.record.Minor = minor
		l.verifyAfterExit(ctx)
		l.askPeers(ctx)
		retry.Await(ctx, retry.Pace{Every: retryInterval}, func() bool {
			if root.HoldLock().Held() {
				return true
			}
			flags = l.prepare(ctx)
			return flags != nil
		})
		if flags == nil {
			return nil
		}
		// etcd inherits the lock, which is how others see that it runs.
		_, err = unix.FcntlInt(lock.Fd(), unix.F_SETFD, 0)
	}
	l.record.Starts++
	l.record.PID, l.record.Waiting = os.Getpid(), ""
	l.publish()
	if err != nil {
		return err
	}
	// A SIGTERM that we have taken would never reach etcd.
	if ctx.Err() != nil {
		return nil
	}
	return syscall.Exec(etcd, append([]string{"etcd"}, flags...), os.Environ())
}

func findEtcd(ctx context.Context) (path string, minor settings.Minor, err error) {
	if path, err = exec.LookPath("etcd"); err != nil {
		return "", 0, err
	}
	out, err := exec.CommandContext(ctx, path, "--version").Output()
	if err != nil {
		return "", 0, fmt.Errorf("etcd --version: %w", err)
	}
	minor, err = settings.ParseMinor(string(out))
	return path, minor, err
}

// linkCerts lets etcd read its leaves where the pod says that it does. If the link
// cannot be made, as on a full disk, it reads the same files under the host's names.
func (l *launcher) linkCerts(link string) func(secret string) settings.Pair {
	if err := os.Symlink(l.root.Certs(), link); err != nil {
		log.Print(err)
		return l.root.Leaf
	}
	return staticpod.Leaf
}

func (l *launcher) countStarts() {
	last, _ := l.root.Launch().Read()
	served, _ := l.root.Served().Read()
	if last.Pod == l.record.Pod && served != l.record.Pod {
		l.record.Starts = last.Starts
	}
	if err := l.root.Served().Remove(); err != nil {
		log.Print(err)
	}
}

// publish tells the agent. A full disk must not keep etcd from trying.
func (l *launcher) publish() {
	if err := l.root.Launch().Write(l.record); err != nil {
		log.Print(err)
	}
}

// verifyAfterExit reads all the data once etcd has exited without ever serving.
// That takes long on a large database, so an ordinary start is spared it.
func (l *launcher) verifyAfterExit(ctx context.Context) {
	if l.record.Starts == 0 {
		return
	}
	if data, err := l.dir.Inspect(); err != nil || data.State != cluster.DataIntact {
		return
	}
	out, err := exec.CommandContext(ctx, "/proc/self/exe", VerifyCommand, string(l.dir)).CombinedOutput()
	var exit *exec.ExitError
	if !errors.As(err, &exit) || exit.ExitCode() != ExitDamaged || strings.Contains(string(out), "out of memory") {
		return
	}
	fault, _, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	if err := l.dir.Condemned().Write(fault); err != nil {
		log.Print(err)
	}
}

// prepare looks once, and returns etcd's flags if it can be started.
func (l *launcher) prepare(ctx context.Context) []string {
	flags, why, err := l.decide(ctx)
	if err != nil {
		why = err.Error()
	}
	if why != l.record.Waiting {
		log.Print(why)
	}
	if flags == nil {
		l.record.Waiting = why
		l.publish()
	}
	return flags
}

func (l *launcher) decide(ctx context.Context) (flags []string, why string, err error) {
	l.record.Data = ""
	config, err := l.root.Settings(l.revision).Read()
	if err != nil {
		return nil, "", err
	}
	raised, _ := l.root.Quota().Read()
	config.QuotaBytes = max(config.QuotaBytes, raised)
	if err := l.followRecert(ctx); err != nil {
		log.Print(err)
	}
	f := Facts{Epoch: l.epoch}
	if f.Assignment, err = l.root.Connect(&l.pool); err != nil {
		return nil, "", fmt.Errorf("its own files have not been delivered: %w", err)
	}
	if f.Data, err = l.dir.Inspect(); err != nil {
		return nil, "", err
	}
	if err := l.survey(ctx, &f); err != nil {
		return nil, "", err
	}
	f.Resting, _ = l.root.Resting().Read()
	d := Decide(f)
	l.record.ClusterID, l.record.Quota = f.Data.ClusterID, config.QuotaBytes
	l.record.Data, l.record.Member, l.record.Address = d.Data, f.Data.Member, f.Assignment.Address
	member := settings.Member{
		Name:    f.Assignment.Node,
		Address: f.Assignment.Address,
		DataDir: string(l.dir),
		Serving: l.leaf(names.ServingSecret(f.Assignment.Node)),
		Peer:    l.leaf(names.PeerSecret(f.Assignment.Node)),
		CA:      l.root.Trust(l.revision),
	}
	switch {
	case d.Resume:
		if name, err := l.dir.ShelveAnachronism(); err != nil {
			return nil, "", err
		} else if name != "" {
			log.Printf("shelved raft snapshot %s, whose voters are older than its members", name)
		}
	case d.Join != 0:
		if err := l.makeWay(ctx, f, d); err != nil {
			return nil, "", err
		}
		member.InitialCluster = initialCluster(*f.Live, d.Join, member.Name)
		l.record.Data, l.record.Member, l.record.ClusterID = cluster.DataIntact, d.Join, f.Live.ClusterID
	default:
		return nil, d.Why, nil
	}
	return config.Flags(l.record.Minor, member), d.Why, nil
}

func (l *launcher) makeWay(ctx context.Context, f Facts, d Decision) error {
	// etcd asks any one peer for the list, and exits if that one lags behind ours.
	if silent := l.pool.Silent(ctx, *f.Live, d.Join); len(silent) > 0 {
		log.Printf("joining although member %s does not serve", silent[0].ID)
	}
	status, err := l.pool.Status(ctx, f.Live.Via)
	if err != nil {
		return err
	}
	return l.dir.Clear(d.Data, time.Now(), uint64(status.Size)+logReserve)
}
