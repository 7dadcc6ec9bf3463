package recovery

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
)

// tellLimit is how long an old member that has been told gets to stop.
const tellLimit = 15 * time.Second

// peer is what a look at another old member showed.
type peer struct {
	Address netip.Addr
	// Standing is nil unless its agent answered, through web.
	Standing *cluster.Standing
	web      *etcdclient.Web
	// Closed is true if the machine is up and nothing listens on etcd's port.
	Closed bool
	Status etcdclient.Status
}

// ownWeb speaks with the node's present certificate, if it has one.
func (n Node) ownWeb() *etcdclient.Web {
	web := &etcdclient.Web{Pool: &etcdclient.Pool{}}
	_, _ = n.Root.Connect(web.Pool)
	return web
}

// survey looks at all the addresses at once, with each set of credentials until one works.
func (n Node) survey(ctx context.Context, addresses []netip.Addr, webs ...*etcdclient.Web) []peer {
	addresses = cluster.Filter(addresses, func(a netip.Addr) bool { return !slices.Contains(n.addresses(), a) })
	slices.SortFunc(addresses, netip.Addr.Compare)
	addresses = slices.Compact(addresses)
	peers := make([]peer, len(addresses))
	var wg sync.WaitGroup
	for i, address := range addresses {
		wg.Go(func() { peers[i] = look(ctx, address, webs) })
	}
	wg.Wait()
	return peers
}

func look(ctx context.Context, address netip.Addr, webs []*etcdclient.Web) peer {
	p := peer{Address: address}
	conn, err := (&net.Dialer{Timeout: etcdclient.Timeout}).DialContext(ctx, "tcp", netip.AddrPortFrom(address, names.ClientPort).String())
	if err == nil {
		_ = conn.Close()
	} else if p.Closed = errors.Is(err, syscall.ECONNREFUSED); !p.Closed {
		return p
	}
	for _, web := range webs {
		if standing, err := web.Tell(ctx, address, cluster.Restore{}); err == nil {
			p.Standing, p.web = &standing, web
			p.Status, _ = web.Pool.Status(ctx, address)
			break
		}
	}
	return p
}

// confirmOff asks about the old members that can be neither stopped nor seen to be stopped.
func (n Node) confirmOff(peers []peer) error {
	var unknown []netip.Addr
	for _, p := range peers {
		switch {
		case p.Standing != nil:
			n.Log.Sayf("The old member at %s will be stopped, and will rejoin", p.Address)
		case p.Closed:
			n.Log.Sayf("The node at %s runs no etcd, and will rejoin", p.Address)
		default:
			unknown = append(unknown, p.Address)
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	return n.warn("the old members at %v cannot be reached. Make sure that they are off: any that still have a quorum "+
		"go on taking writes, which are lost when they hear of this restore", unknown)
}

// tell stops the old members that answered. This node's agent goes on trying the rest.
func (n Node) tell(ctx context.Context, peers []peer, restore cluster.Restore) {
	var wg sync.WaitGroup
	for _, p := range cluster.Filter(peers, func(p peer) bool { return p.web != nil }) {
		wg.Go(func() {
			if !retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: tellLimit}, func() bool {
				standing, err := p.web.Tell(ctx, p.Address, restore)
				return err == nil && !standing.Running
			}) {
				n.Log.Sayf("WARNING: the old member at %s has not confirmed that it stopped; run disable-etcd.sh there", p.Address)
			}
		})
	}
	wg.Wait()
}
