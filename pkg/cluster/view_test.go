package cluster

import (
	"net/netip"
	"testing"
	"time"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func address(host int) netip.Addr { return netip.AddrFrom4([4]byte{10, 0, 0, byte(host)}) }

// settled builds healthy, guarded voters 1, 2, 3... on nodes a, b, c...
func settled(voters int) View {
	v := View{Now: noon, Topology: HighlyAvailable, Grace: DefaultGrace, Listed: true}
	for i := range voters {
		name := string(rune('a' + i))
		v.Members = append(v.Members, Member{ID: ID(i + 1), Name: name, Address: address(i + 1), Health: Healthy, Node: NodeUID(name)})
		v.Nodes = append(v.Nodes, Node{Name: name, UID: NodeUID(name), Addresses: []netip.Addr{address(i + 1)}, Primary: address(i + 1), Ready: true})
		v.Guards = append(v.Guards, Guard{Node: name, Ready: true})
	}
	v.Budget = &Budget{MinAvailable: v.MinAvailable(), Open: true}
	return v
}

func TestAMemberKeepsItsAddressWhileItsNodeHasIt(t *testing.T) {
	v := settled(3)
	n := v.Nodes[0]
	n.Addresses, n.Primary = []netip.Addr{address(9), address(1)}, address(9)
	if got := v.AddressOf(n); got != address(1) {
		t.Errorf("with a second address: %s", got)
	}
	n.Addresses = n.Addresses[:1]
	if got := v.AddressOf(n); got != address(9) {
		t.Errorf("after a move: %s", got)
	}
}

func TestMachineOf(t *testing.T) {
	at := func(host int) []netip.Addr { return []netip.Addr{address(host)} }
	for name, tc := range map[string]struct {
		machines []Machine
		want     string
	}{
		"by node reference":          {[]Machine{{Name: "m", NodeName: "a"}}, "m"},
		"by any address":             {[]Machine{{Name: "m", Addresses: []netip.Addr{address(9), address(1)}}}, "m"},
		"not another node's Machine": {[]Machine{{Name: "m", NodeName: "z", Addresses: at(1)}}, ""},
		"a reused name":              {[]Machine{{Name: "new", NodeName: "a", Addresses: at(9)}, {Name: "m", NodeName: "a", Addresses: at(1), Deleting: true}}, "m"},
		"a reused address":           {[]Machine{{Name: "new", Addresses: at(1)}, {Name: "m", NodeName: "a", Deleting: true}}, "m"},
	} {
		v := settled(3)
		v.Machines = tc.machines
		if got, _ := v.MachineOf(v.Members[0]); got.Name != tc.want {
			t.Errorf("%s: got %q, want %q", name, got.Name, tc.want)
		}
	}
}

func TestDown(t *testing.T) {
	for name, tc := range map[string]struct {
		health        Health
		silence, turn time.Duration
		want          bool
	}{
		"briefly unseen":       {Unseen, 9 * time.Second, 0, false},
		"unseen":               {Unseen, 10 * time.Second, 0, true},
		"slow is not dead":     {Slow, time.Hour, 0, false},
		"unknown is not dead":  {Unknown, time.Hour, 0, false},
		"in its turn":          {Unseen, time.Minute, time.Minute, false},
		"died during its turn": {Unseen, turnAllowance, turnAllowance, true},
	} {
		v := settled(3)
		m := v.Members[0]
		m.Health, m.Since = tc.health, noon.Add(-tc.silence)
		if tc.turn > 0 {
			v.Turn = &Turn{Purpose: Restart, Member: m.ID, Since: noon.Add(-tc.turn)}
		}
		if got := v.Down(m); got != tc.want {
			t.Errorf("%s: Down = %t", name, got)
		}
	}
}
