package delivery

import (
	"net/netip"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func TestConformance(t *testing.T) {
	if update := daemonSet("a", "image").Spec.UpdateStrategy.RollingUpdate; update == nil || update.MaxUnavailable.String() != "10%" {
		t.Errorf("the update strategy is %v", update)
	}
}

func TestRecert(t *testing.T) {
	if data := published(); data["etcd.env"] == "" || data["cluster-backup.sh"] == "" {
		t.Errorf("etcd-scripts holds %v", data)
	}
	address := netip.MustParseAddr("10.0.0.2")
	renamed := cluster.Node{Name: "edge", Primary: address, Addresses: []netip.Addr{address}}
	for topology, want := range map[cluster.Topology]cluster.ID{cluster.SingleReplica: 7, cluster.HighlyAvailable: 0} {
		if a := Assign(cluster.View{Topology: topology, Ledger: cluster.Ledger{ClusterID: 7}}, renamed, disk.Assignment{}); a.ClusterID != want || a.Address != address {
			t.Errorf("%s, with no member list: got %+v", topology, a)
		}
	}
}
