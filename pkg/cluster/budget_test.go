package cluster

import (
	"testing"

	"pgregory.net/rapid"
)

func TestQuorumAndMinAvailable(t *testing.T) {
	for _, tc := range []struct{ voters, quorum, minAvailable int }{{1, 1, 1}, {2, 2, 2}, {3, 2, 2}, {4, 3, 3}, {5, 3, 4}, {6, 4, 5}} {
		v := settled(tc.voters)
		if got := v.MinAvailable(); got != tc.minAvailable {
			t.Errorf("%d voters: MinAvailable = %d, want %d", tc.voters, got, tc.minAvailable)
		}
		for healthy := tc.voters; healthy > 0; healthy-- {
			if got := v.HasQuorum(); got != (healthy >= tc.quorum) {
				t.Errorf("%d of %d voters: HasQuorum = %t", healthy, tc.voters, got)
			}
			v.Members[healthy-1].Health = Slow
		}
	}
}

func TestMinAvailableWhileMembersChange(t *testing.T) {
	bootstrap := func(health Health, complete bool) func(*View) {
		return func(v *View) {
			v.Members = append(v.Members, Member{ID: 99, Bootstrap: true, Health: health})
			v.Bootstrap.Complete = complete
		}
	}
	learner := func(v *View) { v.Members[3].Learner = true }
	for name, tc := range map[string]struct {
		nodes  int
		change func(*View)
		want   int
	}{
		"bootstrap and one":            {1, bootstrap(Healthy, false), 1},
		"bootstrap and two":            {2, bootstrap(Healthy, false), 1},
		"bootstrap and three":          {3, bootstrap(Healthy, false), 2},
		"bootstrap about to leave two": {2, bootstrap(Healthy, true), 2},
		"bootstrap down":               {3, bootstrap(Unseen, false), 3},
		"a learner that is due":        {4, learner, 3},
		"a learner that is behind":     {4, func(v *View) { learner(v); v.Members[3].Health = Slow }, 2},
		"a learner that is paused":     {4, func(v *View) { learner(v); v.Paused = Pause{PauseJoin} }, 2},
		"a learner held by a drain":    {4, func(v *View) { learner(v); v.Nodes[0].Cordoned, v.Guards = true, v.Guards[1:] }, 2},
		"a learner held by its cordon": {4, func(v *View) { learner(v); v.Nodes[3].Cordoned = true }, 2},
	} {
		v := settled(tc.nodes)
		tc.change(&v)
		if got := v.MinAvailable(); got != tc.want {
			t.Errorf("%s: MinAvailable = %d, want %d", name, got, tc.want)
		}
	}
}

func reasonOf(wait *Wait) string {
	if wait == nil {
		return ""
	}
	return wait.Reason
}

func TestMayDisturb(t *testing.T) {
	for name, tc := range map[string]struct {
		voters int
		change func(*View)
		want   string
	}{
		"all is well":             {3, func(*View) {}, ""},
		"no quorum answers":       {3, func(v *View) { v.Listed = false }, "NoQuorum"},
		"another has the turn":    {3, func(v *View) { v.Turn = &Turn{Purpose: Restart, Member: 2} }, "TurnTaken"},
		"its turn is for removal": {3, func(v *View) { v.Turn = &Turn{Purpose: Removal, Member: 1} }, "TurnTaken"},
		"its own turn, guard gone": {3, func(v *View) {
			v.Turn, v.Guards, v.Budget.Open = &Turn{Purpose: Restart, Member: 1}, v.Guards[1:], false
		}, ""},
		"one of five is slow":      {5, func(v *View) { v.Members[4].Health = Slow }, "QuorumAtRisk"},
		"unknown health":           {3, func(v *View) { v.Members[2].Health = Unknown }, "QuorumAtRisk"},
		"another's Node is gone":   {3, func(v *View) { v.Members[2].Node = "" }, "QuorumAtRisk"},
		"another is installing":    {3, func(v *View) { v.Nodes[2].Report = &Report{Installing: true} }, "MemberRestarting"},
		"another holds a grant":    {3, func(v *View) { v.Nodes[2].Installers = []Installer{{Revision: 2, Grant: GrantRepair}} }, "MemberRestarting"},
		"another is drained":       {3, func(v *View) { v.Nodes[2].Cordoned, v.Guards[2].Deleting = true, true }, "NodeDrained"},
		"another is only cordoned": {3, func(v *View) { v.Nodes[2].Cordoned = true }, ""},
		"it is drained itself":     {3, func(v *View) { v.Nodes[0].Cordoned, v.Guards, v.Budget.Open = true, v.Guards[1:], false }, ""},
		"another's guard":          {3, func(v *View) { v.Guards[2].Ready = false }, "GuardNotReady"},
		"its own guard":            {3, func(v *View) { v.Guards[0].Ready = false }, "GuardNotReady"},
		"no budget":                {3, func(v *View) { v.Budget = nil }, "BudgetPending"},
		"a lax budget":             {4, func(v *View) { v.Budget.MinAvailable = 2 }, "BudgetPending"},
		"a voter listed as idle":   {3, func(v *View) { v.Budget.Idle = []string{"c"} }, "BudgetPending"},
		"a spent budget":           {3, func(v *View) { v.Budget.Open = false }, "BudgetSpent"},
		"two voters":               {2, func(*View) {}, "QuorumAtRisk"},
		"two voters, unsafe":       {2, func(v *View) { v.Unsafe = true }, ""},
		"unsafe is not for three":  {3, func(v *View) { v.Unsafe, v.Members[2].Health = true, Unseen }, "QuorumAtRisk"},
		"one voter of a cluster":   {1, func(*View) {}, "QuorumAtRisk"},
		"a single node":            {1, func(v *View) { v.Topology, v.Budget, v.Guards = SingleReplica, nil, nil }, ""},
	} {
		v := settled(tc.voters)
		tc.change(&v)
		if got := reasonOf(v.MayDisturb(v.Members[0], Restart)); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestDeadKubelet(t *testing.T) {
	for name, tc := range map[string]struct {
		purpose Purpose
		change  func(*View)
		want    string
	}{
		"it may leave":                  {Removal, func(*View) {}, ""},
		"also with no guard":            {Removal, func(v *View) { v.Guards = v.Guards[1:] }, ""},
		"but not restart":               {Restart, func(*View) {}, "GuardNotReady"},
		"it could not join again":       {Removal, func(v *View) { v.Nodes[0].Retire = Replace }, "GuardNotReady"},
		"its kubelet is back":           {Removal, func(v *View) { v.Nodes[0].Ready = true }, "GuardNotReady"},
		"the budget still counts on it": {Removal, func(v *View) { v.Budget.Open = true }, "GuardNotReady"},
		"another's guard is unready":    {Removal, func(v *View) { v.Guards[1].Ready = false }, "GuardNotReady"},
		"another is away":               {Removal, func(v *View) { v.Members[1].Health = Unseen }, "QuorumAtRisk"},
	} {
		v := settled(4)
		v.Nodes[0].Ready, v.Nodes[0].Retire, v.Guards[0].Ready, v.Budget.Open = false, Retire, false, false
		tc.change(&v)
		if got := reasonOf(v.MayDisturb(v.Members[0], tc.purpose)); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestAPermittedRestartLeavesAQuorumThatNobodyMayReboot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := settled(rapid.IntRange(1, 6).Draw(t, "voters"))
		left := 0
		for i := 1; i < len(v.Members); i++ {
			switch rapid.IntRange(0, 9).Draw(t, "trouble") {
			case 7:
				v.Members[i].Health = rapid.SampledFrom([]Health{Unknown, Slow, Unseen}).Draw(t, "health")
			case 8:
				v.Nodes[i].Cordoned, v.Guards[i].Deleting = true, true
			case 9:
				v.Nodes[i].Report = &Report{Installing: true}
			default:
				left++
			}
		}
		safe := left == len(v.Members)-1 && 2*left > len(v.Members)
		if wait := v.MayDisturb(v.Members[0], Restart); safe != (wait == nil) {
			t.Fatalf("%d of %d voters are dependable, and the answer is %v", left, len(v.Members), wait)
		}
	})
}

func TestMayPromote(t *testing.T) {
	for _, tc := range []struct {
		voters, down int
		want         bool
	}{{1, 0, true}, {2, 0, true}, {3, 0, true}, {3, 1, false}, {4, 1, true}, {5, 1, true}, {5, 2, false}} {
		v := settled(tc.voters)
		for i := range tc.down {
			v.Members[i].Health = Unseen
		}
		if wait := v.MayPromote(); tc.want != (wait == nil) {
			t.Errorf("%d of %d voters down: %v", tc.down, tc.voters, wait)
		}
	}
}

func TestSuccessor(t *testing.T) {
	for name, change := range map[string]func(*View){
		"updated":      func(v *View) { v.Nodes[2].PodRevision = 2 },
		"healthy":      func(v *View) { v.Nodes[1].PodRevision, v.Members[1].Health = 2, Slow },
		"a voter":      func(v *View) { v.Members[1].Learner = true },
		"staying":      func(v *View) { v.Nodes[1].PodRevision, v.Nodes[1].Retire = 2, Retire },
		"not cordoned": func(v *View) { v.Nodes[1].Cordoned = true },
	} {
		v := settled(3)
		change(&v)
		if got, _ := v.Successor(v.Members[0]); got.Name != "c" {
			t.Errorf("only c is %s, but the successor is %q", name, got.Name)
		}
	}
}
