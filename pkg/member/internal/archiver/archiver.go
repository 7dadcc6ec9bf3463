// Package archiver runs beside etcd, in a container of its own. It captures every change into the
// node's spool, and on the leader sends that on to the store. Its faults never reach the member.
package archiver

import (
	"context"
	"errors"
	"log"
	"net/netip"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/spool"
	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
)

const (
	// window bounds what etcd may send ahead of us. gRPC would let that grow to 16 MiB.
	window = 1 << 20
	// maxMessage is above any fragment of a watch.
	maxMessage = 256 << 20
	// heapGoal makes the collector work harder, and is no limit.
	heapGoal = 20 << 20
)

// node is the machine, as the archiver and its commands see it.
type node struct {
	root disk.Root
	// host is where the node's own files are mounted.
	host string
	dial func(netip.Addr) (*grpc.ClientConn, error)
}

func onNode(root disk.Root) node {
	var pool etcdclient.Pool
	// A connection of its own, since the pool drops one on which a question runs out of time.
	return node{root, health.HostRoot, func(address netip.Addr) (*grpc.ClientConn, error) {
		if _, err := root.Connect(&pool); err != nil {
			return nil, err
		}
		return grpc.NewClient("passthrough:///"+netip.AddrPortFrom(address, names.ClientPort).String(),
			grpc.WithTransportCredentials(credentials.NewTLS(pool.TLS())), grpc.WithNoProxy(),
			grpc.WithInitialWindowSize(window), grpc.WithInitialConnWindowSize(window),
			grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxMessage)))
	}}
}

func (n node) spool() spool.Dir { return spool.Dir(aside.Folder{Path: n.root.Data()}.Spool()) }

func (n node) settings() (archive.Settings, error) {
	s, err := archive.ReadSettings(filepath.Join(n.root.Certs(), health.SettingsKey))
	return s.WithDefaults(), err
}

// role is what capture has learned of the member.
type role struct {
	timeline catalog.Timeline
	// live is true while the watch is open, and leads while the member then leads.
	live, leads bool
	leader      netip.Addr
	// revision is the cluster's, as lately confirmed by a quorum. The spool holds all changes up to quiet.
	revision int64
	quiet    time.Time
	// urgent is the last spooled revision that is more than a heartbeat.
	urgent int64
}

type archiver struct {
	node
	keeper spool.Keeper
	// pulse is where it says how it is.
	pulse string
	// spooled wakes the uploads.
	spooled chan struct{}

	mu     sync.Mutex
	role   role
	fault  reason.Reason
	filled filling
}

// Run ends only with the context, or for a recovery on this node.
func Run(ctx context.Context, root disk.Root, pod disk.Pod) error {
	if !root.AwaitRelease(ctx, pod.UID) {
		return nil
	}
	debug.SetMemoryLimit(heapGoal)
	debug.SetGCPercent(50)
	var lock *os.File
	// Ending would put the pod into a crash loop, and the lock cannot be made on a full disk.
	if retry.Until(ctx, retry.Pace{Every: time.Second}, func(ctx context.Context) (err error) {
		lock, err = disk.Lock(filepath.Join(root.State(), "archiver.lock")).Take(ctx)
		return err
	}) != nil {
		return nil
	}
	defer func() { _ = lock.Close() }()
	newArchiver(onNode(root), health.PulseFile).run(ctx)
	return nil
}

func newArchiver(n node, pulse string) *archiver {
	return &archiver{node: n, keeper: spool.Keeper{Dir: n.spool()}, pulse: pulse, spooled: make(chan struct{}, 1)}
}

// run looks each second at what is wanted, and starts and stops the work.
func (a *archiver) run(ctx context.Context) {
	var capture, uploads, drill, census task
	var term *term
	var said health.Pulse
	var budget budget
	var settings archive.Settings
	started, known := time.Now(), false
	defer func() { uploads.stop(); drill.stop(); census.stop(); capture.await() }()
	if _, err := a.keeper.Begin(catalog.Timeline{}); err != nil {
		log.Print(err)
	}
	retry.Await(ctx, retry.Pace{Every: time.Second}, func() bool {
		// Settings that cannot be read change nothing.
		var fault reason.Reason
		if read, err := a.settings(); err == nil {
			settings, known = read, true
		} else {
			fault = health.BadSettings.Saying("this node's %s cannot be read: %v", health.SettingsKey, err)
		}
		var cramped reason.Reason
		if known {
			cramped = a.keepSpool(ctx, settings, &capture, &budget)
		}
		now := a.now()
		if term != nil && (!now.leads || term.timeline != now.timeline || term.settings != settings) {
			uploads.stop()
			term = nil
		}
		if term == nil && now.leads && settings.Enabled() {
			term = newTerm(a, settings, now.timeline)
			uploads.start(ctx, term.run)
		}
		if now.live && !drill.running() && a.drillDue(settings, now, started) {
			drill.start(ctx, a.drillApart)
		}
		if now.live && !census.running() {
			census.start(ctx, a.censusApart)
		}
		said = a.tell(said, a.feel(settings, term, fault, cramped))
		return a.root.HoldLock().Held()
	})
}

// keepSpool captures for as long as the spool may have any room, and trims it.
func (a *archiver) keepSpool(ctx context.Context, settings archive.Settings, capture *task, budget *budget) (cramped reason.Reason) {
	var allowed int64
	if !settings.NoCapture {
		allowed, cramped = budget.allow(a.node, settings.SpoolBytes, a.keeper.Objects().Size())
	}
	if allowed == 0 {
		capture.await()
	} else if !capture.running() {
		capture.start(ctx, a.capture)
	}
	if err := a.keeper.Delete(spool.Surplus(a.keeper.Objects(), allowed, time.Now().Add(-settings.Keep.Duration()))); err != nil {
		log.Print(err)
	}
	return cramped
}

func (a *archiver) now() role {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.role
}

func (a *archiver) learn(change func(*role)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	change(&a.role)
}

// wakeUploads never waits.
func (a *archiver) wakeUploads() {
	select {
	case a.spooled <- struct{}{}:
	default:
	}
}

// asReason keeps the code that an error has.
func asReason(err error, otherwise reason.Code) (why reason.Reason) {
	if err != nil && !errors.As(err, &why) {
		why = otherwise.Saying("%.300v", err)
	}
	return why
}
