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

// catchUpLimit is how soon a learner must apply what the leader had committed.
const catchUpLimit = 500 * time.Millisecond

// Dial is where a member answers: at its node's address, if that has moved.
func Dial(v cluster.View, m cluster.Member) netip.Addr {
	if n, ok := v.NodeOf(m); ok {
		return cmp.Or(v.AddressOf(n), m.Address)
	}
	return m.Address
}

// probe asks etcd and the agents. The list comes first, so that a report is
// never older than the member entry that it is judged against.
func (o *Observer) probe(ctx context.Context, objects Objects, last Probe) (Probe, error) {
	p := last
	p.Started = time.Now()
	before, err := Build(objects, last, p.Started)
	if err != nil {
		return p, err
	}
	list, err := o.list(ctx, objects, before)
	var restore cluster.Restore
	if err == nil {
		restore, err = o.origin(ctx, list, before.Ledger, last)
	}
	if err == nil {
		p.Restore = restore
		p.Listed, p.ListError, p.UnlistedSince, p.ClusterID, p.Members = true, "", time.Time{}, list.ClusterID, list.Members
	} else {
		p.Listed, p.ListError, p.UnlistedSince = false, explain(err), cmp.Or(last.UnlistedSince, p.Started)
		if last.UnlistedSince.IsZero() {
			klog.Warningf("listing members: %v", err)
		}
	}
	v, err := Build(objects, p, p.Started)
	if err != nil {
		return p, err
	}
	var wg sync.WaitGroup
	reports := make([]*cluster.Report, len(v.Nodes))
	for i, n := range v.Nodes {
		if address := v.AddressOf(n); address.IsValid() {
			wg.Go(func() { reports[i], _ = o.web.Report(ctx, address, false) })
		}
	}
	members := slices.Clone(v.Members)
	statuses := make([]etcdclient.Status, len(members))
	// Counting clients costs each agent a reading of all sockets, which a settled cluster is spared.
	count := slices.ContainsFunc(v.Members, func(m cluster.Member) bool { return m.Health != cluster.Healthy || v.Redialling(m) })
	for i := range members {
		members[i].Health, members[i].Leader, members[i].Clients = cluster.Unknown, false, 0
		if p.Listed {
			wg.Go(func() { statuses[i], members[i].Health = o.health(ctx, v, v.Members[i]) })
		}
		if p.Listed && count {
			wg.Go(func() { members[i].Clients = o.clients(ctx, Dial(v, v.Members[i])) })
		}
	}
	wg.Wait()

	p.Members, p.Reports = members, map[cluster.NodeUID]*cluster.Report{}
	for i, n := range v.Nodes {
		p.Reports[n.UID] = reports[i]
	}
	o.askQuorum(ctx, v, before, &p)
	p.remember(statuses, before, last)
	p.ClusterMinor = 0
	if leader, ok := (cluster.View{Members: p.Members}).Leader(); ok {
		p.ClusterMinor, _ = o.web.ClusterMinor(ctx, Dial(v, leader))
	}
	p.APIServers = o.apiServers.endpoints(ctx)
	return p, ctx.Err()
}

// list asks the known voters, and failing that every address that might hold one.
func (o *Observer) list(ctx context.Context, objects Objects, v cluster.View) (etcdclient.List, error) {
	var addresses []netip.Addr
	for _, m := range v.Voters() {
		addresses = append(addresses, Dial(v, m))
	}
	if !v.Listed {
		for _, n := range v.Nodes {
			addresses = append(addresses, n.Primary)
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
	return o.listAcross(ctx, cluster.Filter(slices.Compact(addresses), netip.Addr.IsValid), v.Ledger)
}

// explain words a failed listing in a way that does not change from probe to probe.
func explain(err error) string {
	var foreign *etcdclient.ForeignError
	if errors.As(err, &foreign) {
		return fmt.Sprintf("a member serves cluster %s, not %s. If another tool restored etcd on purpose, delete ConfigMap %s/%s",
			foreign.Found, foreign.Want, names.Namespace, names.Ledger)
	}
	return etcdclient.ErrNoAnswer.Error() + "; the operator's log has each member's error"
}

func (o *Observer) health(ctx context.Context, v cluster.View, m cluster.Member) (etcdclient.Status, cluster.Health) {
	status, err := o.Pool.Serves(ctx, Dial(v, m))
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
	goal, err := o.Pool.Status(ctx, Dial(v, leader))
	if err != nil {
		return false
	}
	// A learner that fails to answer is not asked again.
	return retry.Await(ctx, retry.Pace{Every: catchUpLimit / 20, Limit: catchUpLimit}, func() bool {
		status, err = o.Pool.Status(ctx, Dial(v, m))
		return err != nil || status.Applied >= goal.Committed
	}) && err == nil
}

// askQuorum settles whether members that do not serve are in touch with those
// that do: we may be the only ones who cannot reach them. It costs each agent
// a reading of etcd's metrics, which a short restart is spared.
func (o *Observer) askQuorum(ctx context.Context, v, before cluster.View, p *Probe) {
	doubtful := func(m cluster.Member) bool {
		was, _ := before.Member(m.ID)
		return m.Health != cluster.Healthy && m.Health != cluster.Unknown && m.Started() &&
			(was.Health == cluster.Slow || was.Health == cluster.Unseen && v.Now.Sub(was.Since) >= v.Grace.Down/2)
	}
	if !slices.ContainsFunc(p.Members, doubtful) {
		return
	}
	var wg sync.WaitGroup
	var mu sync.Mutex
	asked, answered, linked := 0, 0, map[cluster.ID]bool{}
	for _, m := range p.Members {
		if m.Health != cluster.Healthy || m.Learner || p.Reports[m.Node] == nil {
			continue
		}
		asked++
		wg.Go(func() {
			if report, err := o.web.Report(ctx, Dial(v, m), true); err == nil {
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

// remember carries over since when each member has been as it is.
func (p *Probe) remember(statuses []etcdclient.Status, before cluster.View, last Probe) {
	p.marks = map[cluster.ID]uint64{}
	for i := range p.Members {
		m := &p.Members[i]
		was, known := before.Member(m.ID)
		m.Leader = statuses[i].Leader == m.ID && m.Health == cluster.Healthy
		m.Since, m.Version, m.Alarmed = p.Started, statuses[i].Version, statuses[i].Alarmed
		if known && was.Health == m.Health {
			m.Since = was.Since
		}
		if !m.Learner {
			continue
		}
		// A learner that is receiving a snapshot answers nothing, but its files grow.
		mark := statuses[i].Applied
		if report := p.Reports[m.Node]; report != nil {
			mark += report.Received
		}
		m.Progress, p.marks[m.ID] = was.Progress, max(mark, last.marks[m.ID])
		if !known || m.Progress.IsZero() || mark > last.marks[m.ID] || m.Health == cluster.Healthy {
			m.Progress = p.Started
		}
	}
}
