// Package fsync tells of disks that are too slow for etcd.
//
// Reads: the members' log syncs.
// Writes: the condition FSyncControllerDegraded.
// Promise: it needs no Prometheus, and a single stall raises nothing.
package fsync

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// New makes the controller.
func New(env control.Env) factory.Controller {
	sync := func(_ context.Context, state observe.State) ([]control.Condition, error) {
		degraded, causes := judge(state.View)
		env.Reported.Explain(degraded.Type, causes)
		return []control.Condition{degraded}, nil
	}
	return control.New(env, control.Spec{Name: "FSyncController", Unmanaged: true, Sync: sync})
}

// judge gives no figures, which would change with every reading.
func judge(v cluster.View) (control.Condition, []account.Cause) {
	const fix = "Give /var/lib/etcd there a faster disk, or stop what competes for it"
	var slow []*cluster.Wait
	var causes []account.Cause
	for _, m := range v.Members {
		var window Window
		for _, reading := range v.Syncs[m.ID] {
			window = window.With(sampleOf(reading))
		}
		if window.Slow() {
			slow = append(slow, cluster.Waitf("SlowDisk",
				"Over 1%% of the log syncs of %s in the last %s took more than a second, where etcd needs 10 ms. %s", v.NameOf(m), span, fix))
		} else if _, lags := v.SlowDisk(m); lags {
			slow = append(slow, cluster.Waitf("SlowDisk",
				"The log syncs of %s take over 10 ms, and at least four times as long as those of its peers. %s", v.NameOf(m), fix))
		} else {
			continue
		}
		causes = append(causes, account.Cause{Member: m.ID})
	}
	return control.When("FSyncControllerDegraded", slow...), causes
}
