package diagnose

import (
	"cmp"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/podspec"
	"github.com/quorate-io/quorate/pkg/internal/view"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// View is built as the operator builds its own, from the objects in the evidence. The operator's last
// record stands in for a probe, corrected by whatever was seen more directly: it cannot write while
// it is down or etcd is full. Under another operator there is no record.
func View(e *evidence.Evidence) cluster.View { return viewOf(credible(e)) }

func viewOf(e *evidence.Evidence) cluster.View {
	recorded := records(e)
	v := view.Over(recorded, objects(e, recorded), probe(e, recorded))
	// What was not collected is not gone.
	if e.Account != nil && !e.Listed[evidence.OperandPods] {
		v.Guards = recorded.Guards
	}
	if len(e.Machines) == 0 {
		v.Machines = recorded.Machines
	}
	for i, n := range v.Nodes {
		if was, _ := recorded.Node(n.Name); was.UID == n.UID {
			v.Nodes[i].Primary, v.Nodes[i].Skew, v.Nodes[i].Retire = was.Primary, was.Skew, cmp.Or(n.Retire, was.Retire)
		}
	}
	if e.Account == nil && e.Infrastructure == nil && counted(e) && len(v.Members) == 1 && len(v.Nodes) == 1 {
		v.Topology = cluster.SingleReplica
	}
	v.Members = judge(e, v)
	v.Listed = len(v.Members) > 0 && v.Spare() >= 0
	v.ListError = cmp.Or(v.ListError, "too few members are known to serve")
	slices.SortStableFunc(v.Members, func(a, b cluster.Member) int { return cmp.Compare(v.NameOf(a), v.NameOf(b)) })
	return v
}

// records are the settings, the operator's own records and the budget.
func records(e *evidence.Evidence) cluster.View {
	v := cluster.View{Topology: cluster.HighlyAvailable, Grace: cluster.DefaultGrace}
	if e.Account != nil {
		v = e.Account.View
	}
	v.Now = e.Taken
	if e.Infrastructure != nil {
		v.Topology = cmp.Or(cluster.Topology(e.Infrastructure.Status.ControlPlaneTopology), v.Topology)
	}
	if e.Etcd != nil {
		v.Latest = cluster.Revision(e.Etcd.Status.LatestAvailableRevision)
	}
	if b := e.Budget; b != nil {
		// Earlier operators give their budget another form, which the API server has worked out.
		workedOut := &cluster.Budget{MinAvailable: int(b.Status.DesiredHealthy), Open: b.Status.DisruptionsAllowed > 0}
		v.Budget = cmp.Or(convert.Budget(b), workedOut)
	}
	return v
}

// probe is what was last heard from the members and the agents.
func probe(e *evidence.Evidence, v cluster.View) view.Probe {
	p := view.Probe{
		ClusterID: v.ClusterID, Restore: v.Restore, ClusterMinor: v.ClusterMinor, ListError: v.ListError, UnlistedSince: v.UnlistedSince,
		Members: members(e, v), Reports: map[cluster.NodeUID]*cluster.Report{}, APIServers: v.APIServers, Syncs: v.Syncs, Cuts: v.Cuts,
	}
	for _, n := range v.Nodes {
		// A pod may have been replaced since the operator stopped.
		if pod := memberPod(e, n.Name); n.Report != nil && pod != nil && operatorDown(e) && podspec.RevisionOf(pod) > 0 {
			report := *n.Report
			report.Revision, report.Installing = podspec.RevisionOf(pod), false
			n.Report = &report
		}
		p.Reports[n.UID] = n.Report
	}
	return p
}
