package diagnose

import (
	"fmt"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
)

// outOfReach is true on a node that reaches no quorum, and cannot see why.
func (q *inquiry) outOfReach() bool {
	return q.hidden.isolation && len(q.Voters()) > 0 && q.quorum() == QuorumUnknown
}

func (q *inquiry) lostQuorum() {
	// With expired certificates it reaches nobody, whatever they do.
	if q.outOfReach() && !q.found("CertificatesExpired") {
		var lines []string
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
	var lines []string
	for _, m := range cluster.Filter(q.Voters(), ailing) {
		lines = append(lines, q.about(m)...)
	}
	summary := fmt.Sprintf("etcd has lost its quorum: %d of %d voters serve", len(q.HealthyVoters()), len(q.Voters()))
	q.report(Finding{"QuorumLost", Critical, summary, lines,
		"Without a majority etcd takes no writes, and nothing can repair it through the API.",
		"Bring the members back if you can, which loses nothing. Only if they are gone for good and `oc get nodes` gets no answer, " +
			"run quorum-restore.sh on the survivor, or cluster-restore.sh with a backup."})
}

func (q *inquiry) tooFewVoters() {
	_, installing := q.BootstrapMember()
	voters := len(q.Voters())
	smallByDesign := q.Topology == cluster.SingleReplica || q.Topology == cluster.DualReplica
	noQuorum := q.Spare() < 0 && q.quorum() != QuorumHeld
	if voters == 0 || voters > 2 || installing || smallByDesign || noQuorum || len(q.explained) > 0 {
		return
	}
	// Members that are counted from their pods may be too few.
	identified := slices.ContainsFunc(q.Members, func(m cluster.Member) bool { return realID(m.ID) })
	if q.e.Account == nil && !identified && !q.e.Listed[evidence.OperandPods] {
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
