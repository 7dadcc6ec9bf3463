package disk_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func stat(t *testing.T, path string) fs.FileInfo {
	t.Helper()
	info, err := os.Stat(path)
	check(t, err)
	return info
}

func expect(t *testing.T, root, want string) {
	t.Helper()
	var entries []string
	check(t, fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(filepath.Join(root, path))
		entries = append(entries, fmt.Sprintf("%s:%o:%s", path, stat(t, filepath.Join(root, path)).Mode().Perm(), text))
		return err
	}))
	if got := strings.Join(entries[1:], " "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWrite(t *testing.T) {
	root := t.TempDir()
	path := filepath.Join(root, "a", "b", "f")
	check(t, disk.Write(path, []byte("one"), 0o600))
	expect(t, root, "a:700: a/b:700: a/b/f:600:one")
	first := stat(t, path)
	if check(t, disk.Write(path, []byte("one"), 0o600)); !os.SameFile(first, stat(t, path)) {
		t.Error("the same content was written again")
	}
	if check(t, disk.Write(path, []byte("two"), 0o600)); os.SameFile(first, stat(t, path)) {
		t.Error("it was written in place, where a power cut tears it")
	}
	check(t, os.Chmod(path, 0o644))
	check(t, disk.Write(path, []byte("two"), 0o600))
	expect(t, root, "a:700: a/b:700: a/b/f:600:two")
	check(t, errors.Join(disk.Remove(path), disk.Remove(path)))
	expect(t, root, "a:700: a/b:700:")
}

func TestReplaceDir(t *testing.T) {
	root := t.TempDir()
	dir := filepath.Join(root, "d")
	check(t, disk.ReplaceDir(dir, map[string][]byte{"crt": []byte("1"), "key": []byte("1"), "other": nil}))
	// One name cannot be written, which stops it part of the way.
	if disk.ReplaceDir(dir, map[string][]byte{"crt": []byte("2"), "key": []byte("2"), "\x00": nil}) == nil {
		t.Fatal("a bad name was written")
	}
	expect(t, dir, "crt:600:1 key:600:1 other:600:")
	check(t, disk.Write(filepath.Join(root, ".d", "left-over"), nil, 0o600))
	files := map[string][]byte{"crt": []byte("3"), "key": []byte("3")}
	check(t, disk.ReplaceDir(dir, files))
	expect(t, root, "d:700: d/crt:600:3 d/key:600:3")
	before := stat(t, dir)
	if check(t, disk.ReplaceDir(dir, files)); !os.SameFile(before, stat(t, dir)) {
		t.Error("the same files were written again")
	}
}

func TestLock(t *testing.T) {
	root := disk.Root(t.TempDir())
	lock := root.RunLock()
	if lock.Held() {
		t.Error("a lock that does not exist is held")
	}
	f, err := lock.Take(t.Context())
	check(t, err)
	over, cancel := context.WithCancel(t.Context())
	cancel()
	// Asking closes a descriptor, which would release a lock of the older, per-process kind.
	held := lock.Held()
	if _, err := lock.Take(over); !held || !errors.Is(err, disk.ErrLocked) || root.InstallLock().Held() {
		t.Errorf("held is %t, and taking it again gives %v", held, err)
	}
	if check(t, f.Close()); lock.Held() {
		t.Error("it is held after release")
	}
}

// Nodes keep this file across upgrades, so its spelling is fixed.
func TestAssignmentRecord(t *testing.T) {
	record := disk.Root(t.TempDir()).Assignment()
	if _, err := record.Read(); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing record gives %v", err)
	}
	check(t, disk.Write(string(record), []byte(`{"version": 1, "data": {"node": "a", "address": "fd00::1",
		"clusterID": "ffffffffffffffff", "peers": ["fd00::2"], "paused": ["rollback"], "digest": "d"}}`), 0o600))
	want := disk.Assignment{
		Node: "a", Address: netip.MustParseAddr("fd00::1"), ClusterID: 1<<64 - 1,
		Peers: []netip.Addr{netip.MustParseAddr("fd00::2")}, Paused: cluster.Pause{cluster.PauseRollback}, Digest: "d",
	}
	if got, err := record.Read(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	check(t, os.Truncate(string(record), 20))
	if _, err := record.Read(); !strings.Contains(fmt.Sprint(err), string(record)) {
		t.Errorf("a torn record gives %v", err)
	}
}
