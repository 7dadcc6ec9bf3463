package agent

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/names"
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
	mux.Handle("GET /readyz", probe(a.serves))
	mux.Handle("GET /healthz", probe(func(context.Context) bool {
		a.mu.Lock()
		defer a.mu.Unlock()
		return !a.pulse.hung(time.Now())
	}))
	mux.Handle("GET /status", private(func(r *http.Request) (cluster.Report, error) {
		if !r.URL.Query().Has("passive") {
			a.wake()
		}
		report := a.report()
		if !r.URL.Query().Has("links") {
			return report, nil
		}
		return a.measured(r.Context(), report)
	}))
	mux.Handle("GET /clients", private(func(*http.Request) (int, error) { return countClients("/proc", names.ClientPort) }))
	mux.Handle("POST /epoch", private(a.hear))
	mux.Handle("GET /log", private(func(*http.Request) (agents.Log, error) { return a.host.ReadLog() }))
	mux.Handle("POST /hold", private(a.hold))
	mux.Handle("POST /release", private(func(*http.Request) (struct{}, error) { a.release(); return struct{}{}, nil }))
	mux.Handle("POST /lead", private(func(r *http.Request) (struct{}, error) { return struct{}{}, a.lead(r.Context()) }))
	mux.Handle("POST /leave", private(func(r *http.Request) (struct{}, error) { return struct{}{}, a.leave(r.Context()) }))
	mux.Handle("POST /verdict", private(a.hearVerdict))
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
