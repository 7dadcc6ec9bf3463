package launcher

import (
	"context"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/disk"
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

func (l *launcher) fence(assignment disk.Assignment) (disk.Fence, error) {
	stored, err := l.root.Fence()
	return stored.Learn(l.heard, assignment.ClusterID), err
}

// Decide says what to do with a data directory, in the light of any restore.
func Decide(f Facts) Decision {
	if f.Fence.Epoch == 0 {
		return decide(f)
	}
	if f.Epoch < f.Fence.Epoch {
		// Its settings and trusted CAs may be ones that the restored cluster has never had.
		return Decision{Why: fmt.Sprintf("its cluster was replaced by %s; it rejoins once the operator has installed a revision of the restored one", f.Fence.Restore)}
	}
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
