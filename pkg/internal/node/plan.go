package node

import (
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Ask is what a program wants to know.
type Ask interface{ next(State) Step }

// Next decides one step.
func Next(s State, ask Ask) Step { return ask.next(s) }

// Action is a kind of step.
type Action string

// The actions. None of them founds a cluster.
const (
	Wait Action = "wait"
	// Look loads a part of the state, and Verify reads all of the data.
	Look   Action = "look"
	Verify Action = "verify"
	// Resume and Join let the launcher become etcd.
	Resume Action = "resume"
	Join   Action = "join"
	// Allow lets an installer or a command restart the member.
	Allow Action = "allow"
	Stop  Action = "stop"
	Kill  Action = "kill"
	// Rest stops a learner until the operator is back.
	Rest     Action = "rest"
	Condemn  Action = "condemn"
	Acquit   Action = "acquit"
	SetAside Action = "set-aside"
	Delete   Action = "delete"
	// Fence obeys a restore, and Refuse remembers not to.
	Fence  Action = "fence"
	Refuse Action = "refuse"
	// Note stores the marks.
	Note Action = "note"
)

// Step is what to do next, and what that needs.
type Step struct {
	Do  Action
	Why reason.Reason
	// Data is the state of the data directory, where that was judged.
	Data cluster.Data

	Part Part
	// Second makes a Verify the confirmation of a fault.
	Second bool
	// PID is the etcd that a Stop, Rest, Kill or Fence ends.
	PID int
	// Member is the one to join as, or to rest.
	Member  cluster.ID
	Restore cluster.Restore
	Label   aside.Label
	Copies  []aside.Copy
	// Marks, if any, are stored first.
	Marks Marks
}

func look(p Part) Step { return Step{Do: Look, Part: p} }

func wait(why reason.Reason) Step { return Step{Do: Wait, Why: why} }

func unreadable(err error) Step { return wait(reason.Unreadable.Saying("%v", err)) }

func (s State) undelivered() Step {
	return wait(reason.Undelivered.Saying("its own files have not been delivered: %v", s.Assignment.Err))
}

func (s State) end(how Action, why reason.Reason) Step {
	return Step{Do: how, PID: s.Etcd.Value.PID, Why: why}
}

func (s State) running() bool { return s.Etcd.Is == fact.Present }

// verdict words a verdict that is not absent. One that cannot be read still condemns.
func (s State) verdict() reason.Reason {
	switch v := s.Verdict.Value; {
	case s.Verdict.Is != fact.Present:
		return reason.VerdictDamaged.Saying("its data is damaged: it was condemned, and the reason is unreadable (%v)", s.Verdict.Err)
	case v.Code == reason.LearnerOverQuota:
		return v
	default:
		return v.Code.Saying("its data is damaged: %s", v.Message)
	}
}
