package launcher

import (
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func TestDecideAfterARestore(t *testing.T) {
	const old, restored = 7, 8
	fence := disk.Fence{}.Learn(cluster.Restore{Epoch: 5, ClusterID: restored, Node: "b"}, old)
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
