// Package space repairs a NOSPACE alarm. Under it etcd grants no lock and the API
// server takes no write, so the agent of the leader does this alone.
package space

import (
	"fmt"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/room"
)

// Member is a voter that answers.
type Member struct {
	cluster.Member
	cluster.Storage
}

// Facts is what the planner knows.
type Facts struct {
	Members []Member
	// Live is the size of the keys and values, or 0 if they have not been counted.
	Live int64
	// Futile is what Live was when a defragmentation last failed to make room.
	Futile int64
	// Done lists the members that this attempt has defragmented.
	Done []cluster.ID
}

// Action is a kind of step.
type Action string

// The actions. Wait is for an obstacle that may pass; Full says that the data itself fills the quota.
const (
	Defragment Action = "defragment"
	Disarm     Action = "disarm"
	Wait       Action = "wait"
	Full       Action = "full"
)

// Step is what to do next.
type Step struct {
	Action Action
	Member Member
	Why    string
}

func (m Member) limit() int64 { return room.Brim(m.Quota) }

func (m Member) over() bool { return m.Size >= m.limit() }

// Crowded reports whether the live data may be the cause, so that counting it is worth the time.
func (f Facts) Crowded() bool {
	return f.Futile > 0 || slices.ContainsFunc(f.Members, func(m Member) bool { return m.InUse >= m.limit() })
}

// Next decides one step. Each member is defragmented at most once in an attempt,
// and a further attempt needs less data than a futile one had.
func Next(f Facts) Step {
	if at := slices.IndexFunc(f.Members, func(m Member) bool { return m.Defragmenting }); at >= 0 {
		return Step{Action: Wait, Why: f.Members[at].Name + " is being defragmented"}
	}
	over := cluster.Filter(f.Members, Member.over)
	futile := f.Futile > 0 && f.Live > f.Futile-f.Futile/20
	for _, m := range over {
		if f.Live >= m.limit() || futile || slices.Contains(f.Done, m.ID) {
			return Step{Action: Full, Member: m}
		}
		if m.Cramped() {
			return Step{Action: Wait, Why: fmt.Sprintf("defragmenting %s needs %s free in /var/lib/etcd; free some space there",
				m.Name, cluster.Bytes(m.DefragmentationNeeds()))}
		}
	}
	repairing := len(over) > 0 || len(f.Done) > 0
	// Those just under the limit would raise the next alarm.
	due := cluster.Filter(f.Members, func(m Member) bool {
		return repairing && m.Size >= m.Quota/2 && !m.Cramped() && !slices.Contains(f.Done, m.ID)
	})
	if len(due) == 0 {
		return Step{Action: Disarm}
	}
	follower := slices.IndexFunc(due, func(m Member) bool { return !m.Leader })
	return Step{Action: Defragment, Member: due[max(0, follower)]}
}
