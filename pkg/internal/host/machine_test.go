package host

import (
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func TestEtcdIsFoundWithoutAnyRecord(t *testing.T) {
	root := disk.Root(t.TempDir())
	k := &kernel{root: root}
	lock, err := root.RunLock().Try()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = lock.Close() }()
	if etcd := k.Etcd(); etcd.Is != fact.Absent {
		t.Fatalf("a launcher that waits is taken for %+v", etcd)
	}
	// A shell that waits for input, under etcd's name and flags.
	etcd := exec.CommandContext(t.Context(), "/bin/sh")
	etcd.Args = []string{"etcd", "-c", "read line", "--data-dir=" + root.Data()}
	if _, err := etcd.StdinPipe(); err != nil || etcd.Start() != nil {
		t.Fatal("cannot start a shell")
	}
	// The kernel shows the arguments a moment after the start.
	retry.Await(t.Context(), retry.Pace{Every: time.Millisecond, Limit: time.Minute}, func() bool { return k.Etcd().Is == fact.Present })
	if found := k.Etcd(); found.Value != etcd.Process.Pid || k.Signal(found.Value, syscall.SIGKILL) != nil || etcd.Wait() == nil {
		t.Errorf("found %+v, not process %d", found, etcd.Process.Pid)
	}
}

func TestVerdictsOfTheFirstRelease(t *testing.T) {
	for words, want := range map[string]reason.Code{"etcd found its data to differ from the majority's": reason.DataCorrupt, "unexpected fault address": reason.DataDamaged} {
		h := New(disk.Root(t.TempDir()), &etcdclient.Pool{}, 0)
		if err := datadir.Dir(h.Root.Data()).Condemned().Write(words); err != nil {
			t.Fatal(err)
		}
		if got := h.Load().Verdict; got.Is != fact.Present || got.Value.Code != want {
			t.Errorf("%q gives %+v", words, got)
		}
	}
}
