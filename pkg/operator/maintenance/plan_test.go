package maintenance

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// fragmented builds settled voters a, b, c... that are all due. The first leads.
func fragmented(voters int) Facts {
	f := Facts{Policy: config.Overrides{}.Defrag(), Attempts: map[cluster.ID]Attempt{}}
	f.View = cluster.View{Now: noon, Topology: cluster.HighlyAvailable, Grace: cluster.DefaultGrace, Listed: true}
	for i := range voters {
		name := string(rune('a' + i))
		f.Members = append(f.Members, cluster.Member{ID: cluster.ID(i + 1), Name: name, Health: cluster.Healthy, Node: cluster.NodeUID(name), Leader: i == 0})
		f.Nodes = append(f.Nodes, cluster.Node{Name: name, UID: cluster.NodeUID(name), Ready: true,
			Report: &cluster.Report{Running: true, Storage: cluster.Storage{Size: 100 << 20, InUse: 55 << 20, Free: 1 << 30}}})
		f.Guards = append(f.Guards, cluster.Guard{Node: name, Ready: true})
	}
	f.Budget = &cluster.Budget{MinAvailable: f.MinAvailable(), Open: true}
	return f
}

func (f *Facts) storage(i int) *cluster.Storage { return &f.Nodes[i].Report.Storage }

func (f *Facts) turn(i int) { f.Turn = new(f.TurnFor(cluster.Defragmentation, f.Members[i])) }

// outcome is the step, then the reason of each condition, with a mark if that is True.
func outcome(f Facts) string {
	plan, text := Next(f), "-"
	if plan.Start != nil {
		text = "start " + plan.Start.Name
	} else if plan.EndTurn {
		text = "end"
	}
	for _, c := range conditions(f.View, plan) {
		if c.Status {
			text += " !" + c.Reason
		} else if c.Reason != "AsExpected" {
			text += " " + c.Reason
		}
	}
	return text
}

func TestNext(t *testing.T) {
	each := func(change func(*cluster.Storage)) func(*Facts) {
		return func(f *Facts) {
			for i := range f.Nodes {
				change(f.storage(i))
			}
		}
	}
	failed := func(f *Facts, times int) { f.Attempts[2] = Attempt{Ended: noon.Add(-time.Minute), Failures: times} }
	for name, tc := range map[string]struct {
		change func(*Facts)
		want   string
	}{
		"at both thresholds":  {func(*Facts) {}, "start b Defragmenting"},
		"too little unused":   {each(func(s *cluster.Storage) { s.InUse++ }), "-"},
		"too small":           {each(func(s *cluster.Storage) { s.Size, s.InUse = s.Size-1, 0 }), "-"},
		"the leader is last":  {func(f *Facts) { f.storage(1).Size, f.storage(2).Size = 55<<20, 55<<20 }, "start a Defragmenting"},
		"a small disk":        {func(f *Facts) { f.storage(1).Free = 300 << 20 }, "start c DiskTooSmall"},
		"no report":           {func(f *Facts) { f.Nodes[1].Report = nil }, "start c Defragmenting"},
		"switched off":        {func(f *Facts) { f.SwitchedOff = true }, "- !SwitchedOff"},
		"paused":              {func(f *Facts) { f.Paused = cluster.Pause{cluster.PauseDefrag} }, "- !Paused"},
		"single node":         {func(f *Facts) { *f = fragmented(1); f.Topology, f.Unsafe = cluster.SingleReplica, true }, "- !SingleNode"},
		"two voters":          {func(f *Facts) { *f = fragmented(2); f.Unsafe = true }, "- QuorumAtRisk"},
		"another is slow":     {func(f *Facts) { f.Members[2].Health = cluster.Slow }, "- QuorumAtRisk"},
		"itself is slow":      {func(f *Facts) { f.Members[1].Health = cluster.Slow }, "- MemberNotServing"},
		"a learner":           {func(f *Facts) { f.Members = append(f.Members, cluster.Member{ID: 9, Learner: true}) }, "- MemberJoining"},
		"the budget is spent": {func(f *Facts) { f.Budget.Open = false }, "- BudgetSpent"},
		"a restart's turn":    {func(f *Facts) { f.Turn = &cluster.Turn{Purpose: cluster.Restart, Member: 2} }, "- TurnTaken"},
		"just after another":  {func(f *Facts) { f.Attempts[3] = Attempt{Ended: noon.Add(-35 * time.Second)} }, "- Resting"},
		"just after a fault":  {func(f *Facts) { f.Members[0].Since = noon.Add(-35 * time.Second) }, "- Resting"},
		"two failures":        {func(f *Facts) { failed(f, 2) }, "start c Defragmenting"},
		"three failures":      {func(f *Facts) { failed(f, 3) }, "start c !DefragmentationFailed"},
		"mended by the admin": {func(f *Facts) { failed(f, 3); f.storage(1).Size = 55 << 20 }, "start c Defragmenting"},
		"call under way":      {func(f *Facts) { f.turn(1); f.Calling = true }, "- Defragmenting"},
		"call answered":       {func(f *Facts) { f.turn(1) }, "end Defragmenting"},
		"turn deleted":        {func(f *Facts) { f.Calling = true }, "-"},
		"operator restarted":  {func(f *Facts) { f.turn(1); f.storage(1).Defragmenting = true }, "- Defragmenting"},
		"it never ends":       {func(f *Facts) { f.turn(1); f.storage(1).Defragmenting, f.Now = true, noon.Add(time.Hour) }, "end Defragmenting"},
		"member gone":         {func(f *Facts) { f.turn(1); f.View = f.Without(f.Members[1]) }, "end Defragmenting"},
		"off during a turn":   {func(f *Facts) { f.turn(1); f.SwitchedOff = true }, "end !SwitchedOff Defragmenting"},
	} {
		f := fragmented(3)
		tc.change(&f)
		if got := outcome(f); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestADefragmentingMemberIsNotDown(t *testing.T) {
	f := fragmented(3)
	f.Members[1].Health, f.storage(1).Defragmenting = cluster.Unseen, true
	if f.Down(f.Members[1]) {
		t.Error("it counts as down, so it could be restarted or removed without a turn")
	}
}

func TestOnlyAHealthyClusterIsDisturbed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := fragmented(rapid.IntRange(1, 5).Draw(t, "voters"))
		seldom := func(what string) bool { return rapid.IntRange(0, 15).Draw(t, what) == 7 }
		harmed := len(f.Members) < 3
		for i := range f.Members {
			if seldom("small disk") {
				f.storage(i).Free = f.storage(i).InUse
			}
			for j, harm := range []func(){
				func() { f.Members[i].Health = cluster.Slow },
				func() { f.Members[i].Health = cluster.Unknown },
				func() { f.storage(i).Defragmenting = true },
				func() { f.Nodes[i].Report.Installing = true },
				func() { f.Nodes[i].Cordoned, f.Guards[i].Deleting = true, true },
				func() { f.Turn = new(f.TurnFor(cluster.Removal, f.Members[i])) },
			} {
				if seldom(fmt.Sprint("harm ", j)) {
					harm()
					harmed = true
				}
			}
		}
		if plan := Next(f); plan.EndTurn || plan.Start != nil && (harmed || f.StorageOf(*plan.Start).Cramped()) {
			t.Fatalf("unsafe: %+v", plan)
		}
	})
}

func TestEachMemberIsDefragmentedOnceAndTheLeaderLast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := fragmented(rapid.IntRange(3, 5).Draw(t, "voters"))
		var order []cluster.ID
		var last time.Time
		for ; f.Now.Before(noon.Add(time.Hour)); f.Now = f.Now.Add(time.Duration(rapid.IntRange(5, 60).Draw(t, "step")) * time.Second) {
			switch plan := Next(f); {
			case plan.EndTurn:
				f.Turn = nil
			case plan.Start != nil:
				if f.Now.Sub(last) < f.Policy.Spacing {
					t.Fatalf("only %s apart", f.Now.Sub(last))
				}
				i := int(plan.Start.ID) - 1
				f.turn(i)
				f.storage(i).Size, f.Attempts[plan.Start.ID] = f.storage(i).InUse, Attempt{Ended: f.Now}
				order, last = append(order, plan.Start.ID), f.Now
			}
		}
		if len(order) != len(f.Members) || slices.Index(order, 1) != len(order)-1 || outcome(f) != "-" {
			t.Fatalf("defragmented %v, and ended on %q", order, outcome(f))
		}
	})
}
