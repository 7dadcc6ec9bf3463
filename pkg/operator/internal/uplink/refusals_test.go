package uplink

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

func TestOnlyALearnersRefusalIsSentAgain(t *testing.T) {
	for message, want := range map[string]int32{"etcdserver: rpc not supported for learner": 4, "etcdserver: request timed out": 1} {
		var calls atomic.Int32
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			if calls.Add(1) < 4 {
				http.Error(w, message, http.StatusInternalServerError)
			}
		}))
		link, err := New(&rest.Config{Host: server.URL})
		if err == nil {
			err = kubernetes.NewForConfigOrDie(link.Config(nil)).CoreV1().Pods("a").Delete(t.Context(), "b", metav1.DeleteOptions{})
		}
		if server.Close(); calls.Load() != want || (err == nil) != (want == 4) {
			t.Errorf("%s: %d calls, and %v", message, calls.Load(), err)
		}
	}
}
