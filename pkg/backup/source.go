package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Source is a member that a snapshot could come from.
type Source struct {
	Address netip.Addr
	Status  etcdclient.Status
	Local   bool
	// Behind says why it has not proved that it holds every committed write.
	Behind error
	// Corrupt is true if etcd has found its data to differ from the majority's.
	Corrupt bool
}

// Rank orders the members that are fit to be backed up, best first. Followers
// come before the leader, whose disk every write waits for. Forced, members that
// may be behind come last.
func Rank(sources []Source, force bool) []Source {
	fit := cluster.Filter(sources, func(s Source) bool {
		return s.Status.Member != 0 && !s.Status.Learner && !s.Corrupt && (s.Behind == nil || force)
	})
	class := func(s Source) int {
		switch {
		case s.Behind != nil:
			return 3
		case s.Status.Leader == s.Status.Member:
			return 2
		case !s.Local:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(fit, func(a, b Source) int {
		return cmp.Or(cmp.Compare(class(a), class(b)), cmp.Compare(b.Status.Applied, a.Status.Applied))
	})
	return fit
}

func findSources(ctx context.Context, pool *etcdclient.Pool, a disk.Assignment, force bool) ([]Source, error) {
	addresses := append([]netip.Addr{a.Address}, a.Peers...)
	sources := make([]Source, len(addresses))
	var wg sync.WaitGroup
	for i, address := range addresses {
		wg.Go(func() { sources[i] = examine(ctx, pool, address, a) })
	}
	wg.Wait()
	if fit := Rank(sources, force); len(fit) > 0 {
		return fit, nil
	}
	errs := []error{errors.New("no member is fit to be backed up; --force takes one that has no quorum")}
	for _, s := range sources {
		if s.Corrupt {
			s.Behind = errors.New("a CORRUPT alarm is raised")
		}
		errs = append(errs, fmt.Errorf("member at %s: %w", s.Address, s.Behind))
	}
	return nil, errors.Join(errs...)
}

func examine(ctx context.Context, pool *etcdclient.Pool, address netip.Addr, a disk.Assignment) Source {
	s := Source{Address: address, Local: address == a.Address}
	if s.Status, s.Behind = pool.Serves(ctx, address); s.Status.Member == 0 {
		return s
	}
	if s.Status.ClusterID != a.ClusterID {
		return Source{Address: address, Behind: &etcdclient.ForeignError{Address: address, Found: s.Status.ClusterID, Want: a.ClusterID}}
	}
	if s.Status.Alarmed && s.Behind == nil {
		var accused []cluster.ID
		accused, s.Behind = etcdclient.Via{Pool: pool, Address: address}.Corrupt(ctx)
		s.Corrupt = slices.Contains(accused, s.Status.Member)
	}
	return s
}
