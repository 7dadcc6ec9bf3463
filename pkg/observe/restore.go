package observe

import (
	"context"
	"errors"
	"net/netip"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
)

// listAcross lists the ledger's cluster, or else one that a later restore has
// put in its place. A restore rewinds the ledger too, so it cannot name that one.
func (o *Observer) listAcross(ctx context.Context, addresses []netip.Addr, ledger cluster.Ledger) (etcdclient.List, error) {
	list, err := o.etcd.List(ctx, addresses, ledger.ClusterID)
	var foreign *etcdclient.ForeignError
	if errors.As(err, &foreign) {
		if restore, readErr := o.etcd.Restore(ctx, foreign.Address); readErr == nil && lineage.At(ledger.Restore).News(restore) {
			return o.etcd.List(ctx, addresses, restore.ClusterID)
		}
	}
	return list, err
}

// origin finds the restore that founded a cluster. That never changes, so it is read once.
func (o *Observer) origin(ctx context.Context, list etcdclient.List, ledger cluster.Ledger, last probed) (cluster.Restore, error) {
	switch list.ClusterID {
	case last.ClusterID:
		return last.Restore, nil
	case ledger.Restore.ClusterID:
		return ledger.Restore, nil
	}
	return o.etcd.Restore(ctx, list.Via)
}
