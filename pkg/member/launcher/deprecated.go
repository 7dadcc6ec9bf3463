package launcher

import (
	"math"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Facts is what the launcher knows.
//
// Deprecated: the launcher knows more than this can hold.
type Facts struct {
	Data       datadir.Contents
	Assignment disk.Assignment
	// Live is the assigned cluster's member list, or nil if no quorum answered.
	Live *etcdclient.List
	// Epoch is that of the member pod.
	Epoch cluster.Epoch
	Fence disk.Fence
	// Resting is the learner that the agent has stopped, if any.
	Resting cluster.ID
}

// Decision is to resume, to join, or else to wait. There is no way to found a cluster.
//
// Deprecated: it goes with Decide.
type Decision struct {
	Resume bool
	// Join is the entry of the member list to become.
	Join cluster.ID
	// Data is the state of the data directory, in the light of the member list.
	Data cluster.Data
	Why  string
}

// Decide says what to do with a data directory, on a node with room, no mark and no verdict.
//
// Deprecated: use Run.
func Decide(f Facts) Decision {
	s := node.State{
		Epoch: f.Epoch, Assignment: fact.Known(f.Assignment), Fence: fact.Known(fencing.Fence(f.Fence)), Resting: f.Resting,
		Data: host.Found(f.Data), Log: fact.Known(cluster.LogEnd{}), Roster: fact.Known[[]cluster.Member](nil),
		Stock: fact.Known(aside.Stock{Free: math.MaxInt64}), Size: fact.Known[int64](0), Serving: fact.Known[[]cluster.ID](nil),
	}
	s.Marks.Is, s.Verdict.Is, s.Peers.Err = fact.Absent, fact.Absent, etcdclient.ErrNoAnswer
	if f.Live != nil {
		s.Peers = fact.Known(*f.Live)
	}
	if s.Data.Is == fact.Damaged {
		s.Check.Outcome = node.Faulty
	}
	step := node.Next(s, node.Start{})
	return Decision{Resume: step.Do == node.Resume, Join: step.Member, Data: step.Data, Why: step.Why.Message}
}
