package launcher

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

var here, there = netip.MustParseAddr("10.0.0.1"), netip.MustParseAddr("10.0.0.2")

func TestDecide(t *testing.T) {
	empty := datadir.Contents{State: cluster.DataEmpty}
	intact := datadir.Contents{State: cluster.DataIntact, Member: 1, ClusterID: 7}
	foreign := datadir.Contents{State: cluster.DataIntact, Member: 1, ClusterID: 8}
	damaged := datadir.Contents{State: cluster.DataDamaged, Member: 1, ClusterID: 7, Fault: "torn"}
	list := func(m cluster.Member) *etcdclient.List {
		return &etcdclient.List{ClusterID: 7, Members: []cluster.Member{{ID: 2, Name: "b", Address: there}, m}}
	}
	listed := list(cluster.Member{ID: 1, Name: "a", Address: here})
	invited := list(cluster.Member{ID: 3, Address: here, Learner: true})
	removed := list(cluster.Member{ID: 3, Address: netip.MustParseAddr("10.0.0.3"), Learner: true})
	for name, tc := range map[string]struct {
		data      datadir.Contents
		live      *etcdclient.List
		paused    cluster.Pause
		want, why string
	}{
		"restart":                   {intact, listed, nil, "resume intact", "member 1"},
		"restart while paused":      {intact, listed, cluster.PauseAll(), "resume intact", ""},
		"all nodes lost power":      {intact, nil, nil, "resume intact", "no quorum"},
		"node moved":                {intact, list(cluster.Member{ID: 1, Name: "a"}), nil, "resume intact", ""},
		"blank and alone":           {empty, nil, nil, "wait empty", "empty"},
		"another node is invited":   {empty, removed, nil, "wait empty", "empty"},
		"invited":                   {empty, invited, nil, "join 3 empty", ""},
		"invited, repair paused":    {empty, invited, cluster.Pause{cluster.PauseData}, "join 3 empty", ""},
		"wiped, old entry remains":  {empty, listed, nil, "wait empty", "empty"},
		"damaged and alone":         {damaged, nil, nil, "wait damaged", "torn"},
		"damaged, old entry":        {damaged, listed, nil, "wait damaged", "torn"},
		"damaged and invited":       {damaged, invited, nil, "join 3 damaged", "torn"},
		"removed":                   {intact, removed, nil, "wait stale", "was removed"},
		"removed and invited":       {intact, invited, nil, "join 3 stale", "was removed"},
		"removed, repair paused":    {intact, invited, cluster.Pause{cluster.PauseData}, "wait stale", "data-repair is paused"},
		"another cluster's":         {foreign, invited, nil, "wait foreign", "only copy"},
		"another cluster's, our ID": {foreign, listed, nil, "wait foreign", "only copy"},
	} {
		d := Decide(Facts{Data: tc.data, Live: tc.live, Assignment: disk.Assignment{Address: here, ClusterID: 7, Paused: tc.paused}})
		got := "wait"
		if d.Resume {
			got = "resume"
		} else if d.Join != 0 {
			got = fmt.Sprint("join ", d.Join)
		}
		if got += " " + string(d.Data); got != tc.want || !strings.Contains(d.Why, tc.why) {
			t.Errorf("%s: got %s (%s), want %s", name, got, d.Why, tc.want)
		}
	}
}

func TestOnlyALearnerRests(t *testing.T) {
	for live, resume := range map[*etcdclient.List]bool{
		{Members: []cluster.Member{{ID: 1, Learner: true}}}: false,
		{Members: []cluster.Member{{ID: 1}}}:                true,
		// It may have been promoted, and be needed for the quorum.
		nil: true,
	} {
		if d := Decide(Facts{Data: datadir.Contents{State: cluster.DataIntact, Member: 1}, Live: live, Resting: 1}); d.Resume != resume {
			t.Errorf("%+v: %+v", live, d)
		}
	}
}

func TestNeverFoundsOrDiscards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		id := func(label string, most uint64) cluster.ID {
			return cluster.ID(rapid.Uint64Range(1, most).Draw(t, label))
		}
		f := Facts{Assignment: disk.Assignment{Address: here, ClusterID: 1}, Data: datadir.Contents{
			State:  rapid.SampledFrom([]cluster.Data{cluster.DataIntact, cluster.DataEmpty, cluster.DataDamaged}).Draw(t, "state"),
			Member: id("member", 5), ClusterID: id("cluster", 2),
		}}
		if rapid.Bool().Draw(t, "paused") {
			f.Assignment.Paused = cluster.PauseAll()
		}
		var live cluster.View
		for i := range rapid.IntRange(0, 4).Draw(t, "members") {
			live.Members = append(live.Members, cluster.Member{
				ID: cluster.ID(i + 1), Name: rapid.SampledFrom([]string{"", "a"}).Draw(t, "name"), Address: rapid.SampledFrom([]netip.Addr{here, there}).Draw(t, "address"),
			})
			f.Live = &etcdclient.List{ClusterID: 1, Members: live.Members}
		}
		d := Decide(f)
		intact, ours := f.Data.State == cluster.DataIntact, f.Data.ClusterID == 1
		_, listed := live.Member(f.Data.Member)
		entry, invited := live.Member(d.Join)
		switch {
		case d.Resume && (!intact || d.Join != 0):
			t.Fatalf("it starts with nothing to resume: %+v", d)
		case intact && ours && (listed || f.Live == nil) && !d.Resume:
			t.Fatalf("a member with its data stays down: %+v", d)
		case d.Join == 0:
		case !invited || entry.Started() || entry.Address != here:
			t.Fatalf("it takes the place of %+v", entry)
		case intact && !ours, f.Data.State != cluster.DataEmpty && f.Assignment.Paused != nil:
			t.Fatalf("it sets aside data that must stay: %+v", d)
		}
	})
}

func TestInitialClusterKeepsNamesApart(t *testing.T) {
	got := initialCluster(etcdclient.List{
		Members:  []cluster.Member{{ID: 0xa}, {ID: 0xb}, {ID: 0xc, Name: "master-0"}},
		PeerURLs: map[cluster.ID][]string{0xa: {"https://[fd00::1]:2380"}, 0xb: {"u"}, 0xc: {"v", "w"}},
	}, 0xa, "master-0")
	if want := []string{"master-0=https://[fd00::1]:2380", "b=u", "c=v", "c=w"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestStartsCountOnlyOnePodsFailures(t *testing.T) {
	for _, tc := range []struct {
		last, served disk.PodUID
		want         int
	}{{"ours", "", 2}, {"ours", "earlier", 2}, {"ours", "ours", 0}, {"earlier", "", 0}} {
		l := launcher{root: disk.Root(t.TempDir()), record: disk.Launch{Pod: "ours"}}
		if l.root.Launch().Write(disk.Launch{Pod: tc.last, Starts: 2}) != nil || l.root.Served().Write(tc.served) != nil {
			t.Fatal("cannot write the records")
		}
		l.countStarts()
		if _, err := l.root.Served().Read(); l.record.Starts != tc.want || err == nil {
			t.Errorf("%+v: got %d starts; the mark was taken: %t", tc, l.record.Starts, err != nil)
		}
	}
}
