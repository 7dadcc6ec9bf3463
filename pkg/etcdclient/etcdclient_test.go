package etcdclient_test

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/rig"
)

func connected(t *testing.T) (r *rig.Rig, pool *etcdclient.Pool, addresses []netip.Addr) {
	r = rig.New(t)
	r.Start()
	for _, m := range r.Members {
		addresses = append(addresses, m.Address)
	}
	return r, r.Observer.Pool, addresses
}

func TestServes(t *testing.T) {
	for name, tc := range map[string]struct {
		state           func(*rig.State)
		answers, serves bool
	}{
		"healthy":   {func(*rig.State) {}, true, true},
		"no leader": {func(s *rig.State) { s.Leader = 0 }, true, false},
		"learner":   {func(s *rig.State) { s.Learner = true }, true, false},
		"behind":    {func(s *rig.State) { s.Behind = true }, true, false},
		"gone":      {func(s *rig.State) { s.Gone = true }, false, false},
		"frozen":    {func(s *rig.State) { s.Frozen = true }, false, false},
	} {
		r, pool, addresses := connected(t)
		r.Members[1].Set(tc.state)
		if status, err := pool.Serves(t.Context(), addresses[1]); (err == nil) != tc.serves || (status.Member == 2) != tc.answers {
			t.Errorf("%s: got %+v, %v", name, status, err)
		}
	}
}

func TestListPassesOverSilentAndForeignMembers(t *testing.T) {
	r, pool, addresses := connected(t)
	r.Members[0].Set(func(s *rig.State) { s.Frozen = true })
	r.Members[1].Set(func(s *rig.State) { s.Cluster = 0xbad })
	list, err := pool.List(t.Context(), addresses, rig.ClusterID)
	if err != nil || list.Via != addresses[2] || len(list.Members) != 3 || list.Members[1].Address != addresses[1] {
		t.Fatalf("got %+v, %v", list, err)
	}
	var foreign *etcdclient.ForeignError
	if _, err := pool.List(t.Context(), addresses[1:2], rig.ClusterID); !errors.As(err, &foreign) || foreign.Found != 0xbad || !errors.Is(err, etcdclient.ErrNoAnswer) {
		t.Errorf("another cluster gave %v", err)
	}
	if silent := pool.Silent(t.Context(), list, 3); len(silent) != 1 || silent[0].ID != 1 {
		t.Errorf("the silent ones are %+v", silent)
	}
}

func TestDamagedCredentialsLeaveTheGoodOnes(t *testing.T) {
	_, pool, addresses := connected(t)
	if pool.Use([]byte("garbage"), nil, nil) == nil {
		t.Error("garbage was accepted")
	}
	if _, err := pool.Serves(t.Context(), addresses[0]); err != nil {
		t.Error(err)
	}
}

func TestTheFenceStopsChangesAndNoReads(t *testing.T) {
	r, pool, addresses := connected(t)
	via, lapsed := etcdclient.Via{Pool: pool, Address: addresses[0]}, errors.New("lapsed")
	if err := via.Promote(t.Context(), 2); err != nil {
		t.Fatal(err)
	}
	pool.Fence = func(context.Context) (context.Context, func(error), error) { return nil, nil, lapsed }
	for _, err := range []error{via.Promote(t.Context(), 3), via.MoveLeader(t.Context(), 3), via.Defragment(t.Context()), via.Remove(t.Context(), cluster.ID(3))} {
		if !errors.Is(err, lapsed) {
			t.Errorf("a change gave %v", err)
		}
	}
	if _, err := pool.Serves(t.Context(), addresses[0]); err != nil || !slices.Equal(r.Changes(), []string{"a: promote 2"}) {
		t.Errorf("a read gave %v, after %q", err, r.Changes())
	}
}
