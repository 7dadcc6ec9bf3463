package agent

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func TestOnlyAnIdleSilentEtcdIsHung(t *testing.T) {
	start := time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)
	for name, tc := range map[string]struct {
		after   time.Duration
		pid     int
		answers bool
		ticks   uint
		want    bool
	}{
		"silent and idle": {hungAfter, 7, false, 100, true},
		"not for long":    {hungAfter - time.Second, 7, false, 100, false},
		"defragmenting":   {time.Hour, 7, false, 101, false},
		"answering":       {time.Hour, 7, true, 100, false},
		"restarted":       {time.Hour, 8, false, 100, false},
	} {
		now := start.Add(tc.after)
		if got := (pulse{}).next(start, 7, false, 100).next(now, tc.pid, tc.answers, tc.ticks).hung(now); got != tc.want {
			t.Errorf("%s: hung is %t", name, got)
		}
	}
	if (pulse{}).hung(start) {
		t.Error("an etcd that has not been started is hung")
	}
}

func TestMetrics(t *testing.T) {
	metrics := []byte(`# TYPE etcd_network_active_peers gauge
etcd_network_active_peers{Local="1",Remote="ffffffffffffffff"} 1
etcd_network_active_peers{Local="1",Remote="b"} 0
etcd_network_active_peers{Local="1",Remote="dead"} 1
etcd_network_active_peers_other{Local="1",Remote="c"} 1
grpc_server_started_total{grpc_method="Txn",grpc_type="unary"} 1e+06
grpc_server_started_total{grpc_method="Range",grpc_type="unary"} 5
grpc_server_started_total{grpc_method="Watch",grpc_type="bidi_stream"} 40
grpc_server_handled_total{grpc_code="OK",grpc_method="Txn",grpc_type="unary"} 1e+06
grpc_server_handled_total{grpc_code="Unavailable",grpc_method="Range",grpc_type="unary"} 3
`)
	dead := netip.MustParseAddr("10.0.0.9")
	members := []cluster.Member{{ID: 1<<64 - 1}, {ID: 0xb}, {ID: 0xc}, {ID: 0xdead, Address: dead}}
	answers := func(peer netip.Addr) bool { return peer != dead }
	if got := confirmed(metrics, members, answers); !slices.Equal(got, []cluster.ID{1<<64 - 1}) || confirmed(nil, members, answers) != nil {
		t.Errorf("the links are %v", got)
	}
	if started, open := calls(metrics); started != 1000005 || open != 2 {
		t.Errorf("%v calls were started and %v are open", started, open)
	}
}

func TestReportIgnoresAnOutdatedLaunch(t *testing.T) {
	for _, tc := range []struct {
		pod        disk.PodUID
		held, want bool
	}{{"ours", true, true}, {"ours", false, false}, {"earlier", true, false}} {
		a := newAgent(disk.Root(t.TempDir()), disk.Pod{UID: "ours"})
		lock, err := a.root.RunLock().Try()
		if err := errors.Join(err, a.root.Launch().Write(disk.Launch{Pod: tc.pod, PID: 7, Member: 1, Data: cluster.DataIntact})); err != nil {
			t.Fatal(err)
		}
		if !tc.held {
			_ = lock.Close()
		}
		if r := a.report(); r.Running || (r.Member == 1) != tc.want {
			t.Errorf("%+v: got %+v", tc, r)
		}
		_ = lock.Close()
	}
}

func TestRoutes(t *testing.T) {
	// With no certificates delivered its pool dials nobody.
	routes := newAgent(disk.Root(t.TempDir()), disk.Pod{Revision: 4}).routes()
	for _, tc := range []struct {
		path     string
		verified bool
		code     int
		body     string
	}{
		{"/readyz", false, http.StatusServiceUnavailable, "not ok"},
		{"/healthz", false, http.StatusOK, "ok"},
		{"/status", false, http.StatusUnauthorized, "client certificate"},
		{"/status", true, http.StatusOK, `"revision":4`},
	} {
		request, answer := httptest.NewRequest(http.MethodGet, tc.path, nil), httptest.NewRecorder()
		if request.TLS = (&tls.ConnectionState{}); tc.verified {
			request.TLS.VerifiedChains = [][]*x509.Certificate{nil}
		}
		if routes.ServeHTTP(answer, request); answer.Code != tc.code || !strings.Contains(answer.Body.String(), tc.body) {
			t.Errorf("%+v: got %d %s", tc, answer.Code, answer.Body)
		}
	}
}
