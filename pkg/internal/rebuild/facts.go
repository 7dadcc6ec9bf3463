// Package rebuild is the one pipeline behind every recovery: Source, Plan, Stage, Commit.
// Planning changes nothing, staging writes all that needs room, and after the fence there are only renames.
package rebuild

import (
	"net/netip"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// Goal is what a job is for.
type Goal int

// The goals.
const (
	// Restore founds a cluster on a backup, and Regain on this node's own log.
	Restore Goal = iota
	Regain
	// Certify swaps the node's certificates, and begins no epoch.
	Certify
	// Export names a snapshot file, and needs no node.
	Export
)

func (g Goal) founds() bool { return g == Restore || g == Regain }

// Origin is what a source holds.
type Origin struct {
	// Address is the one that the new member takes.
	Address netip.Addr
	// Revision and Restore are the database's, once that has been read.
	Revision int64
	Restore  cluster.Restore
	// Members are those that the data knows. Unsettled is true if its log changes them, or they are unknown.
	Members   []cluster.Member
	Unsettled bool
	// Log is this node's own, for Regain.
	Log   agents.Log
	Needs []Need
	Notes []Note
	// IfDisabled is said only if a node runs neither etcd nor its agent.
	IfDisabled []Note
}

// Need is free space that staging takes.
type Need struct {
	Dir   string
	Bytes int64
	// Hint is another way out than to free space.
	Hint string
}

// Peer is what a look at an old member showed.
type Peer struct {
	// Address is where it answers, and Known where the old cluster had it.
	Address, Known netip.Addr
	// Standing is nil unless its agent answered.
	Standing *agents.Standing
	// Closed is true if the machine is up and nothing listens on etcd's port.
	Closed bool
	Status etcdclient.Status
	// Quorum is the member list, if a quorum confirmed one through it.
	Quorum []cluster.Member
	// Log is nil unless it was read.
	Log *agents.Log
}

// Survey is a look at this node's member and at the others.
type Survey struct {
	Own    Peer
	Others []Peer
}

func (s Survey) all() []Peer { return append([]Peer{s.Own}, s.Others...) }

// Facts is what the planner knows.
type Facts struct {
	node.State
	Survey
	Origin Origin
	// Free holds the room on the disks of Origin.Needs, until staging has begun.
	Free []fact.Of[int64]
	// Force accepts a loss that is known.
	Force bool
}

// Note is something to tell the admin.
type Note struct {
	reason.Reason
	Level Level
}

// Level is how a note is put.
type Level int

// The levels. At a terminal the admin has to confirm a Question.
const (
	Remark Level = iota
	Warning
	Question
)

// Planned is a job that can go ahead.
type Planned struct {
	// Needless is true if there is nothing to do.
	Needless bool
	// Epoch is the new one, and Revision the highest that the old cluster is known to have issued.
	Epoch    cluster.Epoch
	Revision int64
	Logs     Comparison
	Notes    []Note
}
