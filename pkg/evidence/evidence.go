// Package evidence gathers what can be known of a cluster's etcd from outside:
// out of a must-gather, or through the API server. Both give the same value.
package evidence

import (
	"crypto/x509"
	"fmt"
	"slices"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/quorate-io/quorate/pkg/account"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
)

// Evidence holds no key. Any part may be missing, and all its text is untrusted.
type Evidence struct {
	// Source is the archive's path or the API server's URL.
	Source string
	// Node is set if it was gathered on that node, with no API server. Account is then the node's own look at its peers.
	Node string
	// Taken is when it was collected, or zero if nothing tells.
	Taken time.Time

	Etcd           *operatorv1.Etcd
	Operator       *configv1.ClusterOperator
	Infrastructure *configv1.Infrastructure
	Budget         *policyv1.PodDisruptionBudget
	Endpoints      *corev1.ConfigMap
	// Account is absent under any other operator.
	Account *account.Account
	// Turns were held while it was collected. The account shows one only seconds later.
	Turns []cluster.Turn

	// Nodes and Machines are those of the control plane, and Pods those of our two namespaces.
	Nodes    map[string]*corev1.Node
	Machines map[string]*machinev1beta1.Machine
	Pods     map[string]*corev1.Pod
	// Certificates are by the name of their Secret.
	Certificates map[string]*x509.Certificate
	Events       []*corev1.Event

	Etcdctl Etcdctl
	// Filler is what a node has just said, since a full etcd does not take the operator's account.
	Filler health.Filler
	// Vitals come only from a live cluster of ours.
	Vitals []cluster.Vitals
	// Logs are by pod.
	Logs map[string]*Log

	// Listed holds the collections that were read whole, so that what they lack does not exist.
	Listed map[Collection]bool
	// Gaps say what could not be read. Damaged is true if that may hide a fault.
	Gaps    []string
	Damaged bool
}

// New makes an empty Evidence.
func New() *Evidence {
	return &Evidence{
		Nodes: map[string]*corev1.Node{}, Machines: map[string]*machinev1beta1.Machine{}, Pods: map[string]*corev1.Pod{},
		Certificates: map[string]*x509.Certificate{}, Logs: map[string]*Log{}, Listed: map[Collection]bool{},
	}
}

const maxGaps = 20

func (e *Evidence) gap(format string, args ...any) {
	text := fmt.Sprintf("%.400s", fmt.Sprintf(format, args...))
	if len(e.Gaps) >= maxGaps {
		text = "More is missing than is listed here"
	}
	if !slices.Contains(e.Gaps, text) {
		e.Gaps = append(e.Gaps, text)
	}
}

func (e *Evidence) damage(what string, err error) {
	e.Damaged = true
	e.gap("%s: %v", what, err)
}

// noteAbsences says what the answer has to do without.
func (e *Evidence) noteAbsences() {
	if e.Etcd == nil {
		e.gap("etcd/cluster is missing, so the operator's conditions are unknown")
	}
	if e.Account == nil && len(e.Etcdctl.Members) == 0 {
		e.gap("etcd's member list is missing, so members are inferred from pods and ConfigMap etcd-endpoints")
	}
	if e.Account == nil && !e.Listed[Nodes] {
		e.gap("The Nodes are missing, so they are inferred from pods")
	}
	if !e.Listed[OperandPods] {
		e.gap("The list of pods in openshift-etcd is missing")
	}
	if len(e.Certificates) == 0 {
		e.gap("The certificates are missing, so their expiry is unknown")
	}
}

func (e *Evidence) noteLogs() {
	if len(e.Logs) == 0 {
		e.gap("The members' logs are missing, so slow disks and elections may go unseen")
	}
}
