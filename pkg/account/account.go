// Package account is what the operator writes down for those who cannot ask it:
// its latest view, its decisions, and what it has seen happen.
package account

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// The ConfigMap in the operand's namespace, where `oc adm inspect` finds it.
const (
	Name = "etcd-view"
	Key  = "view.json"
)

// maxHistory keeps the ConfigMap small.
const maxHistory = 100

// Account is a stored format, so the fields of cluster.View keep their names.
type Account struct {
	View      cluster.View `json:"view"`
	Decisions []Decision   `json:"decisions,omitempty"`
	History   []Change     `json:"history,omitempty"`
	// Writer is the image of the operator that wrote it. The first release leaves it out.
	Writer string `json:"writer,omitempty"`
	// Causes are by the type of the condition that words them. The first release leaves them out.
	Causes map[string][]Cause `json:"causes,omitempty"`
}

// Cause is for programs what a line of a condition's message is for people.
type Cause struct {
	Check  cluster.Check `json:"check,omitempty"`
	Member cluster.ID    `json:"member,omitempty"`
}

// Decision is a controller's next step, or what holds that back.
type Decision struct {
	Condition string    `json:"condition"`
	Reason    string    `json:"reason"`
	Message   string    `json:"message"`
	Since     time.Time `json:"since,omitzero"`
}

// Change is a member that took the lead, or whose health changed.
type Change struct {
	At     time.Time      `json:"at"`
	Member string         `json:"member"`
	Leads  bool           `json:"leads,omitempty"`
	Health cluster.Health `json:"health,omitempty"`
	// Planned is true within a turn of the operator's.
	Planned bool `json:"planned,omitempty"`
}

// Decisions picks the conditions that tell of work, done or held back.
func Decisions(conditions []operatorv1.OperatorCondition) (decisions []Decision) {
	for _, c := range conditions {
		memberHeld := strings.HasPrefix(c.Type, "ClusterMember") && c.Reason != "SyncError"
		due := c.Status == operatorv1.ConditionTrue && (strings.HasSuffix(c.Type, "Progressing") || memberHeld)
		// Routine defragmentation must not make the ClusterOperator progress, so it speaks here.
		routine := c.Type == "DefragControllerDegraded" && c.Status == operatorv1.ConditionFalse && c.Reason != "AsExpected" && c.Message != ""
		switch {
		case due:
			decisions = append(decisions, Decision{c.Type, c.Reason, c.Message, c.LastTransitionTime.Time})
		case routine:
			decisions = append(decisions, Decision{Condition: c.Type, Reason: c.Reason, Message: c.Message})
		}
	}
	slices.SortFunc(decisions, func(a, b Decision) int { return cmp.Compare(a.Condition, b.Condition) })
	return decisions
}

// Next is the account that follows this one.
func (a Account) Next(v cluster.View, decisions []Decision) Account {
	history := slices.Clone(a.History)
	lastLeader := ""
	for _, change := range history {
		if change.Leads {
			lastLeader = change.Member
		}
	}
	for _, m := range v.Members {
		change := Change{At: v.Now, Member: v.NameOf(m), Planned: v.Turn != nil}
		if was, known := a.View.Member(m.ID); known && m.Health != cluster.Unknown && was.Health != m.Health {
			history = append(history, Change{At: m.Since, Member: change.Member, Health: m.Health, Planned: change.Planned})
		}
		if m.Leader && change.Member != lastLeader {
			// The first leader that we meet is no news.
			change.Leads, change.Planned = true, change.Planned || lastLeader == ""
			history = append(history, change)
		}
	}
	return Account{View: v, Decisions: decisions, History: history[max(0, len(history)-maxHistory):]}
}

// Gist drops what changes in a settled cluster. An account is written only when its gist is new.
func (a Account) Gist() Account {
	sizes := map[string]int64{}
	for _, n := range a.View.Nodes {
		if n.Report != nil {
			// In steps of a quarter, from 64 MiB.
			sizes[n.Name] = int64(math.Log(float64(max(n.Report.Storage.Size, 64<<20))) / math.Log(1.25))
		}
	}
	a.View = a.View.Timeless()
	for _, n := range a.View.Nodes {
		if n.Report != nil {
			n.Report.Storage.Size = sizes[n.Name]
		}
	}
	return a
}
