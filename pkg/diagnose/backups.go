package diagnose

import (
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func (q *inquiry) backups() (all cluster.Backups) {
	for _, n := range q.Nodes {
		if n.Report != nil {
			all = all.Merge(n.Report.Backups)
		}
	}
	return all
}

// archived says whether a store keeps up, or else its newest moment. An operator that is down has no news of either.
func (q *inquiry) archived() (current bool, newest time.Time) {
	for _, n := range q.Nodes {
		if n.Report != nil && n.Report.Archive != nil && n.Report.Archive.Uploads && !operatorDown(q.e) {
			return n.Report.Archive.Behind.IsZero() && n.Report.Archive.Fault.Code == "", n.Report.Archive.Behind
		}
	}
	return false, time.Time{}
}

func (q *inquiry) failedBackup() {
	all := q.backups()
	if all.Failing() {
		q.report(Finding{"BackupFailed", Warning, "The last backup failed", []string{cluster.Clock(all.Failed) + ": " + all.Error},
			"A restore would go back further than planned.", "Correct what the evidence names, and run `oc etcd backup`."})
	}
}

// noBackup needs every node's word, since any one may hold the backup.
func (q *inquiry) noBackup() {
	current, newest := q.archived()
	silent := slices.ContainsFunc(q.Nodes, func(n cluster.Node) bool { return n.Report == nil })
	if len(q.Nodes) > 0 && !silent && !operatorDown(q.e) && !current && newest.IsZero() && q.backups().Succeeded.IsZero() {
		q.report(Finding{Kind: "NoBackup", Severity: Note, Summary: "No master knows of a backup; run `oc etcd archive enable` or `oc etcd backup`"})
	}
}
