package agent

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/retry"
)

const (
	holdInterval = 200 * time.Millisecond
	// standDownLimit is when an etcd that does not stop is killed.
	standDownLimit = 20 * time.Second
	// leaseLife outlasts a recovery's last comparison and its fence.
	leaseLife = time.Minute
	// leasePatience allows for a launcher that is asking its peers.
	leasePatience = 8 * time.Second
)

// standDown stops etcd for a recovery on this node. The agent then ends too, and reads its CAs again when it returns.
func (a *agent) standDown(ctx context.Context) error {
	log.Print("a recovery command needs the member stopped")
	stopped := retry.Await(ctx, retry.Pace{Every: holdInterval / 4, Limit: standDownLimit}, func() bool {
		// The launcher may have been about to become etcd.
		if _, step, _ := a.host.Step(ctx, node.Hold{}); step.Do == node.Stop {
			a.drain(ctx)
		}
		return !a.root.RunLock().Held()
	})
	if stopped {
		return nil
	}
	_, _, err := a.host.Step(ctx, node.Hold{Now: true})
	return err
}

// lease keeps the member stopped for a recovery on another node. It lapses by itself, and with the agent.
type lease struct {
	lock  io.Closer
	timer *time.Timer
}

// hold answers with a log that stays as it is.
func (a *agent) hold(r *http.Request) (agents.Log, error) {
	if err := a.takeLease(); err != nil {
		return agents.Log{}, err
	}
	if err := retry.Until(r.Context(), retry.Pace{Every: holdInterval / 4, Limit: leasePatience}, func(ctx context.Context) error {
		s, _, err := a.host.Step(ctx, node.Hold{Now: true})
		if s.Etcd.Is != fact.Absent || a.mayStart() {
			return cmp.Or(err, errors.New("the member has not stopped"))
		}
		return nil
	}); err != nil {
		return agents.Log{}, err
	}
	return a.host.ReadLog()
}

// mayStart reports whether a launcher runs that has not yet said that it waits for the recovery.
func (a *agent) mayStart() bool {
	return a.root.RunLock().Held() && a.launch().Reason != reason.Recovering
}

func (a *agent) takeLease() (err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.lease.lock != nil {
		a.lease.timer.Reset(leaseLife)
		return nil
	}
	if a.lease.lock, err = a.host.Disk.Lock(a.host.LeaseLock()); err == nil {
		a.lease.timer = time.AfterFunc(leaseLife, a.release)
	}
	return err
}

func (a *agent) release() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.lease.lock != nil {
		a.lease.timer.Stop()
		_ = a.lease.lock.Close()
		a.lease = lease{}
	}
}
