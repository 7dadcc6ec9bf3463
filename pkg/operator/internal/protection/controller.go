// Package protection says when the archive and the backups do not protect the cluster.
//
// Reads: the nodes' reports, and the archive's settings.
// Writes: conditions and metrics; the settings' Secret, if that is deleted.
// Promise: none of its conditions reaches the ClusterOperator.
package protection

import (
	"context"
	"sync"

	"github.com/openshift/library-go/pkg/controller/factory"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

var (
	unprotected = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_unprotected", Help: "1 while a condition says that the archive or the backups fall short.",
	}, []string{"condition"})
	lagSeconds = metrics.NewGauge(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_archive_lag_seconds", Help: "The age of the newest moment in the store, or 0 while that is under a minute.",
	})
	registerMetrics = sync.OnceFunc(func() { legacyregistry.MustRegister(unprotected, lagSeconds) })
)

type controller struct {
	control.Env
	memory memory
}

// New makes the controller.
func New(env control.Env) factory.Controller {
	registerMetrics()
	c := &controller{Env: env}
	return control.New(env, control.Spec{Name: "ProtectionController", Unmanaged: true, Sync: c.sync})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	f := facts{installed: state.Now}
	if state.Objects.Etcd != nil {
		f.installed = state.Objects.Etcd.CreationTimestamp.Time
	}
	secret, err := c.Source.Secrets.Get(health.Secret)
	if apierrors.IsNotFound(err) {
		f.Settings, err = c.recall(ctx, state)
	} else if err == nil {
		var damage error
		if f.Settings, damage = format.Decode[archive.Settings](secret.Data[health.SettingsKey]); damage != nil {
			f.damage = archive.Damaged(damage)
		}
		f.exported = secret.Annotations[health.KitAnnotation]
	}
	if err != nil {
		return nil, err
	}
	c.memory = c.memory.with(state.View, f)
	conditions := judge(state.View, f, c.memory)
	lagSeconds.Set(c.memory.lag(state.Now, f).Seconds())
	for _, condition := range conditions {
		value := 0.0
		if condition.Status {
			value = 1
		}
		unprotected.WithLabelValues(condition.Type).Set(value)
	}
	return conditions, nil
}

// recall writes the settings again from a delivery. They hold the archive's key, of which there may be no other copy.
func (c *controller) recall(ctx context.Context, state observe.State) (archive.Settings, error) {
	for _, n := range state.Nodes {
		sent, err := c.Source.Secrets.Get(names.Delivery(n.Name))
		if err != nil {
			continue
		}
		text := sent.Data[health.SettingsKey]
		if s, err := format.Decode[archive.Settings](text); err == nil {
			if state.Objects.Managed() {
				_, err = c.PutSecret(ctx, nil, health.Secret, map[string][]byte{health.SettingsKey: text}, nil)
			}
			return s, err
		}
	}
	return archive.Settings{}, nil
}
