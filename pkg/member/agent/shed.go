package agent

import (
	"context"
	"log"
	"time"

	"golang.org/x/sys/unix"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// shedAfter is how long a voter may serve nothing before its clients are sent away, each time.
const shedAfter = 6 * time.Second

// lag is what decides whether a voter that does not serve keeps its clients.
type lag struct {
	paused bool
	// working is true during a backup or a defragmentation, which a cut would end.
	working bool
	// peerServes is true if another member has a quorum behind it.
	peerServes bool
}

func (l lag) sheds() bool { return !l.paused && !l.working && l.peerServes }

// shedClients keeps watches off a member that has fallen behind. etcd leaves them open, so every cache that an
// API server feeds from here grows stale unnoticed, and with it the operator's view and the budget. Cut, they resume on another member.
func (a *agent) shedClients(ctx context.Context) {
	// since is when the member was last fine, or its clients were last looked at.
	since := time.Now()
	retry.Repeat(ctx, time.Second, func() {
		pid, stalled := a.stalled(ctx)
		if stalled && time.Since(since) < shedAfter {
			return
		}
		if stalled && a.lag(ctx).sheds() {
			shed(pid, names.ClientPort)
		}
		since = time.Now()
	})
}

// stalled finds a voter that runs and does not serve.
func (a *agent) stalled(ctx context.Context) (pid int, is bool) {
	if a.servedLately() {
		return 0, false
	}
	pid, running := a.running()
	return pid, running && !a.lastStatus().Learner && !a.serves(ctx)
}

// serves asks etcd, and remembers a yes.
func (a *agent) serves(ctx context.Context) bool {
	_, err := a.pool.Serves(ctx, settings.Loopback)
	if err == nil {
		a.served.Store(new(time.Now()))
	}
	return err == nil
}

// servedLately costs nothing while the kubelet probes.
func (a *agent) servedLately() bool {
	at := a.served.Load()
	return at != nil && time.Since(*at) < 2*time.Second
}

func (a *agent) lag(ctx context.Context) lag {
	assignment, err := a.root.Assignment().Read()
	if err != nil {
		return lag{}
	}
	list, err := a.pool.List(ctx, assignment.Peers, assignment.ClusterID)
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	// One that cannot even show its metrics is doing no such work.
	metrics, _ := a.metrics(ctx)
	return lag{
		paused:     assignment.Paused.Has(cluster.PauseClients),
		peerServes: err == nil && list.Via != assignment.Address,
		working:    longCalls(metrics) > 0 || datadir.Dir(a.root.Data()).Defragmenting(),
	}
}

func shed(pid, port int) {
	sockets, _, err := clientSockets(pid, port)
	for _, fd := range sockets {
		_, _ = unix.Shutdown(fd, unix.SHUT_RDWR), unix.Close(fd)
	}
	if err != nil {
		log.Printf("leaving etcd its clients: %v", err)
	} else if len(sockets) > 0 {
		log.Printf("etcd does not serve, and its peers do; closed %d client connections", len(sockets))
	}
}
