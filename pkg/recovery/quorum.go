package recovery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// Survivor is an old member, and how far its log goes.
type Survivor struct {
	Address netip.Addr
	// End is nil if it cannot be reached.
	End *cluster.LogEnd
}

// Comparison says how a survivor stands among the others.
type Comparison struct {
	// Ahead is the reachable survivor with the furthest log, if that is another.
	Ahead *Survivor
	// Unreached may hold acknowledged writes that no reachable survivor has.
	Unreached []netip.Addr
	// Complete is true if every acknowledged write is provably in the furthest log.
	Complete bool
}

// Compare weighs the local log against those of the other voters.
func Compare(own cluster.LogEnd, others []Survivor) (c Comparison) {
	best := own
	for _, s := range others {
		switch {
		case s.End == nil || s.End.ClusterID != own.ClusterID:
			c.Unreached = append(c.Unreached, s.Address)
		case s.End.Compare(best) > 0:
			best, c.Ahead = *s.End, &s
		}
	}
	// An acknowledged write is on a majority.
	c.Complete = len(c.Unreached) < cluster.Quorum(len(others)+1)
	return c
}

// RestoreQuorum makes a new cluster from this survivor's data. Force goes ahead although another has more.
func (n Node) RestoreQuorum(ctx context.Context, force bool) error {
	return n.inScratch(ctx, func() error {
		pod, err := n.memberPod()
		if err != nil {
			return err
		}
		if err := n.weigh(ctx, force); err != nil {
			return err
		}
		if err := disk.Room(n.Root.Data(), 2*int64(n.data().Received())+n.data().LogSize()+logReserve); err != nil {
			return err
		}
		keys, err := n.keys(nil)
		if err != nil {
			return err
		}
		if n.DryRun {
			n.Log.Sayf("The cluster can be rebuilt from this node. Nothing was changed")
			return nil
		}
		f := founding{image: pod.Spec.Containers[0].Image}
		if err := n.whileStopped(ctx, func() error {
			if f.database, err = n.replay(ctx, cmp.Or(n.EtcdImage, f.image)); err != nil {
				return err
			}
			if f.stored, err = readStored(f.database, keys); err != nil {
				return err
			}
			return n.refound(ctx, &f)
		}); err != nil {
			return fmt.Errorf("%w\nThis node's data is kept. Remove the cause and run this again", err)
		}
		return n.finish(ctx, f)
	})
}

func (n Node) refound(ctx context.Context, f *founding) error {
	if err := n.plan(ctx, f); err != nil {
		return err
	}
	built, err := n.prepare(f)
	if err != nil {
		return err
	}
	// The others may have come back while we worked, and taken writes.
	if err := errors.Join(n.refuseQuorum(ctx), ctx.Err()); err != nil {
		return err
	}
	if err := n.fence(ctx, *f); err != nil {
		return err
	}
	if err := n.stopOldCluster(ctx, *f); err != nil {
		return err
	}
	return n.whileParked(ctx, func() error { return n.found(ctx, *f, built, nil) })
}

func (n Node) refuseQuorum(ctx context.Context) error {
	var pool etcdclient.Pool
	a, err := n.Root.Connect(&pool)
	if err != nil {
		return fmt.Errorf("this node's own files cannot be read, so it is no survivor; use cluster-restore.sh: %w", err)
	}
	// Twice, so that an election is not taken for a loss.
	for range 2 {
		if list, err := pool.List(ctx, append(a.Peers, settings.Loopback), 0); err == nil {
			return fmt.Errorf("etcd has a quorum: the member at %s confirms it. The operator repairs the rest by itself", list.Via)
		}
	}
	return nil
}

// weigh refuses unless the quorum is lost and this node is the one to start from.
func (n Node) weigh(ctx context.Context, force bool) error {
	if err := n.Log.Step("Looking for a quorum", func() error { return n.refuseQuorum(ctx) }); err != nil {
		return err
	}
	a, err := n.Root.Assignment().Read()
	if err != nil {
		return err
	}
	if leaf, err := readPair(n.Root.Leaf(names.PeerSecret(a.Node))); err == nil && time.Now().After(leaf.Cert.NotAfter) && !force {
		return errors.New("this node's certificates have expired, which may be all that is wrong. Run etcd-certificates.sh on each node first, or give --force")
	}
	if why, err := n.data().Condemned().Read(); err == nil {
		return fmt.Errorf("this node's data is damaged (%s); use another survivor, or cluster-restore.sh", why)
	}
	own, err := n.data().LogEnd()
	if err != nil {
		return fmt.Errorf("this node has no data to rebuild from; use another survivor, or cluster-restore.sh: %w", err)
	}
	n.Log.Sayf("This node's log ends at term %d, index %d", own.Term, own.Index)
	peers := n.survey(ctx, a.Peers, n.ownWeb())
	var others []Survivor
	for _, p := range peers {
		s := Survivor{Address: p.Address}
		if p.web != nil {
			if end, err := p.web.LogEnd(ctx, p.Address); err == nil {
				s.End = &end
				n.Log.Sayf("The log at %s ends at term %d, index %d", p.Address, end.Term, end.Index)
			}
		}
		others = append(others, s)
	}
	switch c := Compare(own, others); {
	case c.Ahead != nil && !force:
		return fmt.Errorf("the survivor at %s is furthest ahead, and writes that only it has would be lost. Run this there, or give --force", c.Ahead.Address)
	case c.Ahead != nil:
		n.Log.Sayf("WARNING: the survivor at %s is furthest ahead. Writes after this node's index %d are lost", c.Ahead.Address, own.Index)
	case c.Complete:
		n.Log.Sayf("This node is furthest ahead, and has every acknowledged write")
	default:
		n.Log.Sayf("This node is furthest ahead of those that answer. Writes that only the members at %v had are lost", c.Unreached)
	}
	return n.confirmOff(peers)
}
