package observe

import (
	"net/netip"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
)

// maxRestarts is how often a learner's transfer may begin anew and still count as progress.
const maxRestarts = 3

// probed is a probe, and what the next one must know of it.
type probed struct {
	Probe
	// via gave the list. counted and linked are when clients were last counted, and links last read.
	via             netip.Addr
	counted, linked time.Time
	// served is when each member was last healthy, or else when it was added.
	served    map[cluster.ID]time.Time
	transfers map[cluster.ID]transfer
}

// transfer is how far a learner has come.
type transfer struct {
	applied, received, most uint64
	restarts                int
}

// next reports whether a learner has advanced. One that is receiving a snapshot answers nothing, but its files grow.
func (t transfer) next(applied uint64, report *cluster.Report) (_ transfer, advanced bool) {
	advanced = applied > t.applied
	t.applied = max(applied, t.applied)
	if report == nil || report.Received == 0 {
		return t, advanced
	}
	if report.Received < t.received {
		t.restarts++
	}
	advanced = advanced || report.Received > t.most || report.Received > t.received && t.restarts < maxRestarts
	t.received, t.most = report.Received, max(report.Received, t.most)
	return t, advanced
}

// remember carries over since when each member has been as it is.
func (p *probed) remember(statuses []etcdclient.Status, before cluster.View, last probed) {
	p.served, p.transfers = map[cluster.ID]time.Time{}, map[cluster.ID]transfer{}
	for i := range p.Members {
		m := &p.Members[i]
		was, known := before.Member(m.ID)
		m.Leader = statuses[i].Leader == m.ID && m.Health == cluster.Healthy
		m.Version, m.Alarmed = statuses[i].Version, statuses[i].Alarmed
		m.Since, m.RedialBy = p.Started, was.RedialBy
		if known && was.Health == m.Health {
			m.Since = was.Since
		}
		p.served[m.ID] = last.served[m.ID]
		// Of one that was there before our first look, nothing says how long it was away.
		if !known && len(before.Members) > 0 {
			p.served[m.ID] = p.Started
		}
		if m.Health == cluster.Healthy {
			if was.Health != cluster.Healthy {
				*m = m.Returned(p.Started, p.Started.Sub(p.served[m.ID]))
			}
			p.served[m.ID] = p.Started
		}
		if !m.Learner {
			continue
		}
		var advanced bool
		p.transfers[m.ID], advanced = last.transfers[m.ID].next(statuses[i].Applied, p.Reports[m.Node])
		m.Progress = was.Progress
		if m.Progress.IsZero() || advanced || m.Health == cluster.Healthy {
			m.Progress = p.Started
		}
	}
}
