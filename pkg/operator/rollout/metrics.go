package rollout

import (
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/quorate-io/quorate/pkg/cluster"
)

var (
	latestRevision = metrics.NewGauge(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_rollout_revision", Help: "The latest revision.",
	})
	pendingNodes = metrics.NewGauge(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_rollout_pending_nodes", Help: "Nodes that have yet to be given a revision.",
	})
	halted = metrics.NewGauge(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_rollout_failed", Help: "1 if etcd exited under the latest revision, which then goes no further.",
	})
	restarts = metrics.NewCounterVec(&metrics.CounterOpts{
		Name: "openshift_etcd_operator_rollout_restarts_total",
		Help: "Member pods that rollouts have started, by what that cost: a turn, an outage, or nothing (repair).",
	}, []string{"grant"})
)

func init() { legacyregistry.MustRegister(latestRevision, pendingNodes, halted, restarts) }

func record(v cluster.View, plan Plan) {
	latestRevision.Set(float64(v.Latest))
	pendingNodes.Set(float64(len(plan.Pending)))
	if plan.Halted != nil {
		halted.Set(1)
	} else {
		halted.Set(0)
	}
}
