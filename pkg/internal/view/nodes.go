package view

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// nodes picks those with a role. One that has lost its label stays for as long as it has a seat, or
// its member would vote without a guard.
func (o Objects) nodes(v cluster.View, p Probe) (nodes []cluster.Node) {
	for _, node := range o.Nodes {
		_, master := node.Labels[names.MasterLabel]
		_, arbiter := node.Labels[names.ArbiterLabel]
		if master || arbiter && v.Topology == cluster.WithArbiter || seated(v, node) {
			n := o.occupy(o.node(node), p)
			n.Unlabelled = !master && !arbiter
			nodes = append(nodes, n)
		}
	}
	for _, n := range o.Inferred {
		nodes = append(nodes, o.occupy(n, p))
	}
	slices.SortFunc(nodes, func(a, b cluster.Node) int { return cmp.Compare(a.Name, b.Name) })
	// A node with both roles is listed twice.
	return slices.CompactFunc(nodes, func(a, b cluster.Node) bool { return a.Name == b.Name })
}

func seated(v cluster.View, node *corev1.Node) bool {
	for _, seat := range v.Ledger.Seats {
		if seat.Node == cluster.NodeUID(node.UID) {
			return true
		}
	}
	_, guarded := v.GuardOn(node.Name)
	return guarded && len(v.Ledger.Seats) == 0
}

func (o Objects) node(node *corev1.Node) cluster.Node {
	n := convert.Node(node)
	if at := slices.IndexFunc(n.Addresses, func(a netip.Addr) bool { return o.family != nil && o.family.Has(a) }); at >= 0 {
		n.Primary = n.Addresses[at]
	}
	switch retire := cluster.Retirement(word(node.Annotations[names.RetireAnnotation])); retire {
	case cluster.Retire, cluster.RetireToTwo:
		n.Retire = retire
	case cluster.Keep, "false":
	default:
		n.BadRetire = string(retire)
	}
	return n
}

// occupy adds what runs on a node.
func (o Objects) occupy(n cluster.Node, p Probe) cluster.Node {
	if n.Report = p.Reports[n.UID]; n.Report != nil {
		n.Skew, n.Failure = p.Started.Sub(n.Report.Now), n.Report.Failure
	} else {
		n.Failure = rememberedFailure(o.Etcd.Status.NodeStatuses, n.Name)
	}
	o.addPods(&n)
	return n
}

func rememberedFailure(statuses []operatorv1.NodeStatus, node string) *cluster.Failure {
	for _, s := range statuses {
		if s.NodeName == node && s.LastFailedRevision != 0 {
			return &cluster.Failure{
				Revision: cluster.Revision(s.LastFailedRevision), At: cmp.Or(s.LastFailedTime, &metav1.Time{}).Time,
				Reason: strings.Join(s.LastFailedRevisionErrors, "; "), RolledBack: s.LastFallbackCount > 0,
			}
		}
	}
	return nil
}
