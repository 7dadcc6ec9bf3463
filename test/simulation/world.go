// Package simulation runs the real planners, and the passes that apply them, against a model of etcd, the
// nodes, the Machine API and the eviction API.
//
// Scripted incidents and random histories share the model, its events and its
// invariants, so a history reads like a script.
package simulation

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/membership"
	"github.com/quorate-io/quorate/pkg/operator/quorumguard"
	"github.com/quorate-io/quorate/pkg/operator/rollout"
)

// Planners are the decisions under test.
type Planners struct {
	Membership func(cluster.View) membership.Plan
	Guard      func(cluster.View) quorumguard.Plan
	Rollout    func(cluster.View) rollout.Plan
}

// Real returns the operator's own planners.
func Real() Planners {
	return Planners{Membership: membership.Next, Guard: quorumguard.Next, Rollout: rollout.Next}
}

// World is the truth, of which the operator sees only a View.
type World struct {
	// api holds the clock, the settings and the operator's own objects.
	api     cluster.View
	hosts   []*host
	members []*member
	leader  cluster.ID
	bad     cluster.Revision
	version cluster.Version
	// apiServersLag stops the API servers from learning new endpoints.
	apiServersLag bool
	machineAPI    bool
	hooksRefused  bool
	ipv6          bool

	planners Planners
	operator operator
	// operatorAway is true while its pod is Pending.
	operatorAway bool
	// chance makes reads stale and calls fail. Without it, none do.
	chance *rand.Rand
	// weather is what a random history does to hosts.
	weather []string

	serial, addresses int
	// faults counts the accidents so far. A step is not blamed for one that
	// struck after the read that authorised it.
	faults int
	// changes counts everything that happens, and writes the operator's part.
	changes, writes int

	Stats Stats
	// Violation is the first broken invariant.
	Violation error
	// Log, if set, receives decisions; Verbose adds all else that happens.
	Log     func(string)
	Verbose bool
}

// Stats counts what happened, to show that histories reach the hard parts.
type Stats map[string]int

// host is a machine, with or without a Node and a Machine.
type host struct {
	name      string
	uid       cluster.NodeUID
	address   netip.Addr
	extra     []netip.Addr
	bootstrap bool
	machine   *cluster.Machine
	retire    string
	// replace is the member that `oc etcd replace-member` was asked for.
	replace cluster.ID

	off, destroyed, isolated bool
	// hung keeps etcd from starting, slow from catching up, and stalled a new guard from running.
	hung, slow, stalled bool
	// kubeletDead leaves what runs running, and starts nothing.
	kubeletDead bool

	cordoned bool
	drain    drainPhase
	// drainSaw is how many faults the guards reflected when the budget last had a say.
	drainSaw int
	// drainedIdle is true if the budget listed it as idle when its drain ended.
	drainedIdle bool
	guard       *cluster.Guard
	// siblingsGone is true once a drain has evicted the guards of the other control plane operators.
	siblingsGone bool

	data    cluster.Data
	id      cluster.ID
	running bool
	waiting string
	// delivered is the address on its disk, advertised the one etcd started with.
	delivered, advertised netip.Addr

	revision, previous cluster.Revision
	installing         bool
	failure            *cluster.Failure
	installers         []cluster.Installer
	swappedBy          cluster.PodRef
	// grantSaw is how many faults had struck when its restart was judged.
	grantSaw int
}

func (h *host) reachable() bool { return !h.off && !h.isolated }

func (h *host) ready() bool { return h.reachable() && !h.kubeletDead }

// New returns a world without hosts. The event "install" or "bootstrap" starts a cluster.
func New(planners Planners) *World {
	return &World{
		planners: planners,
		Stats:    Stats{},
		version:  cluster.Version{Minor: 6, Patch: 17},
		api: cluster.View{
			Now:       time.Date(2026, 1, 1, 10, 0, 0, 0, time.UTC),
			Topology:  cluster.HighlyAvailable,
			Grace:     cluster.DefaultGrace,
			ClusterID: 0xc1,
			Latest:    1,
		},
	}
}

// Round lets every host, drain and controller take one step, and reports
// whether any did.
func (w *World) Round() bool {
	before := w.changes
	w.runHosts()
	if !w.operatorAway {
		w.runOperator()
	}
	return w.changes != before
}

// Settle runs rounds, with the clock stopped, until nothing happens.
func (w *World) Settle() {
	for range 300 {
		if !w.Round() || w.Violation != nil {
			return
		}
	}
	w.violate("the cluster never comes to rest")
}

func (w *World) host(name string) *host {
	for _, h := range slices.Backward(w.hosts) {
		if h.name == name {
			return h
		}
	}
	return nil
}

func (w *World) next() int {
	w.serial++
	return w.serial
}

func (w *World) newAddress() netip.Addr {
	w.addresses++
	if w.ipv6 {
		return netip.AddrFrom16([16]byte{0xfd, 15: byte(w.addresses)})
	}
	return netip.AddrFrom4([4]byte{10, 0, 0, byte(w.addresses)})
}

func (w *World) sometimes(oneIn int) bool { return w.chance != nil && w.chance.IntN(oneIn) == 0 }

// decided logs something that an incident's reader wants to see.
func (w *World) decided(format string, args ...any) {
	w.changes++
	if w.Log != nil {
		w.Log(fmt.Sprintf(format, args...))
	}
}

// happened logs a detail.
func (w *World) happened(format string, args ...any) {
	w.changes++
	if w.Verbose {
		w.Log("  " + fmt.Sprintf(format, args...))
	}
}
