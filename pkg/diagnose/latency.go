package diagnose

import (
	"cmp"
	"fmt"
	"time"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
)

func (q *inquiry) slowDisks() {
	// etcd logs only syncs of over a second. One or two can be a passing stall.
	const several, reported = 3, "FSyncControllerDegraded"
	lines, severity := q.quote(reported), Warning
	var slow []string
	for _, m := range q.Members {
		count := len(q.logged(m, evidence.SlowSync, recent))
		if count >= several {
			lines = append(lines, fmt.Sprintf("%s had at least %d log syncs of over a second in the last %s", q.NameOf(m), count, recent),
				q.lastLogged(m, evidence.SlowSync, recent))
		}
		lag, measured := q.SlowDisk(m)
		if measured {
			lines = append(lines, fmt.Sprintf("%s takes %s for a log sync, and its peers %s",
				q.NameOf(m), lag.Own.Round(time.Millisecond), lag.Peers.Round(100*time.Microsecond)))
		}
		// A slow member can keep its own log from being collected.
		if count >= several || measured || q.causedBy(reported, account.Cause{Member: m.ID}, " "+q.NameOf(m)+" ") {
			slow = append(slow, q.NameOf(m))
			if m.Health != cluster.Unseen && q.explain(m) == Critical {
				severity, lines = Critical, append(lines, q.about(m)...)
			}
		}
	}
	if len(lines) > 0 {
		q.report(Finding{"SlowDisk", severity, "The disk is too slow for etcd on " + cmp.Or(list(slow), "a member"), lines,
			"etcd syncs its log for every write, and needs that within 10 ms. Slow syncs delay the API and cause elections.",
			"Give /var/lib/etcd a faster disk of its own, or stop what competes for it. Meanwhile spec.controlPlaneHardwareSpeed: Slower makes elections rarer."})
	}
}

func (q *inquiry) leaderChurn() {
	// A reboot of each master in turn causes three.
	const tooMany = 4
	var lines []string
	for _, e := range q.elections() {
		if !e.planned && q.age(e.at) <= recent {
			lines = append(lines, fmt.Sprintf("%s was elected at %s", e.leader, cluster.Clock(e.at)))
		}
	}
	if len(lines) >= tooMany {
		summary := fmt.Sprintf("etcd had %d unplanned elections in %s", len(lines), recent)
		q.report(Finding{"LeaderChurn", Warning, summary, lines[max(0, len(lines)-maxEvidence):],
			"Followers keep missing the leader's heartbeats, because of a slow disk, starved CPU or a lossy network. Writes stall in each election.",
			"Check disk latency, CPU and packet loss on the masters. spec.controlPlaneHardwareSpeed: Slower tolerates longer pauses."})
	}
}
