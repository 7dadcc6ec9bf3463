// Package rewind keeps an operator that outlives a restore from writing. Its
// caches hold CAs and revisions that the restored cluster never had, and the
// API server is back seconds before etcd's own account of the restore can be read.
package rewind

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
)

// gathering is the part of a check's duration for which the next one collects writes.
const gathering = 4

// ErrRewound means that the API holds an older past than we have seen.
var ErrRewound = errors.New("etcd was restored")

// Read gets the witness from etcd, not from a cache. The witness is an object that
// changes with all that the operator does, so a restore gives it an older version.
type Read func(context.Context) (metav1.Object, error)

// Guard refuses every write once the witness has gone back in time.
type Guard struct {
	read Read
	stop func(error)

	mu      sync.Mutex
	newest  uint64
	rewound error
	// next has not begun, so a write that is asked for now may share it. It begins no sooner than due.
	next *check
	due  time.Time
	took time.Duration
}

// check is one read of the witness.
type check struct {
	done chan struct{}
	err  error
}

// New makes a guard, which calls stop when it finds a restore.
func New(read Read, stop func(error)) *Guard { return &Guard{read: read, stop: stop} }

// Handler learns from a watch of the witness what the caches may hold.
func (g *Guard) Handler() cache.ResourceEventHandler {
	saw := func(object any) {
		if witness, ok := object.(metav1.Object); ok {
			g.mu.Lock()
			defer g.mu.Unlock()
			g.newest = max(g.newest, version(witness))
		}
	}
	return cache.ResourceEventHandlerFuncs{AddFunc: saw, UpdateFunc: func(_, object any) { saw(object) }}
}

// Wrap puts the check in front of a transport's writes.
func (g *Guard) Wrap(next http.RoundTripper) http.RoundTripper { return transport{g, next} }

type transport struct {
	guard *Guard
	next  http.RoundTripper
}

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method != http.MethodGet {
		if err := t.guard.check(request.Context()); err != nil {
			if request.Body != nil {
				_ = request.Body.Close()
			}
			return nil, err
		}
	}
	return t.next.RoundTrip(request)
}

// check waits for a read that begins after it was called. The slower the server, the more writes share one.
func (g *Guard) check(ctx context.Context) error {
	g.mu.Lock()
	if g.next == nil {
		g.next = &check{done: make(chan struct{})}
		go g.run(context.WithoutCancel(ctx), g.next, time.Until(g.due))
	}
	shared := g.next
	g.mu.Unlock()
	select {
	case <-shared.done:
		return shared.err
	case <-ctx.Done():
		return fmt.Errorf("checking that etcd was not restored: %w", ctx.Err())
	}
}

func (g *Guard) run(ctx context.Context, c *check, after time.Duration) {
	defer close(c.done)
	time.Sleep(after)
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	began := time.Now()
	g.mu.Lock()
	// Taken before the read, since the watch may pass its answer.
	seen, rewound := g.newest, g.rewound
	g.next, g.due = nil, began.Add(g.took/gathering)
	g.mu.Unlock()
	c.err = rewound
	if rewound == nil {
		c.err = g.compare(ctx, seen)
	}
	if c.err == nil {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.took = time.Since(began)
	}
}

func (g *Guard) compare(ctx context.Context, seen uint64) error {
	witness, err := g.read(ctx)
	if apierrors.IsNotFound(err) {
		return nil
	} else if err != nil {
		return fmt.Errorf("checking that etcd was not restored: %w", err)
	}
	now := version(witness)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.newest = max(g.newest, now)
	if now < seen && g.rewound == nil {
		g.rewound = fmt.Errorf("%w: resource version %d follows %d", ErrRewound, now, seen)
		g.stop(g.rewound)
	}
	return g.rewound
}

// version is etcd's revision of the object's last write.
func version(object metav1.Object) uint64 {
	n, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64)
	return n
}
