package observe

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/gauges"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/internal/view"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	// surveyInterval paces the reading of each member's metrics, which is the dearest thing that we ask.
	surveyInterval = 8 * time.Second
	syncsKept      = 2 * time.Minute
)

// survey is what the members' metrics have shown. It is replaced, never changed.
type survey struct {
	syncs map[cluster.ID][]cluster.Syncs
	// suspects were found in the last reading, and cuts in the one before it too.
	suspects, cuts []cluster.Cut
}

// gauge is one member's reading.
type gauge struct {
	syncs cluster.Syncs
	links []cluster.ID
}

func (o *Observer) keepSurveying(ctx context.Context) {
	web := &etcdclient.Web{Pool: &etcdclient.Pool{}}
	var last survey
	retry.Repeat(ctx, surveyInterval, func() {
		state, err := o.Recent()
		if err != nil {
			return
		}
		o.source.Equip(web.Pool, names.MetricClient, names.MetricBundle)
		last = last.next(state.View, scrape(ctx, web, state.View))
		o.mu.Lock()
		o.survey = last
		o.mu.Unlock()
		o.Wake()
	})
}

// scrape passes over a member that does not answer, which the probes report.
func scrape(ctx context.Context, web *etcdclient.Web, v cluster.View) map[cluster.ID]gauge {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	var wg sync.WaitGroup
	var mu sync.Mutex
	read := map[cluster.ID]gauge{}
	for _, m := range cluster.Filter(v.Members, func(m cluster.Member) bool { return m.Node != "" && m.Health != cluster.Unseen }) {
		wg.Go(func() {
			page, err := web.Get(ctx, settings.URL(Dial(v, m), names.MetricsPort)+"/metrics")
			syncs, parseErr := gauges.Syncs(page, v.Now)
			if err := cmp.Or(err, parseErr); err != nil {
				klog.V(3).Infof("reading the metrics of %s: %v", v.NameOf(m), err)
				return
			}
			mu.Lock()
			defer mu.Unlock()
			read[m.ID] = gauge{syncs, gauges.Links(page)}
		})
	}
	wg.Wait()
	return read
}

func (s survey) next(v cluster.View, read map[cluster.ID]gauge) survey {
	next := survey{syncs: map[cluster.ID][]cluster.Syncs{}}
	for _, m := range v.Members {
		kept := cluster.Filter(s.syncs[m.ID], func(r cluster.Syncs) bool { return v.Now.Sub(r.At) <= syncsKept })
		if g, ok := read[m.ID]; ok {
			if len(kept) > 0 && g.syncs.Count < kept[len(kept)-1].Count {
				kept = nil
			}
			kept = append(kept, g.syncs)
		}
		next.syncs[m.ID] = kept
	}
	// An election, or our own blindness, says nothing about the links.
	if !v.Listed {
		next.suspects, next.cuts = s.suspects, s.cuts
		return next
	}
	links := map[cluster.ID][]cluster.ID{}
	for id, g := range read {
		links[id] = g.links
	}
	next.suspects = view.Cuts(v, links)
	next.cuts = cluster.Filter(next.suspects, func(c cluster.Cut) bool { return slices.Contains(s.suspects, c) })
	return next
}
