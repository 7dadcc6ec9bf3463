package simulation

import (
	"context"
	"errors"
	"iter"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/membership"
	"github.com/quorate-io/quorate/pkg/operator/quorumguard"
	"github.com/quorate-io/quorate/pkg/operator/rollout"
)

const (
	tightening = iota
	loosening
	membershipController
	rolloutController
	controllers
)

var (
	errConflict = errors.New("conflict")
	errGone     = errors.New("the operator has crashed")
	errIdle     = errors.New("only asked whether it has work")
)

// operator is all that a crash loses.
type operator struct {
	sightings map[cluster.ID]*sighting
	cache     *cluster.View
	// passes holds each controller's pass, which stands before its next call.
	passes [controllers]*pass
	// locked is the lock shared by promotions, guards and turns.
	locked bool
	// guardsSaw is how many faults the last complete pass over the guards knew of.
	guardsSaw int
}

// pass is a controller's own code, run as a coroutine so that the world and the other
// controllers move on between a read and the call that it authorises.
type pass struct {
	w     *World
	next  func() (struct{}, bool)
	stop  func()
	yield func(struct{}) bool
	// busy is set when it first wants a call. Without a yield it gets no further.
	busy bool
	// saw is how many faults had struck at its last fresh read.
	saw int
}

func (p *pass) run(controller int, v cluster.View) {
	ctx, c := context.Background(), turnCalls{pass: p, view: v}
	// A failed pass is simply followed by another.
	switch controller {
	case tightening:
		_ = quorumguard.Tighten(ctx, guardCalls{&c})
	case loosening:
		_ = quorumguard.Loosen(ctx, guardCalls{&c})
	case membershipController:
		_, _ = membership.Pass(ctx, memberCalls{&c})
	case rolloutController:
		_, _ = rollout.Pass(ctx, rolloutCalls{&c})
	}
}

// runOperator lets each controller plan, or make its next call.
func (w *World) runOperator() {
	o := &w.operator
	stale := o.cache != nil && w.sometimes(3)
	if !stale {
		o.cache = new(w.View())
	}
	var idle [controllers]bool
	for c := range controllers {
		if o.passes[c] != nil {
			w.resume(c)
			continue
		}
		// Most passes have nothing to do, and are spared a coroutine.
		dry := &pass{w: w}
		dry.run(c, *o.cache)
		if !dry.busy || !w.quorate() {
			idle[c] = !dry.busy
			continue
		}
		if stale {
			w.Stats["stale read"]++
		}
		p, v := &pass{w: w}, *o.cache
		p.next, p.stop = iter.Pull(func(yield func(struct{}) bool) {
			p.yield = yield
			p.run(c, v)
		})
		o.passes[c] = p
		w.resume(c)
		if o.passes[c] != nil && !w.sometimes(2) {
			w.resume(c)
		}
	}
	if idle[tightening] && idle[loosening] && !stale && o.cache.Listed {
		o.guardsSaw = w.faults
	}
}

func (w *World) resume(c int) {
	w.changes++
	if _, more := w.operator.passes[c].next(); !more {
		w.operator.passes[c] = nil
	}
}

// crash ends every pass before its next call.
func (w *World) crash() {
	for _, p := range w.operator.passes {
		if p != nil {
			p.stop()
		}
	}
	w.operator = operator{guardsSaw: w.operator.guardsSaw}
}

// pause lets the world move on.
func (p *pass) pause() error {
	p.busy = true
	if p.yield == nil {
		return errIdle
	}
	if !p.yield(struct{}{}) {
		return errGone
	}
	return nil
}

// write makes one request. It may fail before or after it has taken effect.
func (p *pass) write(do func() error) error {
	if err := p.pause(); err != nil {
		return err
	}
	w := p.w
	defer w.checkMembers()
	timeout := w.sometimes(8)
	if !w.quorate() || timeout && w.sometimes(2) {
		return errUnhealthy
	}
	w.writes++
	if err := do(); !timeout {
		return err
	}
	w.Stats["unknown outcome"]++
	return errUnhealthy
}

func (p *pass) read() (cluster.View, error) {
	p.busy = true
	if p.yield == nil || p.w.sometimes(2) {
		if err := p.pause(); err != nil {
			return cluster.View{}, err
		}
	}
	if !p.w.quorate() {
		return cluster.View{}, errUnhealthy
	}
	p.saw = p.w.faults
	return p.w.View(), nil
}

// decide runs act under the lock, on a fresh view.
func (p *pass) decide(act func(*turnCalls) error) error {
	o := &p.w.operator
	for o.locked || p.yield == nil {
		if err := p.pause(); err != nil {
			return err
		}
	}
	o.locked = true
	defer func() { o.locked = false }()
	v, err := p.read()
	if err != nil {
		return err
	}
	return act(&turnCalls{pass: p, view: v, fresh: true, turn: v.Turn})
}

func (w *World) newPod() cluster.PodRef { return cluster.PodRef{UID: cluster.ID(w.next()).String()} }
