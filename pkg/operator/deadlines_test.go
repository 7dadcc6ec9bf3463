package operator

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/retry"
)

// slowServer answers after a delay, and records the deadlines that it was told.
type slowServer struct {
	delay time.Duration
	told  []string
}

func (s *slowServer) RoundTrip(request *http.Request) (*http.Response, error) {
	s.told = append(s.told, request.URL.Query().Get("timeout"))
	select {
	case <-request.Context().Done():
		return nil, request.Context().Err()
	case <-time.After(s.delay):
		return &http.Response{Body: http.NoBody}, nil
	}
}

func TestDeadlinesFollowTheServer(t *testing.T) {
	for name, c := range map[string]struct {
		writesOnly bool
		method     string
		seconds    []time.Duration
		want       []string
	}{
		"a dead member":     {method: http.MethodGet, seconds: []time.Duration{60, 0, 60, 0}, want: []string{"3s", "3s", "3s", "3s"}},
		"a slow disk":       {method: http.MethodPut, seconds: []time.Duration{8, 8, 8, 8, 8, 0, 0}, want: []string{"3s", "3s", "6s", "12s", "12s", "12s", "3s"}},
		"no answer":         {method: http.MethodPut, seconds: []time.Duration{60, 60, 60, 60, 60, 60}, want: []string{"3s", "3s", "6s", "12s", "24s", "24s"}},
		"a watch":           {writesOnly: true, method: http.MethodGet, seconds: []time.Duration{600}, want: []string{""}},
		"a watcher's write": {writesOnly: true, method: http.MethodPatch, seconds: []time.Duration{0}, want: []string{"3s"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				server := &slowServer{}
				transport := &deadlines{next: server, writesOnly: c.writesOnly, latency: &retry.Latency{}}
				for _, seconds := range c.seconds {
					server.delay = seconds * time.Second
					if response, err := transport.RoundTrip(httptest.NewRequest(c.method, "/api", nil)); err == nil {
						_ = response.Body.Close()
					}
				}
				if !slices.Equal(server.told, c.want) {
					t.Errorf("the deadlines were %q, want %q", server.told, c.want)
				}
			})
		})
	}
}
