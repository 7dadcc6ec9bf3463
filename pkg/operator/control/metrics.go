package control

import (
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"
)

var repairs = metrics.NewCounterVec(&metrics.CounterOpts{
	Name: "openshift_etcd_operator_repairs_total", Help: "Steps that the operator has taken on members and certificates.",
}, []string{"action"})

func init() { legacyregistry.MustRegister(repairs) }

// CountRepair counts a step that was taken.
func CountRepair[Action ~string](action Action) { repairs.WithLabelValues(string(action)).Inc() }
