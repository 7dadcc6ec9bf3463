package diagnose

import (
	"fmt"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/names"
)

func ailing(m cluster.Member) bool { return m.Health != cluster.Healthy && m.Health != cluster.Unknown }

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
		why := q.departure(m)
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
			q.fix(fix, fmt.Sprintf("If that machine is gone for good, and %s, run `etcdctl member remove %s` there. The new master can then join.",
				checkOthers, m.ID))})
	}
}

// departure says how a member's master has gone, or returns "".
func (q *inquiry) departure(m cluster.Member) string {
	n, hasNode := q.NodeOf(m)
	machine, _ := q.MachineOf(m)
	unrecorded := q.e.Account == nil
	// A file may be missing. Only our operator's record shows that a member which serves has no Node.
	mayLackFile := unrecorded && (!ailing(m) || q.nodeStatus(q.NameOf(m)).NodeName != "")
	switch {
	case m.Bootstrap, !hasNode && mayLackFile:
		return ""
	case !hasNode:
		return "its Node is gone"
	case !ailing(m):
		return ""
	case machine.Deleting:
		return "its Machine is being deleted"
	case unrecorded && m.Address.IsValid() && len(n.Addresses) > 0 && !slices.Contains(n.Addresses, m.Address):
		return "the Node of that name has another address now"
	}
	return ""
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
		summary := q.NameOf(m) + " is down"
		cause := "Its etcd does not answer, although its Node is Ready or was a moment ago."
		if m.Health == cluster.Slow {
			summary = q.NameOf(m) + " does not keep up"
			cause = "It is in touch with the others but does not serve: its disk, CPU or network is too slow, or it is catching up."
		} else if !n.Ready {
			cause = "Its machine is off, or cut off from the network."
		}
		kind, severity := Kind("MemberDown"), q.explain(m)
		if severity == Critical {
			kind, summary = "QuorumFragile", summary+", and one more failure would stop etcd"
		}
		q.report(Finding{kind, severity, summary, q.about(m), cause,
			"Restart no other master, and bring this one back. Its log says more: " + logsCommand(n.Name) + ". " +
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
