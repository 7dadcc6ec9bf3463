package cluster

import (
	"maps"
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/names"
)

// Ledger is what membership must remember across restarts of the operator.
type Ledger struct {
	ClusterID ID                  `json:"clusterID,omitempty"`
	Restore   Restore             `json:"restore,omitzero"`
	Seats     map[ID]Seat         `json:"seats,omitempty"`
	Setbacks  map[NodeUID]Setback `json:"setbacks,omitempty"`
	// ResourceVersion makes a write from an outdated view fail.
	ResourceVersion string `json:"-"`
}

// Seat ties a member to a Node.
type Seat struct {
	Node     NodeUID `json:"nodeUID"`
	NodeName string  `json:"nodeName"`
	// Voters is the cluster's size when the Node was found gone. The member has
	// been replaced once that many voters have Nodes again.
	Voters int `json:"voters,omitempty"`
}

// Setback is a node's recent history of trouble, which keeps repairs from looping.
type Setback struct {
	// Rebuilt is the last voter removed here for its data, and RebuiltAt when.
	Rebuilt   ID        `json:"rebuilt,omitempty"`
	RebuiltAt time.Time `json:"rebuiltAt,omitzero"`
	// Stuck is the last learner given up here, Attempts how many there were, and
	// RetryAt when the node may try again.
	Stuck    ID        `json:"stuck,omitempty"`
	Attempts int       `json:"attempts,omitempty"`
	RetryAt  time.Time `json:"retryAt,omitzero"`
}

// Equal compares what two ledgers say.
func (l Ledger) Equal(other Ledger) bool {
	return l.ClusterID == other.ClusterID && l.Restore == other.Restore && maps.Equal(l.Seats, other.Seats) && maps.Equal(l.Setbacks, other.Setbacks)
}

// Match fills in each member's Node and Bootstrap. Stronger evidence goes
// first, and no node is given two members.
func (v View) Match() View {
	v.Members = slices.Clone(v.Members)
	recorded := func(m Member) bool { _, ok := v.Ledger.Seats[m.ID]; return ok }
	for i, m := range v.Members {
		v.Members[i].Node = ""
		v.Members[i].Bootstrap = m.Name == names.BootstrapMember && !recorded(m)
	}
	evidence := []func(Member, Node) bool{
		func(m Member, n Node) bool { return v.Ledger.Seats[m.ID].Node == n.UID },
		// A Node that came back under a new UID with the member's data.
		func(m Member, n Node) bool {
			return n.Report != nil && n.Report.Data == DataIntact && n.Report.Member == m.ID
		},
		// Members that we did not add, or added just before a crash.
		func(m Member, n Node) bool { return !recorded(m) && slices.Contains(n.Addresses, m.Address) },
		func(m Member, n Node) bool { return !recorded(m) && m.Name == n.Name },
	}
	taken := map[NodeUID]bool{}
	for _, matches := range evidence {
		for i := range v.Members {
			for _, n := range v.Nodes {
				if m := &v.Members[i]; m.Node == "" && !m.Bootstrap && !taken[n.UID] && matches(*m, n) {
					m.Node, taken[n.UID] = n.UID, true
				}
			}
		}
	}
	return v
}

// Registered finds the member whose peer URL holds an address.
func (v View) Registered(address netip.Addr) (Member, bool) {
	return find(v.Members, func(m Member) bool { return m.Address == address })
}
