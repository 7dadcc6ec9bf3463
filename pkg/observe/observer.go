package observe

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/retry"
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
	// idleShare keeps probing to a fraction of the time when probes get slow.
	idleShare = 4
)

// ErrWarmingUp means that the first look at the cluster is not complete.
var ErrWarmingUp = errors.New("the cluster has not been observed yet")

// Observer keeps a recent view, and makes a fresh one on demand.
type Observer struct {
	Pool *etcdclient.Pool

	source  *Source
	etcd    *network
	latency retry.Latency

	mu          sync.Mutex
	last        probed
	survey      survey
	apiServers  reading
	subscribers []func()
}

// reading is what the API servers' revisions said when they were last read.
type reading struct {
	cluster.APIServers
	at  time.Time
	err error
}

// State is a view and the objects that it was made from.
type State struct {
	cluster.View
	Objects Objects
}

// New makes an observer. It reads nothing until it runs.
func New(source *Source) *Observer {
	o := &Observer{Pool: &etcdclient.Pool{}, source: source}
	o.etcd = &network{Pool: o.Pool, Web: etcdclient.Web{Pool: o.Pool}}
	o.apiServers = reading{cluster.APIServers{Managed: true}, time.Now(), ErrWarmingUp}
	return o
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
	return o.state(objects, last.Probe), nil
}

// state adds what is read beside the probes, which never wait for it.
func (o *Observer) state(objects Objects, p Probe) State {
	o.mu.Lock()
	p.APIServers, p.Syncs, p.Cuts = o.apiServers.APIServers, o.survey.syncs, o.survey.cuts
	objects.AsOf[cluster.PartAPIServers] = o.apiServers.at
	if o.apiServers.err != nil {
		objects.Unknown[cluster.PartAPIServers] = unknown(o.apiServers.err)
	}
	o.mu.Unlock()
	return State{objects.build(p, time.Now()), objects}
}

func (o *Observer) readAPIServers(ctx context.Context) {
	servers, err := o.source.APIServers.endpoints(ctx)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.apiServers.APIServers, o.apiServers.err = servers, err
	if err == nil {
		o.apiServers.at = time.Now()
	} else if !errors.Is(err, ErrWarmingUp) && !apierrors.IsForbidden(err) {
		// One failed read is no news, and its text would change with each.
		klog.V(2).Infof("reading the API servers' revisions: %v", err)
		o.apiServers.err = fmt.Errorf("the revisions of kubeapiserver/cluster have not been read: %w", ErrWarmingUp)
	}
}

// Fresh reads the API and probes etcd now. Every step that could hurt is decided on it.
func (o *Observer) Fresh(ctx context.Context) (State, error) {
	objects, err := o.source.Live(ctx)
	if err != nil {
		return State{}, err
	}
	return o.look(ctx, objects)
}

// Look probes etcd now, and takes the API's objects from the caches.
func (o *Observer) Look(ctx context.Context) (State, error) {
	objects, err := o.source.Cached()
	if err != nil {
		return State{}, err
	}
	return o.look(ctx, objects)
}

func (o *Observer) lastProbe() probed {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.last
}

func (o *Observer) look(ctx context.Context, objects Objects) (State, error) {
	o.source.Equip(o.Pool, names.Client, names.Bundle)
	p := o.probe(ctx, objects, o.lastProbe())
	if err := ctx.Err(); err != nil {
		return State{}, err
	}
	o.mu.Lock()
	if p.Started.After(o.last.Started) {
		o.last = p
	}
	o.mu.Unlock()
	return o.state(objects, p.Probe), nil
}

// Run probes until the context ends, or until etcd is restored: the caches, and
// all else in memory, then hold a future that never was.
func (o *Observer) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go retry.Repeat(ctx, calmInterval, func() { o.readAPIServers(ctx) })
	go o.keepSurveying(ctx)
	var seen, first cluster.View
	var changed, woken time.Time
	for {
		state, err := o.Look(ctx)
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
			interval, tick = min(max(briskInterval, idleShare*o.latency.Usual()), calmInterval), tickInterval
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
