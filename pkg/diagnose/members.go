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

const replaceByHand = "Follow OpenShift's procedure \"Replacing an unhealthy etcd member\"."

func ailing(m cluster.Member) bool { return m.Health != cluster.Healthy && m.Health != cluster.Unknown }

func (q *inquiry) lostQuorum() {
	if q.quorum() != QuorumLost {
		return
	}
	var lines []string
	if q.e.Account != nil && !q.e.Account.View.Listed {
		lines = append(lines, "The operator reached no quorum: "+q.e.Account.View.ListError)
	}
	for _, m := range cluster.Filter(q.Voters(), ailing) {
		lines = append(lines, q.about(m)...)
	}
	q.report(Finding{"QuorumLost", Critical, fmt.Sprintf("etcd has lost its quorum: %d of %d voters serve", len(q.HealthyVoters()), len(q.Voters())), lines,
		"Without a majority etcd takes no writes, and nothing can repair it through the API.",
		"Bring the machines back if you can, which loses nothing. Otherwise run quorum-restore.sh on the survivor, or cluster-restore.sh with a backup."})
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
			q.fix(fix, fmt.Sprintf("Run `etcdctl member remove %s` in a healthy etcd pod, and the new master can join. %s", m.ID, replaceByHand))})
	}
}

func (q *inquiry) lostData() {
	for _, m := range cluster.Filter(q.Voters(), ailing) {
		n, _ := q.NodeOf(m)
		logged := q.lastLogged(m, evidence.LostData, 15*time.Minute)
		if q.explained[m.ID] || !n.Report.Blank() && logged == "" {
			continue
		}
		q.report(Finding{"MemberDataLost", q.explain(m), q.NameOf(m) + " has lost its data, or it is damaged or stale", append(q.about(m), logged),
			"A member cannot resume without its log. It has to leave, and join again under a new ID.",
			q.fix("The operator rebuilds it while a quorum serves, unless data-repair is paused or this node was rebuilt within the hour.", replaceByHand)})
	}
}

func (q *inquiry) stuckLearners() {
	for _, m := range q.Learners() {
		began := m.Since
		if node := q.e.Nodes[q.NameOf(m)]; began.IsZero() && node != nil {
			began = node.CreationTimestamp.Time
		}
		patience := q.Grace.Learner
		if m.Health == cluster.Unseen && q.e.Account != nil {
			patience = 3 * q.Grace.Down
		}
		if q.age(began) < patience {
			continue
		}
		state := "has not been promoted"
		if !m.Started() {
			state = "has never started"
		}
		q.report(Finding{"LearnerStuck", q.explain(m), fmt.Sprintf("Learner %s %s", q.NameOf(m), state), q.about(m),
			"A new member was added and has not caught up. No other node can join while it holds the learner's place.",
			q.fix(fmt.Sprintf("Check the node, and `oc logs -n %s etcd-%s -c etcd`. If the machine is lost, delete its Node. The operator gives up a learner after %s without progress.",
				names.Namespace, arg(q.NameOf(m)), q.Grace.Learner),
				fmt.Sprintf("Repair its node, or run `etcdctl member remove %s` in a healthy etcd pod.", m.ID))})
	}
}

func (q *inquiry) downMembers() {
	for _, m := range cluster.Filter(q.Voters(), ailing) {
		if q.explained[m.ID] || q.found("QuorumLost") {
			continue
		}
		n, _ := q.NodeOf(m)
		ours := q.Turn != nil && q.Turn.Member == m.ID && q.age(q.Turn.Since) < 2*time.Minute || q.StorageOf(m).Defragmenting
		if rebooting := n.Cordoned && q.age(m.Since) < q.Grace.Degraded; ours || rebooting {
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
			"Restart no other master. Bring this one back. If its machine is lost: " + q.fix(fmt.Sprintf("add a control plane node and run `oc delete node %s`. "+
				"If only its etcd is broken: `oc etcd replace-member %[1]s`.", arg(n.Name)), replaceByHand)})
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
	if voters == 0 || voters > 2 || installing || q.Topology == cluster.SingleReplica || q.Topology == cluster.DualReplica || len(q.explained) > 0 || q.found("QuorumLost") {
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
