package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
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
	tracks := map[Track][]Moment{}
	add := func(at time.Time, track Track, bad bool, format string, args ...any) {
		if !at.IsZero() {
			tracks[track] = append(tracks[track], Moment{at.UTC(), track, Plain(fmt.Sprintf("%.400s", fmt.Sprintf(format, args...))), bad})
		}
	}
	for _, e := range q.elections() {
		add(e.at, LeaderTrack, !e.planned, "%s %s", e.leader, map[bool]string{true: "took the lead", false: "won an unplanned election"}[e.planned])
	}
	for _, pod := range pods(q.e, evidence.IsMember) {
		for _, c := range pod.Status.ContainerStatuses {
			if ended := c.LastTerminationState.Terminated; c.Name == "etcd" && ended != nil {
				add(ended.FinishedAt.Time, RestartTrack, true, "etcd on %s exited with status %d (%d restarts)", pod.Spec.NodeName, ended.ExitCode, c.RestartCount)
			}
			if running := c.State.Running; c.Name == "etcd" && running != nil {
				add(running.StartedAt.Time, RestartTrack, false, "etcd started on %s, at revision %s", pod.Spec.NodeName, pod.Labels["revision"])
			}
		}
	}
	if q.e.Account != nil {
		for _, change := range q.e.Account.History {
			if !change.Leads {
				add(change.At, MemberTrack, change.Health != cluster.Healthy && !change.Planned, "%s became %s", change.Member, change.Health)
			}
		}
	}
	for _, event := range q.e.Events {
		track := MemberTrack
		switch {
		case event.Reason == "LeaderMoved":
			continue
		case event.Reason == "OperatorStatusChanged":
			// Most of these only reword a message.
			if track = ConditionTrack; !strings.Contains(event.Message, "changed from True") && !strings.Contains(event.Message, "changed from False") {
				continue
			}
		case event.Reason == "MemberRestarting":
			track = RestartTrack
		case strings.Contains(event.Reason, "Revision"), strings.HasPrefix(event.Reason, "Installer"), event.Reason == "SignerCreated":
			track = RevisionTrack
		}
		add(evidence.EventTime(event), track, event.Type == "Warning", "%s: %s", event.Reason, event.Message)
	}
	for _, c := range q.conditions() {
		bad := strings.HasSuffix(c.Type, "Degraded") && c.Status == "True" || strings.HasSuffix(c.Type, "Available") && c.Status == "False"
		if bad || strings.HasSuffix(c.Type, "Progressing") && c.Status == "True" {
			add(c.LastTransitionTime.Time, ConditionTrack, bad, "%s became %s: %s", c.Type, c.Status, c.Message)
		}
	}
	earlier := func(a, b Moment) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Text, b.Text)) }
	all := []Moment{}
	for _, track := range Tracks {
		moments := tracks[track]
		slices.SortFunc(moments, earlier)
		all = append(all, moments[max(0, len(moments)-maxMoments):]...)
	}
	slices.SortStableFunc(all, earlier)
	return all
}
