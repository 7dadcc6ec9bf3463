package archiver

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"

	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
)

// history does random things to etcd, and notes what that served after each.
type history struct {
	*rig
	*rand.Rand
	served map[int64]string
	// lives holds the TTL of each lease that was ever granted, and live those that still are.
	lives map[int64]int64
	live  []int64
}

func (h *history) key() []byte {
	return fmt.Appendf(nil, "/registry/secrets/precious/%02d", h.IntN(40))
}

func (h *history) write(key []byte) *pb.PutRequest {
	put := &pb.PutRequest{Key: key, Value: fmt.Append(nil, h.Uint64())}
	switch n := h.IntN(20); {
	case n < 4 && len(h.live) > 0:
		put.Lease = h.live[h.IntN(len(h.live))]
	case n == 4:
		put.Value = nil
	case n == 5:
		// Deleting a few of these is more than one message holds.
		put.Value = append(put.Value, make([]byte, 400<<10)...)
	}
	return put
}

func (h *history) spooled() {
	revision := h.revision()
	await(h.t, "the spool", func() bool { return h.archiver.keeper.Objects().Newest().Last >= revision })
}

func (h *history) step() {
	ctx, leases := h.t.Context(), pb.NewLeaseClient(h.member.ClientConn)
	switch n := h.IntN(100); {
	case n < 60:
		must(h.Put(ctx, h.write(h.key())))
	case n < 72:
		must(h.DeleteRange(ctx, &pb.DeleteRangeRequest{Key: h.key()}))
	case n < 75:
		must(h.DeleteRange(ctx, &pb.DeleteRangeRequest{Key: h.key(), RangeEnd: h.key()}))
	case n < 92:
		key := h.key()
		must(h.Txn(ctx, &pb.TxnRequest{Success: []*pb.RequestOp{
			{Request: &pb.RequestOp_RequestPut{RequestPut: h.write(append(slices.Clone(key), 'a'))}},
			{Request: &pb.RequestOp_RequestDeleteRange{RequestDeleteRange: &pb.DeleteRangeRequest{Key: h.key()}}},
			{Request: &pb.RequestOp_RequestPut{RequestPut: h.write(append(key, 'b'))}},
		}}))
	case n < 97 || len(h.live) == 0:
		granted := must(leases.LeaseGrant(ctx, &pb.LeaseGrantRequest{TTL: 1000 + h.Int64N(1000)}))
		h.lives[granted.ID], h.live = granted.TTL, append(h.live, granted.ID)
	default:
		// Its life has to have been asked.
		h.spooled()
		must(leases.LeaseRevoke(ctx, &pb.LeaseRevokeRequest{ID: h.live[0]}))
		h.live = h.live[1:]
	}
	h.served[h.revision()] = h.state(h.t, 0)
}

func (h *history) compare(built archive.Built, err error) {
	h.t.Helper()
	check(h.t, err)
	s := restored(h.t, built.Snapshot)
	defer s.stop()
	if got, want := s.state(h.t, 0), h.served[built.Moment.Revision]; got != want || built.Keys != strings.Count(want, "\n") {
		h.t.Fatalf("At revision %d etcd served\n%s\nand the restored one, of %d keys, serves\n%s", built.Moment.Revision, want, built.Keys, got)
	}
	for id, life := range h.lives {
		if got := must(s.member.life(h.t.Context(), id)); got != life && strings.Contains(h.served[built.Moment.Revision], fmt.Sprint(" lease ", id, "\n")) {
			h.t.Fatalf("At revision %d lease %d has a life of %d, in place of %d.", built.Moment.Revision, id, got, life)
		}
	}
}

func TestHistories(t *testing.T) {
	for version := range strings.SplitSeq(*versions, ",") {
		for seed := range *seeds {
			t.Run(fmt.Sprintf("%s/%d", version, seed), func(t *testing.T) {
				useEtcd(t, version)
				runHistory(&history{rig: newRig(t, t.TempDir()), Rand: rand.New(rand.NewPCG(uint64(seed), 1)), served: map[int64]string{}, lives: map[int64]int64{}})
			})
		}
	}
}

func runHistory(h *history) {
	t, ctx, compacted := h.t, h.t.Context(), int64(0)
	var stored catalog.Catalog
	term := newTerm(h.archiver, h.settings, h.stored()[0].Timeline)
	term.vault = h.vault
	for round := range 4 {
		for range 60 {
			h.step()
		}
		stored = h.stored()
		compacted += 1 + h.Int64N(h.revision()-compacted)
		must(h.Compact(ctx, &pb.CompactionRequest{Revision: compacted, Physical: h.IntN(2) == 0}))
		switch round {
		case 0:
			h.pause()
			h.step()
			h.resume()
			term.archiver = h.archiver
		case 1:
			check(t, term.sendBase(ctx))
		case 2:
			check(t, term.sendHash(ctx))
		}
	}
	revisions := slices.Sorted(maps.Keys(h.served))
	target := func() catalog.Target { return catalog.Target{Revision: revisions[1+h.IntN(len(revisions)-1)]} }
	for range 3 {
		h.compare(h.build(target()))
	}
	if built, err := h.build(catalog.Target{}); err != nil || built.CheckedAt == 0 || built.Dropped != 0 || string(must(os.ReadFile(built.Resources))) == "" {
		t.Fatalf("The latest moment is %+v, %v", built, err)
	}
	if drill, err := h.drill(ctx, nil); err != nil || !drill.Passed || drill.Revision != h.revision() {
		t.Fatalf("The drill gave %+v, %v", drill, err)
	}

	h.pause()
	for range 2 {
		check(t, term.list(ctx))
		check(t, term.tidy(ctx, time.Now().Add(2*time.Hour)))
	}
	if merged := h.stored(); len(merged.Segments()) > 2 || len(stored.Segments()) < 4 {
		t.Fatalf("%v were merged to %v", stored.Segments(), merged.Segments())
	}
	h.compare(h.build(target()))
	check(t, term.tidy(ctx, time.Now().Add(30*24*time.Hour)))
	if bases := h.stored().Of(catalog.Base); len(bases) != 1 {
		t.Fatalf("After a month the bases are %v", bases)
	}
	h.compare(h.build(catalog.Target{}))

	// With no store, it goes back from the compacted database.
	database := filepath.Join(t.TempDir(), "db")
	file := must(os.Create(database))
	_, _, err := h.member.snapshot(ctx, file)
	check(t, err)
	check(t, file.Close())
	for range 3 {
		to := target()
		h.compare(archive.Builder{Shelves: archive.Shelves{Spool: h.spool()}, Dir: t.TempDir()}.FromMember(ctx, database, must(must(h.spool().List()).Spooled(to)), to))
	}
}

func TestAGapIsNeverBridged(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	before := r.put("a", "before")
	r.stored()
	r.pause()
	within := r.put("a", "within")
	must(r.DeleteRange(t.Context(), &pb.DeleteRangeRequest{Key: []byte("a")}))
	must(r.Compact(t.Context(), &pb.CompactionRequest{Revision: r.put("b", "within"), Physical: true}))
	r.resume()
	await(t, "capture", func() bool { return r.archiver.now().live })
	r.put("c", "after")
	if gaps := r.stored().Gaps(); len(gaps) != 1 || gaps[0].To.IsZero() {
		t.Fatalf("The gaps are %v", gaps)
	}
	_, err := r.build(catalog.Target{Revision: within})
	says(t, err, "lies in a gap", fmt.Sprintf("(revision %d)", before))
	if got, want := restored(t, must(r.build(catalog.Target{})).Snapshot).state(t, 0), r.state(t, 0); got != want {
		t.Fatalf("Restored\n%s\nin place of\n%s", got, want)
	}
}

func TestDamageNamesTheLastGoodMoment(t *testing.T) {
	useEtcd(t, strings.Split(*versions, ",")[0])
	r := newRig(t, t.TempDir())
	neighbour := newRig(t, r.folder)
	for n := range 3 {
		r.put(fmt.Sprint("/registry/secrets/precious/", n), strings.Repeat("precious", 100))
		neighbour.put("other", "cluster")
		r.stored()
	}
	others := neighbour.stored()
	r.pause()
	segments := r.stored().Segments()
	path := func(of *rig, o catalog.Object) string {
		return filepath.Join(r.folder, of.settings.Cluster.String(), o.Name())
	}
	victim, good := path(r, segments[1]), segments[0].Last
	sound := must(os.ReadFile(victim))
	altered := slices.Clone(sound)
	altered[len(altered)/2] ^= 1
	for name, content := range map[string][]byte{
		"missing": nil, "truncated": sound[:len(sound)-1], "altered": altered,
		"swapped": must(os.ReadFile(path(r, segments[2]))), "another cluster's": must(os.ReadFile(path(neighbour, others.Segments()[0]))),
	} {
		if check(t, os.RemoveAll(victim)); content != nil {
			check(t, os.WriteFile(victim, content, 0o600))
		}
		_, err := r.build(catalog.Target{})
		t.Log(name, err)
		says(t, err, "last good moment", fmt.Sprint("--to-revision ", good))
		must(r.build(catalog.Target{Revision: good}))
	}
	check(t, os.WriteFile(victim, sound, 0o600))

	term := newTerm(r.archiver, r.settings, segments[0].Timeline)
	term.vault = r.vault
	check(t, term.sendBase(t.Context()))
	check(t, term.list(t.Context()))
	check(t, term.tidy(t.Context(), time.Now().Add(30*24*time.Hour)))
	if left := neighbour.stored(); len(others.Without(left)) > 0 {
		t.Fatalf("Pruning took %v from the other cluster.", others.Without(left))
	}
	r.vault.Kit.Key = seal.NewKey()
	_, err := r.build(catalog.Target{})
	says(t, err, "the kit is not this archive's")
}

func TestAllowance(t *testing.T) {
	const gib = 1 << 30
	for _, c := range []struct{ spooled, free, database, want int64 }{
		{0, 100 * gib, gib, 2 * gib},
		{gib, gib / 2, 0, gib},
		{gib, gib / 2, gib, 0},
		{0, 0, 0, 0},
	} {
		if got := allowance(2*gib, c.spooled, c.free, c.database); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
