package cluster

import (
	"encoding/json"
	"math"
	"net/netip"
	"testing"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/names"
)

func TestMatch(t *testing.T) {
	seated := func(v *View, uid NodeUID) { v.Ledger.Seats = map[ID]Seat{1: {Node: uid, NodeName: "a"}} }
	for name, tc := range map[string]struct {
		change func(*View)
		want   NodeUID
	}{
		"the seat beats address and name": {func(v *View) { seated(v, "b") }, "b"},
		"a namesake at the same address":  {func(v *View) { seated(v, "old") }, ""},
		"a new UID with the data":         {func(v *View) { seated(v, "old"); v.Nodes[0].Report = &Report{Data: DataIntact, Member: 1} }, "a"},
		"a new UID with damaged data":     {func(v *View) { seated(v, "old"); v.Nodes[0].Report = &Report{Data: DataDamaged, Member: 1} }, ""},
		"unstarted, by a second address": {func(v *View) {
			v.Members[0].Name, v.Nodes[0].Addresses = "", []netip.Addr{address(9), address(1)}
		}, "a"},
		"the address beats the name": {func(v *View) { v.Members[0].Name = "b" }, "a"},
		"by name, as a last resort":  {func(v *View) { v.Members[0].Address = address(9) }, "a"},
		"the bootstrap member":       {func(v *View) { v.Members[0].Name = names.BootstrapMember }, ""},
		"a node called like it":      {func(v *View) { v.Members[0].Name = names.BootstrapMember; seated(v, "a") }, "a"},
	} {
		v := settled(2)
		v.Members = v.Members[:1]
		tc.change(&v)
		if got := v.Match().Members[0].Node; got != tc.want {
			t.Errorf("%s: matched to %q, want %q", name, got, tc.want)
		}
	}
}

func TestMatchGivesNoNodeTwoMembersAndLeavesItsInputAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := settled(4)
		v.Ledger.Seats = map[ID]Seat{}
		some := func() Node { return rapid.SampledFrom(v.Nodes).Draw(t, "node") }
		for i, m := range v.Members {
			v.Members[i] = Member{ID: m.ID, Name: some().Name, Address: some().Primary, Node: "before"}
			v.Nodes[i].Report = &Report{Data: DataIntact, Member: ID(rapid.IntRange(0, 8).Draw(t, "data"))}
			if rapid.Bool().Draw(t, "seated") {
				v.Ledger.Seats[m.ID] = Seat{Node: some().UID}
			}
		}
		taken := map[NodeUID]bool{}
		for i, m := range v.Match().Members {
			if m.Node != "" && taken[m.Node] {
				t.Fatalf("node %s has two members", m.Node)
			}
			taken[m.Node] = true
			if v.Members[i].Node != "before" {
				t.Fatal("Match changed its input")
			}
		}
	})
}

// A ledger that changed in storage would be written again at every pass.
func TestLedgerSurvivesStorage(t *testing.T) {
	ledger := Ledger{
		ClusterID: math.MaxUint64,
		Seats:     map[ID]Seat{math.MaxUint64 - 1: {Node: "uid", NodeName: "a", Voters: 3}},
		Setbacks:  map[NodeUID]Setback{"uid": {Stuck: 0xab, Attempts: 2, RetryAt: noon}},
	}
	text, err := json.Marshal(ledger)
	if err != nil {
		t.Fatal(err)
	}
	var read Ledger
	if err := json.Unmarshal(text, &read); err != nil || !read.Equal(ledger) {
		t.Errorf("%s was read as %+v: %v", text, read, err)
	}
	if err := json.Unmarshal([]byte(`{"clusterID":"xyz"}`), &read); err == nil {
		t.Error("an ID that is not hexadecimal was accepted")
	}
}
