package observe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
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
	limit, listed := o.latency.Deadline("list", etcdclient.Timeout)
	p.Patience = min(limit, maxPatience)
	o.Pool.SetPatience(p.Patience)
	list, err := o.list(ctx, objects, before, last.via)
	listed()
	// A quick answer ends the patience that an outage has built up.
	p.Patience = min(max(min(p.Patience, o.latency.Limit(etcdclient.Timeout)), spread*o.latency.Usual()), maxPatience)
	o.Pool.SetPatience(p.Patience)
	var restore cluster.Restore
	if err == nil {
		restore, err = o.origin(ctx, list, before.Ledger, last)
	}
	if p.via = list.Via; err == nil {
		p.Restore = restore
		p.Listed, p.ListError, p.UnlistedSince, p.ClusterID, p.Members = true, "", time.Time{}, list.ClusterID, list.Members
	} else {
		p.Listed, p.ListError, p.UnlistedSince = false, explain(err), cmp.Or(last.UnlistedSince, p.Started)
		if last.UnlistedSince.IsZero() {
			klog.Warningf("listing members: %v", err)
		}
	}
	v := objects.build(p.Probe, p.Started)
	var wg sync.WaitGroup
	reports := make([]*cluster.Report, len(v.Nodes))
	for i, n := range v.Nodes {
		if address := v.AddressOf(n); address.IsValid() {
			wg.Go(func() { reports[i], _ = o.etcd.Report(ctx, address, false) })
		}
	}
	members := slices.Clone(v.Members)
	statuses := make([]etcdclient.Status, len(members))
	count := p.Listed && o.due(last.counted, p.Started) && clientsUneven(before)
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
			members[i].Clients, p.counted = 1, time.Time{}
		}
	}
	p.Members, p.Reports = members, map[cluster.NodeUID]*cluster.Report{}
	for i, n := range v.Nodes {
		p.Reports[n.UID] = reports[i]
	}
	o.askQuorum(ctx, v, before, &p)
	p.remember(statuses, before, last)
	p.ClusterMinor = o.clusterMinor(ctx, v, p.Members, last.ClusterMinor)
	return p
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

var errNoClusterID = errors.New("neither the ledger nor a delivery says which cluster is ours")

// list asks the voter that answered last, then the known voters, and failing that every address that might hold one.
func (o *Observer) list(ctx context.Context, objects Objects, v cluster.View, via netip.Addr) (etcdclient.List, error) {
	// Without an ID any cluster that answers would be taken for ours.
	if v.Lacks(cluster.PartLedger) != nil {
		if v.Ledger.ClusterID = cmp.Or(v.Ledger.ClusterID, v.ClusterID); v.Ledger.ClusterID == 0 {
			return etcdclient.List{}, errNoClusterID
		}
	}
	var addresses []netip.Addr
	for _, m := range v.Voters() {
		addresses = append(addresses, Dial(v, m))
	}
	if !v.Listed {
		for _, n := range v.Nodes {
			addresses = append(addresses, cmp.Or(n.Primary, cmp.Or(n.Addresses...)))
		}
		if e := objects.Endpoints; e != nil {
			address, _ := netip.ParseAddr(e.Annotations[names.BootstrapAddressAnnotation])
			addresses = append(addresses, address)
			for _, text := range e.Data {
				address, _ := netip.ParseAddr(text)
				addresses = append(addresses, address)
			}
		}
	}
	slices.SortFunc(addresses, netip.Addr.Compare)
	rounds := [][]netip.Addr{cluster.Filter(slices.Compact(addresses), netip.Addr.IsValid)}
	if slices.Contains(rounds[0], via) {
		rounds = [][]netip.Addr{{via}, rounds[0]}
	}
	// The second round is no extra load, so it is not paid from a budget.
	return retry.Hedged(ctx, &retry.Latency{}, retry.Hedge{HeadStart: max(listHeadStart, 2*o.latency.Usual()), Tries: len(rounds), Eager: true},
		func(ctx context.Context, round int) (etcdclient.List, bool, error) {
			began := time.Now()
			list, err := o.listAcross(ctx, rounds[round], v.Ledger)
			if err == nil {
				o.latency.Answered(time.Since(began))
			}
			return list, err == nil || round == len(rounds)-1, err
		})
}

// explain words a failed listing in a way that does not change from probe to probe.
func explain(err error) string {
	var foreign *etcdclient.ForeignError
	if errors.As(err, &foreign) {
		return fmt.Sprintf("a member serves cluster %s, not %s. If another tool restored etcd on purpose, delete ConfigMap %s/%s",
			foreign.Found, foreign.Want, names.Namespace, names.Ledger)
	}
	if errors.Is(err, errNoClusterID) {
		return err.Error()
	}
	return etcdclient.ErrNoAnswer.Error() + "; the operator's log has each member's error"
}

func (o *Observer) health(ctx context.Context, v cluster.View, m cluster.Member) (etcdclient.Status, cluster.Health) {
	status, err := o.etcd.Serves(ctx, Dial(v, m))
	switch {
	case status.Member != m.ID:
		return etcdclient.Status{}, cluster.Unseen
	case err == nil || m.Learner && m.Started() && o.caughtUp(ctx, v, m, status):
		return status, cluster.Healthy
	}
	return status, cluster.Slow
}

// caughtUp compares applied indexes. etcd's own test for promotion, 90% of the
// leader's log index, proves little on an old cluster.
func (o *Observer) caughtUp(ctx context.Context, v cluster.View, m cluster.Member, status etcdclient.Status) bool {
	leader, ok := v.Member(status.Leader)
	if !ok {
		return false
	}
	goal, err := o.etcd.Status(ctx, Dial(v, leader))
	if err != nil {
		return false
	}
	// A learner that fails to answer is not asked again.
	return retry.Await(ctx, retry.Pace{Every: catchUpLimit / 20, Limit: catchUpLimit}, func() bool {
		status, err = o.etcd.Status(ctx, Dial(v, m))
		return err != nil || status.Applied >= goal.Committed
	}) && err == nil
}

// askQuorum settles whether members that do not serve are in touch with those
// that do: we may be the only ones who cannot reach them. It costs each agent
// a reading of etcd's metrics, which a short restart is spared.
func (o *Observer) askQuorum(ctx context.Context, v, before cluster.View, p *probed) {
	doubtful := func(m cluster.Member) bool {
		was, _ := before.Member(m.ID)
		stopped := m.Health == cluster.Unseen && p.Reports[m.Node] != nil && !p.Reports[m.Node].Running
		return m.Health != cluster.Healthy && m.Health != cluster.Unknown && m.Started() && !stopped &&
			(was.Health == cluster.Slow || was.Health == cluster.Unseen && v.Now.Sub(was.Since) >= v.Grace.Down/2)
	}
	if !slices.ContainsFunc(p.Members, doubtful) {
		return
	}
	if !o.due(p.linked, p.Started) {
		for i, m := range p.Members {
			if was, _ := before.Member(m.ID); doubtful(m) {
				p.Members[i].Health = was.Health
			}
		}
		return
	}
	p.linked = p.Started
	var wg sync.WaitGroup
	var mu sync.Mutex
	asked, answered, linked := 0, 0, map[cluster.ID]bool{}
	for _, m := range p.Members {
		if m.Health != cluster.Healthy || m.Learner || p.Reports[m.Node] == nil {
			continue
		}
		asked++
		wg.Go(func() {
			if report, err := o.etcd.Report(ctx, Dial(v, m), true); err == nil {
				mu.Lock()
				defer mu.Unlock()
				answered++
				for _, id := range report.Links {
					linked[id] = true
				}
			}
		})
	}
	wg.Wait()
	for i, m := range p.Members {
		switch {
		case !doubtful(m) || asked == 0:
		case linked[m.ID] || answered == 0:
			p.Members[i].Health = cluster.Slow
		default:
			p.Members[i].Health = cluster.Unseen
		}
	}
}
