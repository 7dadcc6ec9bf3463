package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/podspec"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
	"github.com/quorate-io/quorate/pkg/request"
)

// Build makes the view. A part that is unreadable or too old is marked unknown, and leaves the rest whole.
func Build(o Objects, p Probe, now time.Time) cluster.View {
	v := cluster.View{Now: now, Unknown: maps.Clone(o.Unknown), AsOf: maps.Clone(o.AsOf)}
	o.addSettings(&v)
	o.addRecords(&v)
	v.Budget = budget(o.Budget)
	if o.Network == nil {
		lack(&v, cluster.PartNetwork, Missing, "network.config.openshift.io/cluster does not exist")
	} else if found, err := config.FamilyOf(o.Network); err != nil {
		lack(&v, cluster.PartNetwork, Damaged, "network.config.openshift.io/cluster: %v", err)
	} else {
		o.family = &found
	}
	return Over(v, o, p)
}

// Over adds members, nodes, guards and Machines to a view that has its settings, records and budget.
// The operator has just read those; an archive holds the operator's last copy of them, if any.
func Over(v cluster.View, o Objects, p Probe) cluster.View {
	v.Unknown, v.Guards, v.Machines = maps.Clone(v.Unknown), nil, nil
	v.Restore = v.Ledger.Restore
	if lineage.At(v.Restore).News(p.Restore) {
		v.Restore = p.Restore
	}
	o, p = sinceRestore(o, p, lineage.At(v.Restore))
	p.addTo(&v)
	for _, pod := range o.Pods {
		if pod.Labels[names.AppLabel] == names.GuardApp {
			v.Guards = append(v.Guards, convert.Guard(pod))
		}
	}
	v.Nodes = o.nodes(v, p)
	expire(&v, p)
	if v.Lacks(cluster.PartMachines) == nil {
		for _, m := range o.Machines {
			v.Machines = append(v.Machines, convert.Machine(m))
		}
		slices.SortFunc(v.Machines, func(a, b cluster.Machine) int { return cmp.Compare(a.Name, b.Name) })
	}
	return o.withReplacement(v.Match())
}

func (o Objects) addSettings(v *cluster.View) {
	v.Topology, v.Unsafe, v.Grace = cluster.HighlyAvailable, bool(o.Overrides.Unsafe), o.Overrides.Grace()
	if o.Infrastructure == nil {
		lack(v, cluster.PartConfig, Missing, "infrastructure.config.openshift.io/cluster does not exist")
	} else {
		v.Topology = config.TopologyOf(o.Infrastructure)
	}
	v.MachineSetReplicas = cmp.Or(o.Overrides.ControlPlane.Replicas, o.MachineSetReplicas)
	v.Latest = cluster.Revision(o.Etcd.Status.LatestAvailableRevision)
	// The status controller reports a bad annotation.
	v.Paused, _ = cluster.ParsePause(o.Etcd.Annotations[names.PauseAnnotation])
	if !o.Managed() {
		v.Paused = cluster.PauseAll()
	}
	if o.Namespace != nil {
		v.Bootstrap.Delayed = metav1.HasAnnotation(o.Namespace.ObjectMeta, names.DelayedAnnotation) ||
			metav1.HasAnnotation(o.Namespace.ObjectMeta, names.DelayedHAAnnotation)
	}
	v.Bootstrap.Complete = o.Bootstrap != nil && word(o.Bootstrap.Data["status"]) == "complete"
}

// addRecords reads what the operator has stored.
func (o Objects) addRecords(v *cluster.View) {
	var err error
	if v.Ledger, err = o.ReadLedger(); err != nil {
		v.Ledger = o.Delivered
		lack(v, cluster.PartLedger, Damaged, "%v", err)
	}
	if o.Turn != nil {
		if turn, err := decode[cluster.Turn](o.Turn, names.TurnKey); err != nil {
			lack(v, cluster.PartTurn, Damaged, "%v", err)
		} else {
			v.Turn = &turn
		}
	}
	if o.Image != nil {
		// One that cannot be read is looked up again.
		v.Probed, _ = decode[cluster.Image](o.Image, names.ImageKey)
	}
	v.LatestImage.Name = ImageIn(o.LatestPod)
	if v.LatestImage.Name == v.Probed.Name {
		v.LatestImage = v.Probed
	}
}

// ReadLedger gives the ledger, which is empty if there is none.
func (o Objects) ReadLedger() (cluster.Ledger, error) {
	if o.Ledger == nil {
		return cluster.Ledger{}, nil
	}
	ledger, err := decode[cluster.Ledger](o.Ledger, names.LedgerKey)
	ledger.ResourceVersion = o.Ledger.ResourceVersion
	return ledger, err
}

func (p Probe) addTo(v *cluster.View) {
	v.ClusterID, v.ClusterMinor, v.Members = p.ClusterID, p.ClusterMinor, p.Members
	v.Listed, v.ListError, v.UnlistedSince = p.Listed, p.ListError, p.UnlistedSince
	v.APIServers, v.Syncs = p.APIServers, p.Syncs
	// A cut outlives its readings by some seconds, and one end may have stopped or left meanwhile.
	v.Cuts = cluster.Filter(p.Cuts, func(c cluster.Cut) bool {
		return !slices.ContainsFunc(c[:], func(id cluster.ID) bool {
			m, _ := v.Member(id)
			return m.Health != cluster.Healthy && m.Health != cluster.Slow
		})
	})
}

// budget counts one that would let any guard go as asking for none.
func budget(object *policyv1.PodDisruptionBudget) *cluster.Budget {
	b := convert.Budget(object)
	if b == nil {
		return nil
	}
	selector, err := metav1.LabelSelectorAsSelector(object.Spec.Selector)
	selectsGuards := err == nil && selector.String() == names.AppLabel+"="+names.GuardApp
	if !selectsGuards || ptr.Deref(object.Spec.UnhealthyPodEvictionPolicy, "") == policyv1.AlwaysAllow {
		b.MinAvailable = 0
	}
	return b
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
		err = fmt.Errorf("ConfigMap %s/%s is unreadable; delete it, and the operator goes on: %.200s", configMap.Namespace, configMap.Name, err.Error())
	}
	return value, err
}

// word reduces what an admin typed to the form that we compare.
func word(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// sinceRestore drops what member pods of an earlier epoch say and show. Their
// nodes then look blank, and are given the latest revision whatever its number.
func sinceRestore(o Objects, p Probe, line lineage.Line) (Objects, Probe) {
	if !line.Restored() {
		return o, p
	}
	o.restore = line.Head
	reports := map[cluster.NodeUID]*cluster.Report{}
	for node, report := range p.Reports {
		if report != nil && line.Admits(report.Epoch) {
			reports[node] = report
		}
	}
	p.Reports = reports
	return o, p
}

// rewound reports whether a pod's revision number is from before the last restore.
func (o Objects) rewound(pod *corev1.Pod) bool {
	return !lineage.At(o.restore).Admits(podspec.EpochOf(pod))
}
