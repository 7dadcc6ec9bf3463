// Package launcher starts etcd in the member pod. It reads only the node's disk
// and etcd, so a member comes up with no API server.
package launcher

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/lastwords"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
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
	// askLimit is what a silent peer may add to a start. The agent goes on asking.
	askLimit = 500 * time.Millisecond
	// VerifyCommand is the subcommand that runs datadir.Verify.
	VerifyCommand = host.VerifyCommand
	// ExitDamaged is its exit status for damaged data, and also Go's for a crash.
	ExitDamaged = host.ExitDamaged
)

type launcher struct {
	root     disk.Root
	revision cluster.Revision
	host     *host.Host
	dir      datadir.Dir
	pool     etcdclient.Pool
	record   disk.Launch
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
	l := &launcher{root: root, revision: pod.Revision, dir: datadir.Dir(root.Data()), record: disk.Launch{Pod: pod.UID}}
	l.leaf = l.linkCerts(staticpod.Certs)
	l.host = host.InPod(root, &l.pool, pod)
	l.host.Exited(l.countStarts())
	l.publish()

	etcd, minor, err := findEtcd(ctx)
	var flags []string
	if err == nil {
		l.record.Minor = minor
		if flags = l.awaitFlags(ctx); flags == nil {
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

// awaitFlags returns etcd's flags once it can be started, or nil if the launcher is to end.
func (l *launcher) awaitFlags(ctx context.Context) (flags []string) {
	l.host.Mend(l.revision)
	// A member that was off during a restore must not serve even for a moment.
	if err := l.host.Gossip(ctx, askLimit); err != nil {
		log.Print(err)
	}
	retry.Await(ctx, retry.Pace{Every: retryInterval}, func() bool {
		if l.root.HoldLock().Held() {
			return true
		}
		flags = l.prepare(ctx)
		return flags != nil
	})
	return flags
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

// countStarts also says how the pod's last etcd ended.
func (l *launcher) countStarts() (exit node.Exit) {
	// Without these records this is a first start, and etcd finds any fault again.
	last, _ := l.root.Launch().Read()
	served, _ := l.root.Served().Read()
	if last.Pod == l.record.Pod && served != l.record.Pod {
		l.record.Starts = last.Starts
	}
	if err := l.root.Served().Remove(); err != nil {
		log.Print(err)
	}
	if last.Pod == l.record.Pod {
		exit = node.Exit{Member: last.Member, Early: l.record.Starts > 0, Cause: lastwords.Before(l.root, last.Pod)}
	}
	return exit
}

// publish tells the agent. A full disk must not keep etcd from trying.
func (l *launcher) publish() {
	if err := l.root.Launch().Write(l.record); err != nil {
		log.Print(err)
	}
}

// maxSteps is more than any start takes without a wait in between.
const maxSteps = 8

// prepare takes steps until one has to wait, and returns etcd's flags if it can be started.
func (l *launcher) prepare(ctx context.Context) []string {
	if err := l.followRecert(ctx); err != nil {
		log.Print(err)
	}
	config, err := l.settings()
	for range maxSteps {
		var s node.State
		var step node.Step
		var replay []string
		if err == nil {
			s, step, err = l.host.Step(ctx, node.Start{})
		}
		if err == nil && step.Do == node.Resume {
			replay, err = l.readyReplay()
		}
		if err != nil {
			step.Do, step.Why = node.Wait, reason.Unreadable.Saying("%v", err)
		}
		switch step.Do {
		case node.Wait:
			if step.Why.Message != l.record.Waiting {
				log.Print(step.Why.Message)
			}
			l.note(s, step, config)
			l.record.Waiting = step.Why.Message
			l.publish()
			return nil
		case node.Resume, node.Join:
			l.note(s, step, config)
			return append(config.Flags(l.record.Minor, l.member(s, step)), replay...)
		}
	}
	return nil
}

// note brings the record up to the step that ends a round.
func (l *launcher) note(s node.State, step node.Step, config settings.Settings) {
	l.record.Data, l.record.Reason = step.Data, step.Why.Code
	l.record.Member, l.record.ClusterID = s.Data.Value.Member, s.Data.Value.ClusterID
	l.record.Address = s.Assignment.Value.Address
	l.record.Quota = config.QuotaBytes
}

func (l *launcher) settings() (settings.Settings, error) {
	config, err := l.root.Settings(l.revision).Read()
	if _, connectErr := l.root.Connect(&l.pool); err == nil && connectErr != nil {
		err = fmt.Errorf("its own files have not been delivered: %w", connectErr)
	}
	if err != nil {
		l.host.Mend(l.revision)
		return config, err
	}
	// Too low a quota raises an alarm, and loses nothing.
	raised, _ := l.root.Quota().Read()
	config.QuotaBytes = max(config.QuotaBytes, raised)
	return config, nil
}

func (l *launcher) member(s node.State, step node.Step) settings.Member {
	a := s.Assignment.Value
	member := settings.Member{
		Name: a.Node, Address: a.Address, DataDir: string(l.dir),
		Serving: l.leaf(names.ServingSecret(a.Node)), Peer: l.leaf(names.PeerSecret(a.Node)), CA: l.root.Trust(l.revision),
	}
	if step.Do == node.Join {
		member.InitialCluster = initialCluster(s.Peers.Value, step.Member, member.Name)
		l.record.Data = cluster.DataIntact
		l.record.Member, l.record.ClusterID = step.Member, s.Peers.Value.ClusterID
	}
	return member
}

// initialCluster repeats the member list as a joining etcd expects it.
func initialCluster(live etcdclient.List, self cluster.ID, name string) (entries []string) {
	for _, m := range live.Members {
		// etcd matches members by URL. IDs keep apart names that are empty or reused.
		label := m.ID.String()
		if m.ID == self {
			label = name
		}
		for _, url := range live.PeerURLs[m.ID] {
			entries = append(entries, label+"="+url)
		}
	}
	return entries
}
