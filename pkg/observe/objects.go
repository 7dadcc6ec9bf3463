// Package observe fills the cluster view, from API objects and from probes of
// the members and their agents.
package observe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/management"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
	"github.com/quorate-io/quorate/pkg/request"
)

// Objects is what the API holds. A nil field is an object that does not exist.
type Objects struct {
	Etcd           *operatorv1.Etcd
	Overrides      config.Overrides
	Infrastructure *configv1.Infrastructure
	Network        *configv1.Network
	Namespace      *corev1.Namespace
	Nodes          []*corev1.Node
	// Pods are those of the operand's namespace.
	Pods                               []*corev1.Pod
	Budget                             *policyv1.PodDisruptionBudget
	Ledger, Turn, Endpoints, Bootstrap *corev1.ConfigMap
	Machines                           []*machinev1beta1.Machine
	MachineSetReplicas                 int

	// Image is our record of a version. Pod is the next revision's content, and LatestPod the latest's.
	Image, Pod, LatestPod *corev1.ConfigMap

	// Replace is the admin's request to replace a member.
	Replace *corev1.ConfigMap

	restore cluster.Restore
}

// Managed reports whether the admin lets us change anything.
func (o Objects) Managed() bool { return management.IsOperatorManaged(o.Etcd.Spec.ManagementState) }

// Probe is what etcd, the agents and the API servers' revisions said.
type Probe struct {
	Started       time.Time
	ClusterID     cluster.ID
	Restore       cluster.Restore
	ClusterMinor  int
	Listed        bool
	ListError     string
	UnlistedSince time.Time
	Members       []cluster.Member
	Reports       map[cluster.NodeUID]*cluster.Report
	APIServers    cluster.APIServers

	// marks hold how far each learner had come.
	marks map[cluster.ID]uint64
}

// Build makes the view.
func Build(o Objects, p Probe, now time.Time) (cluster.View, error) {
	v := cluster.View{
		Now: now, Topology: config.TopologyOf(o.Infrastructure), Unsafe: bool(o.Overrides.Unsafe), Grace: o.Overrides.Grace(),
		ClusterID: p.ClusterID, Listed: p.Listed, ListError: p.ListError, UnlistedSince: p.UnlistedSince, Members: p.Members,
		APIServers: p.APIServers, MachineSetReplicas: cmp.Or(o.Overrides.ControlPlane.Replicas, o.MachineSetReplicas),
		Latest: cluster.Revision(o.Etcd.Status.LatestAvailableRevision),
	}
	// The status controller reports a bad annotation.
	v.Paused, _ = cluster.ParsePause(o.Etcd.Annotations[names.PauseAnnotation])
	if !o.Managed() {
		v.Paused = cluster.PauseAll()
	}
	family, err := config.FamilyOf(o.Network)
	if err != nil {
		return v, fmt.Errorf("network/cluster: %w", err)
	}
	if o.Ledger != nil {
		if v.Ledger, err = decode[cluster.Ledger](o.Ledger, names.LedgerKey); err != nil {
			return v, err
		}
		v.Ledger.ResourceVersion = o.Ledger.ResourceVersion
	}
	if v.Restore = v.Ledger.Restore; lineage.At(v.Restore).News(p.Restore) {
		v.Restore = p.Restore
	}
	o, p = sinceRestore(o, p, lineage.At(v.Restore))
	if o.Turn != nil {
		turn, err := decode[cluster.Turn](o.Turn, names.TurnKey)
		if err != nil {
			return v, err
		}
		v.Turn = &turn
	}
	if o.Image != nil {
		// One that cannot be read is looked up again.
		v.Probed, _ = decode[cluster.Image](o.Image, names.ImageKey)
	}
	if v.ClusterMinor, v.LatestImage.Name = p.ClusterMinor, ImageIn(o.LatestPod); v.LatestImage.Name == v.Probed.Name {
		v.LatestImage = v.Probed
	}
	if o.Namespace != nil {
		v.Bootstrap.Delayed = metav1.HasAnnotation(o.Namespace.ObjectMeta, names.DelayedAnnotation) ||
			metav1.HasAnnotation(o.Namespace.ObjectMeta, names.DelayedHAAnnotation)
	}
	v.Bootstrap.Complete = o.Bootstrap != nil && word(o.Bootstrap.Data["status"]) == "complete"
	v.Budget = convert.Budget(o.Budget)
	for _, node := range o.Nodes {
		if _, master := node.Labels[names.MasterLabel]; master || v.Topology == cluster.WithArbiter {
			v.Nodes = append(v.Nodes, o.node(node, family, p))
		}
	}
	slices.SortFunc(v.Nodes, func(a, b cluster.Node) int { return cmp.Compare(a.Name, b.Name) })
	// A node with both roles is listed twice.
	v.Nodes = slices.CompactFunc(v.Nodes, func(a, b cluster.Node) bool { return a.Name == b.Name })
	for _, m := range o.Machines {
		v.Machines = append(v.Machines, convert.Machine(m))
	}
	slices.SortFunc(v.Machines, func(a, b cluster.Machine) int { return cmp.Compare(a.Name, b.Name) })
	for _, pod := range o.Pods {
		if pod.Labels[names.AppLabel] == names.GuardApp {
			v.Guards = append(v.Guards, convert.Guard(pod))
		}
	}
	return o.withReplacement(v.Match()), nil
}

// withReplacement marks the member that an accepted request names.
func (o Objects) withReplacement(v cluster.View) cluster.View {
	if o.Replace == nil {
		return v
	}
	r, answer, err := request.Read(o.Replace.Data)
	m, _ := v.Member(r.Member)
	for i, n := range v.Nodes {
		if err == nil && answer.State == request.Working && n.UID == m.Node && n.Retire == cluster.Keep {
			v.Nodes[i].Retire = cluster.Replace
		}
	}
	return v
}

func decode[T any](configMap *corev1.ConfigMap, key string) (T, error) {
	value, err := format.Decode[T]([]byte(configMap.Data[key]))
	if err != nil {
		err = fmt.Errorf("ConfigMap %s/%s is unreadable; delete it, and it is rebuilt: %w", configMap.Namespace, configMap.Name, err)
	}
	return value, err
}

// word reduces what an admin typed to the form that we compare.
func word(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func (o Objects) node(node *corev1.Node, family config.Family, p Probe) cluster.Node {
	n := convert.Node(node)
	if at := slices.IndexFunc(n.Addresses, family.Has); at >= 0 {
		n.Primary = n.Addresses[at]
	}
	switch retire := cluster.Retirement(word(node.Annotations[names.RetireAnnotation])); retire {
	case cluster.Retire, cluster.RetireToTwo:
		n.Retire = retire
	case cluster.Keep, "false":
	default:
		n.BadRetire = string(retire)
	}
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
