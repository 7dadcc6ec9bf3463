package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/names"
)

func ailing(m cluster.Member) bool { return m.Health != cluster.Healthy && m.Health != cluster.Unknown }

// outOfReach is true on a node that reaches no quorum, and cannot see why.
func (q *inquiry) outOfReach() bool {
	return q.hidden.isolation && len(q.Voters()) > 0 && q.quorum() == QuorumUnknown
}

func (q *inquiry) lostQuorum() {
	var lines []string
	// With expired certificates it reaches nobody, whatever they do.
	if q.outOfReach() && !q.found("CertificatesExpired") {
		for _, m := range q.Voters() {
			lines = append(lines, q.ailment(m))
		}
		q.report(Finding{"QuorumOutOfReach", Critical, q.e.Node + " reaches no quorum", lines,
			"The other masters do not answer. Either they are off, or this node is cut off from them, and they may be serving without it.",
			"Find out which, from their consoles or with `oc get nodes` from elsewhere. Start them or mend the network, which loses nothing. " +
				"Only if you have seen that they are gone for good, `quorum-restore.sh --dry-run` says what this node can save."})
	}
	if q.quorum() != QuorumLost {
		return
	}
	for _, m := range cluster.Filter(q.Voters(), ailing) {
		lines = append(lines, q.about(m)...)
	}
	q.report(Finding{"QuorumLost", Critical, fmt.Sprintf("etcd has lost its quorum: %d of %d voters serve", len(q.HealthyVoters()), len(q.Voters())), lines,
		"Without a majority etcd takes no writes, and nothing can repair it through the API.",
		"Bring the members back if you can, which loses nothing. Only if they are gone for good and `oc get nodes` gets no answer, " +
			"run quorum-restore.sh on the survivor, or cluster-restore.sh with a backup."})
}

// bootstrapPatience outlasts the installer's own timeout.
const bootstrapPatience = time.Hour

func (q *inquiry) leftoverBootstrap() {
	m, ok := q.BootstrapMember()
	if !ok {
		return
	}
	running := condition(q.e, names.RunningInCluster)
	if !ailing(m) && (running.Status != "True" || q.age(running.LastTransitionTime.Time) < bootstrapPatience) {
		q.report(Finding{Kind: "Installing", Severity: Note, Summary: "The install is under way, and the bootstrap member still votes"})
		return
	}
	q.report(Finding{"BootstrapLeftOver", q.explain(m), fmt.Sprintf("The bootstrap member at %s still votes", m.Address),
		slices.Concat(q.quote("BootstrapTeardownDegraded"), q.about(m)),
		"The installer never reported bootstrap complete, so its temporary member was not removed. It raises the quorum, and holds back drains and rollouts.",
		"Once the bootstrap host is no longer needed: oc create configmap bootstrap -n kube-system --from-literal=status=complete --dry-run=client -o yaml | oc apply -f -"})
}

func (q *inquiry) vacant() []cluster.Node {
	return cluster.Filter(q.Hosts(), func(n cluster.Node) bool { _, ok := q.MemberOn(n); return !ok })
}

func (q *inquiry) deletedMasters() {
	if q.e.Account == nil && !q.e.Listed[evidence.Nodes] && !q.e.Listed[evidence.OperandPods] {
		return
	}
	for _, m := range q.Voters() {
		n, hasNode := q.NodeOf(m)
		machine, _ := q.MachineOf(m)
		var why string
		switch {
		case m.Bootstrap:
		// A file may be missing. Only our operator's record shows that a member which serves has no Node.
		case q.e.Account == nil && !ailing(m):
		case !hasNode && q.e.Account == nil && q.nodeStatus(q.NameOf(m)).NodeName != "":
		case !hasNode:
			why = "its Node is gone"
		case !ailing(m):
		case machine.Deleting:
			why = "its Machine is being deleted"
		case q.e.Account == nil && m.Address.IsValid() && len(n.Addresses) > 0 && !slices.Contains(n.Addresses, m.Address):
			why = "the Node of that name has another address now"
		}
		if why == "" {
			continue
		}
		lines := append([]string{fmt.Sprintf("Member %s at %s is listed, and %s", m.ID, m.Address, why)}, q.about(m)...)
		fix := "Add a control plane node, or start the machine if it is only stopped. The operator then replaces the member by itself."
		for _, n := range q.vacant() {
			lines = append(lines, "Node "+n.Name+" has no member")
			fix = "The operator replaces the member by itself. If this lasts, clear what the evidence says it waits for."
		}
		q.report(Finding{"MasterDeleted", q.explain(m), fmt.Sprintf("%s is still a member, but %s", q.NameOf(m), why), lines,
			"A master was destroyed or deleted, and etcd still counts its member. While that is down, etcd refuses a fourth member beside three.",
			q.fix(fix, fmt.Sprintf("If that machine is gone for good, and %s, run `etcdctl member remove %s` there. The new master can then join.", checkOthers, m.ID))})
	}
}

func (q *inquiry) lostData() {
	for _, m := range cluster.Filter(q.Voters(), ailing) {
		n, _ := q.NodeOf(m)
		if q.explained[m.ID] || !n.Report.Blank() {
			continue
		}
		q.report(Finding{"MemberDataLost", q.explain(m), q.NameOf(m) + " has lost its data, or it is damaged or stale", q.about(m),
			"A member cannot resume without its log. It has to leave, and join again under a new ID.",
			"The operator rebuilds it while a quorum serves, unless data-repair is paused or this node was rebuilt within the hour."})
	}
}

func (q *inquiry) downMembers() {
	for _, m := range cluster.Filter(q.Voters(), ailing) {
		if q.explained[m.ID] || q.found("QuorumLost") || q.outOfReach() {
			continue
		}
		n, _ := q.NodeOf(m)
		if q.planned(m) {
			q.report(Finding{Kind: "Maintenance", Severity: Note, Summary: q.NameOf(m) + " is away for planned work", Evidence: q.about(m)})
			continue
		}
		summary, cause := fmt.Sprintf("%s is down", q.NameOf(m)), "Its etcd does not answer, although its Node is Ready or was a moment ago."
		if m.Health == cluster.Slow {
			summary, cause = q.NameOf(m)+" does not keep up", "It is in touch with the others but does not serve: its disk, CPU or network is too slow, or it is catching up."
		} else if !n.Ready {
			cause = "Its machine is off, or cut off from the network."
		}
		kind, severity := Kind("MemberDown"), q.explain(m)
		if severity == Critical {
			kind, summary = "QuorumFragile", summary+", and one more failure would stop etcd"
		}
		q.report(Finding{kind, severity, summary, q.about(m), cause,
			"Restart no other master, and bring this one back. Its log says more: " + fmt.Sprintf("`oc logs -n %s etcd-%s -c etcd`. ", names.Namespace, arg(n.Name)) +
				"If its machine is lost for good, " + q.fix(fmt.Sprintf("add a control plane node and run `oc delete node %s`.", arg(n.Name)),
				`follow OpenShift's procedure "Replacing an unhealthy etcd member".`)})
	}
}

func (q *inquiry) vacantNodes() {
	progress := condition(q.e, "EtcdMembersProgressing")
	overdue := progress.Status == "True" && q.age(progress.LastTransitionTime.Time) >= q.Grace.Degraded
	if len(q.vacant()) == 0 || len(q.explained) > 0 || len(q.Learners()) > 0 || !overdue && !q.holds("ClusterMemberControllerDegraded") {
		return
	}
	var nodes []string
	for _, n := range q.vacant() {
		nodes = append(nodes, n.Name)
	}
	kind := Kind("NodeNotJoined")
	if condition(q.e, "ClusterMemberControllerDegraded").Reason == "LearnerBackoff" {
		kind = "LearnerStuck"
	}
	q.report(Finding{kind, Warning, "No member has joined on " + list(nodes), q.quote("ClusterMemberControllerDegraded", "EtcdMembersProgressing"),
		"The node has the control plane role, and its join is held back.", "Clear what the evidence names; the join then goes on by itself."})
}

func (q *inquiry) tooFewVoters() {
	_, installing := q.BootstrapMember()
	voters := len(q.Voters())
	if voters == 0 || voters > 2 || installing || q.Topology == cluster.SingleReplica || q.Topology == cluster.DualReplica || len(q.explained) > 0 || q.Spare() < 0 && q.quorum() != QuorumHeld {
		return
	}
	// Members that are counted from their pods may be too few.
	if q.e.Account == nil && !slices.ContainsFunc(q.Members, func(m cluster.Member) bool { return realID(m.ID) }) && !q.e.Listed[evidence.OperandPods] {
		return
	}
	if q.hidden.newcomers {
		q.report(Finding{"QuorumFragile", Warning, "etcd has only two voters, so any failure would stop it", nil,
			"A master has left, or has not joined yet.", "Restart no master. `oc etcd diagnose` says whether a third is on its way."})
		return
	}
	if len(q.Learners())+len(q.vacant()) > 0 {
		q.report(Finding{"QuorumFragile", Warning, fmt.Sprintf("etcd has only %d voter(s) until the other masters have joined", voters),
			append(q.quote("EtcdMembersProgressing"), fmt.Sprintf("There are %d control plane nodes and %d learner(s)", len(q.Nodes), len(q.Learners()))),
			"Masters join one at a time, after a restore or a replacement.", "Restart no master until they have. The operator lets them in by itself."})
		return
	}
	q.report(Finding{"QuorumFragile", Critical, fmt.Sprintf("etcd has only %d voter(s), so any failure would stop it", voters),
		append(q.quote("EtcdMembersProgressing"), fmt.Sprintf("The topology is %s, with %d control plane node(s)", q.Topology, len(q.Nodes))),
		"A member has left, and none has taken its place yet.", "Add a control plane node, or let a retired one back in. Until then restart no master."})
}

func (q *inquiry) guardCount() {
	voters := q.Voters()
	_, installing := q.BootstrapMember()
	if !q.Guarded() || len(voters) < 3 || installing || len(q.HealthyVoters()) < len(q.Members) || q.Turn != nil || q.holds("EtcdMembersProgressing") {
		return
	}
	var lines []string
	for _, pod := range pods(q.e, isGuard) {
		n, ok := q.Node(pod.Spec.NodeName)
		_, hasMember := q.MemberOn(n)
		// A guard with no node may be that of a drained master, waiting for it.
		surplus := pod.Spec.NodeName == "" && len(q.Guards) > len(voters) || pod.Spec.NodeName != "" && (!ok || !hasMember)
		if surplus && pod.DeletionTimestamp == nil {
			lines = append(lines, fmt.Sprintf("Guard pod %s is %s, and has no member to guard", pod.Name, cmp.Or(pod.Status.Phase, "Pending")))
		}
	}
	summary := fmt.Sprintf("There are %d guards for %d voters", len(q.Guards), len(voters))
	if b := q.Budget; b != nil && b.MinAvailable != q.MinAvailable() && (len(lines) > 0 || b.MinAvailable >= len(voters) || b.MinAvailable < cluster.Quorum(len(voters))) {
		lines = append(lines, fmt.Sprintf("The disruption budget keeps %d guards, where %d voters call for %d", b.MinAvailable, len(voters), q.MinAvailable()))
		if summary = "The guards' budget would let drains take the quorum"; b.MinAvailable >= len(voters) {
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
