package diagnose

import (
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// unreported is true for a pod that Kubernetes marked unready because its kubelet fell silent. That says nothing of its etcd.
func unreported(pod *corev1.Pod, node *corev1.Node) bool {
	if node != nil && slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionUnknown
	}) {
		return true
	}
	is := func(kind corev1.PodConditionType, status corev1.ConditionStatus) bool {
		return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == kind && c.Status == status })
	}
	return is(corev1.PodReady, corev1.ConditionFalse) && is(corev1.ContainersReady, corev1.ConditionTrue)
}

func (q *inquiry) silentKubelets() {
	var nodes, lines []string
	for _, m := range q.Members {
		n, hasNode := q.NodeOf(m)
		pod := memberPod(q.e, n.Name)
		silent := !n.Ready || pod != nil && unreported(pod, nil)
		unreached := m.Health == cluster.Unknown && q.hidden.isolation
		if !hasNode || !silent || unreached || ailing(m) || q.explained[m.ID] || q.planned(m) {
			continue
		}
		nodes = append(nodes, n.Name)
		lines = append(lines, "Node "+n.Name+" is not Ready; "+q.ailment(m))
		if object := q.e.Nodes[n.Name]; object != nil {
			for _, c := range object.Status.Conditions {
				if c.Type == corev1.NodeReady || c.Status == corev1.ConditionTrue {
					lines = append(lines, n.Name+": "+c.Reason+" "+c.Message)
				}
			}
		}
	}
	if len(nodes) > 0 {
		q.report(Finding{"KubeletDown", Warning, "The kubelet is not ready on " + list(nodes),
			append(lines, q.quote("NodeControllerDegraded", "GuardControllerDegraded")...),
			"etcd runs on without a kubelet, but would not be started again. Its pod counts as not Ready, whatever it does.",
			"Read `journalctl -u kubelet` on each such node, and start the kubelet. Leave etcd and its data alone."})
	}
}

// These are the words of cluster-etcd-operator and library-go, which we keep.
var (
	unhealthyMember = regexp.MustCompile(`([a-z0-9][a-z0-9.-]*) is unhealthy`)
	unreadyNode     = regexp.MustCompile(`node "([a-z0-9][a-z0-9.-]*)" not ready`)
)

// reportedMembers goes by the operator's word, when nothing else is known of the members.
func (q *inquiry) reportedMembers() {
	if len(q.Members) > 0 || !q.holds("EtcdMembersDegraded") {
		return
	}
	for _, match := range unhealthyMember.FindAllStringSubmatch(condition(q.e, "EtcdMembersDegraded").Message, 8) {
		why := "The operator cannot reach its etcd, and nothing here says why."
		for _, node := range unreadyNode.FindAllStringSubmatch(condition(q.e, "NodeControllerDegraded").Message, 8) {
			if strings.EqualFold(node[1], match[1]) {
				why = "Its Node is not ready either, so the machine is off or cut off from the network."
			}
		}
		q.report(Finding{"MemberDown", Warning, match[1] + " is down", q.quote("EtcdMembersDegraded", "NodeControllerDegraded", "StaticPodsDegraded"), why,
			"Restart no other master, and bring this one back. For more, run `oc etcd diagnose` on the cluster or a whole must-gather."})
	}
}
