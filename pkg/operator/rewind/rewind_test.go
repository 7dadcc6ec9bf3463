package rewind

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync"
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

func TestAWriteNeedsAnAnswer(t *testing.T) {
	for name, c := range map[string]struct {
		trouble func(context.Context) error
		want    bool
	}{
		"it stalls": {func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }, false},
		"it fails":  {func(context.Context) error { return errors.New("no leader") }, false},
		"deleted":   {func(context.Context) error { return apierrors.NewNotFound(schema.GroupResource{}, "cluster") }, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			g := New(func(ctx context.Context) (metav1.Object, error) { return nil, c.trouble(ctx) }, func(err error) { t.Errorf("%s: stopped by %v", name, err) })
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if sent, err := send(ctx, g, http.MethodPost); sent != c.want || (err == nil) != c.want {
				t.Errorf("%s: sent %t, %v", name, sent, err)
			}
			time.Sleep(time.Hour)
		})
	}
}

func TestWritesShareOnlyACheckThatBeganAfterThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const latency = 8 * time.Second
		var reads atomic.Int32
		restored := time.Now().Add(latency + 5050*time.Millisecond)
		g := New(func(context.Context) (metav1.Object, error) {
			reads.Add(1)
			witness := at("10")
			if time.Now().After(restored) {
				witness = at("9")
			}
			time.Sleep(latency)
			return witness, nil
		}, func(error) {})
		if sent, err := send(t.Context(), g, http.MethodPost); !sent {
			t.Fatal(err)
		}
		var writes sync.WaitGroup
		for range 100 {
			writes.Go(func() {
				late := time.Now().After(restored)
				if sent, _ := send(t.Context(), g, http.MethodPost); sent && late {
					t.Error("a write passed on a check from before the restore")
				}
			})
			time.Sleep(100 * time.Millisecond)
		}
		if writes.Wait(); reads.Load() > 8 {
			t.Errorf("100 writes took %d reads", reads.Load())
		}
	})
}
