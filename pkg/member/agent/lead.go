package agent

import (
	"context"
	"net/netip"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/settings"
)

// lead asks the leader to hand over to this member. The operator may be on the wrong side of a cut to ask itself.
func (a *agent) lead(ctx context.Context) error {
	status, err := a.pool.Serves(ctx, settings.Loopback)
	if err != nil || status.Leader == status.Member {
		return err
	}
	list, err := a.pool.List(ctx, []netip.Addr{settings.Loopback}, 0)
	if err != nil {
		return err
	}
	leader, _ := cluster.View{Members: list.Members}.Member(status.Leader)
	return etcdclient.Via{Pool: &a.pool, Address: leader.Address}.MoveLeader(ctx, status.Member)
}
