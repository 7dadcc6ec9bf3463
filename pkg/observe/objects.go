// Package observe fills the cluster view, from API objects and from probes of
// the members and their agents.
package observe

import (
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/view"
)

// Objects is what the API holds. A nil field is an object that does not exist.
type Objects view.Objects

// Managed reports whether the admin lets us change anything.
func (o Objects) Managed() bool { return view.Objects(o).Managed() }

// PodOn finds a node's pod of one app.
func (o Objects) PodOn(n cluster.Node, app string) *corev1.Pod { return view.Objects(o).PodOn(n, app) }

func (o Objects) build(p Probe, now time.Time) cluster.View {
	return view.Build(view.Objects(o), view.Probe(p), now)
}

// Probe is what etcd, the agents and the API servers' revisions said.
type Probe view.Probe

// Build makes the view. With an error it is whole but for the object that is named.
func Build(o Objects, p Probe, now time.Time) (cluster.View, error) {
	v := o.build(p, now)
	if wait := v.Lacks(cluster.PartNetwork, cluster.PartLedger, cluster.PartTurn); wait != nil {
		return v, errors.New(wait.Message)
	}
	return v, nil
}

// ImageIn is the etcd image in a ConfigMap etcd-pod, or empty.
func ImageIn(configMap *corev1.ConfigMap) string { return view.ImageIn(configMap) }
