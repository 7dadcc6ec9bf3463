package rebuild

import (
	"net/netip"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Comparison says how this node's log stands among the others.
type Comparison struct {
	// Ahead is the peer with the furthest log, if that is not this node's.
	Ahead *Peer
	// Unreached are the voters that gave no sound log, and may hold writes that nobody else has.
	Unreached []netip.Addr
	// Complete is true if every acknowledged write is provably in the furthest log.
	Complete bool
	// Answered counts the logs that were compared.
	Answered int
}

// Compare weighs this node's log against those of the voters that its data knows.
func Compare(o Origin, peers []Peer) (c Comparison) {
	best := o.Log.LogEnd
	peers = cluster.Filter(peers, func(p Peer) bool { return p.Log != nil && p.Log.ClusterID == best.ClusterID })
	for i, p := range peers {
		if p.Log.Compare(best) > 0 {
			best, c.Ahead = p.Log.LogEnd, &peers[i]
		}
	}
	voters := cluster.View{Members: o.Members}.Voters()
	for _, m := range voters {
		own := m.ID == o.Log.Member && o.Log.Doubt.Code == ""
		if !own && !slices.ContainsFunc(peers, func(p Peer) bool { return p.vouchesFor(m) }) {
			c.Unreached = append(c.Unreached, m.Address)
		}
	}
	c.Answered = len(peers)
	// An acknowledged write is on a majority, and so is any later change of members.
	c.Complete = !o.Unsettled && len(voters) > 0 && len(c.Unreached) < cluster.Quorum(len(voters))
	return c
}

// vouchesFor reports whether the log that a peer has given is a member's, and holds all that it has acknowledged.
func (p Peer) vouchesFor(m cluster.Member) bool {
	// A fence, such as ours, leaves a log as it was.
	sound := p.Log.Doubt.Code == "" || p.Log.Doubt.Code == reason.Restored
	// An agent of release 86bce2b does not say whose its log is.
	theirs := p.Log.Member == m.ID || p.Log.Member == 0 && p.Known == m.Address
	return sound && theirs
}

// Note words what a cluster founded on this node's log loses.
func (c Comparison) Note(own agents.Log) Note {
	var loss reason.Reason
	switch {
	case c.Ahead != nil:
		loss = SurvivorAhead.Saying("the survivor at %s is furthest ahead. Writes after this node's index %d are lost", c.Ahead.Address, own.Index)
	case c.Complete:
		return Note{Lossless.Saying("This node is furthest ahead, and has every acknowledged write"), Remark}
	case c.Answered == 0:
		loss = Unproven.Saying("no other log could be compared, so any writes after this node's index %d are lost", own.Index)
	case len(c.Unreached) == 0:
		loss = Unproven.Saying("this node is furthest ahead of those that answer, but it is not certain who the members are, " +
			"so later writes may be lost")
	default:
		loss = Unproven.Saying("this node is furthest ahead of those that answer. Writes that only the members at %v had are lost", c.Unreached)
	}
	return Note{loss, Warning}
}
