package evidence

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// stalling hangs on the first request for each list, as an API server does that talks to a silent member.
type stalling struct{ asked sync.Map }

func (s *stalling) Get(ctx context.Context, uri string) (io.ReadCloser, error) {
	if _, again := s.asked.LoadOrStore(uri, true); !again {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	return io.NopCloser(strings.NewReader(`{"items":[{"metadata":{"name":"cluster"}}]}`)), nil
}

func (*stalling) Exec(context.Context, string, string, ...string) ([]byte, error) {
	return nil, errors.ErrUnsupported
}

func TestStalledListsAreTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if e, err := Collect(t.Context(), &stalling{}, false); err != nil || e.Etcd == nil || !e.Listed[Nodes] {
			t.Fatal(e, err)
		}
	})
}

// viewer may list pods and nothing else.
type viewer struct{ stalling }

func (*viewer) Get(_ context.Context, uri string) (io.ReadCloser, error) {
	if !strings.Contains(uri, "/pods?") {
		return nil, apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("no"))
	}
	return io.NopCloser(strings.NewReader(`{"items":[{"metadata":{"name":"etcd-a"}}]}`)), nil
}

func TestWhatALoginMayNotReadMayHideAFault(t *testing.T) {
	if e, err := Collect(t.Context(), &viewer{}, false); err != nil || !e.Damaged || !strings.Contains(strings.Join(e.Gaps, ""), "cluster administrator") {
		t.Fatal(e, err)
	}
}
