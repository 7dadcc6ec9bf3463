package launcher

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/fence"
)

// askLimit is what a silent peer may add to a start. The agent goes on asking.
const askLimit = 500 * time.Millisecond

// askPeers keeps a member that was off during a restore from serving even for a moment.
func (l *launcher) askPeers(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, askLimit)
	defer cancel()
	var err error
	if l.heard, err = fence.Gossip(ctx, l.root, &etcdclient.Web{Pool: &l.pool}); err != nil {
		log.Print(err)
	}
}

// survey fills in the fence, and the member list of the cluster that the node is to be in.
func (l *launcher) survey(ctx context.Context, f *Facts) error {
	stored, err := l.root.Fence()
	if err != nil {
		return err
	}
	f.Fence = stored.Learn(l.heard, f.Assignment.ClusterID)
	peers, want := f.Assignment.Peers, f.Assignment.ClusterID
	// cluster-etcd-operator delivers no assignment, so the restore itself has to say where to ask.
	if f.Fence.After(f.Assignment.Restore) {
		peers, want = append(slices.Clone(peers), f.Fence.Address), f.Fence.ClusterID
	}
	live, err := l.pool.List(ctx, peers, want)
	if err == nil {
		f.Live = &live
	}
	// Its member pods have no agent either, so a node that was away hears the news from etcd.
	if other := (*etcdclient.ForeignError)(nil); errors.As(err, &other) {
		if news, err := l.pool.Restore(ctx, other.Address); err == nil && news.After(f.Fence.Restore) {
			l.heard, f.Fence = news, f.Fence.Learn(news, f.Assignment.ClusterID)
			return l.root.Learn(ctx, news, nil)
		}
	}
	return nil
}

// Decide says what to do with a data directory, in the light of any restore.
func Decide(f Facts) Decision {
	if f.Fence.Epoch == 0 {
		return decide(f)
	}
	if f.Epoch >= f.Fence.Epoch {
		return decideFenced(f)
	}
	// The pod's settings and trusted CAs may be ones that the restored cluster has never had, so
	// Quorate replaces it before it invites the node. cluster-etcd-operator replaces nothing until
	// its invitation is taken. The restored node has a pod of its own.
	if f.Assignment.Node != f.Fence.Node {
		// A pause of the old cluster's could never be lifted.
		f.Assignment.Paused = nil
		if d := decideFenced(f); d.Resume || d.Join != 0 || d.Data == cluster.DataForeign {
			return d
		}
	}
	return Decision{Why: fmt.Sprintf("its cluster was replaced by %s; it rejoins once the operator of the restored one has installed a revision or added it", f.Fence.Restore)}
}

// decideFenced runs and joins only the restored cluster.
func decideFenced(f Facts) Decision {
	if f.Live != nil && f.Live.ClusterID != f.Fence.ClusterID {
		f.Live = nil
	}
	if f.Data.State != cluster.DataIntact || f.Data.ClusterID == f.Fence.ClusterID {
		return decide(f)
	}
	if !slices.Contains(f.Fence.Replaced, f.Data.ClusterID) {
		return foreign(f.Data.ClusterID, f.Fence.ClusterID)
	}
	return join(f, Decision{Data: cluster.DataStale, Why: fmt.Sprintf("its data is from before %s", f.Fence.Restore)})
}
