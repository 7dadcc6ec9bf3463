package observe

import (
	"context"
	"errors"
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// listAcross lists the ledger's cluster, or else one that a later restore has
// put in its place. A restore rewinds the ledger too, so it cannot name that one.
func (o *Observer) listAcross(ctx context.Context, addresses []netip.Addr, ledger cluster.Ledger) (etcdclient.List, error) {
	list, err := o.Pool.List(ctx, addresses, ledger.ClusterID)
	var foreign *etcdclient.ForeignError
	if errors.As(err, &foreign) {
		if restore, readErr := o.Pool.Restore(ctx, foreign.Address); readErr == nil && lineage.At(ledger.Restore).News(restore) {
			return o.Pool.List(ctx, addresses, restore.ClusterID)
		}
	}
	return list, err
}

// origin finds the restore that founded a cluster. That never changes, so it is read once.
func (o *Observer) origin(ctx context.Context, list etcdclient.List, ledger cluster.Ledger, last Probe) (cluster.Restore, error) {
	switch list.ClusterID {
	case last.ClusterID:
		return last.Restore, nil
	case ledger.Restore.ClusterID:
		return ledger.Restore, nil
	}
	return o.Pool.Restore(ctx, list.Via)
}

// sinceRestore drops what member pods of an earlier epoch say and show. Their
// nodes then look blank, and are given the latest revision whatever its number.
func sinceRestore(o Objects, p Probe, line lineage.Line) (Objects, Probe) {
	if !line.Restored() {
		return o, p
	}
	o.restore = line.Head
	reports := map[cluster.NodeUID]*cluster.Report{}
	for node, report := range p.Reports {
		if report != nil && line.Admits(report.Epoch) {
			reports[node] = report
		}
	}
	p.Reports = reports
	return o, p
}

// rewound reports whether a pod's revision number is from before the last restore.
func (o Objects) rewound(pod *corev1.Pod) bool {
	return !lineage.At(o.restore).Admits(staticpod.EpochOf(pod))
}
