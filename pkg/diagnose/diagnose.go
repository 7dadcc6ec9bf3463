// Package diagnose names what is wrong with an etcd cluster. It is a pure function
// of the evidence, so it says the same of a live cluster and of its must-gather.
package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
)

// Severity is how soon a finding needs the admin.
type Severity string

// The severities. A note needs no action.
const (
	Critical Severity = "critical"
	Warning  Severity = "warning"
	Note     Severity = "note"
)

// Kind names a kind of finding for scripts.
type Kind string

// Finding is one thing that is wrong.
type Finding struct {
	Kind     Kind     `json:"kind"`
	Severity Severity `json:"severity"`
	Summary  string   `json:"summary"`
	Evidence []string `json:"evidence,omitempty"`
	Cause    string   `json:"cause,omitempty"`
	Fix      string   `json:"fix,omitempty"`
}

// Outcome sums up a diagnosis.
type Outcome string

// The outcomes.
const (
	Fine         Outcome = "fine"
	NeedsAction  Outcome = "needs-action"
	Inconclusive Outcome = "inconclusive"
)

// Diagnosis is safe to print: its text holds no control character.
type Diagnosis struct {
	Outcome  Outcome   `json:"outcome"`
	Findings []Finding `json:"findings"`
	Status   Status    `json:"status"`
	Timeline []Moment  `json:"timeline"`
}

// inquiry is the state of one diagnosis.
type inquiry struct {
	cluster.View
	e        *evidence.Evidence
	hidden   blindSpots
	findings []Finding
	// A member or condition that one finding explains is no finding of its own.
	explained map[cluster.ID]bool
	quoted    map[string]bool
}

// rules run causes before their symptoms.
var rules = []func(*inquiry){
	(*inquiry).expiredCertificates,
	(*inquiry).splitBrain,
	(*inquiry).corruption,
	(*inquiry).noSpace,
	(*inquiry).fullDisks,
	(*inquiry).overfullLearners,
	(*inquiry).divergedData,
	(*inquiry).unevenRevisions,
	(*inquiry).leftoverBootstrap,
	(*inquiry).deletedMasters,
	(*inquiry).v2Data,
	(*inquiry).exits,
	(*inquiry).lostData,
	(*inquiry).failedRollout,
	(*inquiry).unknownExits,
	(*inquiry).lostQuorum,
	(*inquiry).stuckLearners,
	(*inquiry).versionSkew,
	(*inquiry).guardCount,
	(*inquiry).uncoveredAddresses,
	(*inquiry).cutLinks,
	(*inquiry).slowDisks,
	(*inquiry).lostPeers,
	(*inquiry).loneLog,
	(*inquiry).downMembers,
	(*inquiry).reportedMembers,
	(*inquiry).silentKubelets,
	(*inquiry).stuckRollout,
	(*inquiry).vacantNodes,
	(*inquiry).tooFewVoters,
	(*inquiry).expiringCertificates,
	(*inquiry).leaderChurn,
	(*inquiry).stoppedOperator,
	(*inquiry).nearQuota,
	(*inquiry).failedBackup,
	(*inquiry).otherConditions,
	(*inquiry).notes,
	(*inquiry).noBackup,
}

// Diagnose lists the findings, worst first.
func Diagnose(e *evidence.Evidence) Diagnosis {
	e = credible(e)
	q := &inquiry{
		View: viewOf(e), e: e, hidden: blindSpotsOf(e),
		findings: []Finding{}, explained: map[cluster.ID]bool{}, quoted: map[string]bool{},
	}
	for _, rule := range rules {
		rule(q)
	}
	order := []Severity{Critical, Warning, Note}
	slices.SortStableFunc(q.findings, func(a, b Finding) int { return slices.Index(order, a.Severity) - slices.Index(order, b.Severity) })
	d := Diagnosis{Outcome: Fine, Findings: q.findings, Status: q.status(), Timeline: q.timeline()}
	if len(q.findings) > 0 && q.findings[0].Severity != Note {
		d.Outcome = NeedsAction
	} else if q.inDoubt() {
		d.Outcome = Inconclusive
	}
	return d
}

// inDoubt is true if a fault could have gone unseen.
func (q *inquiry) inDoubt() bool {
	unknown := slices.ContainsFunc(q.Voters(), func(m cluster.Member) bool { return m.Health == cluster.Unknown })
	return unknown || q.e.Damaged || q.quorum() == QuorumUnknown || !counted(q.e) || q.unplaced()
}

const maxEvidence = 12

func (q *inquiry) report(f Finding) {
	var lines []string
	for _, line := range f.Evidence {
		if line = Plain(line); line != "" && !slices.Contains(lines, line) && len(lines) < maxEvidence {
			lines = append(lines, line)
		}
	}
	f.Summary, f.Evidence, f.Cause, f.Fix = Plain(f.Summary), lines, Plain(f.Cause), Plain(f.Fix)
	q.findings = append(q.findings, f)
}

func (q *inquiry) found(kind Kind) bool {
	return slices.ContainsFunc(q.findings, func(f Finding) bool { return f.Kind == kind })
}

// fix picks the advice for this cluster's operator.
func (q *inquiry) fix(ours, theirs string) string {
	if q.e.Account != nil {
		return ours
	}
	return theirs
}

// explain claims a member's trouble, and rates it by what its absence leaves.
func (q *inquiry) explain(m cluster.Member) Severity {
	q.explained[m.ID] = true
	if m.Health != cluster.Healthy && !m.Learner && q.Spare() <= 0 {
		return Critical
	}
	return Warning
}

// age is how long ago something was. What has no time counts as long ago.
func (q *inquiry) age(t time.Time) time.Duration { return q.Now.Sub(t) }

// about gathers what is known of a member that does not serve, and the conditions that its absence sets.
func (q *inquiry) about(m cluster.Member) []string {
	lines := []string{q.ailment(m)}
	if n, ok := q.NodeOf(m); ok && !n.Ready {
		lines = append(lines, "Node "+n.Name+" is not Ready")
	}
	if pod := memberPod(q.e, q.NameOf(m)); pod != nil {
		for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
			if w := c.State.Waiting; w != nil {
				lines = append(lines, fmt.Sprintf("Container %s of %s waits after %d restarts: %s %s",
					c.Name, pod.Name, c.RestartCount, w.Reason, w.Message))
			}
		}
	}
	return append(lines, q.quote(absenceConditions...)...)
}

var absenceConditions = []string{
	"EtcdMembersDegraded", "ClusterMemberRemovalControllerDegraded", "ClusterMemberControllerDegraded", "EtcdMembersProgressing",
	"NodeControllerDegraded", "StaticPodsDegraded", "GuardControllerDegraded", "EtcdEndpointsDegraded", "DefragControllerDegraded",
}

func (q *inquiry) ailment(m cluster.Member) string {
	if m.Health == cluster.Healthy {
		return q.NameOf(m) + " serves"
	}
	// An exit is a finding's whole text, and no evidence for it.
	if !q.waits(m) && m.Health != cluster.Unknown && (m.Since.IsZero() || q.reportedExit(m).Code != "") {
		return fmt.Sprintf("%s is %s%s", q.NameOf(m), m.Health, since(m.Since))
	}
	return q.Ailment(m)
}

// waits reports whether a member's launcher says why it has not started etcd.
func (q *inquiry) waits(m cluster.Member) bool {
	n, _ := q.NodeOf(m)
	return n.Report != nil && n.Report.Waiting != ""
}

// logged returns a member's lines of a kind, from the last period.
func (q *inquiry) logged(m cluster.Member, sign evidence.Sign, period time.Duration) []evidence.Line {
	lines := cluster.Filter(q.log(m).Signs[sign], func(l evidence.Line) bool { return q.age(l.At) <= period })
	slices.SortStableFunc(lines, func(a, b evidence.Line) int { return a.At.Compare(b.At) })
	return lines
}

// lastLogged quotes the last such line, or returns "".
func (q *inquiry) lastLogged(m cluster.Member, sign evidence.Sign, period time.Duration) string {
	lines := q.logged(m, sign, period)
	if len(lines) == 0 {
		return ""
	}
	return fmt.Sprintf("%s logged: %.600s", q.NameOf(m), lines[len(lines)-1].Text)
}

func (q *inquiry) nameOf(id cluster.ID) string {
	m, _ := q.Member(id)
	m.ID = id
	return q.NameOf(m)
}

func since(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return ", since " + cluster.Clock(t)
}

func list(items []string) string { return strings.Join(slices.Compact(items), ", ") }
