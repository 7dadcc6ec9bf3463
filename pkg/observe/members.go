package observe

import (
	"context"
	"encoding/json"
	"net/netip"

	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// network is what a probe asks of the members and their agents.
type network struct {
	*etcdclient.Pool
	etcdclient.Web
}

// Clients counts a member's connections. It is 0 if its agent cannot tell.
func (n *network) Clients(ctx context.Context, address netip.Addr) (count int) {
	ctx, cancel := context.WithTimeout(ctx, etcdclient.Timeout)
	defer cancel()
	page, err := n.Get(ctx, settings.URL(address, names.AgentPort)+"/clients")
	if err != nil || json.Unmarshal(page, &count) != nil {
		return 0
	}
	return count
}
