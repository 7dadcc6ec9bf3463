package agent

import (
	"log"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// restAfter is far longer than the operator takes between two probes, or to restart.
const restAfter = 30 * time.Second

// shouldRest reports whether a learner has nothing left to learn, and nobody to promote it.
func shouldRest(status etcdclient.Status, unasked time.Duration, paused cluster.Pause) bool {
	return status.Learner && status.Applied > 0 && status.Applied >= status.Committed && unasked >= restAfter && !paused.Has(cluster.PauseJoin)
}

// rest stops such a learner until the operator asks after it. A rebuilt member's address is
// still among the API servers' endpoints, and a learner refuses their requests. That can keep
// them from starting, and so the operator from ever promoting it.
func (a *agent) rest(assignment disk.Assignment, launch disk.Launch, status etcdclient.Status) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	// A cluster that has assigned this node nothing is cluster-etcd-operator's, which never asks.
	if status.ClusterID != assignment.ClusterID || !shouldRest(status, time.Since(a.asked), assignment.Paused) {
		return nil
	}
	log.Print("stopping etcd: it is a learner, and the operator is away")
	if err := a.root.Resting().Write(status.Member); err != nil {
		return err
	}
	return syscall.Kill(launch.PID, syscall.SIGTERM)
}

func (a *agent) wake() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.asked = time.Now()
	if _, err := a.root.Resting().Read(); err == nil {
		if err := a.root.Resting().Remove(); err != nil {
			log.Print(err)
		}
	}
}
