package installer

import (
	"context"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
	"github.com/quorate-io/quorate/pkg/settings"
)

const bootstrapPod = "metadata: {labels: {k8s-app: etcd}}\nspec: {containers: [{image: 'etcd:1'}]}"

var exited = disk.Launch{Starts: fatalStarts, PID: 1}

func TestInstallLeavesTheManifestAlone(t *testing.T) {
	// The one refusal that comes after the fence.
	const passed = "not restarting the member"
	for name, tc := range map[string]struct {
		revision cluster.Revision
		before   func(*testNode, Options)
		want     string
	}{
		"stale installer":   {4, nil, "<nil>"},
		"already installed": {5, nil, "<nil>"},
		"grant not upheld":  {6, nil, passed},
		"no grant":          {6, func(h *testNode, o Options) { h.write(filepath.Join(o.Inputs, GrantFile), []byte("\n")) }, "<nil>"},
		"bad settings":      {6, func(h *testNode, o Options) { h.write(filepath.Join(o.Inputs, "etcd-pod/settings.json"), nil) }, "settings.json"},
		"bad pod":           {6, func(h *testNode, o Options) { h.write(filepath.Join(o.Inputs, "etcd-pod/pod.yaml"), nil) }, "pod.yaml"},
		"failed before":     {6, func(h *testNode, _ Options) { h.check(h.Root.Failure().Write(cluster.Failure{Revision: 6})) }, "already failed"},
		"after a failure":   {7, func(h *testNode, _ Options) { h.check(h.Root.Failure().Write(cluster.Failure{Revision: 6})) }, passed},
		"admin stopped it":  {5, func(h *testNode, _ Options) { h.check(os.Remove(h.Root.Manifest())) }, "<nil>"},
		"node has moved":    {5, func(h *testNode, _ Options) { h.launch(disk.Launch{PID: 1, Address: netip.MustParseAddr("10.0.0.1")}) }, passed},
		"another installer": {6, func(h *testNode, _ Options) { h.hold(h.Root.InstallLock()) }, "held by another process"},
	} {
		synctest.Test(t, func(t *testing.T) {
			h := newHost(t)
			h.prove(5)
			o := h.options(tc.revision)
			if tc.before != nil {
				tc.before(h, o)
			}
			ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
			defer cancel()
			before, _ := os.ReadFile(h.Root.Manifest())
			err := h.Install(ctx, o)
			if after, _ := os.ReadFile(h.Root.Manifest()); !strings.Contains(fmt.Sprint(err), tc.want) || !slices.Equal(before, after) {
				t.Errorf("%s: got %v; the manifest is the same: %t", name, err, slices.Equal(before, after))
			}
		})
	}
}

func (h *testNode) hold(lock disk.Lock) {
	f, err := lock.Try()
	h.check(err)
	h.t.Cleanup(func() { _ = f.Close() })
}

// A folder in the place of a file stops the installer at that write, as a power cut would.
func TestInterruptedInstallBoots(t *testing.T) {
	for i, want := range []cluster.Revision{1, 1, 1, 1, 1, 2} {
		h := newHost(t)
		h.prove(1)
		path := []string{
			h.Root.RevisionFile(2, "etcd-pod", "pod.yaml"), string(h.Root.Settings(2)), h.Root.Trust(2), h.Root.Binary(2),
			string(h.Root.Probation()), h.stagedManifest(2),
		}[i]
		h.check(os.MkdirAll(path, 0o700))
		err := h.swap(h.options(2))
		h.check(os.Remove(path))
		if got := h.boots(); err == nil || got != want {
			t.Errorf("stopped at %s with %v, it boots revision %d", path, err, got)
		}
		if want == 1 {
			h.check(h.swap(h.options(2)))
		}
		h.launch(exited)
		if _, err := h.Review(t.Context()); h.boots() != 1 {
			t.Errorf("stopped at %s, it lost the way back: %v", path, err)
		}
	}
}

func TestSwapReplacesTheBootstrapPod(t *testing.T) {
	h := newHost(t)
	h.write(h.Root.BootstrapManifest(), []byte(bootstrapPod))
	h.check(h.swap(h.options(1)))
	if probation, _ := h.Root.Probation().Read(); h.boots() != 1 || exists(h.Root.BootstrapManifest()) || probation.Previous != bootstrapPod {
		t.Errorf("the bootstrap pod must go, and be the way back: %+v", probation)
	}
}

func TestReview(t *testing.T) {
	// upgrade changes the image, from an etcd of one minor to 3.6, over data of a cluster version.
	upgrade := func(from settings.Minor, version string) func(*testNode) {
		return func(h *testNode) {
			h.launch(disk.Launch{Minor: from})
			h.image = "etcd:2"
			path := filepath.Join(h.Root.Data(), "member/snap/db")
			h.write(path, nil)
			db, err := bolt.Open(path, 0o600, nil)
			h.check(err)
			h.check(db.Update(func(tx *bolt.Tx) error {
				bucket, err := tx.CreateBucket([]byte("cluster"))
				h.check(err)
				return bucket.Put([]byte("clusterVersion"), []byte(version))
			}))
			h.check(db.Close())
		}
	}
	exited36 := disk.Launch{Starts: fatalStarts, PID: 1, Minor: 6}
	const wentBack = `etcd exited with "panic: bad"; the node went back to revision 1`
	for name, tc := range map[string]struct {
		before  func(*testNode)
		launch  disk.Launch
		running bool
		done    bool
		failure string
	}{
		"not started yet":       {launch: disk.Launch{Pod: "earlier", Starts: 9, PID: 1}},
		"one exit":              {launch: disk.Launch{Starts: 1, PID: 1}},
		"runs without a quorum": {launch: disk.Launch{Starts: 9, PID: 1}, running: true},
		"waits for its files":   {launch: disk.Launch{Waiting: "no files"}, running: true},
		"has no data":           {launch: disk.Launch{Waiting: "empty", Data: cluster.DataEmpty}, running: true, done: true},
		"keeps exiting":         {launch: exited, done: true, failure: wentBack},
		"after an unproved one": {before: func(h *testNode) { h.check(h.swap(h.options(2))) }, launch: exited, done: true, failure: wentBack},
		"version not raised":    {before: upgrade(5, "3.5.0"), launch: exited36, done: true, failure: wentBack},
		"version raised":        {before: upgrade(5, "3.6.0"), launch: exited36, done: true, failure: "cluster version 3.6"},
		"earlier etcd unknown":  {before: upgrade(0, "3.6.0"), launch: exited36, done: true, failure: "cluster version 3.6"},
		"leaves of a new CA": {
			before: func(h *testNode) { h.ca = pkitest.Signer("new", time.Now(), time.Hour); h.issue() },
			launch: exited, done: true, failure: "revision 1 does not trust",
		},
		"paused": {
			before: func(h *testNode) {
				h.check(h.Root.Assignment().Write(disk.Assignment{Node: "a", Paused: cluster.Pause{cluster.PauseRollback}}))
			},
			launch: exited, done: true, failure: "rollback is paused",
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			h.prove(1)
			if tc.before != nil {
				tc.before(h)
			}
			h.check(h.swap(h.options(3)))
			h.launch(tc.launch)
			if tc.running {
				h.hold(h.Root.RunLock())
			}
			done, err := h.Review(t.Context())
			failure, _ := h.Root.Failure().Read()
			if done != tc.done || (err == nil) != (tc.failure == "") || !strings.Contains(failure.Reason, tc.failure) {
				t.Errorf("got %t, %v and %+v", done, err, failure)
			}
			back := tc.failure == wentBack
			if got := h.boots(); (got == 1) != back || failure.RolledBack != back {
				t.Errorf("it boots revision %d, with %+v", got, failure)
			}
			// While a failed revision stays, so does the way back from the next.
			if open := exists(string(h.Root.Probation())); open != (!tc.done || tc.failure != "" && !back) {
				t.Errorf("the probation is open: %t", open)
			}
		})
	}
}

func TestProbationWithoutItsSwapEnds(t *testing.T) {
	h := newHost(t)
	h.prove(1)
	h.launch(exited)
	h.check(h.Root.Probation().Write(disk.Probation{Revision: 2}))
	if done, err := h.Review(t.Context()); !done || err != nil || exists(string(h.Root.Probation())) || exists(string(h.Root.Failure())) {
		t.Errorf("got %t, %v", done, err)
	}
}

func TestPrune(t *testing.T) {
	h := newHost(t)
	h.prove(2)
	h.check(h.swap(h.options(4)))
	for _, name := range strings.Fields("etcd-pod-1 etcd-pod-3 etcd-pod-5 etcd-pod-10 etcd-pod-old kube-apiserver-pod-1") {
		h.write(filepath.Join(h.Root.Resources(), name, "file"), nil)
	}
	h.check(Prune(h.Root, 9, []cluster.Revision{3}))
	entries, _ := os.ReadDir(h.Root.Resources())
	var left []string
	for _, entry := range entries {
		left = append(left, entry.Name())
	}
	if want := "etcd-certs etcd-pod-10 etcd-pod-2 etcd-pod-3 etcd-pod-4 etcd-pod-old etcd-state kube-apiserver-pod-1"; strings.Join(left, " ") != want {
		t.Errorf("left are %v", left)
	}
}

func TestRerunFinishesAnInterruptedSwap(t *testing.T) {
	h := newHost(t)
	h.prove(1)
	h.write(h.Root.BootstrapManifest(), []byte(bootstrapPod))
	h.check(os.Remove(h.stagedManifest(1)))
	h.check(h.Install(t.Context(), h.options(1)))
	if exists(h.Root.BootstrapManifest()) || !exists(h.stagedManifest(1)) {
		t.Error("the bootstrap pod must go, and the revision be marked as installed")
	}
}

func TestStaleInstallerIsFencedWithoutAManifest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHost(t)
		h.prove(5)
		h.check(os.Remove(h.Root.Manifest()))
		if err := h.Install(t.Context(), h.options(4)); err != nil || exists(h.Root.Manifest()) {
			t.Errorf("it passed the fence: %v", err)
		}
	})
}
