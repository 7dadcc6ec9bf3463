package onsite

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/view"
	"github.com/quorate-io/quorate/pkg/internal/vitals"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// presume takes the node's last list of voters for the members, where no etcd answers. One that gives no ID is numbered.
func presume(addresses []netip.Addr, answers map[netip.Addr]answer) (members []cluster.Member) {
	for i, address := range addresses {
		report := cmp.Or(answers[address].report, &cluster.Report{})
		members = append(members, cluster.Member{
			ID: cmp.Or(report.Member, cluster.ID(i+1)), Name: cmp.Or(report.Node, address.String()), Address: address,
		})
	}
	return members
}

// evidence is a pure function of what was heard.
func (r round) evidence(now time.Time, log *evidence.Log) *evidence.Evidence {
	e := evidence.New()
	e.Node, e.Source, e.Taken = r.own.Node, "node "+r.own.Node, now
	e.Gaps = []string{"This is what " + e.Node + " sees. The other members' logs and certificates, and the operator's conditions, are unknown"}
	if log != nil {
		e.Logs["etcd-"+e.Node] = log
	}
	if !r.own.Address.IsValid() {
		return e
	}
	v := r.view(now)
	for _, m := range v.Members {
		r.record(e, m)
	}
	e.Account = &account.Account{View: v}
	return e
}

// view stands in for the operator's.
func (r round) view(now time.Time) cluster.View {
	v := cluster.View{
		Now: now, Topology: cluster.HighlyAvailable, Grace: cluster.DefaultGrace, Paused: r.own.Paused, Syncs: map[cluster.ID][]cluster.Syncs{},
	}
	if len(r.members) == 1 {
		v.Topology = cluster.SingleReplica
	}
	for _, m := range r.members {
		a := r.answers[m.Address]
		if m.Address == r.own.Address && m.Started() {
			m.Name = r.own.Node
		}
		m.Health = r.health(m)
		v.Members = append(v.Members, m)
		for _, report := range a.measured {
			v.Syncs[m.ID] = append(v.Syncs[m.ID], cluster.Syncs{At: now, Count: report.Syncs.Count, Total: report.Syncs.Total})
		}
		if m.Name != names.BootstrapMember {
			v.Nodes = append(v.Nodes, a.node(m))
		}
		if a.report != nil {
			v.Latest = max(v.Latest, a.report.Revision, cmp.Or(a.report.Failure, &cluster.Failure{}).Revision)
		}
	}
	if len(r.members) == 0 {
		v.Nodes = []cluster.Node{{Name: r.own.Node, UID: cluster.NodeUID(r.own.Node), Ready: true}}
	}
	v.Cuts = r.cuts(v)
	return v
}

func (a answer) node(m cluster.Member) cluster.Node {
	name := cmp.Or(m.Name, cmp.Or(a.report, &cluster.Report{}).Node, m.Address.String())
	// A firewall may hide the kubelet of a machine that answers otherwise.
	ready := a.kubelet == open || a.kubelet == silent && (a.etcd != silent || m.Health == cluster.Slow)
	return cluster.Node{Name: name, UID: cluster.NodeUID(m.Address.String()), Addresses: []netip.Addr{m.Address}, Ready: ready, Report: a.report}
}

// health is unknown for a member that is merely out of reach, unless a quorum misses it too: this node may be the one that is cut off.
func (r round) health(m cluster.Member) cluster.Health {
	a := r.answers[m.Address]
	quorum, linked := false, false
	for _, other := range r.answers {
		quorum = quorum || other.serves
		linked = linked || len(other.measured) > 0 && slices.Contains(other.measured[len(other.measured)-1].Links, m.ID)
	}
	switch {
	case a.serves:
		return cluster.Healthy
	case a.status.Member != 0, linked && a.etcd == silent:
		return cluster.Slow
	case quorum, a.etcd == closed, a.report != nil:
		return cluster.Unseen
	}
	return cluster.Unknown
}

// record puts a member's answers in the form that etcdctl gives them.
func (r round) record(e *evidence.Evidence, m cluster.Member) {
	a, endpoint := r.answers[m.Address], settings.URL(m.Address, names.ClientPort)
	if m.Health != cluster.Unknown {
		e.Etcdctl.Health = append(e.Etcdctl.Health, evidence.EndpointHealth{Endpoint: endpoint, Health: a.serves})
	}
	if len(a.measured) > 0 {
		e.Vitals = append(e.Vitals, vitals.Of(a.measured))
	}
	if a.status.Member == 0 {
		return
	}
	var s evidence.EndpointStatus
	s.Status.Header.MemberID, s.Status.Leader, s.Status.Version = uint64(a.status.Member), uint64(a.status.Leader), a.status.Version
	s.Status.DBSize, s.Status.DBSizeInUse = a.status.Size, a.status.InUse
	if a.status.Full {
		s.Status.Errors = append(s.Status.Errors, "alarm "+string(evidence.NoSpace))
	}
	if a.status.Corrupt {
		s.Status.Errors = append(s.Status.Errors, "alarm "+string(evidence.Corrupt))
	}
	p := evidence.Position{Endpoint: endpoint}
	p.Status.Header.MemberID, p.Status.Header.ClusterID = uint64(a.status.Member), uint64(a.status.ClusterID)
	p.Status.Header.Revision, p.Status.RaftAppliedIndex = a.status.Revision, int64(a.status.Applied)
	e.Etcdctl.Statuses = append(e.Etcdctl.Statuses, s)
	e.Etcdctl.Positions = append(e.Etcdctl.Positions, p)
}

// cuts are the links that are missing in every reading.
func (r round) cuts(v cluster.View) []cluster.Cut {
	links := map[cluster.ID][]cluster.ID{}
	for _, m := range v.Members {
		if measured := r.answers[m.Address].measured; len(measured) == readings {
			for _, report := range measured {
				links[m.ID] = append(links[m.ID], report.Links...)
			}
		}
	}
	return view.Cuts(v, links)
}
