package diagnose

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/view"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// maxNodes bounds what is inferred from untrusted text.
const maxNodes = 64

// objects puts the evidence in the form that the operator's watches give.
func objects(e *evidence.Evidence, recorded cluster.View) view.Objects {
	o := view.Objects{Etcd: cmp.Or(e.Etcd, &operatorv1.Etcd{}), Machines: slices.Collect(maps.Values(e.Machines))}
	for _, node := range e.Nodes {
		// A member is tied to its Node by the UID, which a file that was edited may lack.
		copied := *node
		copied.UID = cmp.Or(node.UID, types.UID(node.Name))
		o.Nodes = append(o.Nodes, &copied)
	}
	for _, pod := range pods(e, func(pod *corev1.Pod) bool { return pod.Namespace == names.Namespace && len(pod.Spec.Containers) > 0 }) {
		// Early releases of OpenShift label these otherwise.
		if isGuard(pod) {
			pod = labelled(pod, names.GuardApp)
		} else if evidence.IsMember(pod) {
			pod = labelled(pod, names.MemberApp)
		}
		o.Pods = append(o.Pods, pod)
	}
	known := recorded.Nodes
	if e.Account == nil {
		known = inferNodes(e)
	} else if e.Listed[evidence.Nodes] {
		known = nil
	}
	for _, n := range known {
		if e.Nodes[n.Name] == nil {
			n.Installers, n.Preflights = nil, nil
			o.Inferred = append(o.Inferred, n)
		}
	}
	return o
}

func labelled(pod *corev1.Pod, app string) *corev1.Pod {
	copied := *pod
	copied.Labels = maps.Clone(pod.Labels)
	copied.Labels[names.AppLabel] = app
	return &copied
}

// inferNodes does without Node objects, which `oc adm inspect co/etcd` does not collect. A pod does not outlive its Node.
func inferNodes(e *evidence.Evidence) []cluster.Node {
	byName := map[string]cluster.Node{}
	if e.Etcd != nil && !e.Listed[evidence.Nodes] {
		for _, s := range e.Etcd.Status.NodeStatuses[:min(len(e.Etcd.Status.NodeStatuses), maxNodes)] {
			byName[s.NodeName] = cluster.Node{
				Name: s.NodeName, UID: cluster.NodeUID(s.NodeName), Ready: true, PodRevision: cluster.Revision(s.CurrentRevision),
			}
		}
	}
	for _, pod := range pods(e, evidence.IsMember) {
		n := cluster.Node{Name: pod.Spec.NodeName, UID: cluster.NodeUID(pod.Spec.NodeName), Ready: true}
		for _, owner := range pod.OwnerReferences {
			n.UID = cmp.Or(cluster.NodeUID(owner.UID), n.UID)
		}
		for _, host := range append(slices.Clone(pod.Status.HostIPs), corev1.HostIP{IP: pod.Status.HostIP}) {
			if addr, err := netip.ParseAddr(host.IP); err == nil && !slices.Contains(n.Addresses, addr) {
				n.Addresses = append(n.Addresses, addr)
			}
		}
		if len(byName) <= maxNodes {
			byName[n.Name] = n
		}
	}
	return slices.Collect(maps.Values(byName))
}

func pods(e *evidence.Evidence, keep func(*corev1.Pod) bool) []*corev1.Pod {
	kept := cluster.Filter(slices.Collect(maps.Values(e.Pods)), keep)
	slices.SortFunc(kept, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return kept
}

func isGuard(pod *corev1.Pod) bool {
	return pod.Labels[names.AppLabel] == names.GuardApp || pod.Labels["k8s-app"] == "etcd-quorum-guard"
}

func isOperator(pod *corev1.Pod) bool {
	return pod.Namespace == names.OperatorNamespace && slices.Contains([]string{names.Operator, names.Standby}, pod.Labels[names.AppLabel])
}

func memberPod(e *evidence.Evidence, node string) *corev1.Pod {
	return cmp.Or(pods(e, func(pod *corev1.Pod) bool { return evidence.IsMember(pod) && pod.Spec.NodeName == node })...)
}

// operatorDown is true only if the evidence shows it.
func operatorDown(e *evidence.Evidence) bool {
	return e.Listed[evidence.OperatorPods] &&
		!slices.ContainsFunc(pods(e, isOperator), func(pod *corev1.Pod) bool { return convert.Ready(pod) && pod.DeletionTimestamp == nil })
}
