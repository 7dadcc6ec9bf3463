package operator

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/retry"
)

// firstDeadline is short because the API server stalls on a share of its
// requests while a member is dead, which is when we are needed. A retry is
// likely to reach a member that lives.
const firstDeadline = 3 * time.Second

// deadlines bounds each API call. A server that keeps running out of time gets more:
// on a slow disk every request is slow, and repairs must still get through.
type deadlines struct {
	next       http.RoundTripper
	writesOnly bool
	latency    *retry.Latency
}

func (d *deadlines) RoundTrip(request *http.Request) (*http.Response, error) {
	if d.writesOnly && request.Method == http.MethodGet {
		return d.next.RoundTrip(request)
	}
	limit, ended := d.latency.Deadline(request.Method+" "+request.URL.Path, firstDeadline)
	ctx, cancel := context.WithTimeout(request.Context(), limit)
	request = request.Clone(ctx)
	// The API server gives up too, so that a write cannot land long after we have moved on.
	query := request.URL.Query()
	query.Set("timeout", limit.String())
	request.URL.RawQuery = query.Encode()
	done := func() {
		cancel()
		ended()
	}
	response, err := d.next.RoundTrip(request)
	if err != nil {
		done()
		return nil, err
	}
	response.Body = notifyingBody{response.Body, sync.OnceFunc(done)}
	return response, nil
}

type notifyingBody struct {
	io.ReadCloser
	closed func()
}

func (b notifyingBody) Close() error {
	defer b.closed()
	return b.ReadCloser.Close()
}
