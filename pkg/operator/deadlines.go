package operator

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"
)

const (
	// firstDeadline is short because the API server stalls on a share of its
	// requests while a member is dead, which is when we are needed. A retry is
	// likely to reach a member that lives.
	firstDeadline = 3 * time.Second
	maxDoublings  = 3
	// maxRemembered bounds the memory of calls that were never made again.
	maxRemembered = 1000
)

// deadlines bounds each API call. One that keeps running out of time gets more:
// on a slow disk every request is slow, and repairs must still get through.
type deadlines struct {
	next       http.RoundTripper
	writesOnly bool

	mu     sync.Mutex
	misses map[call]int
}

type call struct{ method, path string }

func (d *deadlines) RoundTrip(request *http.Request) (*http.Response, error) {
	if d.writesOnly && request.Method == http.MethodGet {
		return d.next.RoundTrip(request)
	}
	c, started := call{request.Method, request.URL.Path}, time.Now()
	limit := d.limit(c)
	ctx, cancel := context.WithTimeout(request.Context(), limit)
	request = request.Clone(ctx)
	// The API server gives up too, so that a write cannot land long after we have moved on.
	query := request.URL.Query()
	query.Set("timeout", limit.String())
	request.URL.RawQuery = query.Encode()
	done := func() {
		cancel()
		d.note(c, time.Since(started), limit)
	}
	response, err := d.next.RoundTrip(request)
	if err != nil {
		done()
		return nil, err
	}
	response.Body = notifyingBody{response.Body, sync.OnceFunc(done)}
	return response, nil
}

func (d *deadlines) limit(c call) time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	// One miss is more likely a dead member than a slow server.
	return firstDeadline << min(max(d.misses[c]-1, 0), maxDoublings)
}

func (d *deadlines) note(c call, took, limit time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case took >= limit:
		if d.misses == nil || len(d.misses) >= maxRemembered {
			d.misses = map[call]int{}
		}
		d.misses[c]++
	case took < firstDeadline/2:
		delete(d.misses, c)
	}
}

type notifyingBody struct {
	io.ReadCloser
	closed func()
}

func (b notifyingBody) Close() error {
	defer b.closed()
	return b.ReadCloser.Close()
}
