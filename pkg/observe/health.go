package observe

import (
	"context"
	"slices"
	"sync"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/retry"
)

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
		failing := m.Health != cluster.Healthy && m.Health != cluster.Unknown
		lasting := was.Health == cluster.Slow || was.Health == cluster.Unseen && v.Now.Sub(was.Since) >= v.Grace.Down/2
		return failing && lasting && m.Started() && !stopped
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
	linked, asked, answered := o.askLinks(ctx, v, p)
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

// askLinks finds the members that any serving voter has a link to.
func (o *Observer) askLinks(ctx context.Context, v cluster.View, p *probed) (linked map[cluster.ID]bool, asked, answered int) {
	var wg sync.WaitGroup
	var mu sync.Mutex
	linked = map[cluster.ID]bool{}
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
	return linked, asked, answered
}
