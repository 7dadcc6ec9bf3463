package etcdclient

import (
	"context"
	"net/netip"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Roster is one member's own idea of the members. It needs no quorum, so it may be out of date: decide nothing on it.
func (p *Pool) Roster(ctx context.Context, address netip.Addr) ([]cluster.Member, error) {
	ctx, cancel := p.question(ctx)
	defer cancel()
	list, err := p.members(ctx, address, false)
	return list.Members, err
}
