package lab

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"reflect"
	"slices"
	"time"

	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/informers"
)

// runMachineController reports each machine in its Machine's status, and
// carries out deletions: hooks, drain, destroy.
func (l *Lab) runMachineController(ctx context.Context) {
	for !l.hasMachineAPI() {
		if !Sleep(ctx, pollInterval) {
			return
		}
	}
	machines := dynamicinformer.NewFilteredDynamicInformer(l.Dynamic, MachineResource, MachineNamespace, 0, nil, nil).Informer()
	go machines.RunWithContext(ctx)
	factory := informers.NewSharedInformerFactory(l.Kube, 0)
	nodes := factory.Core().V1().Nodes().Lister()
	factory.Start(ctx.Done())
	factory.WaitForCacheSync(ctx.Done())
	reconcile(ctx, "machine controller", 500*time.Millisecond, func(ctx context.Context) error {
		var errs []error
		for _, item := range machines.GetStore().List() {
			machine := &machinev1beta1.Machine{}
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(item.(*unstructured.Unstructured).Object, machine); err != nil {
				return err
			}
			node, _ := nodes.Get(machine.Name) // Nil if there is none.
			errs = append(errs, l.reportMachine(ctx, machine, node))
			if machine.DeletionTimestamp != nil {
				errs = append(errs, l.retireMachine(ctx, machine, node))
			}
		}
		return errors.Join(errs...)
	})
}

func (l *Lab) reportMachine(ctx context.Context, machine *machinev1beta1.Machine, node *corev1.Node) error {
	status := machine.Status.DeepCopy()
	m, err := l.Machine(machine.Name)
	switch {
	case errors.Is(err, ErrNoMachine):
		status.Phase = new(machinev1beta1.PhaseFailed)
	case err != nil:
		return err
	default:
		var hosts []int
		for i := range l.Options.ExtraMachineIPs {
			hosts = append(hosts, firstUnusedHost+m.Slot*l.Options.ExtraMachineIPs+i)
		}
		status.Addresses = nodeAddresses(m.Name, l.Options.IP.addrs(append(hosts, m.Hosts...)...))
		if node != nil {
			status.NodeRef = &corev1.ObjectReference{Kind: "Node", Name: node.Name, UID: node.UID}
		}
		status.Phase = new(machinev1beta1.PhaseProvisioned)
		if status.NodeRef != nil {
			status.Phase = new(machinev1beta1.PhaseRunning)
		}
	}
	if machine.DeletionTimestamp != nil {
		status.Phase = new(machinev1beta1.PhaseDeleting)
	}
	if reflect.DeepEqual(*status, machine.Status) {
		return nil
	}
	return l.patchMachine(ctx, machine.Name, map[string]any{"status": status}, "status")
}

func (l *Lab) retireMachine(ctx context.Context, machine *machinev1beta1.Machine, node *corev1.Node) error {
	if !slices.Contains(machine.Finalizers, machinev1beta1.MachineFinalizer) || len(machine.Spec.LifecycleHooks.PreDrain) > 0 {
		return nil
	}
	if node != nil {
		if err := l.drain(ctx, node); err != nil {
			return fmt.Errorf("draining %s: %w", node.Name, err)
		}
	}
	if len(machine.Spec.LifecycleHooks.PreTerminate) > 0 {
		return nil
	}
	log.Printf("destroying machine %s", machine.Name)
	if err := l.destroy(ctx, machine.Name); err != nil && !errors.Is(err, ErrNoMachine) {
		return err
	}
	if err := l.DeleteNode(ctx, machine.Name); err != nil {
		return err
	}
	finalizers := slices.DeleteFunc(machine.Finalizers, func(f string) bool { return f == machinev1beta1.MachineFinalizer })
	return l.patchMachine(ctx, machine.Name, map[string]any{"metadata": map[string]any{"finalizers": finalizers}})
}

func (l *Lab) patchMachine(ctx context.Context, name string, patch map[string]any, subresources ...string) error {
	data, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	_, err = l.machineObjects().Patch(ctx, name, types.MergePatchType, data, metav1.PatchOptions{}, subresources...)
	return IgnoreNotFound(err)
}

// drain cordons the node and evicts its pods. It returns nil once they are gone.
func (l *Lab) drain(ctx context.Context, node *corev1.Node) error {
	if !node.Spec.Unschedulable {
		if err := l.Cordon(ctx, node.Name, true); err != nil {
			return err
		}
	}
	pods, err := l.Kube.CoreV1().Pods("").List(ctx, metav1.ListOptions{FieldSelector: "spec.nodeName=" + node.Name})
	if err != nil {
		return err
	}
	var errs []error
	for _, pod := range pods.Items {
		owner := metav1.GetControllerOf(&pod)
		switch {
		case pod.Annotations[corev1.MirrorPodAnnotationKey] != "", owner != nil && owner.Kind == "DaemonSet":
		case pod.DeletionTimestamp == nil:
			errs = append(errs, l.Evict(ctx, pod.Namespace, pod.Name), fmt.Errorf("evicting pod %s", pod.Name))
		case readyCondition(node).Status == corev1.ConditionTrue:
			// A dead kubelet never confirms, so only a live one is waited for.
			errs = append(errs, fmt.Errorf("pod %s is stopping", pod.Name))
		}
	}
	return errors.Join(errs...)
}
