package quorumguard_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/quorumguard"
	"github.com/quorate-io/quorate/test/simulation/incident"
)

func describePlan(p quorumguard.Plan) string {
	var steps []string
	for _, node := range p.Create {
		steps = append(steps, "create "+node)
	}
	for _, g := range p.Ungate {
		steps = append(steps, "ungate "+g.Node)
	}
	for _, g := range p.Delete {
		steps = append(steps, "delete "+g.Node)
	}
	for _, g := range p.Unready {
		steps = append(steps, "unready "+g.Node)
	}
	if p.MinAvailable > 0 {
		steps = append(steps, strings.Join(append([]string{fmt.Sprint("budget ", p.MinAvailable)}, p.Idle...), " idle "))
	}
	if p.Census != "" {
		steps = append(steps, "census "+string(p.Census))
	}
	if p.Close {
		steps = append(steps, "close")
	}
	if p.DropBudget {
		steps = append(steps, "drop budget")
	}
	return strings.Join(steps, ", ")
}

func TestIncidents(t *testing.T) { incident.Walk(t, "testdata") }

func TestNext(t *testing.T) {
	type view = *cluster.View
	unguard := func(v view) { v.Guards = v.Guards[:3] }
	down := func(v view) { v.Members[3].Health, v.Now = cluster.Unseen, v.Now.Add(time.Minute) }
	// exposed is a cordoned node whose guard does not run, while another's is unready.
	exposed := func(v view) { v.Nodes[3].Cordoned, v.Guards[3].Ready, v.Guards[2].Ready = true, false, false }
	// swapping is a member in its turn, whose old pod has ended.
	swapping := func(v view) {
		unguard(v)
		n := &v.Nodes[3]
		v.Turn, v.Members[3].Health = &cluster.Turn{Member: v.Members[3].ID, Purpose: cluster.Restart}, cluster.Unseen
		n.Report, n.PodRevision, n.Installers = nil, 9, []cluster.Installer{{Revision: 9, Grant: cluster.GrantTurn, Phase: cluster.InstallerStaged}}
	}
	for name, tc := range map[string]struct {
		change func(view)
		want   string
	}{
		"its new pod has begun":     {swapping, "create d"},
		"its old pod is stopping":   {func(v view) { swapping(v); v.Nodes[3].PodRevision = 8 }, ""},
		"a mirror that is stale":    {func(v view) { swapping(v); v.Nodes[3].Report = &cluster.Report{Revision: 8} }, ""},
		"a restart in one revision": {func(v view) { swapping(v); v.Nodes[3].Installers[0].Replace = true }, ""},
		"settled":                   {func(view) {}, ""},
		"budget deleted":            {func(v view) { v.Budget = nil }, "budget 3"},
		"guard deleted":             {unguard, "create d"},
		"guard finished":            {func(v view) { v.Guards[3].Finished = true }, "delete d"},
		"guard terminating":         {func(v view) { v.Guards[3].Deleting = true }, ""},
		"terminating on dead node":  {func(v view) { v.Guards[3].Deleting, v.Nodes[3].Ready = true, false }, "delete d"},
		"cordoned":                  {func(v view) { v.Nodes[3].Cordoned = true }, ""},
		"drained":                   {func(v view) { unguard(v); v.Nodes[3].Cordoned = true }, ""},
		"created behind a drain":    {func(v view) { v.Nodes[3].Cordoned, v.Guards[3].Ready, v.Guards[3].Pending = true, false, true }, "delete d"},
		"new":                       {func(v view) { v.Guards[3].Ready, v.Guards[3].Gated = false, true }, "ungate d"},
		"runs behind a drain":       {func(v view) { v.Nodes[3].Cordoned, v.Guards[3].Ready, v.Guards[3].Gated = true, false, true }, "delete d"},
		"gated holds a drain":       {func(v view) { exposed(v); v.Guards[3].Gated = true }, "budget 3, census 2/4 a b c d"},
		"cordoned, a probe failed":  {func(v view) { v.Nodes[3].Cordoned, v.Guards[3].Ready = true, false }, ""},
		"Pending holds a drain":     {func(v view) { exposed(v); v.Guards[3].Pending = true }, "budget 3, census 2/4 a b c"},
		"finished holds a drain":    {func(v view) { exposed(v); v.Guards[3].Finished = true }, "budget 3, census 2/4 a b c"},
		"enough are Ready again":    {func(v view) { v.Budget.Census = "2/4 a b c" }, "budget 3"},
		"has the turn":              {func(v view) { unguard(v); v.Turn = &cluster.Turn{Member: v.Members[3].ID} }, ""},
		"installing":                {func(v view) { unguard(v); v.Nodes[3].Report.Installing = true }, ""},
		"just failed":               {func(v view) { v.Members[3].Health = cluster.Unseen }, "unready d"},
		"open":                      {func(v view) { v.Budget.Open = true }, ""},
		"open, and just failed":     {func(v view) { v.Budget.Open, v.Members[3].Health = true, cluster.Unseen }, "unready d, close"},
		"open, and nobody counts":   {func(v view) { v.Budget.Open, v.Guards[3].Ready = true, false }, "close"},
		"turn unreadable":           {func(v view) { unguard(v); v.Unknown = map[cluster.Part]cluster.Wait{cluster.PartTurn: {}} }, ""},
		"cut":                       {func(v view) { v.Cuts = []cluster.Cut{{v.Members[0].ID, v.Members[1].ID}} }, "budget 4"},
		"slow":                      {func(v view) { v.Members[3].Health, v.Now = cluster.Slow, v.Now.Add(time.Hour) }, "unready d"},
		"down":                      {down, "unready d, budget 3 idle d"},
		"down and cordoned":         {func(v view) { down(v); v.Nodes[3].Cordoned = true }, "delete d, budget 3 idle d"},
		"back again":                {func(v view) { v.Budget.Idle = []string{"d"} }, "budget 3"},
		"Node gone":                 {func(v view) { v.Nodes, v.Members[3].Node = v.Nodes[:3], "" }, "delete d"},
		"removed: guard first":      {func(v view) { v.Members = v.Members[:3] }, "delete d, budget 3 idle d"},
		"removed: then the budget":  {func(v view) { unguard(v); v.Members = v.Members[:3] }, "budget 2 idle d"},
		"learner: budget, no guard": {func(v view) { unguard(v); v.Members[3].Learner, v.Budget.MinAvailable = true, 2 }, "budget 3"},
		"no quorum loosens nothing": {func(v view) { v.Listed, v.Members = false, v.Members[:3] }, ""},
		"single node":               {func(v view) { v.Topology, v.Guards = cluster.SingleReplica, v.Guards[:1] }, "delete a, drop budget"},
	} {
		v := incident.Settled(t, 4)
		v.Budget.Open = false
		tc.change(&v)
		p := quorumguard.Next(v)
		if got := describePlan(p); got != tc.want || p.Empty() != (tc.want == "") {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestNoRunOfEvictionsCostsTheQuorum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := incident.Settled(t, rapid.IntRange(2, 6).Draw(t, "nodes"))
		v.Budget.MinAvailable = rapid.IntRange(1, 6).Draw(t, "budget")
		v.Members = v.Members[:rapid.IntRange(2, len(v.Members)).Draw(t, "voters")]
		for i := range rapid.IntRange(0, (len(v.Members)-1)/2).Draw(t, "ill") {
			v.Members[i].Health = cluster.Unseen
		}
		p := quorumguard.Next(v)
		if p.MinAvailable > 0 {
			v.Budget.MinAvailable = p.MinAvailable
		}
		ready := cluster.Filter(v.Guards, func(g cluster.Guard) bool { return !slices.Contains(p.Delete, g) && !slices.Contains(p.Unready, g) })
		evictions := max(0, len(ready)+len(p.Create)-v.Budget.MinAvailable)
		if left := len(v.HealthyVoters()) - evictions; evictions > 1 || 2*left <= len(v.Members) {
			t.Fatalf("after %q, %d evictions pass and leave %d of %d voters", describePlan(p), evictions, left, len(v.Members))
		}
	})
}
