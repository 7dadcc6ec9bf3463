package observe

import (
	"context"
	"encoding/json"
	"net/netip"

	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// clients asks an agent how many connections its etcd has. It is 0 if that cannot tell.
func (o *Observer) clients(ctx context.Context, address netip.Addr) (count int) {
	ctx, cancel := context.WithTimeout(ctx, etcdclient.Timeout)
	defer cancel()
	page, err := o.web.Get(ctx, settings.URL(address, names.AgentPort)+"/clients")
	if err != nil || json.Unmarshal(page, &count) != nil {
		return 0
	}
	return count
}
