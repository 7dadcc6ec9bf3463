package simulation

import (
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// sighting is what the observer remembers of a member, until it crashes.
type sighting struct {
	health          cluster.Health
	started         bool
	since, progress time.Time
}

// View is a live read of the world.
func (w *World) View() cluster.View {
	v := w.api
	if v.Listed = w.quorate(); !v.Listed {
		v.ListError = "deadline exceeded"
	}
	if v.Budget != nil {
		v.Budget = &cluster.Budget{MinAvailable: v.Budget.MinAvailable, Open: w.spare() > 0, Idle: v.Budget.Idle, Census: v.Budget.Census}
	}
	v.Members = make([]cluster.Member, 0, len(w.members))
	for _, m := range w.members {
		v.Members = append(v.Members, w.probe(m, v.Listed))
	}
	v.Nodes = make([]cluster.Node, 0, len(w.hosts))
	v.Guards = make([]cluster.Guard, 0, len(w.hosts))
	for _, h := range w.hosts {
		if h.machine != nil {
			v.Machines = append(v.Machines, *h.machine)
		}
		if h.guard != nil {
			v.Guards = append(v.Guards, *h.guard)
		}
		if h.uid != "" {
			v.Nodes = append(v.Nodes, w.node(h))
		}
	}
	switch {
	case v.Lacks(cluster.PartTurn) != nil:
		v.Turn = nil
	case v.Lacks(cluster.PartMachines) != nil:
		v.Machines = nil
	case v.Lacks(cluster.PartLedger) != nil:
		v.Ledger = cluster.Ledger{ClusterID: v.Ledger.ClusterID}
	}
	// No decision may hang on the order of a list.
	if w.sometimes(2) {
		slices.Reverse(v.Members)
	}
	return w.withReplacements(v.Match())
}

// withReplacements marks the nodes of the members that requests name. A request does not follow a node that has lost its member.
func (w *World) withReplacements(v cluster.View) cluster.View {
	for i, n := range v.Nodes {
		if m, ok := v.MemberOn(n); ok && n.Retire == cluster.Keep && m.ID == w.host(n.Name).replace {
			v.Nodes[i].Retire = cluster.Replace
		}
	}
	return v
}

func (w *World) probe(m *member, listed bool) cluster.Member {
	health := cluster.Unseen
	switch {
	case !listed:
		health = cluster.Unknown
	case w.serves(m):
		health = cluster.Healthy
	case w.linked(m):
		health = cluster.Slow
	}
	if w.operator.sightings == nil {
		w.operator.sightings = map[cluster.ID]*sighting{}
	}
	s, now := w.operator.sightings[m.id], w.api.Now
	if s == nil {
		s = &sighting{health: health, since: now, progress: now}
		w.operator.sightings[m.id] = s
	}
	if s.health != health {
		s.health, s.since = health, now
	}
	if started := m.name != ""; health == cluster.Healthy || started != s.started {
		s.started, s.progress = started, now
	}
	var version cluster.Version
	if health == cluster.Healthy || health == cluster.Slow {
		version = w.version
	}
	return cluster.Member{
		ID: m.id, Name: m.name, Address: m.address, Learner: m.learner, Leader: listed && m.id == w.leader,
		Health: health, Since: s.since, Progress: s.progress, Version: version,
	}
}

func (h *host) addresses() []netip.Addr { return append(slices.Clone(h.extra), h.address) }

func (w *World) node(h *host) cluster.Node {
	n := cluster.Node{
		Name: h.name, UID: h.uid, Addresses: h.addresses(), Primary: h.address, Ready: h.ready(), Cordoned: h.cordoned,
		PodRevision: h.revision, Failure: h.failure, Installers: slices.Clone(h.installers),
	}
	switch retire := cluster.Retirement(h.retire); retire {
	case cluster.Keep, cluster.Retire, cluster.RetireToTwo:
		n.Retire = retire
	default:
		n.BadRetire = h.retire
	}
	if h.reachable() && h.revision > 0 {
		n.Report = &cluster.Report{
			Revision: h.revision, Installing: h.installing, Failure: h.failure,
			Running: h.running, Waiting: h.waiting, Data: h.data, Member: h.id, Moved: h.moved(),
		}
	}
	return n
}
