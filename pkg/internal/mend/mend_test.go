package mend

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

var (
	signer  = pkitest.Signer("one", time.Now(), time.Hour)
	oneCA   = string(signer.CertPEM)
	otherCA = string(pkitest.Signer("other", time.Now(), time.Hour).CertPEM)
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, path, text string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(text), 0o600))
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %.40q, want %.40q: %v", path, got, want, err)
	}
}

func mends(t *testing.T, root disk.Root, want ...string) {
	t.Helper()
	if got, err := Files(root, 7, ""); err != nil || !slices.Equal(got, want) {
		t.Errorf("mended %q, want %q: %v", got, want, err)
	}
}

func wrapper(root disk.Root) string { return filepath.Join(root.Revision(7), "bin", "etcdctl") }

// node runs revision 7, and has no spares yet.
func node(t *testing.T) (disk.Root, map[string]string) {
	root := disk.Root(t.TempDir())
	files := map[string]string{
		root.Manifest(): "kind: Pod\nmetadata:\n  name: etcd\n", string(root.Assignment()): `{"data":{"node":"a"}}`,
		string(root.Quota()): `{"data":9}`, root.Bundle(names.ServerBundleKey): otherCA, root.Bundle(names.MetricsBundleKey): otherCA,
		root.Trust(7): oneCA, root.RevisionFile(7, names.AllBundles, names.MetricsBundleKey): oneCA,
		string(root.Settings(7)): `{"data":{}}`, wrapper(root): "#!/bin/sh\nexec etcdctl\n",
		filepath.Join(root.Revision(7), "etcd-pod.yaml"): `{"kind":"Pod"}`,
	}
	for path, text := range files {
		put(t, path, text)
	}
	put(t, root.RevisionFile(7, names.PodConfig, "forceRedeploymentReason"), "")
	check(t, os.Chmod(wrapper(root), 0o700))
	return root, files
}

func times(t *testing.T, root disk.Root) map[string]time.Time {
	found := map[string]time.Time{}
	check(t, filepath.Walk(string(root), func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			found[path] = info.ModTime()
		}
		return err
	}))
	return found
}

func TestEachCutFileIsWrittenAgain(t *testing.T) {
	root, files := node(t)
	mends(t, root)
	for path, text := range files {
		half := text[:len(text)/2]
		for _, cut := range []string{"", strings.Repeat("\x00", len(text)), half, half + "\x00\x00"} {
			put(t, path, cut)
			mends(t, root, path)
			holds(t, path, text)
		}
	}
}

func TestNothingIsWrittenWhenNothingChanged(t *testing.T) {
	root, _ := node(t)
	mends(t, root)
	for path := range times(t, root) {
		check(t, os.Chtimes(path, time.Time{}, time.Unix(1, 0)))
	}
	before := times(t, root)
	if mends(t, root); !maps.Equal(before, times(t, root)) {
		t.Error("the node's files changed")
	}
}

func TestAnEditIsKept(t *testing.T) {
	root, _ := node(t)
	for _, edit := range []string{otherCA + oneCA, otherCA} {
		put(t, root.Trust(7), edit)
		mends(t, root)
		put(t, root.Trust(7), "")
		mends(t, root, root.Trust(7))
		holds(t, root.Trust(7), edit)
	}
}

func TestOnlyARevisionsFilesComeBackWhenMissing(t *testing.T) {
	root, files := node(t)
	mends(t, root)
	for path, text := range files {
		check(t, os.Remove(path))
		if strings.HasPrefix(path, root.Revision(7)) {
			mends(t, root, path)
			holds(t, path, text)
		} else {
			mends(t, root)
		}
	}
	if info, err := os.Stat(wrapper(root)); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the wrapper is %v: %v", info, err)
	}
	check(t, os.RemoveAll(filepath.Join(root.Revision(7), "configmaps")))
	if got, err := Files(root, 7, ""); len(got) != 4 || err != nil {
		t.Errorf("mended %q: %v", got, err)
	}
	put(t, string(root.Quota()), "")
	if got, err := Files(root, 7, ""); len(got) > 0 || !errors.Is(err, errLost) {
		t.Errorf("a quota from before the reset: mended %q, %v", got, err)
	}
}

func TestAPrunedRevisionStaysGone(t *testing.T) {
	root, _ := node(t)
	mends(t, root)
	files, err := revisionFiles(root, 7)
	check(t, errors.Join(err, os.RemoveAll(root.Revision(7))))
	// As if it went in the middle of a pass.
	for _, f := range files {
		if f.write(f.spare, strings.NewReader("x"), 0o600, nil) == nil {
			t.Errorf("wrote %s", f.spare)
		}
	}
	got, err := Files(root, 7, executable(t))
	if _, statErr := os.Stat(root.Revision(7)); len(got) > 0 || err != nil || statErr == nil {
		t.Errorf("mended %q: %v", got, err)
	}
}

func TestABundleWithNoSpareTakesTheDeliveredOne(t *testing.T) {
	for _, cut := range []string{"", oneCA[:200]} {
		root, _ := node(t)
		put(t, root.Trust(7), cut)
		mends(t, root, root.Trust(7))
		holds(t, root.Trust(7), otherCA)
	}
}

func TestTheManifestWaitsForTheInstaller(t *testing.T) {
	root, _ := node(t)
	mends(t, root)
	lock, err := root.InstallLock().Try()
	check(t, err)
	put(t, root.Manifest(), "")
	put(t, root.Trust(7), "")
	if got, err := Files(root, 7, ""); !slices.Equal(got, []string{root.Trust(7)}) || !errors.Is(err, disk.ErrLocked) {
		t.Errorf("mended %q: %v", got, err)
	}
	check(t, lock.Close())
	mends(t, root, root.Manifest())
}

func TestSparesHoldNoKeyAndPassForNothing(t *testing.T) {
	root, _ := node(t)
	put(t, root.RevisionFile(7, "other", "pair"), oneCA+string(signer.KeyPEM))
	put(t, root.RevisionFile(7, "other", "large"), strings.Repeat("x", maxSize+1))
	put(t, filepath.Join(root.Revision(7), "secrets", "inherited.crt"), oneCA)
	before := times(t, root)
	mends(t, root)
	for path := range times(t, root) {
		text, err := os.ReadFile(path)
		if _, old := before[path]; old || err != nil {
			continue
		}
		placed := strings.HasPrefix(path, root.State()) || strings.HasPrefix(path, filepath.Dir(root.Binary(7)))
		if !placed || filepath.Ext(path) != ".spare" || bytes.Contains(text, []byte("PRIVATE")) || len(text) > maxSize || strings.Contains(path, "secrets") {
			t.Errorf("wrote %s", path)
		}
	}
}

func TestOneFailureStopsNothingElse(t *testing.T) {
	root, _ := node(t)
	mends(t, root)
	spares := filepath.Join(root.State(), "spares")
	check(t, os.RemoveAll(spares))
	// It reads as absent, and nothing can be written below it.
	check(t, os.Symlink("nowhere", spares))
	put(t, root.Trust(7), "")
	if got, err := Files(root, 7, ""); !slices.Equal(got, []string{root.Trust(7)}) || err == nil {
		t.Errorf("mended %q: %v", got, err)
	}
}

func TestAnUnreadableSpareIsNotAbsent(t *testing.T) {
	root, _ := node(t)
	spare := filepath.Join(root.Revision(7), "bin/spares/configmaps", names.AllBundles)
	put(t, spare, "a file where a folder belongs")
	put(t, root.Trust(7), "")
	if got, err := Files(root, 7, ""); len(got) > 0 || err == nil {
		t.Errorf("mended %q: %v", got, err)
	}
}

func TestANewerWriteIsNotUndone(t *testing.T) {
	root, _ := node(t)
	f := nodeFiles(root)[0]
	if done, err := f.restore(content{is: present}, content{is: present, text: []byte("old"), mode: 0o600}); done || err != nil {
		t.Errorf("got %t, %v", done, err)
	}
}

func TestSeveralProgramsMendAtOnce(t *testing.T) {
	root, files := node(t)
	mends(t, root)
	for path := range files {
		put(t, path, "")
	}
	var wg sync.WaitGroup
	for range 3 {
		wg.Go(func() {
			if _, err := Files(root, 7, ""); err != nil && !errors.Is(err, disk.ErrLocked) {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	for path, text := range files {
		holds(t, path, text)
	}
}

func executable(t *testing.T) string {
	path, err := os.Executable()
	check(t, err)
	return path
}

func TestACutProgramIsCopiedAgain(t *testing.T) {
	root, _ := node(t)
	program := executable(t)
	whole, err := os.ReadFile(program)
	check(t, err)
	copies := func(want bool) {
		t.Helper()
		if got, err := Files(root, 7, program); err != nil || slices.Contains(got, root.Binary(7)) != want {
			t.Fatalf("mended %q: %v", got, err)
		}
	}
	copies(true)
	for _, size := range []int{0, 3, 100, len(whole) / 2, len(whole) - 1} {
		check(t, os.Truncate(root.Binary(7), int64(size)))
		mends(t, root)
		copies(true)
		holds(t, root.Binary(7), string(whole))
	}
	// Another release's program is none of ours to replace.
	put(t, root.Binary(7), string(whole)+"another build")
	copies(false)
	put(t, root.Binary(7), "")
	if got, err := Files(root, 7, wrapper(root)); len(got) > 0 || err == nil {
		t.Errorf("from a source that is no program: mended %q, %v", got, err)
	}
}
