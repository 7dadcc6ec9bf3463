package observe

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/names"
)

// etcd has no watch for health, so it is probed: briskly while things change.
const (
	briskInterval = 200 * time.Millisecond
	calmInterval  = time.Second
	briskFor      = 15 * time.Second
	// tickInterval wakes the controllers for what falls due by time alone.
	tickInterval = time.Second
	calmTick     = 5 * time.Second
)

// ErrWarmingUp means that the first look at the cluster is not complete.
var ErrWarmingUp = errors.New("the cluster has not been observed yet")

// Observer keeps a recent view, and makes a fresh one on demand.
type Observer struct {
	Pool *etcdclient.Pool

	source     *Source
	web        etcdclient.Web
	apiServers *APIServerRevisions

	mu          sync.Mutex
	last        Probe
	subscribers []func()
}

// State is a view and the objects that it was made from.
type State struct {
	cluster.View
	Objects Objects
}

// New makes an observer. It reads nothing until it runs.
func New(source *Source) *Observer {
	pool := &etcdclient.Pool{}
	return &Observer{Pool: pool, source: source, web: etcdclient.Web{Pool: pool}, apiServers: source.APIServers}
}

// Subscribe has wake called whenever the view may lead to a new decision. Call it before Run.
func (o *Observer) Subscribe(wake func()) { o.subscribers = append(o.subscribers, wake) }

// Wake has every controller look again.
func (o *Observer) Wake() {
	for _, wake := range o.subscribers {
		wake()
	}
}

// Recent is the view from the caches and the last probe. It costs no request.
func (o *Observer) Recent() (State, error) {
	objects, err := o.source.Cached()
	if err != nil {
		return State{}, err
	}
	last := o.lastProbe()
	if last.Started.IsZero() {
		return State{}, ErrWarmingUp
	}
	v, err := Build(objects, last, time.Now())
	return State{v, objects}, err
}

// Fresh reads the API and probes etcd now. Every step that could hurt is decided on it.
func (o *Observer) Fresh(ctx context.Context) (State, error) {
	objects, err := o.source.Live(ctx)
	if err != nil {
		return State{}, err
	}
	return o.look(ctx, objects)
}

func (o *Observer) lastProbe() Probe {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.last
}

func (o *Observer) look(ctx context.Context, objects Objects) (State, error) {
	o.source.Equip(o.Pool, names.Client, names.Bundle)
	p, err := o.probe(ctx, objects, o.lastProbe())
	if err != nil {
		return State{}, err
	}
	o.mu.Lock()
	if p.Started.After(o.last.Started) {
		o.last = p
	}
	o.mu.Unlock()
	v, err := Build(objects, p, time.Now())
	return State{v, objects}, err
}

// Run probes until the context ends, or until etcd is restored: the caches, and
// all else in memory, then hold a future that never was.
func (o *Observer) Run(ctx context.Context) error {
	var seen, first cluster.View
	var changed, woken time.Time
	for {
		objects, err := o.source.Cached()
		var state State
		if err == nil {
			state, err = o.look(ctx, objects)
		}
		if err != nil {
			klog.V(2).Infof("observing: %v", err)
		}
		if !first.Listed {
			first = state.View
		} else if lineage.At(first.Restore).News(state.Restore) {
			return fmt.Errorf("starting afresh after %s", state.Restore)
		}
		now := time.Now()
		if v := state.Timeless(); !reflect.DeepEqual(v, seen) {
			logHealth(seen, v)
			seen, changed, woken = v, now, time.Time{}
		}
		interval, tick := calmInterval, calmTick
		if now.Sub(changed) < briskFor {
			interval, tick = briskInterval, tickInterval
		}
		if now.Sub(woken) >= tick {
			woken = now
			o.Wake()
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(interval):
		}
	}
}

func logHealth(before, after cluster.View) {
	describe := func(v cluster.View) (text string) {
		for _, m := range v.Members {
			role := "voter"
			if m.Learner {
				role = "learner"
			} else if m.Leader {
				role = "leader"
			}
			text += fmt.Sprintf(" [%s %s %s %s]", v.NameOf(m), m.ID, role, m.Health)
		}
		return text
	}
	if text := describe(after); text != describe(before) {
		klog.Info("members:" + text)
	}
}
