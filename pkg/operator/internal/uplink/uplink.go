// Package uplink is the operator's one way to the API server. Deadlines and hedges follow the
// latency that it measures, and it leaves a server that has fallen silent for another.
package uplink

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"k8s.io/client-go/rest"

	"github.com/quorate-io/quorate/pkg/internal/retry"
)

const (
	// firstDeadline is short because the API server stalls on a share of its requests while a member
	// is dead, which is when we are needed. A retry is likely to reach a member that lives.
	firstDeadline = 3 * time.Second
	// A read is not given up so soon. It is joined by others, and so a slow server is measured and not guessed.
	readPatience = 5
	headStart    = 250 * time.Millisecond
	maxReads     = 6
)

// Permit bounds or refuses a write. End is told its outcome.
type Permit func(context.Context) (_ context.Context, end func(error), _ error)

// Link is shared by all of the operator's clients.
type Link struct {
	retry.Latency
	base  *rest.Config
	lines *lines

	mu sync.Mutex
	// skew is how far the server's clock is ahead of ours.
	skew time.Duration
	// answered is closed, and replaced, whenever a call succeeds.
	answered chan struct{}
	watches  map[string]*watched
	made     time.Time
}

// New makes a link. It dials nothing yet.
func New(config *rest.Config) (*Link, error) {
	tlsConfig, err := rest.TLSConfigFor(config)
	if err != nil {
		return nil, err
	}
	return newLink(config, func() line { return dialLine(tlsConfig) }), nil
}

func newLink(config *rest.Config, open func() line) *Link {
	l := &Link{
		base:     rest.CopyConfig(config),
		lines:    &lines{open: open, current: open(), choosing: make(chan struct{}, 1)},
		answered: make(chan struct{}),
		watches:  map[string]*watched{},
		made:     time.Now(),
	}
	l.base.TLSClientConfig = rest.TLSClientConfig{}
	l.base.QPS, l.base.Burst = 100, 200
	return l
}

// Config is for clients whose reads end. Without a permit, their writes are only bounded in time.
func (l *Link) Config(permit Permit) *rest.Config { return l.config(l.read, permit) }

// WatchConfig is for clients that list and watch.
func (l *Link) WatchConfig(permit Permit) *rest.Config { return l.config(l.watch, permit) }

func (l *Link) config(get roundTripper, permit Permit) *rest.Config {
	config := rest.CopyConfig(l.base)
	config.Transport = learnerRefusals{roundTripper(func(request *http.Request) (*http.Response, error) {
		if request.Method == http.MethodGet {
			return get(request)
		}
		return l.write(request, permit)
	})}
	return config
}

type roundTripper func(*http.Request) (*http.Response, error)

func (r roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return r(request) }

// WriteLimit is how long a write is given at present.
func (l *Link) WriteLimit() time.Duration { return l.Limit(firstDeadline) }

// Now is the time by the API server's clock, to a second.
func (l *Link) Now() time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Now().Add(l.skew)
}

func (l *Link) write(request *http.Request, permit Permit) (response *http.Response, err error) {
	limit, ended := l.Deadline(request.Method+" "+request.URL.Path, firstDeadline)
	ctx, cancel := context.WithTimeout(request.Context(), limit)
	defer cancel()
	if permit != nil {
		var end func(error)
		if ctx, end, err = permit(ctx); err != nil {
			if request.Body != nil {
				_ = request.Body.Close()
			}
			return nil, err
		}
		defer func() { end(err) }()
	}
	defer ended()
	return l.call(ctx, l.lines.send, request)
}

func (l *Link) read(request *http.Request) (*http.Response, error) {
	limit, ended := l.Deadline(request.Method+" "+request.URL.Path, readPatience*firstDeadline)
	defer ended()
	ctx, cancel := context.WithTimeout(request.Context(), limit)
	defer cancel()
	get := func(ctx context.Context, send roundTripper) (*http.Response, error) {
		return l.call(ctx, send, request)
	}
	hedge := retry.Hedge{HeadStart: headStart, Tries: maxReads}
	return retry.Hedged(ctx, &l.Latency, hedge, func(ctx context.Context, try int) (*http.Response, bool, error) {
		response, err := l.lines.get(ctx, try > 0, get)
		return response, err == nil, err
	})
}

// call makes one request and reads its answer whole, so that the context may end.
func (l *Link) call(ctx context.Context, send roundTripper, request *http.Request) (*http.Response, error) {
	request = request.Clone(ctx)
	// The API server gives up too, so that a write cannot land long after we have moved on.
	if deadline, ok := ctx.Deadline(); ok {
		query := request.URL.Query()
		query.Set("timeout", max(time.Until(deadline).Round(100*time.Millisecond), time.Millisecond).String())
		request.URL.RawQuery = query.Encode()
	}
	response, err := send(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	l.mu.Lock()
	defer l.mu.Unlock()
	if stamp, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		l.skew = time.Until(stamp)
	}
	if response.StatusCode < http.StatusInternalServerError {
		close(l.answered)
		l.answered = make(chan struct{})
	}
	return response, nil
}
