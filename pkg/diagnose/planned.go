package diagnose

import (
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// oneRestart is how long a rollout excuses a member.
const oneRestart = 2 * time.Minute

// planned is true for a member that is away for a restart, a defragmentation or a reboot.
func (q *inquiry) planned(m cluster.Member) bool {
	n, _ := q.NodeOf(m)
	excuses := func(t cluster.Turn) bool { return t.Member == m.ID && q.age(t.Since) < oneRestart }
	hasTurn := q.Turn != nil && excuses(*q.Turn) || slices.ContainsFunc(q.e.Turns, excuses)
	restarts := hasTurn || q.e.Account == nil && q.rolledOut(m)
	reboots := n.Cordoned && q.age(m.Since) < q.Grace.Degraded
	return !q.crashes(m) && (restarts || reboots || q.StorageOf(m).Defragmenting)
}

// rolledOut is for cluster-etcd-operator, which takes no turns: the member has a new pod, or is the next to get one.
func (q *inquiry) rolledOut(m cluster.Member) bool {
	pod, degraded := memberPod(q.e, q.NameOf(m)), condition(q.e, "EtcdMembersDegraded")
	longAway := !m.Since.IsZero() && q.age(m.Since) >= oneRestart
	longDegraded := q.holds(degraded.Type) && q.age(degraded.LastTransitionTime.Time) >= oneRestart
	next := q.nodeStatus(q.NameOf(m)).TargetRevision > 0 && !longAway && !longDegraded
	newPod := pod != nil && q.age(pod.CreationTimestamp.Time) < oneRestart
	// A container that merely waits gives one line, and one that has also ended gives two.
	failing := len(kubeletsWords(pod)) >= 2
	return q.holds(progressing) && !failing && (next || newPod)
}

func (q *inquiry) crashes(m cluster.Member) bool {
	pod := memberPod(q.e, q.NameOf(m))
	return q.reportedExit(m).Code != "" || pod != nil && slices.ContainsFunc(pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
		return c.Name == "etcd" && c.State.Waiting != nil && c.State.Waiting.Reason == "CrashLoopBackOff"
	})
}

// nodeStatus is the operator's entry for a node, or the zero value.
func (q *inquiry) nodeStatus(name string) (found operatorv1.NodeStatus) {
	if q.e.Etcd != nil {
		if at := slices.IndexFunc(q.e.Etcd.Status.NodeStatuses, func(s operatorv1.NodeStatus) bool { return s.NodeName == name }); at >= 0 {
			found = q.e.Etcd.Status.NodeStatuses[at]
		}
	}
	return found
}
