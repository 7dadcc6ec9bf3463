package courier_test

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/quorate-io/quorate/pkg/member/courier"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func TestAllThatTheCourierBringsHealsWhenCut(t *testing.T) {
	root, image, source := disk.Root(t.TempDir()), t.TempDir(), mount(t, parcel("first", now))
	for _, name := range []string{"cluster-etcd-operator", "quorate-member"} {
		check(t, os.WriteFile(filepath.Join(image, name), []byte(name), 0o700))
	}
	bring := func(fresh bool) map[string]string {
		_, err := courier.Deliver(source, root, now)
		check(t, err)
		check(t, courier.InstallScripts(image, root, fresh))
		found := map[string]string{}
		check(t, filepath.Walk(string(root), func(path string, _ os.FileInfo, err error) error {
			if text, _ := os.ReadFile(path); len(text) > 0 {
				found[path] = string(text)
			}
			return err
		}))
		return found
	}
	want := bring(true)
	for name, harm := range map[string]func(string) []byte{
		"emptied": func(string) []byte { return nil },
		"halved":  func(text string) []byte { return []byte(text[:len(text)/2]) },
		"zeroed":  func(text string) []byte { return make([]byte, len(text)) },
	} {
		for path, text := range want {
			info, err := os.Stat(path)
			check(t, err)
			check(t, os.WriteFile(path, harm(text), 0o600))
			check(t, os.Chtimes(path, now, info.ModTime()))
		}
		// Only a power cut zeroes a file and keeps its time, and the courier then starts afresh.
		if !maps.Equal(bring(name == "zeroed"), want) {
			t.Errorf("%s files did not heal", name)
		}
	}
}
