package plugin

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/names"
)

func TestARequestDoesNotWaitForVitals(t *testing.T) {
	items := map[string]string{
		"configmaps": fmt.Sprintf(`{"metadata":{"name":%q},"data":{%q:%q}}`, account.Name, account.Key, `{"version":1,"data":{}}`),
		"pods": fmt.Sprintf(`{"metadata":{"name":"etcd-a","namespace":%q,"labels":{"app":"etcd"},"annotations":{%q:"ours"}},`+
			`"spec":{"nodeName":"a","containers":[{"name":"etcd"}]},"status":{"conditions":[{"type":"Ready","status":"True"}]}}`,
			names.Namespace, names.OperatorImageAnnotation),
	}
	var asked atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if slices.Contains(r.URL.Query()["command"], "vitals") {
			asked.Store(true)
		}
		if item, ok := items[path.Base(r.URL.Path)]; ok {
			fmt.Fprintf(w, `{"items":[%s]}`, item)
		} else {
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	defer server.Close()
	for command, want := range map[string]bool{"status": true, "diagnose": true, "backup": false} {
		asked.Store(false)
		if _, out, progress := run(t, command, "--server", server.URL); asked.Load() != want {
			t.Errorf("%s asks for vitals: %t\n%s%s", command, asked.Load(), out, progress)
		}
	}
}
