package agent

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"time"

	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/member/installer"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
)

func (a *agent) routes() http.Handler {
	mux := http.NewServeMux()
	// Anyone may probe, so a probe learns yes or no and nothing more.
	probe := func(ok func(context.Context) bool) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if !ok(r.Context()) {
				http.Error(w, "not ok", http.StatusServiceUnavailable)
				return
			}
			_, _ = fmt.Fprintln(w, "ok")
		}
	}
	mux.Handle("GET /readyz", probe(func(ctx context.Context) bool {
		_, err := a.pool.Serves(ctx, settings.Loopback)
		return err == nil
	}))
	mux.Handle("GET /healthz", probe(func(context.Context) bool {
		a.mu.Lock()
		defer a.mu.Unlock()
		return !a.pulse.hung(time.Now())
	}))
	mux.Handle("GET /status", private(func(r *http.Request) (cluster.Report, error) {
		a.wake()
		report := a.report()
		if !r.URL.Query().Has("links") {
			return report, nil
		}
		var err error
		report.Links, err = a.links(r.Context())
		return report, err
	}))
	mux.Handle("GET /clients", private(func(*http.Request) (int, error) { return countClients("/proc", names.ClientPort) }))
	mux.Handle("POST /epoch", private(a.hear))
	mux.Handle("GET /log", private(func(*http.Request) (cluster.LogEnd, error) { return datadir.Dir(a.root.Data()).LogEnd() }))
	return mux
}

// private answers holders of a certificate that opens the database anyway.
func private[T any](answer func(*http.Request) (T, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if len(r.TLS.VerifiedChains) == 0 {
			http.Error(w, "a client certificate of etcd's CA is required", http.StatusUnauthorized)
			return
		}
		value, err := answer(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(value)
	}
}

func (a *agent) report() cluster.Report {
	report := cluster.Report{Now: time.Now(), Revision: a.revision, Trusts: append(a.trust.Fingerprints(), a.metricsTrust.Fingerprints()...)}
	_, err := a.root.Probation().Read()
	report.Installing = err == nil
	if failure, err := a.root.Failure().Read(); err == nil {
		report.Failure = &failure
	}
	if launch, err := a.root.Launch().Read(); err == nil && launch.Pod == a.pod && a.root.RunLock().Held() {
		report.Running, report.Waiting = launch.PID != 0, launch.Waiting
		report.Data, report.Member = launch.Data, launch.Member
		report.Moved, report.Received = installer.Moved(a.root), datadir.Dir(a.root.Data()).Received()
	}
	assignment, _ := a.root.Assignment().Read()
	report.Epoch, report.Storage = a.epoch, a.storage()
	report.V2Data = ptr.Deref(a.v2Data.Load(), "")
	report.Backups, _ = a.root.Backups().Read()
	report.ScriptFault, _ = a.root.ScriptFault().Read()
	report.Delivered = assignment.Digest
	report.Refused, _ = a.root.Refusal().Read()
	a.mu.Lock()
	defer a.mu.Unlock()
	report.Serving = a.serving
	return report
}

// handshake learns which certificate etcd presents, until that is the one on disk.
func (a *agent) handshake(ctx context.Context, assignment disk.Assignment) {
	leaf, err := pki.ReadBundle(a.root.Leaf(names.ServingSecret(assignment.Node)).Cert)
	// Only this goroutine writes the field.
	if err != nil || pki.Fingerprint(leaf[0]) == a.serving {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, etcdclient.Timeout)
	defer cancel()
	dialer := tls.Dialer{Config: a.pool.TLS().Clone()}
	dialer.Config.NextProtos = []string{"h2"}
	conn, err := dialer.DialContext(ctx, "tcp", netip.AddrPortFrom(settings.Loopback, names.ClientPort).String())
	if err != nil {
		return
	}
	defer func() { _ = conn.Close() }()
	a.mu.Lock()
	defer a.mu.Unlock()
	a.serving = pki.Fingerprint(conn.(*tls.Conn).ConnectionState().PeerCertificates[0])
}
