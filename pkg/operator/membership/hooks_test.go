package membership_test

import (
	"net/netip"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/membership"
	"github.com/quorate-io/quorate/test/simulation/incident"
)

func deletedMachine(name string, n cluster.Node) cluster.Machine {
	return cluster.Machine{Name: name, NodeName: n.Name, Addresses: []netip.Addr{n.Primary}, Deleting: true, Hooked: true}
}

func TestTwoDeletedMachinesOfOneNodeKeepTheirHooks(t *testing.T) {
	v := incident.Settled(t, 3)
	v.Machines = []cluster.Machine{deletedMachine("old", v.Nodes[2]), deletedMachine("new", v.Nodes[2])}
	if step := membership.Next(v).Step; step != nil {
		t.Errorf("Either may hold the member, and the step is: %s", step)
	}
}

func TestARebuildDoesNotReturnToADeletedMachine(t *testing.T) {
	v := incident.Settled(t, 3)
	n := &v.Nodes[2]
	n.Report = &cluster.Report{Revision: v.Latest, Data: cluster.DataEmpty, Waiting: "its data is empty"}
	v.Ledger.Setbacks = map[cluster.NodeUID]cluster.Setback{n.UID: {Rebuilt: v.Members[2].ID, RebuiltAt: v.Now}}
	v.Members, v.Machines = v.Members[:2], []cluster.Machine{deletedMachine("c", *n)}
	if step := membership.Next(v).Step; step != nil && step.Action == membership.Record {
		v.Ledger = step.Ledger
	}
	v.Machines, v.Unknown = nil, map[cluster.Part]cluster.Wait{cluster.PartMachines: {}}
	if step := membership.Next(v).Step; step != nil {
		t.Errorf("With the Machines out of sight, the step is: %s", step)
	}
}
