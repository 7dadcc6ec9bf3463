package host

import (
	"context"
	"net"
	"net/netip"
	"sync"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

type network struct {
	*etcdclient.Pool
	root   disk.Root
	agents agents.Client
}

func (n network) Connect() error {
	_, err := n.root.Connect(n.Pool)
	return err
}

func (n network) Tell(ctx context.Context, addresses []netip.Addr, news cluster.Restore) map[netip.Addr]agents.Standing {
	var mu sync.Mutex
	var wg sync.WaitGroup
	answers := map[netip.Addr]agents.Standing{}
	for _, address := range addresses {
		wg.Go(func() {
			if standing, err := n.agents.Tell(ctx, address, news); err == nil {
				mu.Lock()
				defer mu.Unlock()
				answers[address] = standing
			}
		})
	}
	wg.Wait()
	return answers
}

// Addresses are the machine's own.
func Addresses() (local []netip.Addr, err error) {
	addresses, err := net.InterfaceAddrs()
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil {
			local = append(local, prefix.Addr())
		}
	}
	return local, err
}
