package simulation

import (
	"fmt"
	"slices"
	"strings"
)

type drainPhase int

const (
	notDraining drainPhase = iota
	cordoning
	evicting
	drained
)

// guards is the budget's status.
func (w *World) guards() (ready, all int) {
	for _, h := range w.hosts {
		if h.guard == nil {
			continue
		}
		all++
		if h.guard.Ready {
			ready++
		}
	}
	return ready, all
}

// spare is how many Ready guards the budget can do without.
func (w *World) spare() int {
	if w.api.Budget == nil {
		return 1
	}
	ready, _ := w.guards()
	return ready - w.api.Budget.MinAvailable
}

// admitted is the admission policy on drains, which judges each of a node's guards alike.
func (w *World) admitted(h *host) bool {
	if w.spare() >= 0 || slices.Contains(w.api.Budget.Idle, h.name) {
		return true
	}
	ready, all := w.guards()
	census := strings.Fields(string(w.api.Budget.Census))
	return slices.Contains(census, h.name) && slices.Contains(census, fmt.Sprintf("%d/%d", ready, all))
}

// evict is the eviction API. A Ready guard spends the budget, an unready one
// needs it met, and one that does not run goes unasked.
func (w *World) evict(h *host) bool {
	g := h.guard
	if g == nil {
		return true
	}
	runs := !g.Pending && !g.Finished
	overBudget := g.Ready && w.spare() < 1 || w.spare() < 0
	if !w.admitted(h) || runs && overBudget {
		return false
	}
	h.guard = nil
	return true
}

func (w *World) runDrain(h *host) {
	// We answer for a voter until its drain has nothing left to ask for, and from a promotion
	// that raises the quorum. No drain can be refused over a fault that came later.
	m := w.member(h.id)
	votes := m != nil && !m.learner
	wouldRaiseQuorum := !votes && w.voters()%2 == 1
	vouchedFor := h.guard != nil && h.guard.Ready
	stillAsks := votes && h.drain != drained && (!h.siblingsGone || h.guard != nil)
	if wouldRaiseQuorum || vouchedFor || stillAsks {
		h.drainSaw = w.operator.guardsSaw
	} else if !votes {
		h.drainSaw = -1
	}
	if h.drain == cordoning {
		h.cordoned, h.drain = true, evicting
		w.happened("%s is cordoned", h.name)
	}
	if h.drain != evicting {
		return
	}
	h.siblingsGone = h.siblingsGone || w.admitted(h)
	if !w.evict(h) || !h.siblingsGone {
		return
	}
	h.drain, h.installers = drained, nil
	h.drainedIdle = w.api.Budget != nil && slices.Contains(w.api.Budget.Idle, h.name)
	w.Stats["drain"]++
	w.decided("%s is drained", h.name)
}

// answersForReboot excuses a drain that a fault overtook. A member that is down is always let go,
// so that also excuses its drain, beside another that had passed before it failed.
func (w *World) answersForReboot(h *host) bool {
	overtaken := func(o *host) bool { return o.drain == drained && o.drainSaw >= 0 && o.drainSaw != w.faults }
	return h.drainSaw == w.faults && (!h.drainedIdle || !slices.ContainsFunc(w.hosts, overtaken))
}
