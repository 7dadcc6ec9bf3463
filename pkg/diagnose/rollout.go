package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
)

const progressing = "NodeInstallerProgressing"

func (q *inquiry) v2Data() {
	var lines []string
	severity := Warning
	for _, m := range q.Members {
		if n, _ := q.NodeOf(m); n.Report != nil && n.Report.V2Data != "" {
			lines = append(lines, n.Name+" holds "+n.Report.V2Data)
		}
		if line := q.lastLogged(m, evidence.V2Content, recent); line != "" {
			lines = append(lines, line)
			if q.explain(m) == Critical {
				severity = Critical
			}
		}
	}
	if len(lines) > 0 || q.causedBy("EtcdUpgradeDegraded", account.Cause{Check: cluster.CheckV2}, "=v2-data") {
		q.report(Finding{"MigrationUnfinished", severity, "etcd still holds v2 data, on which etcd 3.6 does not start",
			append(lines, q.quote("EtcdUpgradeDegraded", "NodeInstallerDegraded")...),
			"The data was never migrated from etcd's v2 store to v3, or its migration broke off.",
			"Plan an outage, and find the leader with `etcdctl endpoint status --cluster`, since another member may lack the last writes. " +
				"Stop the clients and then every member, the leader last. " +
				"There, run `cluster-etcd-operator migrate --data-dir /var/lib/etcd --output-dir DIR` from Quorate's image, " +
				"and restore the result with cluster-restore.sh. " +
				"That works on one master as on three, leaves the old data untouched, and can be run again."})
	}
}

func (q *inquiry) failedRollout() {
	if q.quoted["NodeInstallerDegraded"] {
		return
	}
	lines, severity := q.quote("NodeInstallerDegraded"), Warning
	// The nodes' own reports stand in for that condition.
	for _, n := range q.Nodes {
		if q.hidden.conditions && q.failedLatest(n) && n.Revision() < q.Latest {
			lines = append(lines, n.Name+" says: "+n.Failure.Reason)
		}
	}
	for _, m := range cluster.Filter(q.Members, ailing) {
		if !q.explained[m.ID] && q.brokenByLatest(m) {
			severity = q.explain(m)
			lines = append(lines, q.about(m)...)
		}
	}
	if len(lines) > 0 {
		q.report(Finding{"RolloutFailed", severity, fmt.Sprintf("Revision %d failed to roll out", q.Latest), append(lines, q.quote(progressing)...),
			"Its installer failed, or etcd exits under its settings or image.",
			"Undo or correct the last change to etcd/cluster, the TLS profile or the release. The next revision then rolls out."})
	}
}

// brokenByLatest reports whether a member fails under the latest revision.
func (q *inquiry) brokenByLatest(m cluster.Member) bool {
	n, _ := q.NodeOf(m)
	if q.e.Account != nil {
		return q.failedLatest(n)
	}
	// cluster-etcd-operator leaves a member in a crash loop on the new revision.
	pod := memberPod(q.e, n.Name)
	crashes := pod != nil && slices.ContainsFunc(pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
		return c.Name == "etcd" && c.RestartCount >= 3
	})
	return crashes && n.Revision() == q.Latest && len(q.behind()) > 0
}

func (q *inquiry) failedLatest(n cluster.Node) bool {
	return n.Failure != nil && n.Failure.Revision == q.Latest
}

// behind words the members that lack the latest revision.
func (q *inquiry) behind() (lines []string) {
	for _, n := range q.Nodes {
		if _, isMember := q.MemberOn(n); isMember && n.Revision() > 0 && n.Revision() < q.Latest {
			lines = append(lines, fmt.Sprintf("%s runs revision %d, not %d", n.Name, n.Revision(), q.Latest))
		}
	}
	return lines
}

// stalled says why a rollout does not go on, or returns "" if it may be moving.
func (q *inquiry) stalled() string {
	c := condition(q.e, progressing)
	moved := c.LastTransitionTime.Time
	for _, pod := range pods(q.e, evidence.IsMember) {
		if pod.CreationTimestamp.After(moved) {
			moved = pod.CreationTimestamp.Time
		}
	}
	switch {
	case operatorDown(q.e):
		return "The operator is not running"
	case q.unmanaged():
		return "The operator is Unmanaged"
	case q.Paused.Has(cluster.PauseRollout):
		return q.Paused.Holds(cluster.PauseRollout).Message
	case q.hidden.restarts:
		return ""
	// cluster-etcd-operator takes minutes for each node.
	case q.e.Account != nil && q.age(moved) >= q.Grace.Degraded || q.age(moved) >= 20*time.Minute:
		return "No member has been restarted" + cmp.Or(strings.TrimPrefix(since(moved), ","), " lately")
	}
	return ""
}

func (q *inquiry) versionSkew() {
	var newest cluster.Version
	newer := func(a, b cluster.Version) bool { return cmp.Or(a.Minor-b.Minor, a.Patch-b.Patch) > 0 }
	for _, m := range q.Members {
		if !m.Bootstrap && newer(m.Version, newest) {
			newest = m.Version
		}
	}
	var left, lines []string
	for _, m := range q.Members {
		if !m.Bootstrap && m.Version.Known() && newer(newest, m.Version) {
			name := q.NameOf(m)
			if m.Leader {
				name = "the leader " + name
			}
			left = append(left, name)
			lines = append(lines, fmt.Sprintf("%s runs etcd %s, and others run %s", q.NameOf(m), m.Version, newest))
		}
	}
	if why := q.stalled(); len(left) > 0 && why != "" && !q.found("RolloutFailed") {
		q.report(Finding{"VersionSkew", Warning, "An upgrade has left " + list(left) + " on an older etcd",
			slices.Concat(lines, q.behind(), []string{why}, q.quote(progressing)),
			"The upgrade broke off before every member had restarted. The cluster version stays at the oldest member's.",
			q.fix("The operator resumes by itself once it runs and nothing in the evidence holds it back.", redeploy)})
	}
}

const redeploy = "Once every member is healthy, change spec.forceRedeploymentReason of etcd/cluster."

func (q *inquiry) stuckRollout() {
	behind, why := q.behind(), q.stalled()
	if len(behind) == 0 || why == "" || q.found("RolloutFailed") || q.found("VersionSkew") || q.found("MigrationUnfinished") {
		return
	}
	q.report(Finding{"RolloutStuck", Warning, fmt.Sprintf("The rollout of revision %d is not moving", q.Latest),
		slices.Concat(q.quote(progressing, "InstallerPodPendingDegraded", "InstallerPodContainerWaitingDegraded", "InstallerPodNetworkingDegraded",
			"MissingStaticPodControllerDegraded"), []string{why}, behind),
		"Members restart one at a time, and only while all others serve and no other master is drained.",
		q.fix("Clear what the evidence names; the rollout then goes on by itself.", "Clear what the evidence names. "+redeploy)})
}
