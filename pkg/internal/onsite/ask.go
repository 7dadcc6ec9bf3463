// Package onsite gathers evidence on a control plane node, from its files and its peers. It needs no API server, and changes nothing.
package onsite

import (
	"context"
	"errors"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/internal/vitals"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
)

const (
	kubeletPort = 10250
	// restartLimit outlasts a rollout's restart, which a node cannot tell from a fault at one look.
	restartLimit = 15 * time.Second
	// readings give two intervals, since one stall or one lost link proves nothing.
	readings = 3
)

// port is how a host takes a connection.
type port int

const (
	silent port = iota
	closed
	open
)

// answer is what one address gave.
type answer struct {
	status etcdclient.Status
	serves bool
	// report is the last word of its agent, and measured are those with links and syncs.
	report        *cluster.Report
	measured      []*cluster.Report
	etcd, kubelet port
}

// round is all that the node has heard.
type round struct {
	own     disk.Assignment
	members []cluster.Member
	answers map[netip.Addr]answer
}

// Gather gives what it can, and the rest as gaps.
func Gather(ctx context.Context, root disk.Root, hostname string) *evidence.Evidence {
	pool := &etcdclient.Pool{Passive: func() bool { return true }}
	own, err := root.Connect(pool)
	r := round{own: own}
	if err == nil {
		r.ask(ctx, &etcdclient.Web{Pool: pool})
	} else if own.Node == "" {
		r.own.Node = hostname
	}
	e := r.evidence(time.Now().UTC(), readLog(root))
	if err != nil {
		e.Gaps = append(e.Gaps, "No member was asked, since this node lacks the files that Quorate delivers: "+err.Error())
	}
	addCertificates(e, root)
	return e
}

func (r *round) ask(ctx context.Context, web *etcdclient.Web) {
	addresses := append([]netip.Addr{r.own.Address}, r.own.Peers...)
	r.members = list(ctx, web.Pool, addresses)
	if len(r.members) > 0 {
		addresses = nil
		for _, m := range r.members {
			addresses = append(addresses, m.Address)
		}
	}
	r.answers = map[netip.Addr]answer{}
	measured := vitals.Watch(ctx, web, addresses, readings)
	var wg sync.WaitGroup
	var mu sync.Mutex
	for _, address := range addresses {
		wg.Go(func() {
			a := settle(ctx, web, address)
			a.measured = measured[address]
			mu.Lock()
			defer mu.Unlock()
			r.answers[address] = a
		})
	}
	wg.Wait()
	if len(r.members) == 0 {
		r.members = presume(slices.SortedFunc(maps.Keys(r.answers), netip.Addr.Compare), r.answers)
	}
}

// list prefers a quorum's word to that of any one member.
func list(ctx context.Context, pool *etcdclient.Pool, addresses []netip.Addr) []cluster.Member {
	if confirmed, err := pool.List(ctx, addresses, 0); err == nil {
		return confirmed.Members
	}
	for _, address := range addresses {
		if members, err := pool.Roster(ctx, address); err == nil {
			return members
		}
	}
	return nil
}

// settle asks one address until it serves, says why not, or turns out to be gone.
func settle(ctx context.Context, web *etcdclient.Web, address netip.Addr) (a answer) {
	retry.Await(ctx, retry.Pace{Every: time.Second / 4, Limit: restartLimit}, func() bool {
		var wg sync.WaitGroup
		wg.Go(func() { a.report, _ = web.Report(ctx, address, false) })
		wg.Go(func() { a.etcd = knock(ctx, address, names.ClientPort) })
		wg.Go(func() { a.kubelet = knock(ctx, address, kubeletPort) })
		status, err := web.Pool.Serves(ctx, address)
		wg.Wait()
		a.status, a.serves = status, err == nil
		return a.serves || status.Learner || a.report.Explains() && !a.report.Installing || a.etcd == silent
	})
	return a
}

func knock(ctx context.Context, address netip.Addr, number uint16) port {
	conn, err := (&net.Dialer{Timeout: etcdclient.Timeout}).DialContext(ctx, "tcp", netip.AddrPortFrom(address, number).String())
	if errors.Is(err, syscall.ECONNREFUSED) {
		return closed
	} else if err != nil {
		return silent
	}
	_ = conn.Close()
	return open
}
