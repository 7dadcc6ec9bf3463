//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
	"github.com/quorate-io/quorate/test/lab/tools"
)

// TestPage opens the page of `diagnose --html` in Chromium. With -artifacts its screenshot is kept.
func TestPage(t *testing.T) {
	t.Parallel()
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal("Install chromium with your package manager: ", err)
	}
	c := evidencetest.Healthy()
	c.Masters[1].Down = true
	c.Conditions["EtcdMembersDegraded"] = `<img src=x onerror="document.title='ran'"><script>document.title='ran'</script>`
	c.Masters[0].Log = evidencetest.Line(time.Hour, "info", "raft.node: 1 elected leader f000000000000001 at term 5")
	dir := t.ArtifactDir()
	page := filepath.Join(dir, "page.html")
	if out, _ := try(t, must(tools.Checkout())+"/bin/kubectl-etcd", "diagnose", "--must-gather", c.Collect().Write(t), "--html", page); !strings.Contains(out, "QuorumFragile") {
		t.Fatal(out)
	}
	open := func(action string) string {
		// No name resolves, so the page has to do with what it holds.
		return must(tools.Output(exec.CommandContext(t.Context(), chromium, "--headless", "--no-sandbox", "--disable-gpu", "--disable-quic", "--no-first-run",
			"--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
			"--user-data-dir="+t.TempDir(), "--window-size=1200,1000", action, "file://"+page)))
	}
	dom := open("--dump-dom")
	_, rows, _ := strings.Cut(dom, `id="timeline"`)
	if err := contains(dom, "<title>etcd: master-1 is down", `id="members"`, "&lt;script&gt;", "master-0 took the lead",
		"The first sign came at 2021-03-04 04:06:07 UTC", "What to do:</b> Restart no other master", `>master-2</div>`, "bad onset"); err != nil || strings.Contains(rows, "<img") {
		t.Fatalf("%v\n%s", err, dom)
	}
	if open("--screenshot=" + dir + "/page.png"); must(os.Stat(dir+"/page.png")).Size() < 20<<10 {
		t.Fatal("The screenshot is blank.")
	}
}
