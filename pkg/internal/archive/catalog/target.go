package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Target is a moment that an admin asks for. Without a time or a revision it is the latest.
type Target struct {
	Time     time.Time
	Revision int64
	// Timeline, if set, chooses among those that have the moment.
	Timeline string
}

// Latest reports whether the target names no moment.
func (t Target) Latest() bool { return t.Time.IsZero() && t.Revision == 0 }

func (t Target) String() string {
	if t.Latest() {
		return "the latest moment"
	} else if t.Revision != 0 {
		return fmt.Sprint("revision ", t.Revision)
	}
	return cluster.Clock(t.Time)
}

func (t Target) allows(line Timeline) bool { return t.Timeline == "" || t.Timeline == line.String() }

// compare is negative if the target lies before a moment, and positive if after.
func (t Target) compare(m Moment) int {
	if t.Revision != 0 {
		return cmp.Compare(t.Revision, m.Revision)
	}
	return t.Time.Compare(m.Time)
}

// Within reports whether a window holds the target. Any holds the latest.
func (t Target) Within(w Window) bool {
	return t.Latest() || t.compare(w.First) >= 0 && t.compare(w.Last) <= 0
}

// ParseTarget reads the flags --to, --to-revision and --timeline.
func ParseTarget(to string, revision int64, timeline string, now time.Time) (t Target, err error) {
	t.Timeline, t.Revision = strings.ToLower(strings.TrimSpace(timeline)), revision
	switch to = strings.TrimSpace(to); {
	case (to == "") == (revision == 0) || revision < 0:
		err = errors.New("give either --to TIME, --to latest, or --to-revision with a number above 0")
	case revision == 0 && !strings.EqualFold(to, "latest"):
		t.Time, err = ParseTime(to, now)
	}
	return t, err
}

var (
	spans = regexp.MustCompile(`^(?:(\d{1,4})d)?((?:[\d.]+[hms])*)$`)
	dated = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)(?:[Tt]|\s+)(\d\d?:\d\d)(:\d\d(?:\.\d+)?)?\s*(\S*)$`)
)

// ParseSpan reads a length of time, which may count days.
func ParseSpan(text string) (time.Duration, error) {
	if match := spans.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), ""))); match != nil && match[0] != "" {
		days, _ := strconv.Atoi(match[1])
		if rest, err := time.ParseDuration("0s" + match[2]); err == nil && rest < 10_000*24*time.Hour {
			return time.Duration(days)*24*time.Hour + rest, nil
		}
	}
	return 0, fmt.Errorf("%.60q is not a length of time such as 30m, 12h or 7d", text)
}

// ParseTime reads RFC 3339, a date and a time with a zone, or a time ago such as 10m.
func ParseTime(text string, now time.Time) (time.Time, error) {
	text = strings.TrimSpace(text)
	if span, err := ParseSpan(strings.TrimSuffix(strings.ToLower(text), "ago")); err == nil {
		return Stamp(now.Add(-span)), nil
	}
	match := dated.FindStringSubmatch(text)
	if match == nil {
		return time.Time{}, fmt.Errorf("%.60q is not a time such as 2026-03-01T14:05:00Z, \"2026-03-01 14:05 UTC\" or 10m", text)
	}
	zone, err := parseZone(match[4])
	if err != nil {
		return time.Time{}, fmt.Errorf("%.60q needs a zone such as UTC, +02:00 or Europe/Berlin", text)
	}
	layout := "2006-01-02 15:04"
	if match[3] != "" {
		layout += ":05"
	}
	t, err := time.ParseInLocation(layout, match[1]+" "+match[2]+match[3], zone)
	if err == nil && t.Unix() <= 0 {
		err = fmt.Errorf("%.60q is before any archive", text)
	}
	return Stamp(t), err
}

// parseZone refuses abbreviations such as CST, which name several zones.
func parseZone(text string) (*time.Location, error) {
	if strings.Contains(text, "/") {
		return time.LoadLocation(text)
	}
	offset := strings.TrimPrefix(strings.TrimPrefix(strings.ToUpper(text), "UTC"), "GMT")
	if text != "" && offset == "" {
		return time.UTC, nil
	}
	for _, layout := range []string{"Z07:00", "Z0700", "Z07"} {
		if t, err := time.Parse(layout, offset); err == nil {
			_, seconds := t.Zone()
			return time.FixedZone(text, seconds), nil
		}
	}
	return nil, errors.New("no zone")
}
