package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/causes"
)

var healthWords = map[cluster.Health]string{cluster.Healthy: "served again", cluster.Slow: "fell behind", cluster.Unseen: "stopped answering"}

func happened(at time.Time, track Track, bad bool, member, words string) Moment {
	return Moment{At: at, Track: track, Bad: bad, Member: member, Text: member + " " + words}
}

// memberMoments are elections, restarts and changes of health.
func (q *inquiry) memberMoments() (all []Moment) {
	for _, e := range q.elections() {
		words := "won an unplanned election"
		if e.planned {
			words = "took the lead"
		}
		all = append(all, happened(e.at, LeaderTrack, !e.planned, e.leader, words))
	}
	for _, pod := range pods(q.e, evidence.IsMember) {
		all = append(all, restartMoments(pod)...)
	}
	if q.e.Account != nil {
		for _, change := range q.e.Account.History {
			if words, known := healthWords[change.Health]; known && !change.Leads {
				all = append(all, happened(change.At, MemberTrack, change.Health != cluster.Healthy && !change.Planned, change.Member, words))
			}
		}
	}
	for _, m := range cluster.Filter(q.Members, ailing) {
		if words, known := healthWords[m.Health]; known && !q.planned(m) {
			all = append(all, happened(m.Since, MemberTrack, true, q.NameOf(m), words))
		}
	}
	return all
}

func restartMoments(pod *corev1.Pod) (all []Moment) {
	for _, c := range pod.Status.ContainerStatuses {
		if c.Name != "etcd" {
			continue
		}
		if ended := c.LastTerminationState.Terminated; ended != nil {
			words := fmt.Sprintf("exited with status %d (%d restarts)", ended.ExitCode, c.RestartCount)
			all = append(all, happened(ended.FinishedAt.Time, RestartTrack, true, pod.Spec.NodeName, words))
		}
		if running := c.State.Running; running != nil {
			words := "started, at pod revision " + pod.Labels["revision"]
			all = append(all, happened(running.StartedAt.Time, RestartTrack, false, pod.Spec.NodeName, words))
		}
	}
	return all
}

var signWords = []struct {
	sign  evidence.Sign
	words string
}{
	{evidence.SlowSync, "waited over a second for its disk"}, {evidence.Full, "found the database at its quota"},
	{evidence.Corrupted, "found that the members' data differ"}, {evidence.Grave, ""},
}

// loggedMoments are the first line of each spell of one kind of trouble in a member's log.
func (q *inquiry) loggedMoments() (all []Moment) {
	for _, m := range q.subjects() {
		for _, kind := range signWords {
			seen := map[string]time.Time{}
			for _, line := range q.logged(m, kind.sign, 24*time.Hour) {
				entry := causes.Read(line.Text)
				words := cmp.Or(kind.words, exitWords(entry))
				if words != "" && line.At.Sub(seen[words]) > oneIncident {
					moment := happened(line.At, MemberTrack, true, q.NameOf(m), words)
					moment.Detail = entry.Words
					all = append(all, moment)
				}
				seen[words] = line.At
			}
		}
	}
	return all
}

// exitWords are "" for a line that etcd outlives.
func exitWords(entry causes.Entry) string {
	if cause, _, known := causes.Exits.Match([]string{entry.Words}); known {
		return cause.Summary
	}
	if entry.Fatal {
		return "ended on an error"
	}
	return ""
}

// eventWords are by the reason of an event, ours or cluster-etcd-operator's. The others repeat an election or a condition.
var eventWords = map[string]Moment{
	"MemberRestarting":                  {Track: RestartTrack, Text: "The operator restarted a member"},
	"MemberAdded":                       {Track: MemberTrack, Text: "A new member began to join"},
	"MemberAddAsLearner":                {Track: MemberTrack, Text: "A new member began to join"},
	"MemberPromoted":                    {Track: MemberTrack, Text: "A new member got its vote"},
	"MemberPromote":                     {Track: MemberTrack, Text: "A new member got its vote"},
	"MemberRemoved":                     {Track: MemberTrack, Text: "A member was removed"},
	"MemberRemove":                      {Track: MemberTrack, Text: "A member was removed"},
	"ScaleDown":                         {Track: MemberTrack, Text: "A member was removed"},
	"MemberMoved":                       {Track: MemberTrack, Text: "A member got a new address"},
	"MasterNodeObserved":                {Track: MemberTrack, Text: "A master appeared"},
	"MasterNodeRemoved":                 {Track: MemberTrack, Text: "A master was deleted"},
	"DefragmentationFinished":           {Track: MemberTrack, Text: "A member's database was defragmented"},
	"DefragControllerDefragmentSuccess": {Track: MemberTrack, Text: "A member's database was defragmented"},
	"RevisionTriggered":                 {Track: RevisionTrack, Text: "etcd's settings changed"},
	"NodeCurrentRevisionChanged":        {Track: RevisionTrack, Text: "A member took the new settings"},
	"InstallerFailed":                   {Track: RevisionTrack, Text: "New settings failed on a member"},
	"InstallerPodFailed":                {Track: RevisionTrack, Text: "New settings failed on a member"},
	"SignerCreated":                     {Track: RevisionTrack, Text: "A new CA was made"},
}

func (q *inquiry) eventMoments() (all []Moment) {
	for _, event := range q.e.Events {
		moment, known := eventWords[event.Reason]
		// Most changes of status only reword a message.
		if event.Reason == "OperatorStatusChanged" && strings.Contains(event.Message, "Degraded changed from False to True") {
			moment, known = Moment{Track: ConditionTrack, Text: "The operator reported a fault", Bad: true}, true
		} else if event.Reason == "OperatorStatusChanged" && strings.Contains(event.Message, "Degraded changed from True to False") {
			moment, known = Moment{Track: ConditionTrack, Text: "The operator reported that the fault was over"}, true
		}
		if known {
			moment.At, moment.Member = evidence.EventTime(event), q.named(event.Message)
			moment.Detail = event.Reason + ": " + event.Message
			moment.Bad = moment.Bad || event.Type == "Warning"
			all = append(all, moment)
		}
	}
	return all
}

var conditionWords = map[string]string{
	"EtcdMembersDegraded": "a member does not serve", "EtcdMembersAvailable": "etcd does not serve", "NodeControllerDegraded": "a master is not ready",
	"StaticPodsDegraded": "a member's pod does not run", "StaticPodsAvailable": "no member's pod runs", "NodeInstallerDegraded": "new settings have failed",
	"FSyncControllerDegraded": "a disk is slow", "EtcdLinksDegraded": "two members cannot reach each other", "EtcdHostsDegraded": "a master has a fault",
	"GuardControllerDegraded": "a member is not guarded against drains", "ClusterMemberControllerDegraded": "a master cannot join",
	"ClusterMemberRemovalControllerDegraded": "a member that is down keeps its seat", "BootstrapTeardownDegraded": "the installer's member has not left",
	"EtcdCertSignerControllerDegraded": "certificates cannot be issued", "EtcdCertificateExpiryDegraded": "certificates are running out",
	"EtcdUpgradeDegraded": "the upgrade is held back", progressing: "new settings are rolling out", "EtcdMembersProgressing": "the members are changing",
}

func troubled(c operatorv1.OperatorCondition) bool {
	return strings.HasSuffix(c.Type, "Degraded") && c.Status == "True" || strings.HasSuffix(c.Type, "Available") && c.Status == "False"
}

func (q *inquiry) conditionMoments() (all []Moment) {
	for _, c := range q.conditions() {
		if bad := troubled(c); bad || strings.HasSuffix(c.Type, "Progressing") && c.Status == "True" {
			vaguely := "it has work under way"
			if bad {
				vaguely = "some of its work fails"
			}
			words := cmp.Or(conditionWords[c.Type], vaguely)
			all = append(all, Moment{
				At: c.LastTransitionTime.Time, Track: ConditionTrack, Bad: bad, Text: "The operator reported that " + words,
				Member: q.named(c.Message), Detail: fmt.Sprintf("%s became %s: %s", c.Type, c.Status, c.Message),
			})
		}
	}
	return all
}

// named is the member that a message speaks of, or "" unless that is exactly one. It only picks a lane.
func (q *inquiry) named(message string) string {
	words := strings.FieldsFunc(message, func(r rune) bool { return strings.ContainsRune(" \n\"',;:()/", r) })
	var found []string
	for _, m := range q.Members {
		name := q.NameOf(m)
		if slices.ContainsFunc(words, func(word string) bool {
			word = strings.TrimSuffix(word, ".")
			return word == name || word == "etcd-"+name
		}) {
			found = append(found, name)
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}
