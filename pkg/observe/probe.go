package observe

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
)

const (
	// catchUpLimit is how soon a learner must apply what the leader had committed.
	catchUpLimit = 500 * time.Millisecond
	// maxPatience bounds what a question is given where all members, or we ourselves, are slow.
	maxPatience = 8 * time.Second
	// spread is how much longer than usual one answer can take on a starved machine, from a member that is sound.
	spread = 16
	// dearInterval is the least time between two counts of clients, or two readings of the links.
	dearInterval = 2 * time.Second
	// listHeadStart is what the voter that answered last has on the others.
	listHeadStart = 100 * time.Millisecond
)

// Dial is where a member answers: at its node's address, if that has moved.
func Dial(v cluster.View, m cluster.Member) netip.Addr {
	if n, ok := v.NodeOf(m); ok {
		return cmp.Or(v.AddressOf(n), m.Address)
	}
	return m.Address
}

// probe asks etcd and the agents. The list comes first, so that a report is
// never older than the member entry that it is judged against.
func (o *Observer) probe(ctx context.Context, objects Objects, last probed) probed {
	p := last
	p.Started = time.Now()
	before := objects.build(last.Probe, p.Started)
	o.askList(ctx, objects, before, last, &p)
	v := objects.build(p.Probe, p.Started)
	statuses := o.askEach(ctx, v, before, &p)
	o.askQuorum(ctx, v, before, &p)
	p.remember(statuses, before, last)
	p.ClusterMinor = o.clusterMinor(ctx, v, p.Members, last.ClusterMinor)
	return p
}

// askEach asks all agents and members at once. The statuses are in the order of p.Members.
func (o *Observer) askEach(ctx context.Context, v, before cluster.View, p *probed) []etcdclient.Status {
	var wg sync.WaitGroup
	reports := make([]*cluster.Report, len(v.Nodes))
	for i, n := range v.Nodes {
		if address := v.AddressOf(n); address.IsValid() {
			wg.Go(func() { reports[i], _ = o.etcd.Report(ctx, address, false) })
		}
	}
	members := slices.Clone(v.Members)
	statuses := make([]etcdclient.Status, len(members))
	count := p.Listed && o.due(p.counted, p.Started) && clientsUneven(before)
	if count {
		p.counted = p.Started
	}
	for i := range members {
		was, _ := before.Member(members[i].ID)
		members[i].Health, members[i].Leader, members[i].Clients = cluster.Unknown, false, was.Clients
		if p.Listed {
			wg.Go(func() { statuses[i], members[i].Health = o.health(ctx, v, v.Members[i]) })
		}
		if count {
			wg.Go(func() { members[i].Clients = o.etcd.Clients(ctx, Dial(v, v.Members[i])) })
		}
	}
	wg.Wait()
	for i, m := range members {
		// Zero would mean that it cannot tell.
		if p.Listed && m.Health != cluster.Healthy {
			members[i].Clients = 1
			p.counted = time.Time{}
		}
	}
	p.Members, p.Reports = members, map[cluster.NodeUID]*cluster.Report{}
	for i, n := range v.Nodes {
		p.Reports[n.UID] = reports[i]
	}
	return statuses
}

// due paces the questions that cost a node much, and the more so the slower the members answer.
func (o *Observer) due(asked, now time.Time) bool {
	return now.Sub(asked) >= min(max(dearInterval, spread*o.latency.Usual()), maxPatience)
}

// clientsUneven reports whether connections are worth counting, which costs each agent a reading of all sockets.
// While a voter is away no turn depends on them.
func clientsUneven(v cluster.View) bool {
	voters := v.Voters()
	return len(v.HealthyVoters()) == len(voters) && slices.ContainsFunc(voters, func(m cluster.Member) bool {
		return v.Redialling(m) && slices.ContainsFunc(voters, func(other cluster.Member) bool { return other.Clients == 0 || !m.Matches(other) })
	})
}

// clusterMinor asks the leader, unless every member runs the minor version that it last gave.
func (o *Observer) clusterMinor(ctx context.Context, v cluster.View, members []cluster.Member, last int) int {
	leader, ok := cluster.View{Members: members}.Leader()
	if !ok {
		return 0
	}
	if last != 0 && !slices.ContainsFunc(members, func(m cluster.Member) bool { return m.Version.Minor != last }) {
		return last
	}
	minor, _ := o.etcd.ClusterMinor(ctx, Dial(v, leader))
	return minor
}
