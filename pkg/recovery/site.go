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
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// tellLimit is how long an old member that has been told gets to stop.
const tellLimit = 15 * time.Second

// site is the node's kubelet and the old members, as the pipeline meets them.
type site struct {
	Node
	// logs makes a survey read each member's log.
	logs bool
	// next, once set, holds the certificates that the new member will have.
	next *etcdclient.Pool

	mu sync.Mutex
	// reached holds the credentials that each agent took.
	reached map[netip.Addr]agents.Client
}

// ownPool speaks with the node's present certificate, if it has one.
func (n Node) ownPool() *etcdclient.Pool {
	pool := &etcdclient.Pool{}
	_, _ = n.Root.Connect(pool)
	return pool
}

func each[T any](items []T, work func(*T)) []T {
	items = slices.Clone(items)
	var wg sync.WaitGroup
	for i := range items {
		wg.Go(func() { work(&items[i]) })
	}
	wg.Wait()
	return items
}

// Survey looks at all the addresses at once, with each set of credentials until one works.
func (s *site) Survey(ctx context.Context, addresses []netip.Addr) rebuild.Survey {
	pools := cluster.Filter([]*etcdclient.Pool{s.ownPool(), s.next}, func(p *etcdclient.Pool) bool { return p != nil })
	all := []rebuild.Peer{{Address: settings.Loopback}}
	for _, address := range slices.Concat(addresses, s.Peers) {
		listed := slices.ContainsFunc(all, func(p rebuild.Peer) bool { return p.Address == address })
		if !listed && !slices.Contains(s.addresses(), address) {
			all = append(all, rebuild.Peer{Address: address})
		}
	}
	all = each(all, func(p *rebuild.Peer) { s.look(ctx, p, pools, addresses) })
	// A member that was found at a new address is not also missing at its old one.
	others := cluster.Filter(all[1:], func(p rebuild.Peer) bool {
		moved := slices.ContainsFunc(all, func(other rebuild.Peer) bool { return other.Standing != nil && other.Known == p.Address })
		return p.Standing != nil || !moved
	})
	return rebuild.Survey{Own: all[0], Others: others}
}

func (s *site) look(ctx context.Context, p *rebuild.Peer, pools []*etcdclient.Pool, old []netip.Addr) {
	p.Known = p.Address
	dialer := net.Dialer{Timeout: etcdclient.Timeout}
	conn, err := dialer.DialContext(ctx, "tcp", netip.AddrPortFrom(p.Address, names.ClientPort).String())
	switch {
	case err == nil:
		_ = conn.Close()
	case errors.Is(err, syscall.ECONNREFUSED):
		p.Closed = true
	default:
		return
	}
	// A node that has moved still has the certificate of its old address.
	known := []netip.Addr{p.Address}
	if slices.Contains(s.Peers, p.Address) {
		known = append(known, old...)
	}
	for _, pool := range pools {
		s.askAgent(ctx, p, pool, known)
		if !p.Closed {
			s.askEtcd(ctx, p, pool)
		}
		if p.Standing != nil || p.Status.Member != 0 {
			break
		}
	}
	if s.logs && p.Standing != nil && p.Address != settings.Loopback {
		s.readLog(ctx, p, agents.Client.Log)
	}
}

// askAgent expects the certificate of each known address in turn.
func (s *site) askAgent(ctx context.Context, p *rebuild.Peer, pool *etcdclient.Pool, known []netip.Addr) {
	for _, name := range known {
		client := agents.Client{Pool: pool, Pages: &agents.Pages{Through: p.Address}}
		if standing, err := client.Tell(ctx, name, cluster.Restore{}); err == nil {
			p.Standing, p.Known = &standing, name
			s.mu.Lock()
			s.reached[p.Address] = client
			s.mu.Unlock()
			return
		}
	}
}

func (s *site) askEtcd(ctx context.Context, p *rebuild.Peer, pool *etcdclient.Pool) {
	var err error
	if p.Status, err = pool.Status(ctx, p.Address); err != nil {
		return
	}
	tries := 0
	switch {
	case s.logs:
		// Before a lost quorum is believed, an election gets its time.
		tries = 2
	case p.Status.Leader != 0:
		tries = 1
	}
	for ; tries > 0 && p.Quorum == nil; tries-- {
		list, _ := pool.List(ctx, []netip.Addr{p.Address}, 0)
		p.Quorum = list.Members
	}
}

func (s *site) client(p rebuild.Peer) agents.Client {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.reached[p.Address]
}

func (s *site) readLog(ctx context.Context, p *rebuild.Peer, read func(agents.Client, context.Context, netip.Addr) (agents.Log, error)) {
	p.Log = nil
	if log, err := read(s.client(*p), ctx, p.Known); err == nil {
		p.Log = &log
	}
}

func (s *site) Hold(ctx context.Context, peers []rebuild.Peer) []rebuild.Peer {
	return each(peers, func(p *rebuild.Peer) {
		if p.Standing == nil {
			return
		}
		// An agent of release 86bce2b knows no hold.
		if s.readLog(ctx, p, agents.Client.Hold); p.Log == nil {
			s.readLog(ctx, p, agents.Client.Log)
		}
	})
}

func (s *site) Release(ctx context.Context, peers []rebuild.Peer) {
	each(peers, func(p *rebuild.Peer) {
		if p.Standing != nil {
			// A hold also lapses by itself.
			_ = s.client(*p).Release(ctx, p.Known)
		}
	})
}

// Order stops the old members that answered. This node's agent goes on trying the rest.
func (s *site) Order(ctx context.Context, peers []rebuild.Peer, restore cluster.Restore) []rebuild.Peer {
	answered := func(p rebuild.Peer) bool { return p.Standing != nil }
	s.Log.Sayf("Stopping the old cluster")
	told := each(cluster.Filter(peers, answered), func(p *rebuild.Peer) {
		stopped := retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: tellLimit}, func() bool {
			standing, err := s.client(*p).Order(ctx, p.Known, restore)
			return err == nil && !standing.Running
		})
		if !stopped {
			s.Log.Sayf("WARNING: the old member at %s has not confirmed that it stopped; run disable-etcd.sh there", p.Address)
			p.Standing = nil
		}
	})
	return cluster.Filter(told, answered)
}

func (s *site) AwaitStop(ctx context.Context) error {
	return s.Log.Step("Stopping this node's member", func() error {
		if !retry.Await(ctx, retry.Pace{Every: pollInterval, Limit: stopLimit}, func() bool {
			return !s.Root.RunLock().Held() && !s.Root.AgentLock().Held() && !s.data().InUse()
		}) {
			return errors.New("etcd does not stop. Stop its container with crictl, and run this again")
		}
		return nil
	})
}

func (s *site) AwaitPod(ctx context.Context) { s.takenUp(ctx, s.Root.Manifest(), kubeletPrompt) }
