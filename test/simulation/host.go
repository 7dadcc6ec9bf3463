package simulation

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func (w *World) runHosts() {
	for _, h := range w.hosts {
		if w.sometimes(4) {
			continue
		}
		if !h.off {
			w.launch(h)
			w.runInstallers(h)
		}
		// All else goes through the API server, which needs etcd.
		if w.quorate() {
			w.runKubelet(h)
			w.runDrain(h)
			w.runMachine(h)
		}
	}
	w.hosts = slices.DeleteFunc(w.hosts, func(h *host) bool { return h.destroyed && h.uid == "" && h.machine == nil })
	w.elect()
	blocked := slices.ContainsFunc(w.hosts, func(h *host) bool { return h.kubeletDead && h.uid != "" })
	if w.api.APIServers.Managed && !w.apiServersLag && !blocked && !w.sometimes(2) {
		w.teachAPIServers()
	}
}

func (w *World) teachAPIServers() {
	for _, m := range w.members {
		if known := w.api.APIServers.Endpoints; !m.learner && !slices.Contains(known, m.address) {
			w.api.APIServers.Endpoints = append(slices.Clone(known), m.address)
			w.happened("API servers learn %s", m.address)
		}
	}
}

// launch is the launcher, and the etcd that it starts.
func (w *World) launch(h *host) {
	m, informed := w.member(h.id), h.reachable() && w.quorate()
	switch {
	case h.revision == 0 || h.hung || h.kubeletDead && !h.running:
	case h.running && m == nil && informed:
		h.running = false
		w.happened("%s exits: it was removed", h.name)
	case h.running:
		if m != nil && !m.caughtUp && w.linked(m) && !h.slow {
			m.caughtUp = true
			w.happened("%s has caught up", h.name)
		}
	case h.installing && h.revision == w.bad:
		h.failure = &cluster.Failure{Revision: h.revision, At: w.api.Now, Reason: "etcd exited", RolledBack: true}
		h.revision, h.installing = h.previous, false
		w.decided("%s rolls back", h.name)
	case h.data == cluster.DataIntact && m == nil && informed:
		h.data = cluster.DataStale
		w.happened("%s finds its data stale", h.name)
	case h.data == cluster.DataIntact:
		h.running, h.waiting, h.advertised = true, "", h.delivered
		w.happened("%s resumes", h.name)
	default:
		w.join(h, informed)
	}
}

func (w *World) join(h *host, informed bool) {
	if waiting := "its data is " + string(h.data); h.waiting != waiting {
		h.waiting = waiting
		w.happened("%s waits: %s", h.name, waiting)
		return
	}
	m := w.memberAt(h.address)
	if m == nil || m.name != "" || !informed || h.delivered != h.address {
		return
	}
	if h.data == cluster.DataForeign {
		w.violate("data is dropped: %s held another cluster's", h.name)
	}
	if h.data != cluster.DataEmpty {
		w.decided("%s sets its %s data aside", h.name, h.data)
	}
	h.data, h.id, m.name = cluster.DataIntact, m.id, h.name
	h.running, h.waiting, h.advertised = true, "", h.delivered
	w.happened("%s joins as %s", h.name, m.id)
}

func (w *World) runInstallers(h *host) {
	m := w.member(h.id)
	if h.installing && (w.serves(m) || h.waiting != "") {
		h.installing = false
		w.happened("%s has settled on revision %d", h.name, h.revision)
	}
	for at := range h.installers {
		i := &h.installers[at]
		phase := i.Phase
		switch {
		case i.Phase.Finished() || !h.ready():
		case i.Phase == cluster.InstallerStarting:
			phase = cluster.InstallerStaged
		case i.Grant == cluster.NoGrant || h.installing && h.swappedBy == i.Pod:
		case h.failure != nil && h.failure.Revision == i.Revision:
			phase = cluster.InstallerFailed
		case h.revision >= i.Revision && !h.moved():
			phase = cluster.InstallerSucceeded
		case i.Grant == cluster.GrantRepair && w.serves(m):
			phase = cluster.InstallerFailed
		default:
			// The real installer checks a turn once more. Leaving that out holds the planner alone to account.
			w.swap(h, *i)
		}
		if phase != i.Phase {
			i.Phase, i.Since = phase, w.api.Now
			w.happened("installer on %s is %s", h.name, phase)
		}
	}
}

func (h *host) moved() bool { return h.running && h.advertised != h.delivered }

func (w *World) swap(h *host, i cluster.Installer) {
	w.happened("%s stops for revision %d", h.name, i.Revision)
	w.keepingQuorum("restart of "+h.name, h.grantSaw == w.faults && i.Grant != cluster.GrantOutage, func() {
		if !h.installing {
			h.previous = h.revision
		}
		h.swappedBy = i.Pod
		h.revision, h.installing, h.running, h.waiting = i.Revision, true, false, ""
	})
}

// runKubelet delivers the node's files and probes its guard. A dead node's guard stays Ready.
func (w *World) runKubelet(h *host) {
	if !h.ready() || h.uid == "" {
		return
	}
	if h.delivered != h.address {
		h.delivered = h.address
		w.happened("%s is told its address", h.name)
	}
	if h.guard != nil && h.guard.Pending && !h.stalled {
		h.guard.Pending = false
		w.happened("guard of %s runs", h.name)
	}
	m := w.member(h.id)
	if ready := w.serves(m) && !m.learner; h.guard != nil && h.guardIsProbed() && h.guard.Ready != ready {
		h.setGuardReady(ready)
		w.happened("guard of %s: ready=%t", h.name, ready)
	}
}

func (h *host) guardIsProbed() bool { return !h.guard.Pending && !h.guard.Finished && !h.guard.Gated }

// setGuardReady is a write of the guard's status, so it changes the resource version.
func (h *host) setGuardReady(ready bool) {
	h.guard.Ready = ready
	h.guard.Pod.ResourceVersion += "+"
}

// runMachine is the machine controller: it waits for the hook, drains and terminates.
func (w *World) runMachine(h *host) {
	switch {
	case h.machine == nil || !h.machine.Deleting || h.machine.Hooked:
	case h.drain == notDraining:
		h.drain = cordoning
		w.happened("the machine controller drains %s", h.name)
	case h.drain == drained:
		if m := w.member(h.id); m != nil && w.holder(m) == h {
			w.violate("data is dropped: the Machine of member %s is terminated", h.name)
		}
		h.destroy()
		h.unregister()
		h.machine = nil
		w.decided("%s is terminated", h.name)
	}
}

func (h *host) stop()    { h.off, h.running, h.waiting = true, false, "" }
func (h *host) destroy() { h.stop(); h.destroyed = true }

func (h *host) mend() {
	h.isolated, h.hung, h.slow, h.stalled, h.kubeletDead = false, false, false, false, false
}

func (h *host) unregister() {
	h.uid, h.guard, h.installers, h.cordoned, h.drain, h.retire = "", nil, nil, false, notDraining, ""
	h.siblingsGone = false
}
