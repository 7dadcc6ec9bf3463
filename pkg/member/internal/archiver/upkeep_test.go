package archiver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/names"
)

// revert puts etcd and its spool back to where they were when it is called.
func (r *rig) revert() func() {
	saved := r.t.TempDir()
	restart := func(meanwhile func()) {
		r.pause()
		r.stop()
		_, _ = os.Remove(filepath.Join(r.root.Data(), "client:0")), os.Remove(filepath.Join(r.root.Data(), "peer:0"))
		meanwhile()
		r.server = serve(r.t, r.root.Data())
		r.node.dial = r.server.dial
	}
	restart(func() { check(r.t, os.CopyFS(saved, os.DirFS(r.root.Data()))) })
	r.resume()
	return func() {
		restart(func() {
			check(r.t, errors.Join(os.RemoveAll(r.root.Data()), os.CopyFS(r.root.Data(), os.DirFS(saved))))
		})
	}
}

func TestDataPutBackByHandIsNotJoinedToTheStore(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	r.put("common", "x")
	r.stored()
	back := r.revert()
	for n := range 5 {
		r.put(fmt.Sprint("abandoned-", n), "x")
	}
	stored := r.stored()
	back()
	if got := safe(stored, nil, role{revision: r.revision(), quiet: time.Now()}); !got.Equal(stored.Safe().Time) {
		t.Errorf("A store that is ahead of etcd counts as safe until %s.", got)
	}
	for n := range 10 {
		r.put(fmt.Sprint("new-", n), "x")
	}
	r.resume()
	await(t, "the store to go on", func() bool {
		r.put("tick", "x")
		now, _ := r.vault.List(t.Context())
		return now.Safe().Revision > stored.Safe().Revision
	})
	if gaps := r.stored().Gaps(); len(gaps) != 1 {
		t.Errorf("The gaps are %v", gaps)
	}
	if got, want := restored(t, must(r.build(catalog.Target{})).Snapshot).state(t, 0), r.state(t, 0); got != want {
		t.Fatalf("Restored\n%s\nin place of\n%s", got, want)
	}
}

func TestAStoreThatTakesNothingIsStillPruned(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	r.put("a", "x")
	first := r.stored().Of(catalog.Base)[0]
	r.pause()
	u := upkeep{term: newTerm(r.archiver, r.settings, first.Timeline)}
	u.vault = r.vault
	check(t, u.sendBase(t.Context()))
	check(t, os.RemoveAll(r.spool().Scratch()))
	check(t, os.WriteFile(r.spool().Scratch(), nil, 0o600))
	if err := u.round(t.Context(), time.Now().Add(30*24*time.Hour)); err == nil {
		t.Error("The failure is not told.")
	}
	if err := r.vault.Verify(t.Context(), first); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("The old base is still there: %v", err)
	}
}

func TestALeaderWithoutAnAPIServerKeepsItsKeysInTheStore(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	r.put("a", "x")
	timeline := r.stored().Of(catalog.Base)[0].Timeline
	r.pause()
	for _, folder := range []string{"kube-apiserver-pod-3", "kube-scheduler-pod-1", "kube-apiserver-pod-4"} {
		dir := filepath.Join(r.root.Resources(), folder)
		check(t, errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "keys"), []byte(folder), 0o600)))
		u := upkeep{term: newTerm(r.archiver, r.settings, timeline)}
		u.vault = r.vault
		time.Sleep(2 * time.Millisecond)
		check(t, errors.Join(u.list(t.Context()), u.sendFiles(t.Context(), false), os.RemoveAll(dir)))
		want := strings.Replace(folder, "kube-scheduler-pod-1", "kube-apiserver-pod-3", 1)
		if got := must(backup.ReadArchive(must(r.build(catalog.Target{})).Resources)).Find(backup.APIServer, "keys"); string(got) != want {
			t.Errorf("After a leader with only %s, the keys are %q.", folder, got)
		}
	}
}

// flaky is a store that fails on segments, or loses them once a base is read, as when they are merged meanwhile.
type flaky struct {
	*archive.Vault
	down, merged bool
}

func (f *flaky) Open(ctx context.Context, o catalog.Object) (io.ReadCloser, error) {
	switch f.merged = f.merged || o.Level == catalog.Base; {
	case o.Level == catalog.Fresh && f.down:
		return nil, health.StoreUnreachable.Saying("the store does not answer")
	case o.Level == catalog.Fresh && f.merged:
		return nil, fs.ErrNotExist
	}
	return f.Vault.Open(ctx, o)
}

func TestAnOutageOrAMergeIsNoDamage(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	r.put("a", "x")
	build := func(store *flaky) error {
		_, err := archive.Builder{Shelves: archive.Shelves{Store: store}, Dir: t.TempDir()}.Build(t.Context(), must(r.stored().Route(catalog.Target{})))
		return err
	}
	check(t, build(&flaky{Vault: r.vault}))
	err := build(&flaky{Vault: r.vault, down: true})
	if says(t, err, "run this again"); strings.Contains(err.Error(), "--to-revision") {
		t.Errorf("It advises dropping writes: %v", err)
	}
}

func TestASpoolThatHasFallenBehind(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	fromMember := func(to catalog.Target) archive.Built {
		database := must(os.Create(filepath.Join(t.TempDir(), "db")))
		_, _, err := r.member.snapshot(t.Context(), database)
		check(t, errors.Join(err, database.Close()))
		return must(archive.Builder{Shelves: archive.Shelves{Spool: r.spool()}, Dir: t.TempDir()}.FromMember(t.Context(), database.Name(), must(must(r.spool().List()).Spooled(to)), to))
	}
	r.put("a", "spooled")
	r.stored()
	r.pause()
	last := r.put("a", "only in the database")
	if built := fromMember(catalog.Target{}); built.Moment.Revision != last || built.Dropped != 0 {
		t.Errorf("The latest moment is %+v, and the database has revision %d.", built, last)
	}
	away := time.Now()
	r.resume()
	r.stored()
	if built := fromMember(catalog.Target{Time: away}); built.Unsure.IsZero() {
		t.Errorf("Nothing says that %+v lacks what was captured late.", built)
	}
}

func TestAnOriginThatMissedItsBaseIsSentLater(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	restore := cluster.Restore{Epoch: 7, ClusterID: r.stored().Of(catalog.Base)[0].Timeline.ClusterID}
	r.pause()
	r.put(names.RestoreKey, string(format.Encode(restore)))
	u := upkeep{term: newTerm(r.archiver, r.settings, catalog.Timeline{Epoch: restore.Epoch, ClusterID: restore.ClusterID})}
	u.vault = r.vault
	check(t, u.sendBase(t.Context()))
	r.put(archive.OriginKey, string(format.Encode(archive.Origin{Epoch: restore.Epoch, Revision: 1})))
	check(t, u.list(t.Context()))
	u.tidyUp(t.Context(), time.Now())
	if origins := must(r.vault.List(t.Context())).Of(catalog.Origin); len(origins) != 1 || origins[0].Timeline != u.timeline {
		t.Errorf("The origins are %v", origins)
	}
}
