package agent

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/gauges"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// measured adds what etcd's metrics tell: the peers that it is in touch with, and its log syncs.
func (a *agent) measured(ctx context.Context, report cluster.Report) (cluster.Report, error) {
	metrics, err := a.metrics(ctx)
	if err != nil {
		return report, err
	}
	// Without the histogram they stay unknown.
	report.Syncs, _ = gauges.Syncs(metrics, time.Now())
	list, err := a.pool.List(ctx, []netip.Addr{settings.Loopback}, 0)
	// The operator waits twice as long for this answer.
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	report.Links = confirmed(metrics, list.Members, func(peer netip.Addr) bool {
		_, err := a.web.Get(ctx, settings.URL(peer, names.PeerPort)+"/raft/probing")
		return err == nil
	})
	return report, err
}

// confirmed keeps the active peers that also answer now. The gauge alone can stay up for
// good: a member that has just joined counts a first, temporary link, and never its end.
func confirmed(metrics []byte, members []cluster.Member, answers func(netip.Addr) bool) []cluster.ID {
	var wg sync.WaitGroup
	ids := make([]cluster.ID, len(members))
	active := gauges.Links(metrics)
	for i, m := range members {
		if slices.Contains(active, m.ID) {
			wg.Go(func() {
				if answers(m.Address) {
					ids[i] = m.ID
				}
			})
		}
	}
	wg.Wait()
	return cluster.Filter(ids, func(id cluster.ID) bool { return id != 0 })
}
