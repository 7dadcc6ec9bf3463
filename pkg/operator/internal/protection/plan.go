package protection

import (
	"cmp"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

const day = 24 * time.Hour

// memory outlasts an election, and a node's absence.
type memory struct {
	// since is that of the settings which the rest was learned under.
	since time.Time
	// heard is when an uploader last reported, and safe the newest moment that was known to be in the store.
	heard, safe time.Time
	uploader    health.Report
	drill       health.Drill
	backups     cluster.Backups
}

// facts are what is known beside the view.
type facts struct {
	archive.Settings
	// damage is set if the settings cannot be read.
	damage    reason.Reason
	exported  string
	installed time.Time
}

func (m memory) with(v cluster.View, f facts) memory {
	if m.heard.IsZero() || !m.since.Equal(f.Since) {
		m = memory{since: f.Since, heard: v.Now, safe: m.safe, backups: m.backups}
	}
	for _, n := range v.Nodes {
		if n.Report == nil {
			continue
		}
		m.backups = m.backups.Merge(n.Report.Backups)
		if n.Report.Archive == nil {
			continue
		}
		report := *n.Report.Archive
		if report.Drill.At.After(f.Since) {
			m.drill = m.drill.Later(report.Drill)
		}
		if !report.Uploads {
			continue
		}
		m.heard, m.uploader = v.Now, report
		if report.Behind.IsZero() && report.Fault.Code == "" {
			m.safe = v.Now
		} else if m.safe.IsZero() {
			m.safe = report.Behind
		}
	}
	return m
}

// lag is zero until the store is further behind than it may be.
func (m memory) lag(now time.Time, f facts) time.Duration {
	if lag := now.Sub(cmp.Or(m.uploader.Behind, m.heard)); f.Enabled() && lag > health.MaxLag {
		return lag
	}
	return 0
}

// judge words nothing that changes while the fault stays the same. No type ends in a word that the ClusterOperator folds,
// so a store that is down holds up no upgrade.
func judge(v cluster.View, f facts, m memory) []control.Condition {
	var gap, drill, kit, backup *cluster.Wait
	if last := m.uploader.Gap; f.Enabled() && !last.From.IsZero() && (last.To.IsZero() || v.Now.Sub(last.To) < day) {
		gap = cluster.Waitf("Gap", "You cannot go back to a moment %s. The moments on either side are not affected", archive.DescribeGap(last))
	}
	if f.Enabled() && !m.drill.At.IsZero() && !m.drill.Passed {
		drill = cluster.Waitf(string(health.DrillFailed), "The drill of %s failed on %s: %s. "+
			"If an object is damaged, `oc etcd archive enable` uploads a new base. Then run `oc etcd archive drill`",
			cluster.Clock(m.drill.At), m.drill.Node, m.drill.Error)
	}
	if f.Enabled() && f.exported != f.Kit.Digest() {
		kit = cluster.Waitf("NotExported", "A blank machine cannot read the store without the recovery kit. "+
			"Run `oc etcd archive kit`, and keep what it prints outside the cluster")
	}
	yesterday := v.Now.Add(-day)
	nothingRecent := f.installed.Before(yesterday) && m.safe.Before(yesterday) && m.backups.Succeeded.Before(yesterday)
	keepsUp := f.Enabled() && m.lag(v.Now, f) == 0
	if nothingRecent && !keepsUp {
		backup = cluster.Waitf("NoBackup", "No backup was taken, and nothing has reached a store, for a day. "+
			"Run `oc etcd archive enable URL`, or `oc etcd backup`")
	}
	return []control.Condition{
		control.When("ArchiveLagging", lagging(v, f, m)...), control.When("ArchiveGap", gap), control.When("ArchiveDrillFailed", drill),
		control.When("ArchiveKitMissing", kit), control.When("NoRecentBackup", backup),
	}
}

// lagging says why the store is behind, and what keeps any node from capturing.
func lagging(v cluster.View, f facts, m memory) (waits []*cluster.Wait) {
	say := func(why reason.Reason, lead string) {
		waits = append(waits, cluster.Waitf(string(why.Code), "%s: %s", lead, why.Message))
	}
	behind := m.lag(v.Now, f) > 0
	switch {
	case f.damage.Code != "":
		say(f.damage, "The archive's state is unknown")
	case behind && v.Now.Sub(m.heard) > health.MaxLag:
		say(health.NoUploader, "Nothing is known to reach the store")
	case behind:
		why := cmp.Or(m.uploader.Fault, health.Behind.Saying("the uploads have not caught up yet"))
		say(why, "The store has nothing since "+cluster.Clock(m.uploader.Behind))
	}
	for _, n := range v.Nodes {
		if n.Report == nil || n.Report.Archive == nil {
			continue
		}
		switch fault := n.Report.Archive.Fault; fault.Code {
		case health.SpoolFull, health.BadSettings, health.BaseFailed:
			say(fault, "On "+n.Name)
		}
	}
	return waits
}
