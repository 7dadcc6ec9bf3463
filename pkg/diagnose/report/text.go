// Package report shows a diagnosis, on a terminal or as a page.
package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/diagnose"
)

// Terminal words results for people.
type Terminal struct{ Color bool }

type color string

const (
	red    color = "1;31"
	yellow color = "1;33"
	green  color = "1;32"
	bold   color = "1"
)

func (t Terminal) paint(c color, text string) string {
	if !t.Color {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

var columns = []string{"Member", "Role", "Health", "Version", "Size", "Of quota", "Disk free", "Sync", "Pod revision", "Certificates expire"}

func cells(m diagnose.MemberStatus) []string {
	return []string{
		m.Name, string(m.Role), string(m.Health),
		cell(m.Version.Known(), m.Version.String()),
		cell(m.Size > 0, cluster.Bytes(m.Size)),
		cell(m.Size > 0 && m.Quota > 0, fmt.Sprintf("%d%%", 100*m.Size/max(m.Quota, 1))),
		cell(m.Free > 0, cluster.Bytes(m.Free)),
		cell(m.SyncSeconds > 0, fmt.Sprintf("%.1f ms", 1000*m.SyncSeconds)),
		cell(m.Revision > 0, fmt.Sprint(m.Revision)),
		cell(!m.CertificatesExpire.IsZero(), m.CertificatesExpire.UTC().Format(time.DateOnly)),
	}
}

func cell(known bool, text string) string {
	if !known {
		return "-"
	}
	return text
}

func (t Terminal) verdict(s diagnose.Status) string {
	switch {
	case s.Quorum == diagnose.QuorumLost:
		return t.paint(red, s.Verdict)
	case s.Quorum == diagnose.QuorumHeld && len(s.Problems) == 0:
		return t.paint(green, s.Verdict)
	}
	return t.paint(yellow, s.Verdict)
}

// Members is their table, or "" if none is known.
func Members(s diagnose.Status) string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	if len(s.Members) > 0 {
		fmt.Fprintln(table, strings.ToUpper(strings.Join(columns, "\t")))
	}
	for _, m := range s.Members {
		fmt.Fprintln(table, strings.Join(cells(m), "\t"))
	}
	_ = table.Flush()
	return out.String()
}

// Status words the verdict, the members and the next step.
func (t Terminal) Status(s diagnose.Status) string {
	var out strings.Builder
	fmt.Fprintln(&out, t.verdict(s))
	out.WriteString(Members(s) + protection(s) + trust(s))
	for _, problem := range s.Problems {
		fmt.Fprintf(&out, "Problem: %s\n", problem)
	}
	for _, d := range s.Next {
		fmt.Fprintf(&out, "Next: %s\n", cmp.Or(d.Message, d.Reason))
	}
	if len(s.Problems) > 0 {
		fmt.Fprintln(&out, "For causes and fixes: oc etcd diagnose")
	} else if len(s.Next) == 0 && s.Quorum == diagnose.QuorumHeld {
		fmt.Fprintln(&out, "Next: nothing to do")
	}
	return out.String() + missing(s)
}

func protection(s diagnose.Status) (text string) {
	if s.Archived {
		text = "Archive: up to date\n"
	} else if !s.Recoverable.IsZero() {
		text = "Archive: behind; its last moment is " + cluster.Clock(s.Recoverable) + "\n"
	}
	if !s.LastBackup.IsZero() {
		text += "Last backup: " + cluster.Clock(s.LastBackup) + "\n"
	}
	return text
}

// trust gives one line to the members that trust the same CAs.
func trust(s diagnose.Status) (text string) {
	members := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(s.Trusts)) {
		cas := strings.Trim(fmt.Sprintf("%.8s", s.Trusts[name]), "[]")
		members[cas] = append(members[cas], name)
	}
	for _, cas := range slices.Sorted(maps.Keys(members)) {
		text += fmt.Sprintf("CAs trusted by %s: %s\n", strings.Join(members[cas], ", "), cas)
	}
	return text
}

func missing(s diagnose.Status) (text string) {
	for _, gap := range s.Missing {
		text += "Partial: " + gap + "\n"
	}
	return text
}

func headline(d diagnose.Diagnosis) string {
	switch d.Outcome {
	case diagnose.Fine:
		return "Nothing needs action"
	case diagnose.Inconclusive:
		return "There is too little evidence to tell whether anything needs action"
	}
	return d.Findings[0].Summary
}

// Diagnosis words the findings.
func (t Terminal) Diagnosis(d diagnose.Diagnosis) string {
	var out strings.Builder
	fmt.Fprint(&out, t.verdict(d.Status))
	if !d.Status.Taken.IsZero() {
		fmt.Fprintf(&out, " (at %s)", cluster.Clock(d.Status.Taken))
	}
	fmt.Fprintln(&out)
	for _, f := range d.Findings {
		c := map[diagnose.Severity]color{diagnose.Critical: red, diagnose.Warning: yellow, diagnose.Note: bold}[f.Severity]
		fmt.Fprintf(&out, "\n%s %s\n", t.paint(c, strings.ToUpper(string(f.Severity))+" "+string(f.Kind)+":"), f.Summary)
		label := "Evidence:"
		for _, line := range f.Evidence {
			fmt.Fprintf(&out, "  %-9s - %s\n", label, line)
			label = ""
		}
		if f.Fix != "" {
			fmt.Fprintf(&out, "  Cause:    %s\n  Fix:      %s\n", f.Cause, f.Fix)
		}
	}
	if d.Outcome != diagnose.NeedsAction {
		fmt.Fprintf(&out, "\n%s.\n", headline(d))
	} else if len(d.Status.Missing) > 0 {
		fmt.Fprintln(&out)
	}
	return out.String() + missing(d.Status)
}
