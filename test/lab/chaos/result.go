package chaos

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Result is a whole run.
type Result struct {
	Seed       uint64    `json:"seed"`
	Started    time.Time `json:"started"`
	Ended      time.Time `json:"ended"`
	Violations []string  `json:"violations"`

	// Faults and Work count the steps that had an effect.
	Faults map[Kind]int `json:"faults"`
	Work   map[Kind]int `json:"work"`
	// Disruptions were checked against the quorum. BlindDrains are explained at costQuorum.
	Disruptions int `json:"disruptions"`
	BlindDrains int `json:"blindDrains"`

	Operations   int           `json:"operations"`
	Unanswered   int           `json:"unanswered"`
	Acknowledged int           `json:"acknowledgedWrites"`
	WatchEvents  int           `json:"watchEvents"`
	Settling     time.Duration `json:"settlingNanoseconds"`

	// Moments were built from the archive. MomentLag is the longest span of writes that one lacked.
	Moments   int           `json:"moments"`
	MomentLag time.Duration `json:"momentLagNanoseconds"`
	// Steps is how many steps of MemberFaults repeat the run up to its first violation.
	Steps int `json:"steps"`

	Events   []Event  `json:"events"`
	Schedule Schedule `json:"-"`
}

func (r *Result) count(h history, disruptions int) {
	r.Faults, r.Work = map[Kind]int{}, map[Kind]int{}
	for _, e := range r.Events {
		switch {
		case e.Skipped != "" || e.Lane == Observed:
		case e.Lane == Work:
			r.Work[e.Kind]++
		default:
			r.Faults[e.Kind]++
		}
	}
	r.Disruptions, r.Operations, r.WatchEvents = disruptions, len(h.operations), len(slices.Concat(h.watches...))
	for _, op := range h.operations {
		if !op.answered {
			r.Unanswered++
		} else if op.wrote() {
			r.Acknowledged++
		}
	}
}

// futile names the kinds of step that were tried often and never had an effect, which the run cannot vouch for.
func futile(events []Event) (violations []string) {
	const often = 10
	skipped, worked := map[Kind]int{}, map[Kind]bool{}
	for _, e := range events {
		if e.Skipped != "" {
			skipped[e.Kind]++
		} else {
			worked[e.Kind] = true
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(skipped)) {
		if skipped[kind] >= often && !worked[kind] {
			violations = append(violations, fmt.Sprintf("%s was tried %d times, and never had an effect", kind, skipped[kind]))
		}
	}
	return violations
}

func tally(counts map[Kind]int) string {
	var parts []string
	total := 0
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		parts, total = append(parts, fmt.Sprintf("%d %s", counts[kind], kind)), total+counts[kind]
	}
	return fmt.Sprintf("%d (%s)", total, strings.Join(parts, ", "))
}

// Counts words the run.
func (r Result) Counts() string {
	var b strings.Builder
	line := func(title, format string, args ...any) {
		fmt.Fprintf(&b, "%-13s%s\n", title+":", fmt.Sprintf(format, args...))
	}
	line("Seed", "%d, %s in all, settled %s after the last step", r.Seed, r.Ended.Sub(r.Started).Round(time.Second), r.Settling.Round(time.Second))
	line("Faults", "%s", tally(r.Faults))
	line("Work", "%s", tally(r.Work))
	line("Disruptions", "%d checked against the quorum; %d drain(s) passed while the budget could not know of a fault", r.Disruptions, r.BlindDrains)
	line("Operations", "%d, of which %d acknowledged writes and %d unanswered; %d watch events", r.Operations, r.Acknowledged, r.Unanswered, r.WatchEvents)
	line("Archive", "%d moments built; none lacked more than %s of writes", r.Moments, r.MomentLag.Round(time.Millisecond))
	line("Violations", "%d", len(r.Violations))
	return b.String()
}

//go:embed timeline.html
var timelineText string

// Write leaves schedule.json, result.json and timeline.html in a folder.
func (r Result) Write(dir string) error {
	rows := map[string][]Event{}
	for _, e := range r.Events {
		row := string(e.Lane)
		if e.Lane == Observed {
			row = "seen on " + e.Node
		}
		rows[row] = append(rows[row], e)
	}
	percent := func(from, to time.Time) string {
		return fmt.Sprintf("%.2f", 100*to.Sub(from).Seconds()/r.Ended.Sub(r.Started).Seconds())
	}
	r.Events = slices.SortedStableFunc(slices.Values(r.Events), func(a, b Event) int { return a.From.Compare(b.From) })
	var page bytes.Buffer
	pageErr := template.Must(template.New("").Funcs(template.FuncMap{"percent": percent}).Parse(timelineText)).Execute(&page, struct {
		Result
		Rows map[string][]Event
	}{r, rows})
	schedule, scheduleErr := json.MarshalIndent(r.Schedule, "", " ")
	result, resultErr := json.MarshalIndent(r, "", " ")
	errs := []error{pageErr, scheduleErr, resultErr, os.MkdirAll(dir, 0o755)}
	for name, content := range map[string][]byte{"timeline.html": page.Bytes(), "schedule.json": schedule, "result.json": result} {
		errs = append(errs, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
	return errors.Join(errs...)
}
