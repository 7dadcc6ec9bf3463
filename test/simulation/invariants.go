package simulation

import (
	"fmt"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/membership"
)

func (w *World) violate(format string, args ...any) {
	if w.Violation == nil {
		w.Violation = fmt.Errorf(format, args...)
		w.decided("VIOLATION: %v", w.Violation)
	}
}

// keepingQuorum makes a change and, if we answer for it, checks that the quorum outlives it.
func (w *World) keepingQuorum(what string, answerable bool, change func()) {
	had := w.quorate()
	change()
	if answerable && had && !w.quorate() {
		w.violate("quorum is lost: %s", what)
	}
}

// checkStep judges a step at the moment of its read, so that neither etcd's
// refusal nor luck can hide a wrong one.
func (w *World) checkStep(v cluster.View, step membership.Step) {
	m, _ := v.Member(step.Member)
	switch {
	case !v.Listed:
		w.violate("%s without a quorum", step)
	case step.Action == membership.Remove && !m.Learner && m.Health == cluster.Healthy:
		w.violate("%s: a serving voter leaves outside a turn", step)
	case step.Action == membership.AddLearner && len(v.Learners()) > 0:
		w.violate("%s: there is a learner already", step)
	case step.Action == membership.AddLearner && w.before(30, 11) &&
		slices.ContainsFunc(v.Voters(), func(m cluster.Member) bool { return m.Health == cluster.Unseen }):
		w.violate("%s: etcd %s refuses that while a voter is away", step, w.version)
	}
}

// checkMembers holds after every call.
func (w *World) checkMembers() {
	voters, copies := w.count(func(m *member) bool { return w.holder(m) != nil })
	if copies == 0 {
		w.violate("data is dropped: no voter holds a copy")
	}
	if len(w.members)-voters > 1 {
		w.violate("there is more than one learner")
	}
}

// unsettled says how the cluster differs from what its nodes call for, or returns "".
func (w *World) unsettled() string {
	voters := 0
	for _, h := range w.hosts {
		m := w.member(h.id)
		switch {
		case h.machine != nil && (h.machine.Deleting || !h.machine.Hooked):
			return "the Machine of " + h.name + " is not gone, or not hooked"
		case h.bootstrap || h.retire != "" || h.data == cluster.DataForeign:
			if m != nil || h.guard != nil {
				return h.name + " still has a member or a guard"
			}
			continue
		case !w.serves(m) || m.learner:
			return h.name + " has no serving voter"
		case h.guard == nil || !h.guard.Ready:
			return h.name + " has no Ready guard"
		case h.revision != w.api.Latest || len(h.installers) > 0:
			return h.name + " is not done with the latest revision"
		}
		voters++
	}
	switch {
	case voters != len(w.members):
		return "a member has no node"
	case w.api.Turn != nil:
		return "a turn is still held"
	case w.api.Budget == nil || w.api.Budget.MinAvailable != voters-1:
		return "the budget does not allow exactly one drain"
	}
	return ""
}
