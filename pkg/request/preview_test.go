package request

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestJudge(t *testing.T) {
	replace := Request{Kind: Replace, Node: "b", Member: 2}
	// The leader's database is what a learner is sent, whatever the size of its own.
	withFree := func(free int64, then func(*cluster.View)) func(*cluster.View) {
		return func(v *cluster.View) {
			for i, size := range []int64{1 << 30, 1 << 20, 2 << 30} {
				v.Nodes[i].Report = &cluster.Report{Storage: cluster.Storage{Size: size, Quota: 8 << 30, Free: free}}
			}
			if then != nil {
				then(v)
			}
		}
	}
	const enough = 1<<30 + 256<<20
	for _, c := range []struct {
		name    string
		request Request
		change  func(*cluster.View)
		want    string
	}{
		{"leader last", Request{Kind: Defrag}, nil, "[defragment b defragment c move leadership, and defragment a] <nil> <nil>"},
		{"defrag of two", Request{Kind: Defrag}, func(v *cluster.View) { v.Members = v.Members[:2] }, "etcd stops serving"},
		{"replace", replace, nil, "caught up] <nil> <nil>"},
		{"another is down", replace, func(v *cluster.View) { v.Members[2].Health = cluster.Unseen }, "QuorumAtRisk"},
		{"itself is down", replace, func(v *cluster.View) { v.Members[1].Health = cluster.Unseen }, "caught up] <nil> <nil>"},
		{"already replaced", replace, func(v *cluster.View) { v.Members[1].ID = 9 }, "now runs member 9, not 2"},
		{"could not rejoin", replace, func(v *cluster.View) { v.Nodes[1].Ready = false }, "is not Ready"},
		{"room to rejoin", replace, withFree(enough, nil), "[remove member"},
		{"no room to rejoin", replace, withFree(1<<30, nil), "needs 1.2 GiB free in /var/lib/etcd, and has 1.0 GiB"},
		{"disk full", replace, withFree(0, nil), "and has 0.0 KiB"},
		{"no room, but down", replace, withFree(0, func(v *cluster.View) { v.Members[1].Health = cluster.Unseen }), "[remove member"},
		{"no room, but a learner", replace, withFree(0, func(v *cluster.View) { v.Members[1].Learner = true }), "[remove member"},
		{"leader's size unknown", replace, withFree(enough, func(v *cluster.View) { v.Nodes[0].Report = nil }), "needs 2.2 GiB"},
		{"its room unknown", replace, withFree(enough, func(v *cluster.View) { v.Nodes[1].Report = nil }), "does not report its free space"},
		{"stored view", replace, withFree(0, func(v *cluster.View) { v.Nodes = v.Timeless().Nodes }), "[check that b has room"},
		{"keep", Request{Kind: Backup, Keep: 2}, nil, "all but the newest 2"},
		{"keep less than none", Request{Kind: Backup, Keep: -1}, nil, "at least 1"},
		{"one of two", replace, func(v *cluster.View) { v.Members = v.Members[:2] }, "only 1 voter(s)"},
		{"paused", replace, func(v *cluster.View) { v.Paused, _ = cluster.ParsePause("member-join") }, "member-join is paused"},
		{"no quorum", Request{Kind: Backup}, func(v *cluster.View) { v.Listed = false }, "no quorum"},
		{"unknown", Request{Kind: "format"}, nil, "no kind of request"},
	} {
		v := cluster.View{Topology: cluster.HighlyAvailable, Listed: true, Budget: &cluster.Budget{MinAvailable: 2, Open: true}}
		for i, name := range []string{"a", "b", "c"} {
			v.Nodes = append(v.Nodes, cluster.Node{Name: name, UID: cluster.NodeUID(name), Ready: true})
			v.Members = append(v.Members, cluster.Member{ID: cluster.ID(i + 1), Name: name, Node: cluster.NodeUID(name), Health: cluster.Healthy, Leader: i == 0})
			v.Guards = append(v.Guards, cluster.Guard{Node: name, Ready: true})
		}
		if c.change != nil {
			c.change(&v)
		}
		preview, err := Judge(v, c.request)
		if got := fmt.Sprint(preview.Steps, " ", preview.Wait, " ", err); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}
