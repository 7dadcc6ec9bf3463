package plugin

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
)

func describeArchive(s archive.Status) string {
	text := "Protected: the store has a recent moment.\n"
	if !s.Protected {
		text = "NOT PROTECTED: " + diagnose.Plain(s.Fault.Message) + "\n"
	}
	if s.Store != "" {
		text += "\n" + table(storeRows(s)...)
	}
	if !s.Capture {
		return text + "\nCapture is off. Switch it on with `oc etcd archive capture on`.\n"
	}
	rows := [][]string{{"MASTER", "SPOOL FROM", "SPOOL SIZE", "NOTE"}}
	for _, n := range s.Nodes {
		row := []string{n.Name, "-", cluster.Bytes(n.SpoolBytes), n.Fault.Message}
		if !n.Spool.First.Time.IsZero() {
			row[1] = cluster.Clock(n.Spool.First.Onward().Time)
		}
		if n.Uploads {
			row[3] = "uploads"
		} else if !n.Fresh(n.Now) {
			row[3] = "its archiver does not run"
		}
		rows = append(rows, row)
	}
	return text + "\n" + table(rows...)
}

func storeRows(s archive.Status) [][]string {
	first := "unknown"
	if !s.First.IsZero() {
		first = cluster.Clock(s.First)
	}
	last := "none"
	if !s.Last.IsZero() {
		last = fmt.Sprintf("%s, a lag of %.1f s", cluster.Clock(s.Last), s.LagSeconds)
	}
	drill := "none yet"
	if !s.Drill.At.IsZero() {
		drill = cluster.Clock(s.Drill.At) + ", " + describeDrill(s.Drill)
	}
	kit := "exported"
	if !s.KitExported {
		kit = "NOT EXPORTED, and a blank machine cannot read the store without it. Run: oc etcd archive kit > kit.json"
	}
	return [][]string{
		{"Store:", s.Store},
		{"First recoverable:", first},
		{"Last recoverable:", last},
		{"Gaps:", cmp.Or(describeGaps(s.Gaps), "none")},
		{"Size:", fmt.Sprintf("%s in %d objects", cluster.Bytes(s.Size), s.Objects)},
		{"Last drill:", drill},
		{"Recovery kit:", kit},
	}
}

func describeGaps(gaps []health.Gap) string {
	var all []string
	for _, gap := range gaps {
		all = append(all, archive.DescribeGap(gap))
	}
	return strings.Join(all, "; ")
}

func describeDrill(d health.Drill) string {
	if !d.Passed {
		return fmt.Sprintf("FAILED on %s: %s", d.Node, diagnose.Plain(d.Error))
	}
	return fmt.Sprintf("passed on %s in %.1f s: revision %d, with %d keys, has the live cluster's hash", d.Node, d.Seconds, d.Revision, d.Keys)
}

func describeHoldings(h holdings) (text string) {
	for _, line := range h.Timelines {
		rows := [][]string{{"Timeline", fmt.Sprintf("%s, %s in %d objects", line.Name, cluster.Bytes(line.Size), line.Objects)}}
		if line.LeftAt != 0 {
			parent := cmp.Or(line.Parent, "a timeline that the store does not have")
			rows = append(rows, []string{"Restored from", fmt.Sprintf("revision %d of %s", line.LeftAt, parent)})
		}
		for _, w := range line.Windows {
			rows = append(rows, []string{"Recoverable", fmt.Sprintf("%s to %s", w.First.Onward(), w.Last)})
		}
		for _, gap := range line.Gaps {
			rows = append(rows, []string{"Gap", archive.DescribeGap(gap)})
		}
		for _, base := range line.Bases {
			rows = append(rows, []string{"Base", fmt.Sprintf("%s (revision %d), %s", cluster.Clock(base.Taken), base.Revision, cluster.Bytes(base.Size))})
		}
		text += table(rows...) + "\n"
	}
	if len(h.Backups) == 0 {
		return text + "No ordinary backup is known.\n"
	}
	rows := [][]string{{"ORDINARY BACKUP", "MASTER", "SIZE", "PLACE"}}
	for _, b := range h.Backups {
		size := "-"
		if b.Size > 0 {
			size = cluster.Bytes(b.Size)
		}
		rows = append(rows, []string{cluster.Clock(b.Taken), cmp.Or(b.Node, "-"), size, b.Place})
	}
	return text + table(rows...)
}
