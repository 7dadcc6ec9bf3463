package agents

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"
)

const (
	// maxPage is far above the size of etcd's extensive metrics.
	maxPage   = 16 << 20
	dialLimit = 2 * time.Second
)

// Pages makes HTTPS calls, and keeps its connections for as long as the credentials stay the same.
type Pages struct {
	// Through, if set, is dialled in place of the URL's host, whose certificate is still expected.
	Through netip.Addr

	mu     sync.Mutex
	tls    *tls.Config
	client *http.Client
}

func (p *Pages) current(config *tls.Config) *http.Client {
	p.mu.Lock()
	defer p.mu.Unlock()
	if config != p.tls {
		p.tls = config
		p.client = &http.Client{Transport: &http.Transport{
			TLSClientConfig: config.Clone(), DisableCompression: true, IdleConnTimeout: 30 * time.Second,
			DialContext: p.dial, TLSHandshakeTimeout: dialLimit,
		}}
	}
	return p.client
}

func (p *Pages) dial(ctx context.Context, network, address string) (net.Conn, error) {
	if _, port, err := net.SplitHostPort(address); err == nil && p.Through.IsValid() {
		address = net.JoinHostPort(p.Through.String(), port)
	}
	return (&net.Dialer{Timeout: dialLimit}).DialContext(ctx, network, address)
}

// Do makes one call, within the context's deadline.
func (p *Pages) Do(ctx context.Context, config *tls.Config, method, url string, body []byte) ([]byte, error) {
	if config == nil {
		return nil, errors.New("no etcd client certificate yet")
	}
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := p.current(config).Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	page, err := io.ReadAll(io.LimitReader(response.Body, maxPage))
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s: %.200s", url, response.Status, bytes.TrimSpace(page))
	}
	return page, err
}
