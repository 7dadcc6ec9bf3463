package node

import (
	"net/netip"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// The incident scripts and the histories of package nodesim cover most of the planner. These are the rules that they cannot reach.

var here = netip.MustParseAddr("10.0.0.1")

// running is a node of cluster 7 whose etcd, process 9, is member 1.
func running(self etcdclient.Status, paused ...cluster.Repair) State {
	self.Member, self.ClusterID = 1, 7
	s := State{
		Assignment: fact.Known(disk.Assignment{Address: here, ClusterID: 7, Paused: paused}), Self: fact.Known(self),
		Etcd:  fact.Known(Process{PID: 9, Runs: fact.Known(Identity{1, 7})}),
		Peers: fact.Known(etcdclient.List{ClusterID: 7, Members: []cluster.Member{{ID: 1, Learner: self.Learner}, {ID: 2}}}),
	}
	s.Fence.Is, s.Verdict.Is, s.Marks.Is = fact.Absent, fact.Absent, fact.Absent
	return s
}

func with(s State, change func(*State)) State { change(&s); return s }

func TestTend(t *testing.T) {
	ready, full := etcdclient.Status{Learner: true, Applied: 9, Committed: 9}, etcdclient.Status{Learner: true, Full: true, Size: 99 << 20}
	silent := func(s *State) { s.Self = fact.Of[etcdclient.Status]{Err: etcdclient.ErrNoAnswer} }
	forgotten := Tend{Unasked: restAfter}
	for name, tc := range map[string]struct {
		state State
		ask   Tend
		want  Action
	}{
		"a forgotten learner":      {running(ready), forgotten, Rest},
		"the operator is there":    {running(ready), Tend{Unasked: time.Second}, Note},
		"joins are paused":         {running(ready, cluster.PauseJoin), forgotten, Note},
		"a voter":                  {running(etcdclient.Status{Applied: 9, Committed: 9}), forgotten, Note},
		"it awaits its data":       {running(etcdclient.Status{Learner: true}), forgotten, Note},
		"it is yet to catch up":    {running(etcdclient.Status{Learner: true, Applied: 5, Committed: 9}), forgotten, Note},
		"it was promoted just now": {with(running(ready), func(s *State) { s.Peers.Value.Members[0].Learner = false }), forgotten, Note},
		"a learner at the quota":   {running(full), Tend{Quota: 100 << 20}, Condemn},
		"a learner with room":      {running(full), Tend{Quota: 200 << 20}, Note},
		"space repair is paused":   {running(full, cluster.PauseSpace), Tend{Quota: 100 << 20}, Note},
		"hung":                     {with(running(ready), silent), Tend{Hung: 9}, Kill},
		"an earlier one hung":      {with(running(ready), silent), Tend{Hung: 8}, Wait},
		"hung, and answers again":  {running(ready), Tend{Hung: 9}, Note},
		"hung, and paused":         {with(running(ready, cluster.PauseRestart), silent), Tend{Hung: 9}, Wait},
		"a mark that is too new":   {with(running(ready), func(s *State) { s.Marks.Is = fact.TooNew }), Tend{}, Wait},
	} {
		if got := Next(tc.state, tc.ask); got.Do != tc.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestLeave(t *testing.T) {
	for name, tc := range map[string]struct {
		change func(*State)
		want   Action
	}{
		"the others all serve":       {func(*State) {}, Stop},
		"another does not serve":     {func(s *State) { s.Serving.Value = []cluster.ID{1, 2, 3} }, Wait},
		"nobody else has been asked": {func(s *State) { s.Serving = fact.Of[[]cluster.ID]{} }, Look},
		"no quorum without it":       {func(s *State) { s.Peers.Value.Members = s.Peers.Value.Members[:2] }, Wait},
		"no member list":             {func(s *State) { s.Peers = fact.Of[etcdclient.List]{Err: etcdclient.ErrNoAnswer} }, Wait},
		"it does not serve":          {func(s *State) { s.Serves = fact.Of[bool]{Err: etcdclient.ErrNoAnswer} }, Wait},
		"its process is not found":   {func(s *State) { s.Etcd = fact.Of[Process]{Is: fact.Absent} }, Wait},
	} {
		s := running(etcdclient.Status{})
		s.Peers.Value.Members = []cluster.Member{{ID: 1}, {ID: 2}, {ID: 3}, {ID: 4}}
		s.Serves, s.Serving = fact.Known(true), fact.Known([]cluster.ID{1, 2, 3, 4})
		if got := Next(with(s, tc.change), Leave{}); got.Do != tc.want || got.Do == Stop && got.PID != 9 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

// A follower of etcd 3.6 applies entries while it is still syncing them. Had the mark
// those, a power cut would make sound data pass for an old copy.
func TestTheMarkTakesOnlyWhatIsSynced(t *testing.T) {
	for name, tc := range map[string]struct {
		serves fact.Of[bool]
		want   uint64
	}{
		"a later read has passed": {fact.Known(true), 9},
		"the read hangs":          {fact.Of[bool]{Err: etcdclient.ErrNoAnswer}, 0},
	} {
		s := running(etcdclient.Status{Leader: 2, Applied: 9, Committed: 9})
		if got := Next(s, Tend{}); got.Do != Look {
			t.Fatalf("without a read: got %+v", got)
		}
		s.Serves = tc.serves
		if mark, _ := Next(s, Tend{}).Marks.Of(7); mark.Index != tc.want || !mark.Voter {
			t.Errorf("%s: got %+v", name, mark)
		}
	}
}

func TestASecondRestoreByHandStarts(t *testing.T) {
	for name, tc := range map[string]struct {
		term   uint64
		roster []cluster.Member
		want   Action
	}{
		"fresh from etcdutl":       {1, []cluster.Member{{ID: 1}}, Resume},
		"an old copy that has run": {2, []cluster.Member{{ID: 1}}, Wait},
		"one of several":           {1, []cluster.Member{{ID: 1}, {ID: 2}}, Wait},
	} {
		s := running(etcdclient.Status{})
		s.Etcd, s.Peers = fact.Of[Process]{Is: fact.Absent}, fact.Of[etcdclient.List]{Err: etcdclient.ErrNoAnswer}
		s.Marks, s.Data = fact.Known(Marks{{ClusterID: 7, Member: 1, Index: 500}}), fact.Known(Identity{1, 7})
		s.Log, s.Roster = fact.Known(cluster.LogEnd{ClusterID: 7, Term: tc.term, Index: 1}), fact.Known(tc.roster)
		if got := Next(s, Start{}); got.Do != tc.want || got.Do == Resume && got.Marks[0].Index != 0 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestMoved(t *testing.T) {
	for local, want := range map[string]bool{"10.0.0.1": false, "10.0.0.9": true, "127.0.0.1": false} {
		if why, moved := Moved(here, []netip.Addr{netip.MustParseAddr(local)}); moved != want || why.Code != reason.AddressMoved {
			t.Errorf("with only %s: %t, %+v", local, moved, why)
		}
	}
}
