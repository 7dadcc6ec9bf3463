package etcdctl

import (
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/member/disk"
)

func TestOneEndpoint(t *testing.T) {
	a := disk.Assignment{Address: netip.MustParseAddr("fd00::2"), Peers: []netip.Addr{netip.MustParseAddr("fd00::3"), netip.MustParseAddr("fd00::1")}}
	const all, local = "https://[fd00::1]:2379,https://[fd00::2]:2379,https://[fd00::3]:2379", "https://127.0.0.1:2379"
	for line, want := range map[string]string{
		"endpoint health":                       all,
		"-w table endpoint status --cluster":    all,
		"put -- --endpoints x":                  all,
		"snapshot save x.db":                    local,
		"--command-timeout 30s defrag":          local,
		"--endpoints=https://localhost defrag":  "",
		"endpoint health --endpoints localhost": "",
	} {
		if got := endpoints(a, strings.Fields(line)); got != want {
			t.Errorf("%s: got %q", line, got)
		}
	}
	if got := endpoints(disk.Assignment{}, []string{"endpoint", "health"}); got != local {
		t.Errorf("with no assignment: got %q", got)
	}
}

func TestFindPassesOverTheScript(t *testing.T) {
	ours, image := t.TempDir(), t.TempDir()
	for _, dir := range []string{ours, image} {
		if err := os.WriteFile(filepath.Join(dir, "etcdctl"), nil, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := find(ours+":"+t.TempDir()+":"+image, ours); err != nil || filepath.Dir(got) != image {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := find(ours+"/", ours); err == nil {
		t.Errorf("got %q, which would call itself for ever", got)
	}
}
