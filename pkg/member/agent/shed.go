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

// service is what one look at etcd shows.
type service int

const (
	// serviceUnused is an etcd without clients. One that is starting takes none.
	serviceUnused service = iota
	// serviceStalled holds clients, and serves no read.
	serviceStalled
	serviceFine
)

// stall times a voter that keeps clients waiting.
type stall struct {
	last service
	// since is when it took its first client or was last fine, or its clients were last looked at.
	since time.Time
}

func (s *stall) due(seen service, now time.Time) bool {
	if s.last == serviceUnused || seen != serviceStalled {
		s.since = now
	}
	s.last = seen
	return now.Sub(s.since) >= shedAfter
}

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
	var s stall
	retry.Repeat(ctx, time.Second, func() {
		pid, seen := a.look(ctx)
		if !s.due(seen, time.Now()) {
			return
		}
		if a.lag(ctx).sheds() {
			shed(pid, names.ClientPort)
		}
		s.since = time.Now()
	})
}

func (a *agent) look(ctx context.Context) (pid int, seen service) {
	if a.servedLately() {
		return 0, serviceFine
	}
	pid, running := a.running()
	switch {
	case !running:
		return 0, serviceUnused
	case a.lastStatus().Learner || a.serves(ctx):
		return pid, serviceFine
	case unused(pid, names.ClientPort):
		return pid, serviceUnused
	}
	return pid, serviceStalled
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

// unused is true if a process is known to hold no connection on a port.
func unused(pid, port int) bool {
	sockets, _, err := clientSockets(pid, port)
	for _, fd := range sockets {
		_ = unix.Close(fd)
	}
	return err == nil && len(sockets) == 0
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
