package etcdclient

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// Web fetches pages from members and their agents, with a pool's credentials.
type Web struct {
	Pool *Pool

	pages agents.Pages
}

// Get fetches one page, within the context's deadline.
func (w *Web) Get(ctx context.Context, url string) ([]byte, error) {
	return w.pages.Do(ctx, w.Pool.TLS(), http.MethodGet, url, nil)
}

// Report asks a node's agent. Links cost it a reading of etcd's metrics.
func (w *Web) Report(ctx context.Context, address netip.Addr, links bool) (*cluster.Report, error) {
	ctx, cancel := w.Pool.question(ctx)
	defer cancel()
	var query []string
	if links {
		query = append(query, "links")
	}
	if w.Pool.Passive != nil && w.Pool.Passive() {
		query = append(query, "passive")
	}
	url := strings.TrimSuffix(settings.URL(address, names.AgentPort)+"/status?"+strings.Join(query, "&"), "?")
	page, err := w.Get(ctx, url)
	if err != nil {
		return nil, err
	}
	report := &cluster.Report{}
	if err := json.Unmarshal(page, report); err != nil {
		return nil, fmt.Errorf("%s: %w", url, err)
	}
	return report, nil
}

// ClusterMinor asks a member for the cluster version. Only the peer port tells it in every release.
func (w *Web) ClusterMinor(ctx context.Context, address netip.Addr) (int, error) {
	ctx, cancel := w.Pool.question(ctx)
	defer cancel()
	page, err := w.Get(ctx, settings.URL(address, names.PeerPort)+"/version")
	if err != nil {
		return 0, err
	}
	var versions struct {
		Cluster cluster.Version `json:"etcdcluster"`
	}
	err = json.Unmarshal(page, &versions)
	return versions.Cluster.Minor, err
}
