package delivery

import (
	"net/netip"
	"reflect"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func TestAssign(t *testing.T) {
	at := func(host byte) netip.Addr { return netip.AddrFrom4([4]byte{10, 0, 0, host}) }
	n := cluster.Node{Name: "a", UID: "u", Addresses: []netip.Addr{at(9), at(1)}, Primary: at(9)}
	v := cluster.View{Listed: true, ClusterID: 7, Restore: cluster.Restore{Epoch: 5}, Nodes: []cluster.Node{n},
		Members: []cluster.Member{{ID: 1, Node: "u", Address: at(1)}, {ID: 2, Address: at(2)}, {ID: 3, Address: at(3), Learner: true}}}
	want := disk.Assignment{Node: "a", Address: at(1), ClusterID: 7, Restore: v.Restore, Peers: []netip.Addr{at(2)}}
	if got := Assign(v, n, disk.Assignment{}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := Assign(cluster.View{}, n, want); !reflect.DeepEqual(got, want) {
		t.Errorf("without a member list it became %+v", got)
	}
	n.Addresses = n.Addresses[:1]
	if got := Assign(cluster.View{}, n, want); got.Address != at(9) {
		t.Errorf("a node that moved without a quorum stays at %s", got.Address)
	}
}
