package diagnose

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

func (q *inquiry) fullDisks() {
	for _, n := range q.Nodes {
		if n.Report == nil || n.Report.Reason != reason.DiskFull {
			continue
		}
		severity := Warning
		if m, ok := q.MemberOn(n); ok {
			severity = q.explain(m)
		}
		q.report(Finding{"DiskFull", severity, "The disk under etcd on " + n.Name + " is full", []string{n.Name + " says: " + n.Report.Waiting},
			"etcd exits when it cannot write, and a new member would have no room either.",
			"Free some space on that disk, or enlarge it. The member then starts by itself."})
	}
}

// divergedData comes before the rules that advise replacing a member, since this one may be the only one that is right.
func (q *inquiry) divergedData() {
	for _, m := range q.suspects() {
		var lines []string
		if n, _ := q.NodeOf(m); n.Report != nil {
			if notice, found := reason.Find(n.Report.Notices, reason.DataDiverged); found {
				lines = append(lines, n.Name+" says: "+notice.Message)
			}
		}
		if line := q.lastLogged(m, evidence.Diverged, recent); line != "" {
			lines = append(lines, line)
		}
		if len(lines) > 0 {
			q.explain(m)
			lines = slices.Concat(lines, q.quote("EtcdHostsDegraded"), q.about(m))
			q.report(Finding{"DataDiverged", Critical, "The data of " + q.NameOf(m) + " differs from that of its peers", lines,
				"Either its data is corrupt, or the others were put back to an older copy, and only this member has the writes since.",
				"Keep its data: copy /var/lib/etcd/member on that node elsewhere. Then find out whether the other masters' disks were reverted. " +
					"If so, that copy's snap/db can be restored with cluster-restore.sh --skip-hash-check, which loses what they have written since."})
		}
	}
}
