// Package node decides every stop, set-aside, resume, join and fence on a node.
// It has no disk, no client and no clock: package host loads the state and applies the steps.
package node

import (
	"net/netip"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// State is a node at one moment. The parts below Part are read only when a step asks for them.
type State struct {
	Now time.Time
	// Epoch is that of the member pod.
	Epoch cluster.Epoch
	// Held is true while a recovery, here or on another node, needs the member stopped.
	Held       bool
	Assignment fact.Of[disk.Assignment]
	Fence      fact.Of[fencing.Fence]
	Marks      fact.Of[Marks]
	Verdict    fact.Of[reason.Reason]
	// Etcd comes from the kernel, since a full disk keeps files from being current.
	Etcd fact.Of[Process]
	// Resting is the learner that the agent has stopped, if any.
	Resting cluster.ID
	Memory

	Self    fact.Of[etcdclient.Status]
	Serves  fact.Of[bool]
	Data    fact.Of[Identity]
	Log     fact.Of[cluster.LogEnd]
	Roster  fact.Of[[]cluster.Member]
	Stock   fact.Of[aside.Stock]
	Peers   fact.Of[etcdclient.List]
	Serving fact.Of[[]cluster.ID]
	Size    fact.Of[int64]
	Twins   fact.Of[[]string]
	// Heard is the restore that founded another cluster, which a peer was found to serve.
	Heard cluster.Restore
}

// Part is a costly part of the state.
type Part int

// The parts.
const (
	// Self is the local member's account of itself, and Serves whether a read through it succeeds.
	Self Part = iota + 1
	Serves
	// Data is a quick look at the stopped member's files. Log and Roster are their last entry and member list.
	Data
	Log
	Roster
	Stock
	// Peers is the member list of the cluster that the node is to be in. It is unknown if no quorum answers.
	Peers
	// Serving lists those of its voters that serve, and Size is that of its database.
	Serving
	Size
	// Twins are other files that the kubelet takes for the member pod.
	Twins
)

// Memory is what a program knows even if the disk cannot store it.
type Memory struct {
	// Obeyed is the newest restore that it has fenced for.
	Obeyed  cluster.Restore
	Refused []cluster.Restore
	// Accused are the members whose data a majority has found to differ.
	Accused []cluster.ID
	// Exit is how the pod's last etcd ended, and Check the last full reading of the data.
	Exit  Exit
	Check Check
}

// Identity says whose some data is.
type Identity struct{ Member, ClusterID cluster.ID }

// Process is a running etcd.
type Process struct {
	PID int
	// Runs is absent until a joining member has a log.
	Runs fact.Of[Identity]
}

// Exit is zero unless the pod has run etcd before.
type Exit struct {
	Member cluster.ID
	// Early is true if it never served.
	Early bool
	// Cause has a code if etcd's last words are ones that we know.
	Cause reason.Reason
}

// Outcome is what a full reading found.
type Outcome int

// The outcomes. A reading that ran out of memory is inconclusive.
const (
	Unchecked Outcome = iota
	Sound
	Faulty
	Inconclusive
)

// Check is a full reading of the data.
type Check struct {
	At      time.Time
	Outcome Outcome
	Fault   string
	// Second is true if it was made to confirm a fault.
	Second bool
}

// Line is all that the node knows of restores: stored, delivered or only heard.
func (s State) Line() lineage.Line {
	a := s.Assignment.Value
	return s.Fence.Value.Line().Learn(a.Restore, a.ClusterID).Learn(s.Obeyed, a.ClusterID)
}

// Cluster is the one that the node is to be in.
func (s State) Cluster() cluster.ID { return s.Line().Cluster(s.Assignment.Value.ClusterID) }

// kin places data. What ran here before the last restore was replaced by it, whatever was assigned.
func (s State) kin(data cluster.ID) lineage.Kin {
	kin := s.Line().Of(data, s.Assignment.Value.ClusterID)
	if mark, ran := s.Marks.Value.Of(data); kin == lineage.Foreign && ran && !s.Line().Admits(mark.Epoch) {
		return lineage.Replaced
	}
	return kin
}

// quorum is the member list, if the cluster that the node is to be in has confirmed one.
func (s State) quorum() (list etcdclient.List, ok bool) {
	return s.Peers.Value, s.Peers.Is == fact.Present && (!s.Line().Restored() || s.Peers.Value.ClusterID == s.Cluster())
}

func (s State) paused(r cluster.Repair) bool { return s.Assignment.Value.Paused.Has(r) }

func voters(members []cluster.Member) []cluster.Member {
	return cluster.View{Members: members}.Voters()
}

func entry(members []cluster.Member, id cluster.ID) (cluster.Member, bool) {
	return cluster.View{Members: members}.Member(id)
}

func seated(members []cluster.Member, address netip.Addr) bool {
	_, ok := cluster.View{Members: members}.Registered(address)
	return ok
}
