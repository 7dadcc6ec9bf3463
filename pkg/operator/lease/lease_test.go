package lease

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

func TestAbandoned(t *testing.T) {
	for facts, want := range map[Facts]bool{
		{SamePod: true}:                   true,
		{Watched: Duration}:               true,
		{PodLeaving: true, Age: Duration}: true,
		// A deleted pod on a partitioned node may still be acting.
		{PodLeaving: true, Age: Duration - time.Second}: false,
		{Age: time.Hour, Watched: time.Second}:          false,
	} {
		if facts.Duration = Duration; Abandoned(facts) != want {
			t.Errorf("%+v: want %t", facts, want)
		}
	}
}

func TestAwaitVacancyLeavesAServerThatHangs(t *testing.T) {
	var first atomic.Pointer[string]
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if first.CompareAndSwap(nil, &r.RemoteAddr); *first.Load() == r.RemoteAddr {
			<-r.Context().Done()
		}
		http.NotFound(w, r)
	}))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	kube := kubernetes.NewForConfigOrDie(&rest.Config{Host: server.URL, Timeout: time.Second, TLSClientConfig: rest.TLSClientConfig{Insecure: true}})
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	if AwaitVacancy(ctx, kube, "lock", "pod"); ctx.Err() != nil {
		t.Error("it kept to its first connection")
	}
}
