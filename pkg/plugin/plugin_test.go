package plugin

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

func run(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Setenv("KUBECONFIG", filepath.Join(t.TempDir(), "none"))
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	var out, progress bytes.Buffer
	return Run(t.Context(), args, &out, &progress), out.String(), progress.String()
}

func TestExitStatus(t *testing.T) {
	fragile := evidencetest.Healthy()
	fragile.Masters[1].Down = true
	healthy, hurt := evidencetest.Healthy().Collect().Write(t), fragile.Collect().Write(t)
	bare := evidencetest.Files{"cluster-scoped-resources/operator.openshift.io/etcds/cluster.yaml": "metadata: {name: cluster}"}.Write(t)
	answering := func(code int) string {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }))
		t.Cleanup(server.Close)
		return server.URL
	}
	for _, c := range []struct {
		args   string
		status int
		words  string
	}{
		{"diagnose --must-gather " + healthy, 0, "Nothing needs action"},
		{"diagnose --must-gather " + hurt, 1, "CRITICAL QuorumFragile: master-1 is down"},
		{"diagnose --must-gather " + bare, 2, "Partial: The certificates are missing"},
		{"status --must-gather " + hurt, 0, "2 of 3 voters healthy, none to spare"},
		{"status -o YAML --must-gather " + healthy, 0, "failuresToSpare: 1"},
		{"status -o wide", 2, "use json or yaml"},
		{"status --must-gather=", 2, "is empty"},
		{"diagnose --html " + healthy + "/timestamp --must-gather " + healthy, 2, "is no .html file"},
		{"status", 2, "no cluster is configured"},
		{"diagnose --server " + answering(http.StatusForbidden), 2, "log in as a cluster administrator"},
		{"diagnose --server " + answering(http.StatusServiceUnavailable), 2, "quorum-restore.sh --dry-run"},
		{"defrag --server " + answering(http.StatusNotFound), 1, "only Quorate takes requests"},
		{"backup --keep 0", 2, "at least 1"},
		{"backup --keep 2 --server " + answering(http.StatusNotFound), 1, "only Quorate takes requests"},
		{"completion bash", 0, "__complete"},
	} {
		if status, out, progress := run(t, strings.Fields(c.args)...); status != c.status || !strings.Contains(out+progress, c.words) {
			t.Errorf("%s exits with %d:\n%s%s", c.args, status, out, progress)
		}
	}
}

func TestLogTextStaysText(t *testing.T) {
	const hostile = "</li><script>alert(1)</script>\x1b[2J\u202e"
	c := evidencetest.Healthy()
	c.Masters[0].Log = strings.Repeat(evidencetest.Line(time.Minute, "warn", "slow fdatasync "+hostile), 3)
	c.Conditions["PrinterDegraded"] = `" onmouseover="x` + hostile
	dir, file := c.Collect().Write(t), filepath.Join(t.TempDir(), "a page.html")
	_, text, _ := run(t, "diagnose", "--must-gather", dir, "--html", file)
	_, encoded, _ := run(t, "diagnose", "--must-gather", dir, "-o", "json")
	var d diagnose.Diagnosis
	page, err := os.ReadFile(file)
	if err != nil || json.Unmarshal([]byte(encoded), &d) != nil {
		t.Fatal(err, encoded)
	}
	for _, out := range []string{text, string(page), fmt.Sprint(d)} {
		if strings.ContainsAny(out, "\x1b\u202e") || !strings.Contains(out, `\x1b[2J\u202e`) {
			t.Errorf("Control characters are not shown as escapes in:\n%s", out)
		}
	}
	if bytes.Contains(page, []byte("<script")) || bytes.Contains(page, []byte(`" onmouseover`)) || !bytes.Contains(page, []byte("&lt;script&gt;")) {
		t.Errorf("The page takes log text for markup:\n%s", page)
	}
}
