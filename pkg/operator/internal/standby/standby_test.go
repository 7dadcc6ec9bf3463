package standby

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/rig"
	"github.com/quorate-io/quorate/test/simulation/incident"
)

func TestNext(t *testing.T) {
	type view = *cluster.View
	on := func(node string) post { return post{pod: cluster.PodRef{Name: node}, node: node, ours: true} }
	same := func(view) {}
	for name, tc := range map[string]struct {
		change func(view)
		posts  []post
		want   string
	}{
		"none":             {same, nil, "0 b"},
		"in place":         {same, []post{on("c")}, "0 "},
		"two":              {same, []post{on("b"), on("c")}, "1 "},
		"beside us":        {same, []post{on("a")}, "1 b"},
		"an earlier pod's": {same, []post{{node: "b"}}, "1 c"},
		"finished":         {same, []post{{node: "b", ours: true, finished: true}}, "1 c"},
		"its node drains":  {func(v view) { v.Nodes[1].Cordoned = true }, []post{on("b")}, "1 c"},
		"a member is down": {func(v view) { v.Members[1].Health = cluster.Unseen }, nil, "0 c"},
		"installing":       {func(v view) { v.Members[2].Bootstrap = true }, nil, "0 "},
		"single node":      {func(v view) { v.Nodes, v.Members = v.Nodes[:1], v.Members[:1] }, nil, "0 "},
	} {
		v := incident.Settled(t, 3)
		tc.change(&v)
		if p := next(v, "a", tc.posts); fmt.Sprint(len(p.delete), " ", p.create) != tc.want {
			t.Errorf("%s: got %+v", name, p)
		}
	}
}

func TestTheSentryAnswersOnlyForTheOperatorsNode(t *testing.T) {
	for gone, closes := range []bool{true, false} {
		r := rig.New(t)
		r.Start()
		sentry := &Sentry{Env: r.Env, Node: "a"}
		for range 2 {
			if err := sentry.round(t.Context()); err != nil {
				t.Fatal(err)
			}
			r.Members[gone].Set(func(s *rig.State) { s.Gone = true })
		}
		writes := strings.Join(r.API.Writes(), "\n")
		both := strings.Contains(writes, "etcd-guard-a/status") && strings.Contains(writes, "etcd-guard-pdb/status")
		if both != closes || !closes && writes != "" {
			t.Errorf("with member %d gone it wrote %q", gone, writes)
		}
	}
}
