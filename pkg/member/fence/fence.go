// Package fence spreads the news of a restore from node to node, so that the
// old members stop even where they still have a quorum and an API server.
package fence

import (
	"context"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Gossip tells the node's peers, and old members that have not heard yet, of the
// newest restore, and learns of theirs. It returns the newest even if that cannot be stored.
//
// Deprecated: the agent does this by itself.
func Gossip(ctx context.Context, root disk.Root, web *etcdclient.Web) (cluster.Restore, error) {
	h := host.New(root, web.Pool, 0)
	err := h.Gossip(ctx, etcdclient.Timeout)
	return h.Load().Line().Head, err
}
