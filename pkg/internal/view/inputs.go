// Package view builds the cluster view from API objects and a probe. It has no client and no clock.
package view

import (
	"time"

	configv1 "github.com/openshift/api/config/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/management"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
)

// Objects is what the API holds. A nil field is an object that does not exist.
type Objects struct {
	Etcd           *operatorv1.Etcd
	Overrides      config.Overrides
	Infrastructure *configv1.Infrastructure
	Network        *configv1.Network
	Namespace      *corev1.Namespace
	Nodes          []*corev1.Node
	// Pods are those of the operand's namespace.
	Pods                               []*corev1.Pod
	Budget                             *policyv1.PodDisruptionBudget
	Ledger, Turn, Endpoints, Bootstrap *corev1.ConfigMap
	Machines                           []*machinev1beta1.Machine
	MachineSetReplicas                 int

	// Image is our record of a version. Pod is the next revision's content, and LatestPod the latest's.
	Image, Pod, LatestPod *corev1.ConfigMap

	// Replace is the admin's request to replace a member.
	Replace *corev1.ConfigMap

	// Delivered is the cluster that the nodes were last told of. It stands in for a ledger that cannot be read.
	Delivered cluster.Ledger
	// Unknown holds the parts that could not be read, and AsOf when the watched ones were last current.
	Unknown map[cluster.Part]cluster.Wait
	AsOf    map[cluster.Part]time.Time

	// Inferred stand in for Nodes that an archive lacks.
	Inferred []cluster.Node

	restore cluster.Restore
	family  *config.Family
}

// Managed reports whether the admin lets us change anything.
func (o Objects) Managed() bool { return management.IsOperatorManaged(o.Etcd.Spec.ManagementState) }

// Probe is what etcd, the agents and the API servers' revisions said.
type Probe struct {
	Started       time.Time
	ClusterID     cluster.ID
	Restore       cluster.Restore
	ClusterMinor  int
	Listed        bool
	ListError     string
	UnlistedSince time.Time
	Members       []cluster.Member
	Reports       map[cluster.NodeUID]*cluster.Report
	APIServers    cluster.APIServers
	// Patience is how long each question was given.
	Patience time.Duration
	Syncs    map[cluster.ID][]cluster.Syncs
	Cuts     []cluster.Cut
}
