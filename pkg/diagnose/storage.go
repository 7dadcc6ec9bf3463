package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
)

// recent is the stretch of the logs that counts as the present.
const recent = 15 * time.Minute

// alarm gives the evidence that one is raised, and the members that it names.
func (q *inquiry) alarm(alarm evidence.Alarm, sign evidence.Sign) (lines []string, accused []cluster.ID) {
	if q.e.Etcdctl.Alarms == nil && len(q.e.Etcdctl.Statuses) == 0 {
		return q.loggedAlarm(alarm, sign), nil
	}
	for _, raised := range q.e.Etcdctl.Alarms {
		if id := cluster.ID(raised.MemberID); raised.Alarm == alarm {
			lines = append(lines, fmt.Sprintf("etcd lists the alarm %s for %s", alarm, q.nameOf(id)))
			accused = append(accused, id)
		}
	}
	for _, s := range q.e.Etcdctl.Statuses {
		if text := strings.Join(s.Status.Errors, " "); len(accused) == 0 && strings.Contains(text, string(alarm)) {
			lines = append(lines, fmt.Sprintf("%s reports: %s", q.nameOf(cluster.ID(s.Status.Header.MemberID)), text))
		}
	}
	return lines, accused
}

// loggedAlarm is for when etcd was not asked.
func (q *inquiry) loggedAlarm(alarm evidence.Alarm, sign evidence.Sign) (lines []string) {
	// Alarms are the cluster's, so the newest word of any agent holds.
	var newest evidence.Line
	for _, pod := range slices.Sorted(maps.Keys(q.e.Logs)) {
		if line, ok := q.e.Logs[pod].Latest(evidence.Alarms); ok && !line.At.Before(newest.At) {
			newest = line
		}
	}
	if newest.Text != "" {
		if !strings.Contains(newest.Text, string(alarm)) {
			return nil
		}
		lines = append(lines, "An agent logged: "+newest.Text)
	}
	for _, m := range q.Members {
		if line := q.lastLogged(m, sign, 2*time.Minute); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func (q *inquiry) corruption() {
	lines, accused := q.alarm(evidence.Corrupt, evidence.Corrupted)
	if len(lines) == 0 {
		return
	}
	summary := "etcd has raised CORRUPT, and takes no writes"
	for _, id := range accused {
		if m, ok := q.Member(id); ok {
			q.explain(m)
			summary += "; it blames " + q.NameOf(m)
		}
	}
	automatic := q.fix("The nodes stop the members that differ from the majority and disarm the alarm, unless data-repair is paused. "+
		"The leader's etcd-agent logs how far they are. ", "")
	q.report(Finding{"Corrupt", Critical, summary, lines, "The members' data differ, through a failing disk or memory, or a bug in etcd.",
		automatic + q.mendByHand(accused) + "Only if no majority agrees, restore a backup."})
}

// mendByHand advises stopping a corrupt member only if the others are seen to make a quorum, and with the check to make first.
func (q *inquiry) mendByHand(accused []cluster.ID) string {
	left := len(cluster.Filter(q.Voters(), func(m cluster.Member) bool {
		// Under this alarm a sound member may refuse reads, and so look slow.
		runs := m.Health == cluster.Healthy || m.Health == cluster.Slow
		return runs && q.seen(m) && !slices.Contains(accused, m.ID)
	}))
	if len(accused) == 0 {
		left--
	}
	const compare = "`etcdctl endpoint hashkv --cluster`"
	if left < cluster.Quorum(len(q.Voters())) {
		return "Stop no member by hand, since the rest are not seen to make a quorum. Bring back any that is down, and compare all with " +
			compare + ": the alarm may blame the wrong side. "
	}
	return "If " + compare + " shows that all the others answer and agree, " + q.fix(
		"you can also run disable-etcd.sh on the one that differs, then `etcdctl member remove` and `etcdctl alarm disarm`. ",
		"stop the one that differs, run `etcdctl alarm disarm`, and replace that member. ")
}

func (q *inquiry) noSpace() {
	lines, _ := q.alarm(evidence.NoSpace, evidence.Full)
	if len(lines) == 0 {
		return
	}
	for _, m := range q.Members {
		lines = slices.Insert(lines, 1, q.lastLogged(m, evidence.Healing, 24*time.Hour))
	}
	lines = slices.Insert(lines, 1, q.filler())
	q.report(Finding{"NoSpace", Critical, "etcd has raised NOSPACE, and takes no writes", lines, "A member's database file has reached the quota.",
		q.fix("The nodes compact, defragment and disarm by themselves. If live data fills the quota, delete keys with etcdctl, "+
			"or run `etcd-quota.sh SIZE` on each control plane node in turn.",
			"In an etcd pod, run `etcdctl compact` at the present revision, `etcdctl defrag` on one member at a time, and `etcdctl alarm disarm`.")})
}

// filler names what fills the database, if that is known.
func (q *inquiry) filler() string {
	filler := q.e.Filler
	for _, n := range q.Nodes {
		if n.Report != nil && n.Report.Archive != nil {
			filler = cmp.Or(filler, n.Report.Archive.Pressing)
		}
	}
	if filler.Kind == "" {
		return ""
	}
	return filler.String() + "; see `oc etcd top`"
}

// storage prefers etcd's own answer to the operator's last record.
func (q *inquiry) storage(m cluster.Member) cluster.Storage {
	storage := q.StorageOf(m)
	for _, s := range q.e.Etcdctl.Statuses {
		if cluster.ID(s.Status.Header.MemberID) == m.ID {
			storage.Size, storage.InUse, storage.Quota = s.Status.DBSize, s.Status.DBSizeInUse, cmp.Or(storage.Quota, s.Status.DBSizeQuota)
		}
	}
	return storage
}

// quota is the member's own, or else what is configured.
func (q *inquiry) quota(m cluster.Member) int64 {
	const openShiftsQuota = 8 << 30
	var configured int64
	if q.e.Etcd != nil {
		configured = int64(q.e.Etcd.Spec.BackendQuotaGiB) << 30
	}
	return cmp.Or(q.storage(m).Quota, configured, openShiftsQuota)
}

func (q *inquiry) usage(m cluster.Member) string {
	s := q.storage(m)
	return fmt.Sprintf("The database of %s takes %s of %s, with %s in use",
		q.NameOf(m), cluster.Bytes(s.Size), cluster.Bytes(q.quota(m)), cluster.Bytes(s.InUse))
}

func (q *inquiry) nearQuota() {
	var lines []string
	for _, m := range q.Members {
		named := m.Learner && q.found("LearnerOverQuota")
		if q.storage(m).Size >= q.quota(m)/100*85 && !named {
			lines = append(lines, q.usage(m))
		}
	}
	if len(lines) > 0 && !q.found("NoSpace") {
		q.report(Finding{"NearQuota", Warning, "The database is over 85% of its quota", append(lines, q.filler()),
			"At the quota etcd stops taking writes.",
			"If much is unused, defragment" + q.fix(" with `oc etcd defrag`", " one member at a time") +
				". Otherwise delete objects, or raise spec.backendQuotaGiB of etcd/cluster."})
	}
}
