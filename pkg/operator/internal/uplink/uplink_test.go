package uplink

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/client-go/rest"
)

// fakeLine answers the nth call after the time that takes gives.
type fakeLine struct {
	calls *atomic.Int32
	takes func(n int32) time.Duration
}

func (fakeLine) hangUp() {}

func (l fakeLine) RoundTrip(request *http.Request) (*http.Response, error) {
	select {
	case <-time.After(l.takes(l.calls.Add(1))):
		return httptest.NewRecorder().Result(), nil
	case <-request.Context().Done():
		return nil, request.Context().Err()
	}
}

// bench is a link whose lines are numbered from 1.
type bench struct {
	*Link
	calls, opened atomic.Int32
}

func newBench(takes func(line, call int32) time.Duration) *bench {
	b := &bench{}
	b.Link = newLink(&rest.Config{}, func() line {
		number := b.opened.Add(1)
		return &fakeLine{&b.calls, func(call int32) time.Duration { return takes(number, call) }}
	})
	return b
}

func (b *bench) do(method, path string, permit Permit) (took time.Duration, err error) {
	began := time.Now()
	response, err := b.Config(permit).Transport.RoundTrip(httptest.NewRequest(method, path, nil))
	if err == nil {
		err = response.Body.Close()
	}
	return time.Since(began), err
}

func TestASlowServerIsMeasuredAndThenSpared(t *testing.T) {
	for _, delay := range []time.Duration{5 * time.Second, 10 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			b := newBench(func(_, _ int32) time.Duration { return delay })
			for i, path := range []string{"/a", "/b", "/c", "/d", "/e", "/f"} {
				before := b.calls.Load()
				_, readErr := b.do(http.MethodGet, path, nil)
				_, writeErr := b.do(http.MethodPut, path, nil)
				if calls := b.calls.Load() - before; readErr != nil || writeErr != nil || i >= 2 && calls != 2 {
					t.Errorf("at %s, pair %d took %d calls: %v, %v", delay, i, calls, readErr, writeErr)
				}
			}
		})
	}
}

func TestADeadMemberCostsLittle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(func(_, call int32) time.Duration { return map[bool]time.Duration{true: time.Hour}[call%3 == 0] })
		for range 100 {
			if took, err := b.do(http.MethodGet, "/a", nil); err != nil || took > headStart {
				t.Fatalf("a read took %s: %v", took, err)
			}
			if took, _ := b.do(http.MethodPut, "/a", nil); took > firstDeadline {
				t.Fatalf("a write took %s", took)
			}
		}
		if b.opened.Load() != 1 {
			t.Error("it left a server that answers")
		}
	})
}

func TestASilentServerIsLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(func(line, _ int32) time.Duration { return map[bool]time.Duration{true: time.Hour}[line == 1] })
		read, readErr := b.do(http.MethodGet, "/a", nil)
		if write, err := b.do(http.MethodPut, "/a", nil); errors.Join(readErr, err) != nil || read > 2*time.Second || write > 0 {
			t.Errorf("a read took %s, and the next write %s: %v", read, write, errors.Join(readErr, err))
		}
	})
}

func TestAWriteNeedsItsPermit(t *testing.T) {
	b, lapsed := newBench(func(_, _ int32) time.Duration { return 0 }), errors.New("lapsed")
	refuse := func(context.Context) (context.Context, func(error), error) { return nil, nil, lapsed }
	if _, err := b.do(http.MethodDelete, "/a", refuse); !errors.Is(err, lapsed) || b.calls.Load() > 0 {
		t.Errorf("a write gave %v", err)
	}
	if _, err := b.do(http.MethodGet, "/a", refuse); err != nil {
		t.Errorf("a read gave %v", err)
	}
}
