// Package cluster is the observed state of an etcd cluster and the arithmetic
// that every decision shares. It has no client and no clock.
package cluster

import (
	"fmt"
	"net/netip"
	"slices"
	"time"
)

// Topology is the control plane's shape, as Infrastructure names it.
type Topology string

// The topologies of a self-managed cluster.
const (
	HighlyAvailable Topology = "HighlyAvailable"
	WithArbiter     Topology = "HighlyAvailableArbiter"
	SingleReplica   Topology = "SingleReplica"
	DualReplica     Topology = "DualReplica"
)

// Unsupported says why we cannot run this topology, or returns nil.
func (t Topology) Unsupported() error {
	switch t {
	case HighlyAvailable, WithArbiter, SingleReplica:
		return nil
	case DualReplica:
		return fmt.Errorf("topology %s (two nodes with fencing) is not supported yet; use one node, three to five, or two and an arbiter", t)
	}
	return fmt.Errorf("control plane topology %q is not supported", t)
}

// Revision numbers a static pod revision. Zero means none.
type Revision int32

// View is the world at one moment.
type View struct {
	Now      time.Time
	Topology Topology
	// Unsafe is the admin's override of the quorum checks.
	Unsafe bool
	Paused Pause
	Grace  Grace

	ClusterID ID
	// Restore founded this cluster. It is zero for one that has run since its install.
	Restore Restore
	// Listed is true when Members came from a linearizable read, which proves
	// a quorum. Otherwise Members is the last list seen, and ListError says why.
	Listed        bool
	ListError     string
	UnlistedSince time.Time
	Members       []Member

	Nodes    []Node
	Machines []Machine
	// MachineSetReplicas is the ControlPlaneMachineSet's size, or 0 without one.
	MachineSetReplicas int
	APIServers         APIServers

	Ledger    Ledger
	Bootstrap Bootstrap
	// ClusterMinor is the x of the cluster version 3.x, which follows the oldest member. It is 0 if unknown.
	ClusterMinor int
	// Probed is the last image whose version was looked up, and LatestImage that of the latest revision.
	Probed, LatestImage Image

	Latest Revision
	Turn   *Turn
	Budget *Budget
	Guards []Guard

	// Unknown says why a part could not be read, or is too old. Its fields then look empty, and are not.
	Unknown map[Part]Wait `json:",omitempty"`
	// AsOf is when each part was last known to be current.
	AsOf map[Part]time.Time `json:"-"`

	// Syncs holds two minutes of readings from each member's present run, the oldest first.
	Syncs map[ID][]Syncs `json:"-"`
	Cuts  []Cut          `json:",omitempty"`
}

// Grace holds how long each kind of silence is tolerated.
type Grace struct {
	// Down is how long the quorum must miss a member before it counts as down.
	Down time.Duration
	// Replace is how long a down member whose Node still exists keeps its seat.
	Replace time.Duration
	// Learner is how long a learner may make no progress.
	Learner time.Duration
	// Rebuild is the least time between two rebuilds of one node's data.
	Rebuild time.Duration
	// Degraded is how long a fault must last before the ClusterOperator shows it. It outlasts a reboot.
	Degraded time.Duration
}

// DefaultGrace applies unless the CR overrides it.
var DefaultGrace = Grace{Down: 10 * time.Second, Replace: 5 * time.Minute, Learner: 5 * time.Minute, Rebuild: time.Hour, Degraded: 10 * time.Minute}

// Bootstrap is the installer's side of bootstrapping.
type Bootstrap struct {
	// Delayed means that the bootstrap host itself becomes the last master.
	Delayed bool
	// Complete means that the installer no longer needs the bootstrap member.
	Complete bool
}

// APIServers is what the running kube-apiservers know about etcd.
type APIServers struct {
	// Managed is true when the kube-apiserver operator's resource exists.
	Managed bool
	// Endpoints holds the addresses that every running API server has.
	Endpoints []netip.Addr
}

// Wait is a decision to hold back, worded for a condition or an event.
type Wait struct {
	Reason  string
	Message string
}

// Waitf builds a Wait.
func Waitf(reason, format string, args ...any) *Wait {
	return &Wait{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// Clock words a moment for status. A fixed time, unlike an age, causes no churn.
func Clock(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }

// Node finds a node by name.
func (v View) Node(name string) (Node, bool) {
	return find(v.Nodes, func(n Node) bool { return n.Name == name })
}

// Member finds a member by ID.
func (v View) Member(id ID) (Member, bool) {
	return find(v.Members, func(m Member) bool { return m.ID == id })
}

// NodeOf finds the node that a member runs on.
func (v View) NodeOf(m Member) (Node, bool) {
	return find(v.Nodes, func(n Node) bool { return m.Node != "" && n.UID == m.Node })
}

// MemberOn finds the member that runs on a node.
func (v View) MemberOn(n Node) (Member, bool) {
	return find(v.Members, func(m Member) bool { return m.Node != "" && m.Node == n.UID })
}

// BootstrapMember finds the installer's temporary member.
func (v View) BootstrapMember() (Member, bool) {
	return find(v.Members, func(m Member) bool { return m.Bootstrap })
}

// Leader finds the member that leads.
func (v View) Leader() (Member, bool) {
	return find(v.Members, func(m Member) bool { return m.Leader })
}

// NameOf is what an admin calls a member: its node's name where one is known.
func (v View) NameOf(m Member) string {
	if n, ok := v.NodeOf(m); ok {
		return n.Name
	}
	if seat, ok := v.Ledger.Seats[m.ID]; ok {
		return seat.NodeName
	}
	if m.Name != "" {
		return m.Name
	}
	return "member " + m.ID.String()
}

// AddressOf is where a node's member is to be reached. A member keeps its
// registered address for as long as its node has it.
func (v View) AddressOf(n Node) netip.Addr {
	if m, ok := v.MemberOn(n); ok && slices.Contains(n.Addresses, m.Address) {
		return m.Address
	}
	return n.Primary
}

// Filter returns the items that keep accepts, in a new slice.
func Filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for i, item := range items {
		if keep(item) {
			if kept == nil {
				kept = make([]T, 0, len(items)-i)
			}
			kept = append(kept, item)
		}
	}
	return kept
}

func find[T any](items []T, match func(T) bool) (item T, found bool) {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i], true
	}
	return item, false
}

// Timeless is a copy without what changes with every probe, and what no decision reads.
func (v View) Timeless() View {
	v.Now, v.Guards, v.AsOf, v.Syncs = time.Time{}, nil, nil, nil
	v.Members, v.Nodes = slices.Clone(v.Members), slices.Clone(v.Nodes)
	for i := range v.Members {
		v.Members[i].Progress, v.Members[i].Clients = time.Time{}, 0
	}
	for i, n := range v.Nodes {
		v.Nodes[i].Skew = 0
		if n.Report != nil {
			report := *n.Report
			report.Now, report.Received = time.Time{}, 0
			report.Storage = report.Storage.Steady()
			v.Nodes[i].Report = &report
		}
	}
	return v
}
