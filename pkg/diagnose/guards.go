package diagnose

import (
	"cmp"
	"fmt"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func (q *inquiry) guardCount() {
	voters := q.Voters()
	_, installing := q.BootstrapMember()
	changing := installing || len(q.HealthyVoters()) < len(q.Members) || q.Turn != nil || q.holds("EtcdMembersProgressing")
	if !q.Guarded() || len(voters) < 3 || changing {
		return
	}
	lines := q.surplusGuards()
	summary := fmt.Sprintf("There are %d guards for %d voters", len(q.Guards), len(voters))
	if b := q.Budget; b != nil && b.MinAvailable != q.MinAvailable() {
		tight, loose := b.MinAvailable >= len(voters), b.MinAvailable < cluster.Quorum(len(voters))
		if tight || loose || len(lines) > 0 {
			lines = append(lines, fmt.Sprintf("The disruption budget keeps %d guards, where %d voters call for %d",
				b.MinAvailable, len(voters), q.MinAvailable()))
			summary = "The guards' budget would let drains take the quorum"
		}
		if tight {
			summary = "The guards' budget blocks every drain of a master"
		}
	}
	if len(lines) > 0 {
		q.report(Finding{"GuardCount", Warning, summary, append(lines, q.quote("GuardControllerDegraded")...),
			"Guards and budget are sized for another number of masters than now vote.",
			q.fix("The operator corrects both at once while it runs and is Managed.",
				"Set controlPlane.replicas in install-config, in ConfigMap kube-system/cluster-config-v1, to the real number of masters, and restart the etcd operator.")})
	}
}

// surplusGuards words those that have no member.
func (q *inquiry) surplusGuards() (lines []string) {
	for _, pod := range pods(q.e, isGuard) {
		n, ok := q.Node(pod.Spec.NodeName)
		_, hasMember := q.MemberOn(n)
		// A guard with no node may be that of a drained master, waiting for it.
		surplus := pod.Spec.NodeName == "" && len(q.Guards) > len(q.Voters()) || pod.Spec.NodeName != "" && (!ok || !hasMember)
		if surplus && pod.DeletionTimestamp == nil {
			lines = append(lines, fmt.Sprintf("Guard pod %s is %s, and has no member to guard", pod.Name, cmp.Or(pod.Status.Phase, "Pending")))
		}
	}
	return lines
}
