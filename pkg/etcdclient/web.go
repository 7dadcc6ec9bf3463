package etcdclient

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// maxPage is far above the size of etcd's extensive metrics.
const maxPage = 16 << 20

// Web fetches pages from members and their agents, with a pool's credentials.
type Web struct {
	Pool *Pool

	mu     sync.Mutex
	tls    *tls.Config
	client *http.Client
}

func (w *Web) current() (*http.Client, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	config := w.Pool.TLS()
	if config == nil {
		return nil, errors.New("no etcd client certificate yet")
	}
	if config != w.tls {
		w.tls = config
		w.client = &http.Client{Transport: &http.Transport{
			TLSClientConfig: config.Clone(), DisableCompression: true, IdleConnTimeout: 30 * time.Second,
			DialContext: (&net.Dialer{Timeout: Timeout}).DialContext, TLSHandshakeTimeout: Timeout,
		}}
	}
	return w.client, nil
}

// Get fetches one page, within the context's deadline.
func (w *Web) Get(ctx context.Context, url string) ([]byte, error) {
	client, err := w.current()
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	page, err := io.ReadAll(io.LimitReader(response.Body, maxPage))
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", url, response.Status)
	}
	return page, err
}

// Report asks a node's agent. Links cost it a reading of etcd's metrics.
func (w *Web) Report(ctx context.Context, address netip.Addr, links bool) (*cluster.Report, error) {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	url := settings.URL(address, names.AgentPort) + "/status"
	if links {
		url += "?links"
	}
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
	ctx, cancel := context.WithTimeout(ctx, Timeout)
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
