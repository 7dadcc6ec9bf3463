package observe

import (
	"context"
	"encoding/json"
	"net/netip"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// members is what a probe asks of the members and their agents.
type members interface {
	List(ctx context.Context, addresses []netip.Addr, want cluster.ID) (etcdclient.List, error)
	Restore(context.Context, netip.Addr) (cluster.Restore, error)
	Status(context.Context, netip.Addr) (etcdclient.Status, error)
	Serves(context.Context, netip.Addr) (etcdclient.Status, error)
	Report(ctx context.Context, address netip.Addr, links bool) (*cluster.Report, error)
	ClusterMinor(context.Context, netip.Addr) (int, error)
	// Clients counts a member's connections. It is 0 if its agent cannot tell.
	Clients(context.Context, netip.Addr) int
}

type network struct {
	*etcdclient.Pool
	etcdclient.Web
}

func (n *network) Clients(ctx context.Context, address netip.Addr) (count int) {
	ctx, cancel := context.WithTimeout(ctx, etcdclient.Timeout)
	defer cancel()
	page, err := n.Get(ctx, settings.URL(address, names.AgentPort)+"/clients")
	if err != nil || json.Unmarshal(page, &count) != nil {
		return 0
	}
	return count
}
