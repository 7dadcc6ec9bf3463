package launcher

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func replacing(restore cluster.Restore, old cluster.ID) disk.Fence {
	return disk.Fence{Restore: restore, Replaced: []cluster.ID{old}}
}

func TestDecideAfterARestore(t *testing.T) {
	const old, restored = 7, 8
	fence := replacing(cluster.Restore{Epoch: 5, ClusterID: restored, Node: "b"}, old)
	data := func(id cluster.ID) datadir.Contents {
		return datadir.Contents{State: cluster.DataIntact, Member: 1, ClusterID: id}
	}
	oldMajority := &etcdclient.List{ClusterID: old, Members: []cluster.Member{{ID: 1, Name: "a", Address: here}}}
	invited := &etcdclient.List{ClusterID: restored, Members: []cluster.Member{{ID: 3, Address: here, Learner: true}}}
	for name, tc := range map[string]struct {
		epoch cluster.Epoch
		data  datadir.Contents
		live  *etcdclient.List
		want  Decision
	}{
		"a pod from before":      {0, data(old), oldMajority, Decision{}},
		"old data, alone":        {5, data(old), nil, Decision{Data: cluster.DataStale}},
		"old data, old majority": {5, data(old), oldMajority, Decision{Data: cluster.DataStale}},
		"old data, invited":      {5, data(old), invited, Decision{Data: cluster.DataStale, Join: 3}},
		"a stranger's data":      {5, data(9), invited, Decision{Data: cluster.DataForeign}},
		"the restored node":      {5, data(restored), nil, Decision{Data: cluster.DataIntact, Resume: true}},
	} {
		got := Decide(Facts{Epoch: tc.epoch, Fence: fence, Data: tc.data, Live: tc.live, Assignment: disk.Assignment{Address: here}})
		if tc.want.Why = got.Why; got != tc.want || got.Why == "" {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

// cluster-etcd-operator installs nothing until the members have rejoined.
func TestAnOldPodRejoinsWhenTheRestoredClusterInvitesIt(t *testing.T) {
	const old, restored = 7, 8
	data := func(id cluster.ID) datadir.Contents {
		return datadir.Contents{State: cluster.DataIntact, Member: 3, ClusterID: id}
	}
	list := func(id cluster.ID, name string) *etcdclient.List {
		return &etcdclient.List{ClusterID: id, Members: []cluster.Member{{ID: 4, Name: name, Address: here, Learner: true}}}
	}
	for name, tc := range map[string]struct {
		restoredOn string
		data       datadir.Contents
		live       *etcdclient.List
		want       Decision
	}{
		"invited":                    {"b", data(old), list(restored, ""), Decision{Data: cluster.DataStale, Join: 4}},
		"invited, and blank":         {"b", datadir.Contents{State: cluster.DataEmpty}, list(restored, ""), Decision{Data: cluster.DataEmpty, Join: 4}},
		"restarted, with no quorum":  {"b", data(restored), nil, Decision{Data: cluster.DataIntact, Resume: true}},
		"alone":                      {"b", data(old), nil, Decision{}},
		"not invited":                {"b", data(old), list(restored, "a"), Decision{}},
		"invited by the old cluster": {"b", data(old), list(old, ""), Decision{}},
		"a stranger's data":          {"b", data(9), list(restored, ""), Decision{Data: cluster.DataForeign}},
		"beside the restored pod":    {"a", data(restored), nil, Decision{}},
	} {
		got := Decide(Facts{
			Fence: replacing(cluster.Restore{Epoch: 5, ClusterID: restored, Node: tc.restoredOn}, old), Data: tc.data, Live: tc.live,
			Assignment: disk.Assignment{Node: "a", Address: here, ClusterID: old, Paused: cluster.PauseAll()},
		})
		if tc.want.Why = got.Why; got != tc.want || got.Why == "" {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestNoPodRunsOrJoinsAReplacedCluster(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const old, restored = 1, 2
		id := rapid.SampledFrom([]cluster.ID{old, restored, 3})
		f := Facts{
			Epoch: rapid.SampledFrom([]cluster.Epoch{0, 4, 5}).Draw(t, "epoch"), Assignment: disk.Assignment{Node: "a", Address: here, ClusterID: old},
			Fence: replacing(cluster.Restore{Epoch: 5, ClusterID: restored, Node: rapid.SampledFrom([]string{"a", "b"}).Draw(t, "node")}, old),
			Data: datadir.Contents{
				State: rapid.SampledFrom([]cluster.Data{cluster.DataIntact, cluster.DataEmpty, cluster.DataDamaged}).Draw(t, "state"), Member: 1, ClusterID: id.Draw(t, "data"),
			},
		}
		if rapid.Bool().Draw(t, "answers") {
			f.Live = &etcdclient.List{ClusterID: id.Draw(t, "live"), Members: []cluster.Member{
				{ID: rapid.SampledFrom([]cluster.ID{1, 2}).Draw(t, "member"), Name: rapid.SampledFrom([]string{"", "a"}).Draw(t, "name"), Address: here},
			}}
		}
		if d := Decide(f); d.Resume && f.Data.ClusterID != restored || d.Join != 0 && f.Live.ClusterID != restored {
			t.Fatalf("%+v passes the fence", d)
		}
	})
}
