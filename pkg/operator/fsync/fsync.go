// Package fsync tells of disks that are too slow for etcd.
//
// Reads: each member's metrics, as Prometheus does.
// Writes: the condition FSyncControllerDegraded.
// Promise: it needs no Prometheus, and a single stall raises nothing.
package fsync

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/klog/v2"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/settings"
)

const interval = 15 * time.Second

type controller struct {
	control.Env
	web     etcdclient.Web
	read    time.Time
	windows map[cluster.ID]Window
}

// New makes the controller.
func New(env control.Env) factory.Controller {
	c := &controller{Env: env, web: etcdclient.Web{Pool: &etcdclient.Pool{}}}
	return control.New(env, control.Spec{Name: "FSyncController", Unmanaged: true, Sync: c.sync})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	if state.Now.Sub(c.read) >= interval {
		c.Source.Equip(c.web.Pool, names.MetricClient, names.MetricBundle)
		c.read, c.windows = state.Now, c.scrape(ctx, state.View)
	}
	var slow []*cluster.Wait
	var causes []account.Cause
	for _, m := range state.Members {
		if c.windows[m.ID].Slow() {
			causes = append(causes, account.Cause{Member: m.ID})
			slow = append(slow, cluster.Waitf("SlowDisk", "Over 1%% of the log syncs of %s in the last %s took more than a second, where etcd needs 10 ms. "+
				"Give /var/lib/etcd there a faster disk, or stop what competes for it", state.NameOf(m), span))
		}
	}
	degraded := control.When("FSyncControllerDegraded", slow...)
	c.Reported.Explain(degraded.Type, causes)
	return []control.Condition{degraded}, nil
}

// scrape passes over a member that does not answer, which other conditions report.
func (c *controller) scrape(ctx context.Context, v cluster.View) map[cluster.ID]Window {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	var wg sync.WaitGroup
	next := make([]Window, len(v.Members))
	for i, m := range v.Members {
		if next[i] = c.windows[m.ID].Since(v.Now.Add(-span)); m.Node == "" {
			continue
		}
		wg.Go(func() {
			page, err := c.web.Get(ctx, settings.URL(observe.Dial(v, m), names.MetricsPort)+"/metrics")
			sample, parseErr := Parse(page, v.Now)
			if err := errors.Join(err, parseErr); err != nil {
				klog.V(3).Infof("reading the metrics of %s: %v", v.NameOf(m), err)
				return
			}
			next[i] = next[i].With(sample)
		})
	}
	wg.Wait()
	windows := map[cluster.ID]Window{}
	for i, m := range v.Members {
		windows[m.ID] = next[i]
	}
	return windows
}
