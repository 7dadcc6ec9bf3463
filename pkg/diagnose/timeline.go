package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Track is a row of the timeline.
type Track string

// The tracks.
const (
	LeaderTrack    Track = "leader"
	RestartTrack   Track = "restart"
	MemberTrack    Track = "member"
	RevisionTrack  Track = "revision"
	ConditionTrack Track = "condition"
)

// Tracks lists them in the order shown.
var Tracks = []Track{LeaderTrack, RestartTrack, MemberTrack, RevisionTrack, ConditionTrack}

// Moment is something that happened.
type Moment struct {
	At    time.Time `json:"at"`
	Track Track     `json:"track"`
	Text  string    `json:"text"`
	// Bad marks trouble, as against planned work.
	Bad bool `json:"bad,omitempty"`
	// Member is whom it happened to, if to one.
	Member string `json:"member,omitempty"`
	// Detail is the event, condition or log line behind Text.
	Detail string `json:"detail,omitempty"`
	// Onset marks the first bad event of the present trouble.
	Onset bool `json:"onset,omitempty"`
}

// maxMoments is for each track, so that a noisy one leaves room for the others.
const maxMoments = 100

type election struct {
	at      time.Time
	leader  string
	planned bool
}

// elections come from the logs, or else from the operator's record.
func (q *inquiry) elections() (all []election) {
	for i, e := range elections(q.e) {
		// The first may have been long before the logs begin.
		all = append(all, election{e.At, q.nameOf(e.Leader), e.Handover || i == 0})
	}
	if len(all) == 0 && q.e.Account != nil {
		for _, change := range q.e.Account.History {
			if change.Leads {
				all = append(all, election{change.At, change.Member, change.Planned})
			}
		}
	}
	return all
}

func (q *inquiry) timeline() []Moment {
	moments := slices.Concat(q.memberMoments(), q.loggedMoments(), q.eventMoments(), q.conditionMoments())
	moments = cluster.Filter(moments, func(m Moment) bool { return !m.At.IsZero() })
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Text, b.Text)) })
	all, kept := []Moment{}, map[Track]int{}
	for _, m := range slices.Backward(slices.Compact(moments)) {
		if kept[m.Track]++; kept[m.Track] <= maxMoments {
			m.At, m.Member = m.At.UTC(), Plain(m.Member)
			m.Text, m.Detail = Plain(fmt.Sprintf("%.400s", m.Text)), Plain(fmt.Sprintf("%.400s", m.Detail))
			all = append(all, m)
		}
	}
	slices.Reverse(all)
	if at := q.onset(all); at >= 0 {
		all[at].Onset = true
	}
	return all
}

// oneIncident is the longest calm within one spell of trouble.
const oneIncident = 5 * time.Minute

// onset finds where the present trouble began, or returns -1. It starts from the oldest fault that still
// holds, or else from the last bad event if that is recent, and goes back for as long as bad events follow each other.
func (q *inquiry) onset(all []Moment) int {
	if !slices.ContainsFunc(q.findings, func(f Finding) bool { return f.Severity != Note }) {
		return -1
	}
	var held []time.Time
	for _, m := range cluster.Filter(q.Members, ailing) {
		held = append(held, m.Since)
	}
	for _, c := range cluster.Filter(q.conditions(), troubled) {
		held = append(held, c.LastTransitionTime.Time)
	}
	from, calm := q.Now, recent
	if held = slices.DeleteFunc(held, time.Time.IsZero); len(held) > 0 {
		from, calm = slices.MinFunc(held, time.Time.Compare), oneIncident
	}
	first := -1
	for i, m := range slices.Backward(all) {
		if m.Bad && !m.At.After(from) && from.Sub(m.At) <= calm {
			first, from, calm = i, m.At, oneIncident
		}
	}
	return first
}
