package observe_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/rig"
	"github.com/quorate-io/quorate/pkg/internal/view"
	"github.com/quorate-io/quorate/pkg/names"
)

func healths(v cluster.View) (all []cluster.Health) {
	for _, m := range v.Members {
		all = append(all, m.Health)
	}
	return all
}

func TestHealth(t *testing.T) {
	for name, tc := range map[string]struct {
		fault func(*rig.State)
		links []cluster.ID
		want  cluster.Health
	}{
		"healthy":                 {func(*rig.State) {}, nil, cluster.Healthy},
		"gone":                    {func(s *rig.State) { s.Gone = true }, nil, cluster.Unseen},
		"behind, and in touch":    {func(s *rig.State) { s.Behind = true }, []cluster.ID{3}, cluster.Slow},
		"only we can talk to it":  {func(s *rig.State) { s.Behind = true }, nil, cluster.Unseen},
		"a learner that keeps up": {func(s *rig.State) { s.Learner = true }, nil, cluster.Healthy},
	} {
		r := rig.New(t)
		r.Members[0].Set(func(s *rig.State) { s.Report.Links = tc.links })
		r.Members[2].Set(tc.fault)
		r.Start()
		if v := r.Look().View; !slices.Equal(healths(v), []cluster.Health{cluster.Healthy, cluster.Healthy, tc.want}) || !v.Members[0].Leader || v.Members[2].Node != "c" {
			t.Errorf("%s: got %+v", name, v.Members)
		}
	}
}

func TestWithNoAnswerItCannotSee(t *testing.T) {
	r := rig.New(t)
	r.Start()
	for _, m := range r.Members {
		m.Set(func(s *rig.State) { s.Gone = true })
	}
	if v := r.Look().View; v.Listed || v.NoQuorum().Reason != view.CannotSee || slices.Contains(healths(v), cluster.Unseen) || len(v.Members) != 3 {
		t.Errorf("got %+v, %+v", v.NoQuorum(), v.Members)
	}
}

func TestOldHealthIsUnknown(t *testing.T) {
	state := rig.New(t).Start()
	probe := view.Probe{Started: state.Now, Patience: 2 * time.Second, Listed: true, Members: slices.Clone(state.Members)}
	probe.Members[2].Health, probe.Members[2].Since = cluster.Unseen, state.Now
	if v := view.Build(view.Objects(state.Objects), probe, state.Now.Add(time.Second)); !v.HasQuorum() {
		t.Errorf("a new probe gave %+v", v.Unknown)
	}
	v := view.Build(view.Objects(state.Objects), probe, state.Now.Add(time.Minute))
	if v.HasQuorum() || v.Down(v.Members[2]) || v.MayDisturb(v.Members[1], cluster.Restart).Reason != view.CannotSee {
		t.Errorf("an old probe gave %+v", v.Members)
	}
}

func TestADamagedTurnLeavesTheRestWhole(t *testing.T) {
	r := rig.New(t)
	r.Store(names.Turn, names.TurnKey, "{garbage")
	v := r.Start().View
	if wait := v.MayDisturb(v.Members[1], cluster.Restart); !v.HasQuorum() || wait == nil || !strings.Contains(wait.Message, names.Turn) {
		t.Errorf("got %+v, %+v", wait, v.Members)
	}
}

func TestADamagedLedgerAdoptsNoCluster(t *testing.T) {
	r := rig.New(t)
	r.Store(names.Ledger, names.LedgerKey, "{garbage")
	if v := r.Start().View; v.Listed || v.Lacks(cluster.PartLedger).Reason != view.Damaged {
		t.Errorf("with no delivery to go by, it took cluster %s: %+v", v.ClusterID, v.Unknown)
	}
}

func TestANodeWithoutItsLabelKeepsItsMember(t *testing.T) {
	r := rig.New(t)
	node := r.Members[2].Node()
	node.Labels = nil
	r.API.Put(rig.Nodes, node)
	cached := r.Start()
	fresh, err := r.Observer.Fresh(t.Context())
	for _, v := range []cluster.View{cached.View, fresh.View} {
		if n, ok := v.NodeOf(v.Members[2]); err != nil || !ok || !n.Unlabelled {
			t.Errorf("got %+v, %v", v.Nodes, err)
		}
	}
}

func TestFreshSeesADrainThatTheCachesLack(t *testing.T) {
	r := rig.New(t)
	r.Start()
	node := r.Members[2].Node()
	node.Spec.Unschedulable = true
	r.API.Put(rig.Nodes, node)
	r.API.Delete(rig.Pods, r.Members[2].Guard().Name)
	fresh, err := r.Observer.Fresh(t.Context())
	if cached := r.Look(); err != nil || !fresh.Drained(fresh.Nodes[2]) || cached.Drained(cached.Nodes[2]) {
		t.Errorf("got %+v, %v", fresh.Nodes, err)
	}
}
