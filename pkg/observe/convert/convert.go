// Package convert turns API objects into parts of the view. It has no client, so that a laptop can use it on an archive.
package convert

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// Node reads what a Node says of itself.
func Node(node *corev1.Node) cluster.Node {
	return cluster.Node{
		Name: node.Name, UID: cluster.NodeUID(node.UID), Addresses: internalIPs(node.Status.Addresses), Cordoned: node.Spec.Unschedulable,
		Ready: slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
			return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
		}),
	}
}

// Budget reads the guards' budget, or returns nil.
func Budget(b *policyv1.PodDisruptionBudget) *cluster.Budget {
	if b == nil || b.Spec.MinAvailable == nil {
		return nil
	}
	return &cluster.Budget{
		MinAvailable: b.Spec.MinAvailable.IntValue(),
		Open:         b.Status.DisruptionsAllowed > 0 && b.Status.ObservedGeneration >= b.Generation,
		Idle:         strings.Fields(b.Annotations[names.IdleNodesAnnotation]),
		Census:       cluster.Census(b.Annotations[names.RunningGuardsAnnotation]),
	}
}

// Guard reads a guard pod.
func Guard(pod *corev1.Pod) cluster.Guard {
	return cluster.Guard{
		Pod: Ref(pod), Node: pod.Spec.NodeName, Ready: Ready(pod),
		Pending: pod.Status.Phase == corev1.PodPending, Finished: Finished(pod), Deleting: pod.DeletionTimestamp != nil,
		Gated: slices.Contains(pod.Spec.ReadinessGates, corev1.PodReadinessGate{ConditionType: names.GuardGate}) && !holds(pod, names.GuardGate),
	}
}

// Ready reports a pod's Ready condition.
func Ready(pod *corev1.Pod) bool { return holds(pod, corev1.PodReady) }

func holds(pod *corev1.Pod, condition corev1.PodConditionType) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == condition && c.Status == corev1.ConditionTrue
	})
}

// Machine reads a Machine.
func Machine(m *machinev1beta1.Machine) cluster.Machine {
	return cluster.Machine{
		Name: m.Name, NodeName: cmp.Or(m.Status.NodeRef, &corev1.ObjectReference{}).Name, Addresses: internalIPs(m.Status.Addresses),
		Deleting: m.DeletionTimestamp != nil,
		Hooked:   slices.ContainsFunc(m.Spec.LifecycleHooks.PreDrain, func(h machinev1beta1.LifecycleHook) bool { return h.Name == names.HookName }),
	}
}

func internalIPs(addresses []corev1.NodeAddress) (ips []netip.Addr) {
	for _, a := range addresses {
		if ip, err := netip.ParseAddr(a.Address); err == nil && a.Type == corev1.NodeInternalIP {
			ips = append(ips, ip.Unmap())
		}
	}
	return ips
}

// Ref pins a pod.
func Ref(pod *corev1.Pod) cluster.PodRef {
	return cluster.PodRef{Name: pod.Name, UID: string(pod.UID), ResourceVersion: pod.ResourceVersion}
}

// Finished reports whether a pod has ended.
func Finished(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}
