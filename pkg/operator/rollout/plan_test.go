package rollout_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/rollout"
	"github.com/quorate-io/quorate/test/simulation/incident"
)

// allStaged puts an installer for a new revision on every node.
func allStaged(v cluster.View) cluster.View {
	v.Latest = 2
	for i, n := range v.Nodes {
		v.Nodes[i].Installers = []cluster.Installer{{Pod: cluster.PodRef{Name: n.Name}, Revision: 2, Phase: cluster.InstallerStaged, Since: v.Now}}
	}
	return v
}

func describePlan(p rollout.Plan) string {
	var steps []string
	if p.Halted != nil {
		steps = append(steps, "halted")
	}
	for _, i := range p.Discard {
		steps = append(steps, "discard "+i.Pod.Name)
	}
	for _, n := range p.Stage {
		steps = append(steps, fmt.Sprintf("stage %d on %s", p.Target, n.Name))
	}
	if p.EndTurn {
		steps = append(steps, "end turn")
	}
	if p.Grant != nil {
		steps = append(steps, fmt.Sprintf("%s %s", p.Grant.Kind, p.Grant.Node.Name))
	} else if p.Wait != nil {
		steps = append(steps, p.Wait.Reason)
	}
	return strings.Join(steps, ", ")
}

func TestNext(t *testing.T) {
	const a, b, c = 0, 1, 2
	type view = *cluster.View
	done := func(v view, nodes ...int) {
		for _, i := range nodes {
			v.Nodes[i].Report.Revision, v.Nodes[i].Installers = 2, nil
		}
	}
	turn := func(v view) {
		turn := v.TurnFor(cluster.Restart, v.Members[b])
		v.Turn, v.Guards[b].Deleting = &turn, true
	}
	granted := func(v view) { turn(v); v.Nodes[b].Installers[0].Grant = cluster.GrantTurn }
	swapped := func(v view) {
		granted(v)
		v.Nodes[b].Report.Revision, v.Nodes[b].Report.Installing, v.Members[b].Health = 2, true, cluster.Unseen
	}
	failed := func(v view) {
		granted(v)
		v.Nodes[b].Failure, v.Nodes[b].Installers[0].Phase = &cluster.Failure{Revision: 2}, cluster.InstallerFailed
	}
	blank := func(v view, failure *cluster.Failure) {
		v.Nodes = append(v.Nodes, cluster.Node{Name: "d", UID: "d", Ready: true, Failure: failure})
	}
	for name, tc := range map[string]struct {
		change func(view)
		want   string
	}{
		"a follower first":            {func(view) {}, "turn b"},
		"the leader last":             {func(v view) { done(v, b, c) }, "turn a"},
		"all done":                    {func(v view) { done(v, a, b, c) }, ""},
		"the leader never overtakes":  {func(v view) { done(v, b); v.Nodes[c].Installers[0].Phase = cluster.InstallerStarting }, "Staging"},
		"a drained node first":        {func(v view) { v.Nodes[c].Cordoned, v.Guards = true, v.Guards[:c] }, "turn c"},
		"a broken member first":       {func(v view) { v.Members[c].Health, v.Nodes[c].Report.Running = cluster.Unseen, false }, "repair c"},
		"a slow member is not broken": {func(v view) { v.Members[c].Health, v.Now = cluster.Slow, v.Now.Add(time.Hour) }, "MemberNotServing"},
		"a dead node blocks no repair": {func(v view) {
			v.Listed, v.Members[a].Health, v.Members[b].Health, v.Members[c].Health = false, cluster.Unknown, cluster.Unknown, cluster.Unknown
			v.Nodes[b].Ready, v.Nodes[b].Report, v.Nodes[c].Report.Running = false, nil, false
		}, "repair c"},
		"superseded while staged":     {func(v view) { v.Latest = 3 }, "discard a, discard b, discard c, Staging"},
		"superseded within a turn":    {func(v view) { granted(v); v.Latest = 3 }, "discard a, discard b, discard c, TurnTaken"},
		"the turn outlasts the grant": {granted, "Restarting"},
		"the turn outlasts the swap":  {swapped, "Restarting"},
		"the turn ends":               {func(v view) { granted(v); v.Nodes[b].Report.Revision = 2 }, "end turn"},
		"the grant never arrived":     {turn, "discard b, TurnTaken"},
		"the holder was removed":      {func(v view) { granted(v); v.Members[b].ID = 9 }, "end turn"},
		"a removal's turn is not ours": {func(v view) {
			turn(v)
			v.Turn.Purpose = cluster.Removal
		}, "TurnTaken"},
		"moved after the swap": {func(v view) {
			swapped(v)
			v.Nodes[b].Report.Moved, v.Now = true, v.Now.Add(2*time.Minute)
		}, "discard b, Restarting"},
		"moved, and staged again": {func(v view) {
			swapped(v)
			v.Turn, v.Nodes[b].Installers, v.Nodes[b].Report.Moved = nil, nil, true
		}, "stage 2 on b, Staging"},
		"a failed installer rests": {func(v view) { v.Nodes[b].Installers[0].Phase = cluster.InstallerFailed }, "InstallerFailed"},
		"and is tried again": {func(v view) {
			v.Nodes[b].Installers[0].Phase, v.Now = cluster.InstallerFailed, v.Now.Add(10*time.Second)
		}, "discard b, InstallerFailed"},
		"halted": {failed, "halted, discard a, discard b, discard c, end turn"},
		"halted with nothing to fall back on": {func(v view) {
			failed(v)
			done(v, a, c)
			v.Members[a].Node, v.Members[c].Node, v.Members[b].Health = "", "", cluster.Unseen
		}, "halted, discard b, end turn, NoRevision"},
		"halted, and a new node": {func(v view) {
			done(v, a, b)
			v.Nodes[c].Failure = &cluster.Failure{Revision: 2}
			blank(v, nil)
		}, "halted, discard c, stage 1 on d, Staging"},
		"halted by the last node, which died": {func(v view) {
			done(v, a, b)
			v.Nodes[c].Failure, v.Members[c].Health = &cluster.Failure{Revision: 2}, cluster.Unseen
			blank(v, nil)
		}, "halted, discard c, stage 2 on d, Staging"},
		"halted by a new node, which is not tried again": {func(v view) { done(v, a, b, c); blank(v, &cluster.Failure{Revision: 2}) }, "halted"},
	} {
		v := allStaged(incident.Settled(t, 3))
		tc.change(&v)
		if got := describePlan(rollout.Next(v)); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestAServingMemberStopsOnlyWhenNoOtherIsDisturbed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := allStaged(incident.Settled(t, rapid.IntRange(3, 5).Draw(t, "nodes")))
		disturbed := map[string]bool{}
		for range rapid.IntRange(0, 2).Draw(t, "troubles") {
			i := rapid.IntRange(0, len(v.Nodes)-1).Draw(t, "node")
			n, m := &v.Nodes[i], &v.Members[i]
			disturbed[n.Name] = true
			rapid.SampledFrom([]func(){
				func() { m.Health = cluster.Slow },
				func() { m.Health, n.Report.Running = cluster.Unseen, false },
				func() { n.Cordoned, v.Guards[i].Deleting = true, true },
				func() { n.Installers[0].Grant = cluster.GrantTurn },
				func() { n.Report.Revision, n.Report.Installing = 2, true },
				func() { v.Turn = &cluster.Turn{Purpose: cluster.Removal, Member: m.ID, Node: n.Name} },
			}).Draw(t, "trouble")()
		}
		g := rollout.Next(v).Grant
		if g == nil {
			if len(disturbed) == 0 {
				t.Fatal("nothing is in the way, and nobody restarts")
			}
			return
		}
		delete(disturbed, g.Node.Name)
		if m, _ := v.MemberOn(g.Node); g.Node.Report.Running && (len(disturbed) > 0 || g.Kind != cluster.GrantTurn || m.Health != cluster.Healthy) {
			t.Fatalf("%s is granted a %s while %v are disturbed", g.Node.Name, g.Kind, disturbed)
		}
	})
}
