package simulation

import (
	"errors"
	"net/netip"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// member is an entry of etcd's member list.
type member struct {
	id       cluster.ID
	name     string
	address  netip.Addr
	learner  bool
	caughtUp bool
}

// etcd's refusals, under strict reconfiguration checking.
var (
	errNotFound  = errors.New("member not found")
	errUnhealthy = errors.New("unhealthy cluster")
	errURLExists = errors.New("peer URL already exists")
	errLearners  = errors.New("too many learners")
	errNotInSync = errors.New("can only promote a learner that is in sync")
)

func (w *World) member(id cluster.ID) *member {
	for _, m := range w.members {
		if m.id == id {
			return m
		}
	}
	return nil
}

func (w *World) memberAt(address netip.Addr) *member {
	for _, m := range w.members {
		if m.address == address {
			return m
		}
	}
	return nil
}

// holder is the host that has a member's data.
func (w *World) holder(m *member) *host {
	for _, h := range w.hosts {
		if h.id == m.id && h.data == cluster.DataIntact && !h.destroyed {
			return h
		}
	}
	return nil
}

// linked reports whether a member runs where its peers look for it.
func (w *World) linked(m *member) bool {
	h := w.holder(m)
	return h != nil && h.running && h.reachable() && h.address == m.address && h.advertised == m.address
}

func (w *World) serves(m *member) bool {
	return m != nil && m.caughtUp && w.linked(m) && !w.holder(m).slow
}

// count returns how many voters there are, and how many of them pass a test.
func (w *World) count(test func(*member) bool) (voters, passed int) {
	for _, m := range w.members {
		if !m.learner {
			voters++
			if test(m) {
				passed++
			}
		}
	}
	return voters, passed
}

func (w *World) voters() int {
	voters, _ := w.count(func(*member) bool { return true })
	return voters
}

// quorate does not use the arithmetic under test.
func (w *World) quorate() bool {
	voters, serving := w.count(w.serves)
	return 2*serving > voters
}

func (w *World) elect() {
	if w.serves(w.member(w.leader)) {
		return
	}
	for _, m := range w.members {
		if !m.learner && w.serves(m) {
			w.leader = m.id
			return
		}
	}
}

func (w *World) addLearner(address netip.Addr) error {
	voters, linked := w.count(w.linked)
	switch {
	case w.memberAt(address) != nil:
		return errURLExists
	case voters < len(w.members):
		return errLearners
	case voters > 1 && 2*linked <= voters+1, linked < voters && w.before(30, 11):
		return errUnhealthy
	}
	w.members = append(w.members, &member{id: w.newID(), address: address, learner: true})
	return nil
}

// before reports whether etcd lacks a change that came with these patches of 3.5 and 3.6.
func (w *World) before(in35, in36 int) bool {
	return w.version.Patch < map[int]int{5: in35, 6: in36}[w.version.Minor]
}

func (w *World) newID() cluster.ID {
	w.Stats["members"]++
	return cluster.ID(0x100 + w.Stats["members"])
}

// promote is as lax as etcd, whose 90% rule passes any learner that once ran.
func (w *World) promote(id cluster.ID) error {
	m := w.member(id)
	switch {
	case m == nil:
		return errNotFound
	case !m.learner || m.name == "":
		return errNotInSync
	}
	m.learner = false
	return nil
}

func (w *World) remove(id cluster.ID) error {
	m := w.member(id)
	if m == nil {
		return errNotFound
	}
	if voters, linked := w.count(w.linked); !m.learner && w.linked(m) && 2*(linked-1) <= voters-1 {
		return errUnhealthy
	}
	w.members = slices.DeleteFunc(w.members, func(o *member) bool { return o == m })
	return nil
}

// update checks nothing about the new address but that it is free.
func (w *World) update(id cluster.ID, address netip.Addr) error {
	m := w.member(id)
	switch {
	case m == nil:
		return errNotFound
	case w.memberAt(address) != nil:
		return errURLExists
	}
	if m.learner && w.before(31, 12) {
		w.violate("a new address has made a voter of learner %s", m.id)
	}
	m.address = address
	return nil
}
