package courier_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/courier"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

var now = time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)

type files = map[string][]byte

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parcel(digest string, issued time.Time) files {
	ca := pkitest.Signer("ca", issued, time.Hour)
	f := files{names.AssignmentKey: format.Encode(disk.Assignment{Node: "a", Digest: digest}), names.ServerBundleKey: ca.CertPEM, names.MetricsBundleKey: ca.CertPEM}
	for _, secret := range names.LeafSecrets("a") {
		leaf := pkitest.Leaf(ca, pki.NodeIdentity(nil), issued, time.Hour)
		f[secret+".crt"], f[secret+".key"] = leaf.CertPEM, leaf.KeyPEM
	}
	return f
}

// mount lays a Secret out as the kubelet does.
func mount(t *testing.T, f files) string {
	dir := t.TempDir()
	check(t, os.Mkdir(filepath.Join(dir, "..1"), 0o700))
	check(t, os.Symlink("..1", filepath.Join(dir, "..data")))
	for name, content := range f {
		check(t, os.WriteFile(filepath.Join(dir, "..1", name), content, 0o400))
	}
	return dir
}

// held reads all of a node's files by base name, and checks that they are private.
func held(t *testing.T, root disk.Root) map[string]string {
	found := map[string]string{}
	check(t, filepath.WalkDir(root.Certs(), func(path string, entry fs.DirEntry, err error) error {
		check(t, err)
		if info, err := entry.Info(); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is not for root alone", path)
		}
		if text, err := os.ReadFile(path); err == nil {
			found[entry.Name()] = string(text)
		}
		return nil
	}))
	return found
}

func TestDeliverWritesOwnFilesAndMendsThem(t *testing.T) {
	root := disk.Root(t.TempDir())
	for _, digest := range []string{"first", "second"} {
		want := parcel(digest, now)
		sent := maps.Clone(want)
		sent["etcd-peer-b.key"] = []byte("another node's")
		if got, err := courier.Deliver(mount(t, sent), root, now); got != digest || err != nil {
			t.Fatalf("got %q, %v", got, err)
		}
		if got := held(t, root); !maps.EqualFunc(got, want, func(a string, b []byte) bool { return a == string(b) }) {
			t.Errorf("after the %s delivery the node holds %v", digest, got)
		}
		check(t, os.Chmod(root.Leaf("etcd-peer-a").Key, 0o644))
		check(t, os.WriteFile(root.Leaf("etcd-peer-c").Key, nil, 0o600))
	}
}

func TestDeliverRefusesWhole(t *testing.T) {
	renew := func(at time.Time) func(files) { return func(f files) { maps.Copy(f, parcel("first", at)) } }
	root := disk.Root(t.TempDir())
	_, err := courier.Deliver(mount(t, parcel("first", now)), root, now)
	check(t, err)
	before := held(t, root)
	for want, harm := range map[string]func(files){
		"etcd-serving-metrics-a: the key": func(f files) { f["etcd-serving-metrics-a.key"] = f["etcd-peer-a.key"] },
		"etcd-serving-a.key":              func(f files) { delete(f, "etcd-serving-a.key") },
		"etcd-peer-a: ":                   func(f files) { f["etcd-peer-a.crt"] = f["etcd-peer-a.crt"][:100] },
		"metrics-ca-bundle.crt":           func(f files) { f[names.MetricsBundleKey] = nil },
		"format version 2":                func(f files) { f[names.AssignmentKey] = []byte(`{"version": 2}`) },
		"is not valid until":              renew(now.Add(2 * time.Hour)),
		"expired at":                      renew(now.Add(-2 * time.Hour)),
	} {
		f := parcel("second", now)
		harm(f)
		if _, err := courier.Deliver(mount(t, f), root, now); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if !maps.Equal(held(t, root), before) {
			t.Fatalf("%s: the node's files changed", want)
		}
	}
}

func TestAVersionThatIsSwappedWhileItIsReadIsNoRefusal(t *testing.T) {
	dir, next := mount(t, nil), mount(t, parcel("second", now))
	// A pipe holds the courier in its first read until the swap is done.
	pipe := filepath.Join(dir, "..1", names.AssignmentKey)
	check(t, syscall.Mkfifo(pipe, 0o600))
	swapped := make(chan error, 1)
	go func() {
		w, err := os.OpenFile(pipe, os.O_WRONLY, 0)
		if err == nil {
			_, err = w.Write(parcel("first", now)[names.AssignmentKey])
			err = errors.Join(err, os.Rename(next+"/..1", dir+"/..2"), os.Symlink("..2", dir+"/..new"),
				os.Rename(dir+"/..new", dir+"/..data"), os.RemoveAll(dir+"/..1"), w.Close())
		}
		swapped <- err
	}()
	if got, err := courier.Deliver(dir, disk.Root(t.TempDir()), now); got != "second" || err != nil {
		t.Fatalf("got %q, %v", got, err)
	}
	check(t, <-swapped)
}

func TestDigestComesLast(t *testing.T) {
	root := disk.Root(t.TempDir())
	// A file where the leaves' parent folder belongs.
	check(t, disk.Write(filepath.Dir(root.Leaves()), nil, 0o600))
	_, err := courier.Deliver(mount(t, parcel("first", now)), root, now)
	if a, _ := root.Assignment().Read(); err == nil || a.Digest != "" {
		t.Errorf("got %v, and the node claims %q", err, a.Digest)
	}
}

func TestADeliveryFromBeforeARestoreIsRefused(t *testing.T) {
	root := disk.Root(t.TempDir())
	check(t, root.Learn(t.Context(), cluster.Restore{Epoch: 5, ClusterID: 8}, nil))
	if _, err := courier.Deliver(mount(t, parcel("old", now)), root, now); !strings.Contains(fmt.Sprint(err), "from before the restore") {
		t.Errorf("got %v", err)
	}
}

func TestScriptsFollowAnotherBuildOfTheSameSize(t *testing.T) {
	root, image := disk.Root(t.TempDir()), t.TempDir()
	for _, build := range []string{"first", "other"} {
		for _, name := range []string{"cluster-etcd-operator", "quorate-member"} {
			check(t, os.WriteFile(filepath.Join(image, name), []byte(build), 0o700))
			check(t, os.Chtimes(filepath.Join(image, name), now, now))
		}
		check(t, courier.InstallScripts(image, root, true))
		if got, err := os.ReadFile(filepath.Join(root.Programs(), "cluster-etcd-operator")); string(got) != build {
			t.Errorf("the node has %q, not %q: %v", got, build, err)
		}
	}
	if info, err := os.Stat(filepath.Join(root.Scripts(), "cluster-backup.sh")); err != nil || info.Mode().Perm() != 0o755 {
		t.Errorf("the script is %v: %v", info, err)
	}
}
