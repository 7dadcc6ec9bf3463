package courier

import (
	"os"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

func manifestOf(t *testing.T, revision cluster.Revision) []byte {
	text, err := staticpod.Encode(staticpod.ForNode(staticpod.Template("etcd", "operator"), "a", revision))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestRevisionIn(t *testing.T) {
	for manifest, want := range map[string]cluster.Revision{
		string(manifestOf(t, 12)): 12, string(manifestOf(t, 0)): 0, "": noRevision,
		"- /bin/quorate-member\npath: /static-pod-resources/etcd-pod-12\r\n": 12,
		"- /bin/quorate-member\npath: /static-pod-resources/etcd-pod-1":      noRevision,
		"- another operator's\npath: /static-pod-resources/etcd-pod-12\n":    noRevision,
	} {
		if got := revisionIn([]byte(manifest)); got != want {
			t.Errorf("%.60q: got %d, want %d", manifest, got, want)
		}
	}
}

func TestOnePassMendsTheManifestAndItsRevision(t *testing.T) {
	root := disk.Root(t.TempDir())
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	paths := map[string][]byte{root.Manifest(): manifestOf(t, 3), string(root.Settings(3)): []byte("{}"), root.Binary(3): nil}
	for range 2 {
		for path, text := range paths {
			if err := disk.Write(path, text, 0o600); err != nil {
				t.Fatal(err)
			}
			paths[path] = nil
		}
		if _, err := mendFiles(root, program); err != nil {
			t.Fatal(err)
		}
		for path := range paths {
			if info, err := os.Stat(path); err != nil || info.Size() == 0 {
				t.Errorf("%s is empty: %v", path, err)
			}
		}
	}
}
