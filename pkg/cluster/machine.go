package cluster

import (
	"net/netip"
	"slices"
	"time"
)

// Machine is a control plane Machine.
type Machine struct {
	Name string
	// NodeName is the Machine's node reference; it outlives the Node.
	NodeName  string
	Addresses []netip.Addr
	Deleting  bool
	Hooked    bool
	// HookRefusal is why the last write of its hook failed, and HookRefusedAt when.
	HookRefusal   string    `json:"-"`
	HookRefusedAt time.Time `json:"-"`
}

// MachineOfNode finds the Machine behind a node.
func (v View) MachineOfNode(n Node) (Machine, bool) { return v.machineFor(n.Name, n.Addresses) }

// MachineOf finds the Machine behind a member, also once its Node is gone.
func (v View) MachineOf(m Member) (Machine, bool) {
	if n, ok := v.NodeOf(m); ok {
		return v.MachineOfNode(n)
	}
	if m.Bootstrap {
		return Machine{}, false
	}
	return v.machineFor(v.NameOf(m), []netip.Addr{m.Address})
}

// machineFor trusts a node reference over an address, and both over either:
// a replacement may reuse the name or the address of the machine it replaces.
func (v View) machineFor(node string, addresses []netip.Addr) (best Machine, found bool) {
	top := 0
	for _, machine := range v.Machines {
		score := 0
		if machine.NodeName == node {
			score += 4
		} else if machine.NodeName != "" {
			continue
		}
		if slices.ContainsFunc(addresses, func(a netip.Addr) bool { return slices.Contains(machine.Addresses, a) }) {
			score += 2
		}
		if score > 0 && !machine.Deleting {
			score++
		}
		if score > top {
			best, top = machine, score
		}
	}
	return best, top > 0
}

// Leaving reports whether a node is being deleted or was retired.
func (v View) Leaving(n Node) bool {
	machine, _ := v.MachineOfNode(n)
	return machine.Deleting || n.Retire != Keep
}

// Abandoned reports whether a serving member is to leave for good from a node
// that is not Ready, where nothing that needs the kubelet will happen.
func (v View) Abandoned(m Member) bool {
	n, ok := v.NodeOf(m)
	machine, _ := v.MachineOf(m)
	return ok && m.Health == Healthy && !n.Ready && (machine.Deleting || n.Retire == Retire || n.Retire == RetireToTwo)
}

// Hosts returns the nodes that run a member or are meant to.
func (v View) Hosts() []Node {
	return Filter(v.Nodes, func(n Node) bool {
		_, isMember := v.MemberOn(n)
		return isMember || !v.Leaving(n)
	})
}
