package backups

import (
	"sync"
	"time"

	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Vectors without labels have no series until a backup has been tried.
var (
	lastAge = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_last_backup_age_seconds", Help: "Time since the last backup that was verified.",
	}, nil)
	lastResult = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_last_backup_success", Help: "1 if the last backup succeeded, 0 if it failed.",
	}, nil)
	registerMetrics = sync.OnceFunc(func() { legacyregistry.MustRegister(lastAge, lastResult) })
)

func record(history cluster.Backups, now time.Time) {
	if !history.Succeeded.IsZero() {
		lastAge.WithLabelValues().Set(now.Sub(history.Succeeded).Seconds())
	}
	if history.Failing() {
		lastResult.WithLabelValues().Set(0)
	} else if !history.Succeeded.IsZero() {
		lastResult.WithLabelValues().Set(1)
	}
}
