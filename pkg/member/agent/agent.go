// Package agent runs beside etcd. It answers the kubelet, the operator and
// Prometheus, and makes the repairs that cannot wait for an API server.
package agent

import (
	"context"
	"crypto/tls"
	"errors"
	"log"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/member/installer"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
)

type agent struct {
	root     disk.Root
	revision cluster.Revision
	epoch    cluster.Epoch
	pod      disk.PodUID
	host     *host.Host
	pool     etcdclient.Pool
	web      etcdclient.Web
	settings settings.Settings
	// The revision's CAs, loaded once, as etcd loads them.
	trust, metricsTrust pki.Bundle

	status atomic.Pointer[etcdclient.Status]
	v2Data atomic.Pointer[string]
	served atomic.Pointer[time.Time]

	mu      sync.Mutex
	serving cluster.Fingerprint
	pulse   pulse
	notices []reason.Reason
	exit    reason.Reason
	lease   lease
	alarms  string
	// asked is when the report was last read, which the operator does every second.
	asked time.Time
}

func newAgent(root disk.Root, pod disk.Pod) *agent {
	a := &agent{root: root, revision: pod.Revision, epoch: pod.Epoch, pod: pod.UID, asked: time.Now()}
	a.web.Pool = &a.pool
	a.host = host.InPod(root, &a.pool, pod)
	return a
}

// Run serves until it is told to stop, and then helps etcd stop gently.
func Run(ctx context.Context, root disk.Root, pod disk.Pod) error {
	if !root.AwaitRelease(ctx, pod.UID) {
		return nil
	}
	lock, err := root.AgentLock().Take(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	a := newAgent(root, pod)
	a.mend()
	if err := a.loadRevision(); err != nil {
		return err
	}
	failed := make(chan error, 3)
	go func() {
		failed <- a.listen(names.AgentPort, a.routes(), names.ServingSecret, a.trust, tls.VerifyClientCertIfGiven)
	}()
	go func() {
		failed <- a.listen(names.MetricsPort, a.metricsRoutes(), names.MetricsSecret, a.metricsTrust, tls.RequireAndVerifyClientCert)
	}()
	go retry.Repeat(ctx, time.Second, func() { a.tend(ctx) })
	go retry.Repeat(ctx, gossipInterval, func() { a.gossip(ctx) })
	go retry.Repeat(ctx, mendInterval, a.mend)
	go a.judgeCorruption(ctx)
	go a.healSpace(ctx)
	go func() {
		if retry.Await(ctx, retry.Pace{Every: holdInterval}, root.HoldLock().Held) {
			failed <- a.standDown(ctx)
		}
	}()
	go a.watchV2(ctx)
	go a.shedClients(ctx)
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		a.drain(context.WithoutCancel(ctx))
		return nil
	}
}

func (a *agent) loadRevision() error {
	var errs [3]error
	a.settings, errs[0] = a.root.Settings(a.revision).Read()
	a.trust, errs[1] = pki.ReadBundle(a.root.Trust(a.revision))
	a.metricsTrust, errs[2] = pki.ReadBundle(a.root.RevisionFile(a.revision, names.AllBundles, names.MetricsBundleKey))
	return errors.Join(errs[:]...)
}

// running finds the pod's etcd process.
func (a *agent) running() (pid int, ok bool) {
	etcd := a.host.Kernel.Etcd()
	return etcd.Value, etcd.Is == fact.Present
}

// launch is the launcher's record, if that is this pod's and still holds.
func (a *agent) launch() disk.Launch {
	if launch, err := a.root.Launch().Read(); err == nil && launch.Pod == a.pod && a.root.RunLock().Held() {
		return launch
	}
	return disk.Launch{}
}

// tend is one round of the agent's own duties.
func (a *agent) tend(ctx context.Context) {
	a.mu.Lock()
	ask := node.Tend{Unasked: time.Since(a.asked), Quota: a.launch().Quota}
	if a.pulse.hung(time.Now()) {
		ask.Hung, ask.HungSince = a.pulse.pid, a.pulse.seen
	}
	a.mu.Unlock()
	s, step, err := a.host.Step(ctx, ask)
	status := s.Self.Value
	a.noteStatus(status)
	if err == nil && (step.Do == node.Stop || step.Do == node.Rest) {
		a.drain(ctx)
	} else if status.Leader != 0 {
		err = errors.Join(err, a.root.Served().Write(a.pod))
		a.handshake(ctx, s.Assignment.Value)
	}
	a.notice(s)
	a.noteExit(status)
	if err = errors.Join(err, a.review(ctx), a.feel(s.Etcd.Value.PID, status.Member != 0)); err != nil {
		log.Print(err)
	}
}

// wake ends a learner's rest, since the operator is back.
func (a *agent) wake() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.asked = time.Now()
	if err := a.root.Resting().Remove(); err != nil {
		log.Print(err)
	}
}

const mendInterval = 10 * time.Second

func (a *agent) mend() { a.host.Mend(a.revision) }

// review carries on a probation whose installer is gone, as after a power cut.
func (a *agent) review(ctx context.Context) error {
	if _, err := a.root.Probation().Read(); err != nil {
		return nil
	}
	lock, err := a.root.InstallLock().Try()
	if errors.Is(err, disk.ErrLocked) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	_, err = installer.Node{Root: a.root, Pool: &a.pool}.Review(ctx)
	return err
}
