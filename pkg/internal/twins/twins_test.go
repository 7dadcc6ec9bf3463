package twins

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/quorate-io/quorate/pkg/member/disk"
)

const member = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: etcd\n  namespace: openshift-etcd\n"

func TestDefinesMember(t *testing.T) {
	const asJSON = "{\n\t\"kind\": \"Pod\",\n\t\"metadata\": {\"name\": \"etcd\", \"namespace\": \"openshift-etcd\", \"x\": \"\\/\"}\n}"
	for text, want := range map[string]bool{
		member: true, asJSON: true, "\ufeff" + asJSON: true, "# a copy\n---\n" + member: true,
		"\ufeff" + strings.ReplaceAll(member, "\n", "\r\n"):                 true,
		strings.Replace(member, "name: etcd", "name: etcd-restored-9", 1):   true,
		strings.Replace(member, "name: etcd", "name: etcd-replay", 1):       false,
		strings.Replace(member, "namespace: openshift-", "namespace: a", 1): false,
		strings.Replace(member, "Pod", "Service", 1):                        false,
		"": false, "\x00\x01": false, "notes on etcd": false,
	} {
		if definesMember([]byte(text)) != want {
			t.Errorf("%q: want %t", text, want)
		}
	}
}

func TestTwinsAreWhatTheKubeletReads(t *testing.T) {
	root := disk.Root(t.TempDir())
	if got, err := Twins(root); got != nil || err != nil {
		t.Fatalf("with no folder: %q, %v", got, err)
	}
	in := func(name string) string { return filepath.Join(root.Manifests(), name) }
	write := func(name, text string) error { return disk.Write(in(name), []byte(text), 0o600) }
	if err := errors.Join(write("etcd-pod.yaml", member), write("etcd-pod.yaml.backup", member), write(".swap", member), write("old/etcd-pod.yaml", member),
		write("huge", member+strings.Repeat("\n", maxSize)), write("other.yaml", "kind: Pod"), syscall.Mkfifo(in("pipe"), 0o600),
		os.Symlink("old/etcd-pod.yaml", in("link")), os.Symlink("old", in("folder")), os.Symlink("nowhere", in("dangling"))); err != nil {
		t.Fatal(err)
	}
	want := []string{in("etcd-pod.yaml.backup"), in("link")}
	for range 2 {
		if got, err := Twins(root); !slices.Equal(got, want) || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
		if err := disk.Remove(root.Manifest()); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink("circle", in("circle")); err != nil {
		t.Fatal(err)
	}
	if got, err := Twins(root); !slices.Equal(got, want) || err == nil {
		t.Errorf("beside an unreadable file: %q, %v", got, err)
	}
}
