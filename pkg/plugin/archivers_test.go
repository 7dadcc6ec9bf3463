package plugin

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
)

func TestThePodOfADeletedNodeIsNoMaster(t *testing.T) {
	pod := func(node string) string {
		return fmt.Sprintf(`{"metadata":{"name":"etcd-%s"},"spec":{"nodeName":%[1]q,"containers":[{"name":%q,"command":["member"]}]}}`,
			node, health.Container)
	}
	for nodeStatus, want := range map[int]bool{
		http.StatusOK:                  true,
		http.StatusNotFound:            false,
		http.StatusForbidden:           true,
		http.StatusInternalServerError: true,
	} {
		var asked, otherAsked atomic.Bool
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			switch {
			case path.Base(r.URL.Path) == "pods":
				fmt.Fprintf(w, `{"items":[%s,%s]}`, pod("a"), pod("b"))
			case r.URL.Path == "/api/v1/nodes/a":
				w.WriteHeader(nodeStatus)
			case r.URL.Path == "/api/v1/nodes/b":
				fmt.Fprint(w, `{}`)
			case strings.HasSuffix(r.URL.Path, "/etcd-a/exec"):
				asked.Store(true)
			case strings.HasSuffix(r.URL.Path, "/etcd-b/exec"):
				otherAsked.Store(true)
			default:
				w.WriteHeader(http.StatusNotFound)
			}
		}))
		for _, command := range [][]string{{"archive", "status"}, {"archive", "enable", "file:///share"}} {
			asked.Store(false)
			otherAsked.Store(false)
			_, out, progress := run(t, append(command, "--server", server.URL)...)
			if asked.Load() != want || !want && !otherAsked.Load() {
				t.Errorf("%s, where reading Node a gives %d, asks a: %t, and b: %t\n%s%s", command, nodeStatus, asked.Load(), otherAsked.Load(), out, progress)
			}
		}
		server.Close()
	}
}
