// Package fence spreads the news of a restore from node to node, so that the
// old members stop even where they still have a quorum and an API server.
package fence

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Gossip tells the node's peers, and old members that have not heard yet, of the
// newest restore, and learns of theirs. It returns the newest even if that
// cannot be stored: a full disk must not keep an old member running.
func Gossip(ctx context.Context, root disk.Root, web *etcdclient.Web) (cluster.Restore, error) {
	known, err := root.Fence()
	if err != nil {
		return cluster.Restore{}, err
	}
	assignment, err := root.Connect(web.Pool)
	if err != nil {
		return known.Restore, nil //nolint:nilerr // the launcher reports missing files
	}
	addresses := assignment.Peers
	if time.Now().Before(known.GiveUp) {
		addresses = slices.Concat(addresses, known.Untold)
	}
	var mu sync.Mutex
	var wg sync.WaitGroup
	var told []netip.Addr
	newest := known.Restore
	for _, address := range addresses {
		wg.Go(func() {
			standing, err := web.Tell(ctx, address, known.Restore)
			mu.Lock()
			defer mu.Unlock()
			if err == nil && slices.Contains(known.Untold, address) {
				told = append(told, address)
			}
			if err == nil && standing.Restore.After(newest) {
				newest = standing.Restore
			}
		})
	}
	wg.Wait()
	if newest == known.Restore && len(told) == 0 {
		return newest, nil
	}
	return newest, root.Learn(context.WithoutCancel(ctx), newest, func(f *disk.Fence) error {
		if f.Restore == known.Restore {
			f.Untold = cluster.Filter(f.Untold, func(a netip.Addr) bool { return !slices.Contains(told, a) })
		}
		return nil
	})
}
