package node

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Hold is the agent's question while a recovery command needs the member stopped.
type Hold struct {
	// Now is true if etcd has had its time, or has no quorum to serve.
	Now bool
}

func (h Hold) next(s State) Step {
	switch {
	case !s.Held || !s.running():
		return wait(recovering)
	case h.Now:
		return s.end(Kill, recovering)
	}
	return s.end(Stop, recovering)
}

// Restart asks whether a grant holds at this moment.
type Restart struct{ Grant cluster.Grant }

func (r Restart) next(s State) Step {
	switch {
	case s.Assignment.Is != fact.Present:
		return s.undelivered()
	case s.Twins.Unread():
		return look(Twins)
	case s.Twins.Is != fact.Present:
		return unreadable(s.Twins.Err)
	case len(s.Twins.Value) > 0:
		return wait(Copied(s.Twins.Value))
	case r.Grant == cluster.GrantOutage:
		return allow
	case r.Grant != cluster.GrantTurn && r.Grant != cluster.GrantRepair:
		return wait(reason.QuorumAtRisk.Saying("the grant %q is unknown", r.Grant))
	case s.Serves.Unread():
		return look(Serves)
	case r.Grant == cluster.GrantRepair && s.Serves.Value:
		return wait(reason.QuorumAtRisk.Saying("it serves again, so it needs a turn"))
	case r.Grant == cluster.GrantRepair && s.Self.Is != fact.Present:
		return allow
	case r.Grant == cluster.GrantTurn && !s.Serves.Value:
		return wait(reason.QuorumAtRisk.Saying("%v", s.Serves.Err))
	case s.Peers.Unread():
		return look(Peers)
	case s.Peers.Is != fact.Present:
		// It answers, and may only lack a quorum, which stopping it would put further off.
		return wait(reason.QuorumAtRisk.Saying("%v", s.Peers.Err))
	case r.Grant == cluster.GrantRepair:
		return allow
	}
	return s.spared()
}

// Leave is the agent's question when the operator is about to remove the member. A removal cuts a member off
// with its clients' calls in flight, and a stop lets them finish.
type Leave struct{}

func (Leave) next(s State) Step {
	switch {
	case s.Serves.Unread():
		return look(Serves)
	case !s.Serves.Value || !s.running():
		return wait(reason.QuorumAtRisk.Saying("it does not serve"))
	case s.Peers.Unread():
		return look(Peers)
	case s.Peers.Is != fact.Present:
		return wait(reason.QuorumAtRisk.Saying("%v", s.Peers.Err))
	}
	if step := s.spared(); step.Do != Allow {
		return step
	}
	return s.end(Stop, reason.Granted.Saying("the operator is about to remove this member"))
}

// spared allows a stop if the other voters all serve, and make a quorum.
func (s State) spared() Step {
	if count := len(voters(s.Peers.Value.Members)); count-1 < cluster.Quorum(count) {
		return wait(reason.QuorumAtRisk.Saying("%d voters have no quorum without it", count))
	}
	return s.othersServe()
}

var allow = Step{Do: Allow, Why: reason.Granted.Saying("nothing speaks against a restart")}

func (s State) othersServe() Step {
	switch {
	case s.Self.Unread():
		return look(Self)
	case s.Serving.Unread():
		return look(Serving)
	}
	for _, m := range voters(s.Peers.Value.Members) {
		own := m.ID == s.Self.Value.Member || m.Address == s.Assignment.Value.Address
		if !own && !slices.Contains(s.Serving.Value, m.ID) {
			return wait(reason.QuorumAtRisk.Saying("%s does not serve", m.Name))
		}
	}
	return allow
}

// Command asks whether the admin's own restart could cost a quorum that the member's absence alone would not.
type Command struct{}

func (Command) next(s State) Step {
	switch {
	case s.Peers.Unread():
		return look(Peers)
	case s.Peers.Is != fact.Present:
		return allow
	}
	return s.othersServe()
}
