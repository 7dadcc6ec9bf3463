package rewind

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

func at(version string) metav1.Object { return &metav1.ObjectMeta{ResourceVersion: version} }

type counter struct{ requests int }

func (c *counter) RoundTrip(*http.Request) (*http.Response, error) {
	c.requests++
	return &http.Response{Body: http.NoBody}, nil
}

// send reports whether a request got past the guard.
func send(ctx context.Context, g *Guard, method string) (bool, error) {
	server := &counter{}
	response, err := g.Wrap(server).RoundTrip(httptest.NewRequestWithContext(ctx, method, "/", http.NoBody))
	if err == nil {
		err = response.Body.Close()
	}
	return server.requests == 1, err
}

func TestNoWriteFollowsARestore(t *testing.T) {
	for name, c := range map[string]struct {
		watched []string
		// live is what each write finds. The first few pass.
		live   []string
		passes int
	}{
		"unchanged":                        {[]string{"10"}, []string{"10", "10"}, 2},
		"watch behind":                     {[]string{"9"}, []string{"10", "100"}, 2},
		"rewound":                          {[]string{"9", "10"}, []string{"9"}, 0},
		"watch rewound first":              {[]string{"10", "9"}, []string{"9"}, 0},
		"rewound while the watch was away": {nil, []string{"10", "9"}, 1},
		"written by another since":         {[]string{"10"}, []string{"9", "1000"}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			var live atomic.Pointer[string]
			var stopped error
			g := New(func(context.Context) (metav1.Object, error) { return at(*live.Load()), nil }, func(err error) { stopped = err })
			for _, version := range c.watched {
				g.Handler().OnUpdate(nil, at(version))
			}
			for i, version := range c.live {
				live.Store(&version)
				sent, err := send(t.Context(), g, http.MethodPatch)
				if want := i < c.passes; sent != want || errors.Is(err, ErrRewound) == want || (stopped == nil) != want {
					t.Errorf("write %d: sent %t, %v, stopped by %v", i, sent, err, stopped)
				}
			}
			if sent, err := send(t.Context(), g, http.MethodGet); !sent {
				t.Errorf("A read was refused: %v", err)
			}
		})
	}
}

func TestAWriteNeedsOneAnswer(t *testing.T) {
	stall := func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }
	fail := func(context.Context) error { return errors.New("no leader") }
	gone := func(context.Context) error { return apierrors.NewNotFound(schema.GroupResource{}, "cluster") }
	for name, c := range map[string]struct {
		trouble func(context.Context) error
		times   int32
		want    bool
	}{
		"some stall": {stall, maxReads - 1, true},
		"some fail":  {fail, maxReads - 1, true},
		"all stall":  {stall, maxReads, false},
		"all fail":   {fail, maxReads, false},
		"deleted":    {gone, maxReads, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			var reads atomic.Int32
			g := New(func(ctx context.Context) (metav1.Object, error) {
				if reads.Add(1) <= c.times {
					return nil, c.trouble(ctx)
				}
				return at("1"), nil
			}, func(err error) { t.Errorf("%s: stopped by %v", name, err) })
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if sent, err := send(ctx, g, http.MethodPost); sent != c.want || (err == nil) != c.want {
				t.Errorf("%s: sent %t, %v", name, sent, err)
			}
		})
	}
}
