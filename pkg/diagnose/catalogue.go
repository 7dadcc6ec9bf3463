package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/causes"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// subjects are the members. A log alone stands for its member.
func (q *inquiry) subjects() []cluster.Member {
	members := q.Members
	if len(members) == 0 {
		for i, pod := range slices.Sorted(maps.Keys(q.e.Logs)) {
			members = append(members, cluster.Member{ID: cluster.ID(i + 1), Name: strings.TrimPrefix(pod, "etcd-")})
		}
	}
	return members
}

// suspects are those that are not known to serve, and that no finding explains.
func (q *inquiry) suspects() []cluster.Member {
	return cluster.Filter(q.subjects(), func(m cluster.Member) bool { return m.Health != cluster.Healthy && !q.explained[m.ID] && !q.planned(m) })
}

func (q *inquiry) log(m cluster.Member) *evidence.Log {
	return cmp.Or(logOf(q.e, memberPod(q.e, q.NameOf(m))), q.e.Logs["etcd-"+q.NameOf(m)], &evidence.Log{})
}

// lastWords are what a member logged as it ended, unless it has served since. The newest comes last.
func (q *inquiry) lastWords(m cluster.Member) []string {
	log := q.log(m)
	served, _ := log.Latest(evidence.Serving)
	var lines []causes.Line
	for _, line := range log.Signs[evidence.Grave] {
		if !line.At.Before(served.At) && log.Last.Sub(line.At) <= recent {
			lines = append(lines, causes.Line(line))
		}
	}
	slices.SortStableFunc(lines, func(a, b causes.Line) int { return a.At.Compare(b.At) })
	return causes.LastWords(lines, log.Ran)
}

// reportedExit is the agent's word on why etcd ended.
func (q *inquiry) reportedExit(m cluster.Member) reason.Reason {
	if n, _ := q.NodeOf(m); n.Report != nil && !operatorDown(q.e) {
		return n.Report.Exit
	}
	return reason.Reason{}
}

// kubeletsWords say why etcd's container, or one before it, does not run.
func kubeletsWords(pod *corev1.Pod) (words []string) {
	if pod == nil {
		return nil
	}
	for i, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		sidecar := i >= len(pod.Status.InitContainerStatuses) && c.Name != "etcd" && c.Name != "etcd-member"
		if sidecar || c.State.Waiting == nil {
			continue
		}
		words = append(words, fmt.Sprintf("container %s waits: %s %s", c.Name, c.State.Waiting.Reason, c.State.Waiting.Message))
		if ended := c.LastTerminationState.Terminated; ended != nil {
			words = append(words, fmt.Sprintf("container %s ended with status %d: %s", c.Name, ended.ExitCode, ended.Reason))
		}
	}
	return words
}

// exits names why a member's etcd ends, or else quotes it.
func (q *inquiry) exits() {
	for _, m := range q.suspects() {
		// A node of ours that has judged its own data knows better.
		if n, _ := q.NodeOf(m); n.Report.Blank() {
			continue
		}
		exit := q.reportedExit(m)
		words := append(kubeletsWords(memberPod(q.e, q.NameOf(m))), q.lastWords(m)...)
		if cause, ok := causes.Exits.Named(exit.Code); ok {
			q.blame(m, cause, q.NameOf(m)+": "+exit.Message)
		} else if cause, line, ok := causes.Exits.Match(words); ok {
			q.blame(m, cause, q.NameOf(m)+": "+line)
		}
	}
}

// unknownExits come after the rollout's rules, which may know more.
func (q *inquiry) unknownExits() {
	for _, m := range q.suspects() {
		last := q.reportedExit(m).Message
		if words := q.lastWords(m); len(words) > 0 {
			last = words[len(words)-1]
		}
		if last != "" {
			q.blame(m, causes.Unknown(last), q.NameOf(m)+": "+last)
		}
	}
}

func (q *inquiry) blame(m cluster.Member, cause causes.Cause, line string) {
	fix := q.fix(cause.Fix, cmp.Or(cause.Theirs, cause.Fix))
	if cause.Rebuild {
		fix = q.rebuild(m)
	}
	q.report(Finding{Kind(cause.Code), q.explain(m), q.NameOf(m) + " " + cause.Summary, append([]string{line}, q.about(m)...), cause.Why, fix})
}

const checkOthers = "`etcdctl endpoint health --cluster`, in another master's etcd pod, shows all other members healthy"

// rebuild advises what cannot be undone only if the others are seen to make a quorum, and with the check to make first.
func (q *inquiry) rebuild(m cluster.Member) string {
	seen := cluster.Filter(q.HealthyVoters(), func(other cluster.Member) bool { return other.ID != m.ID && q.seen(other) })
	switch {
	case q.Topology == cluster.SingleReplica && len(q.Members) == 1:
		return "Copy /var/lib/etcd elsewhere. If the disk is mounted and sound, there is no peer to copy from, " +
			"and cluster-restore.sh with a backup is the way back."
	case len(seen) < cluster.Quorum(len(q.Voters())):
		return "Change nothing yet, since its peers were not seen to serve. Check that " + checkOthers +
			", and run `oc etcd diagnose` on the cluster or a whole must-gather."
	}
	return "Restart no other master. If " + checkOthers + ", " +
		q.fix(fmt.Sprintf("run `oc etcd replace-member %s`, which keeps the old data aside.", arg(q.NameOf(m))),
			`follow OpenShift's procedure "Replacing an unhealthy etcd member" for this one.`)
}
