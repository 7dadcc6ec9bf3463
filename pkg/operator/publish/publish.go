// Package publish tells the outside what the operator sees.
//
// Reads: the view, the CR's conditions and their causes.
// Writes: the ConfigMap etcd-view, and metrics.
// Promise: a settled cluster causes no write.
package publish

import (
	"bytes"
	"context"
	"strings"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// The writes are paced while things change, and the more so the slower the API server.
const (
	minInterval, maxInterval = 2 * time.Second, 10 * time.Second
	restShare                = 20
)

var (
	spare = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_failures_to_spare",
		Help: "How many more voters may fail before etcd loses its quorum. Absent while the operator sees no quorum.",
	}, nil)
	voters = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_voters", Help: "Voting members, healthy or not.",
	}, nil)
	waiting = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_waiting_seconds", Help: "For how long a condition has told of work that is not finished.",
	}, []string{"condition"})
)

func init() { legacyregistry.MustRegister(spare, voters, waiting) }

type controller struct {
	control.Env
	latest  *account.Account
	written time.Time
}

// New makes the controller. It only reports, so it runs while unmanaged too.
func New(env control.Env) factory.Controller {
	c := &controller{Env: env}
	return control.New(env, control.Spec{Name: "EtcdViewController", Unmanaged: true, Sync: c.sync})
}

func (c *controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	var stored account.Account
	if configMap, err := c.Source.ConfigMaps.Get(account.Name); err == nil {
		// One that cannot be read is written anew.
		stored, _ = format.Decode[account.Account]([]byte(configMap.Data[account.Key]))
	}
	if c.latest == nil {
		c.latest = &stored
	}
	next := c.latest.Next(state.View, account.Decisions(state.Objects.Etcd.Status.Conditions))
	next.Writer, next.Causes = c.Release.OperatorImage, c.Reported.Causes(c.latest.Causes)
	c.latest = &next
	record(state, next.Decisions)
	rest := minInterval
	if c.Server != nil {
		rest = max(rest, min(restShare*c.Server.Usual(), maxInterval))
	}
	if state.Now.Sub(c.written) < rest || bytes.Equal(format.Encode(stored.Gist()), format.Encode(next.Gist())) {
		return nil, nil
	}
	c.written = state.Now
	_, err := c.PutConfigMap(ctx, account.Name, map[string]string{account.Key: string(format.Encode(next))}, nil)
	return nil, err
}

func record(state observe.State, decisions []account.Decision) {
	if len(state.Members) > 0 {
		voters.WithLabelValues().Set(float64(len(state.Voters())))
	}
	// An operator that acts has a quorum under its lease, so without one in sight it is only blind.
	if state.HasQuorum() {
		spare.WithLabelValues().Set(float64(state.Spare()))
	} else {
		spare.Reset()
	}
	seconds := map[string]float64{}
	for _, d := range decisions {
		seconds[d.Condition] = state.Now.Sub(d.Since).Seconds()
	}
	for _, c := range state.Objects.Etcd.Status.Conditions {
		if strings.HasSuffix(c.Type, "Progressing") {
			waiting.WithLabelValues(c.Type).Set(seconds[c.Type])
		}
	}
}
