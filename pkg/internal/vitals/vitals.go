// Package vitals takes the figures that only a live look at the agents gives.
package vitals

import (
	"context"
	"encoding/json"
	"io"
	"net/netip"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Interval is long enough for an idle control plane to sync several times.
const Interval = 1500 * time.Millisecond

// Watch asks each agent for its links and syncs so many times, and leaves one alone once it fails to answer.
func Watch(ctx context.Context, web *etcdclient.Web, addresses []netip.Addr, times int) map[netip.Addr][]*cluster.Report {
	var wg sync.WaitGroup
	var mu sync.Mutex
	reports := map[netip.Addr][]*cluster.Report{}
	for _, address := range addresses {
		wg.Go(func() {
			for i := range times {
				if i > 0 {
					time.Sleep(Interval)
				}
				report, err := web.Report(ctx, address, true)
				if err != nil {
					return
				}
				mu.Lock()
				reports[address] = append(reports[address], report)
				mu.Unlock()
			}
		})
	}
	wg.Wait()
	return reports
}

// Of sums up one agent's reports. A member that did not sync between them is judged by its whole run.
func Of(reports []*cluster.Report) cluster.Vitals {
	first, last := reports[0].Syncs, reports[len(reports)-1]
	v := cluster.Vitals{Member: last.Member, Free: last.Storage.Free}
	if last.Syncs.Count <= first.Count {
		first = cluster.Syncs{}
	}
	if last.Syncs.Count > 0 {
		v.Sync = time.Duration(float64(last.Syncs.Total-first.Total) / (last.Syncs.Count - first.Count))
	}
	return v
}

// Print writes those of all voters that answer, as JSON.
func Print(ctx context.Context, root disk.Root, out io.Writer) error {
	pool := &etcdclient.Pool{Passive: func() bool { return true }}
	assignment, err := root.Connect(pool)
	if err != nil {
		return err
	}
	all := []cluster.Vitals{}
	for _, reports := range Watch(ctx, &etcdclient.Web{Pool: pool}, append(assignment.Peers, assignment.Address), 2) {
		all = append(all, Of(reports))
	}
	return json.NewEncoder(out).Encode(all)
}
