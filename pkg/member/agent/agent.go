// Package agent runs beside etcd. It answers the kubelet, the operator and
// Prometheus, and makes the repairs that cannot wait for an API server.
package agent

import (
	"context"
	"crypto/tls"
	"errors"
	"log"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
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
	pool     etcdclient.Pool
	web      etcdclient.Web
	settings settings.Settings
	// The revision's CAs, loaded once, as etcd loads them.
	trust, metricsTrust pki.Bundle

	status atomic.Pointer[etcdclient.Status]
	v2Data atomic.Pointer[string]

	mu       sync.Mutex
	serving  cluster.Fingerprint
	pulse    pulse
	disarmed cluster.ID
	alarms   string
	// asked is when the report was last read, which the operator does every second.
	asked time.Time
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
	revision := pod.Revision
	a := &agent{root: root, revision: revision, epoch: pod.Epoch, pod: pod.UID, asked: time.Now()}
	a.web.Pool = &a.pool
	var errs [3]error
	a.settings, errs[0] = root.Settings(revision).Read()
	a.trust, errs[1] = pki.ReadBundle(root.Trust(revision))
	a.metricsTrust, errs[2] = pki.ReadBundle(root.RevisionFile(revision, names.AllBundles, names.MetricsBundleKey))
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	failed := make(chan error, 3)
	go func() {
		failed <- a.listen(names.AgentPort, a.routes(), names.ServingSecret, a.trust, tls.VerifyClientCertIfGiven)
	}()
	go func() {
		failed <- a.listen(names.MetricsPort, a.metricsRoutes(), names.MetricsSecret, a.metricsTrust, tls.RequireAndVerifyClientCert)
	}()
	go retry.Await(ctx, retry.Pace{Every: time.Second}, func() bool { a.tend(ctx); return false })
	go retry.Await(ctx, retry.Pace{Every: gossipInterval}, func() bool { a.gossip(ctx); return false })
	go a.healSpace(ctx)
	go func() {
		if retry.Await(ctx, retry.Pace{Every: holdInterval}, root.HoldLock().Held) {
			failed <- a.standDown(ctx)
		}
	}()
	go a.watchV2(ctx)
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		a.drain(context.WithoutCancel(ctx))
		return nil
	}
}

// listen serves with one of the node's leaves, read afresh for each handshake.
func (a *agent) listen(port uint16, routes http.Handler, secret func(node string) string, clients pki.Bundle, auth tls.ClientAuthType) error {
	config := a.settings.TLS.Config()
	config.ClientCAs, config.ClientAuth = clients.Pool(), auth
	config.GetCertificate = func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		assignment, err := a.root.Assignment().Read()
		if err != nil {
			return nil, err
		}
		leaf := a.root.Leaf(secret(assignment.Node))
		cert, err := tls.LoadX509KeyPair(leaf.Cert, leaf.Key)
		if err != nil {
			// A delivery may have come between the two reads.
			cert, err = tls.LoadX509KeyPair(leaf.Cert, leaf.Key)
		}
		return &cert, err
	}
	var protocols http.Protocols
	protocols.SetHTTP1(true)
	server := &http.Server{
		Addr: netip.AddrPortFrom(netip.IPv4Unspecified(), port).String(), Handler: routes, TLSConfig: config, Protocols: &protocols,
		ReadHeaderTimeout: 5 * time.Second, IdleTimeout: time.Minute,
	}
	return server.ListenAndServeTLS("", "")
}

// running returns the launch record if this pod's etcd process exists.
func (a *agent) running() (disk.Launch, bool) {
	launch, err := a.root.Launch().Read()
	return launch, err == nil && launch.Pod == a.pod && launch.PID != 0 && a.root.RunLock().Held()
}

// tend is one round of the agent's own duties.
func (a *agent) tend(ctx context.Context) {
	assignment, err := a.root.Connect(&a.pool)
	if err != nil {
		return
	}
	launch, running := a.running()
	var status etcdclient.Status
	if running {
		status, _ = a.pool.Status(ctx, settings.Loopback)
	}
	a.noteStatus(status)
	if status.Leader != 0 {
		err = a.root.Served().Write(a.pod)
		a.handshake(ctx, assignment)
	}
	if err = errors.Join(err, a.review(ctx), a.quarantine(ctx, assignment, status), a.rest(assignment, launch, status),
		a.watch(assignment, launch, running, status.Member != 0)); err != nil {
		log.Print(err)
	}
}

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
