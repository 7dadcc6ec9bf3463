package lab

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1"
	machinev1beta1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
)

// The Machine API's resources, for Lab.Dynamic in MachineNamespace.
var (
	MachineResource                = machinev1beta1.GroupVersion.WithResource("machines")
	ControlPlaneMachineSetResource = machinev1.GroupVersion.WithResource("controlplanemachinesets")
)

const machineAPIMark = "machine-api"

// EnableMachineAPI installs the Machine and ControlPlaneMachineSet CRDs, starts
// the machine controller and gives every node a Machine. Options.MachineAPI does
// so at bootstrap; call this to make the API appear later.
func (l *Lab) EnableMachineAPI(ctx context.Context) error {
	if err := l.installCRDs(ctx, crd{"machine/v1beta1", "machines"}, crd{"machine/v1", "controlplanemachinesets"}); err != nil {
		return err
	}
	machines, err := l.Machines()
	if err != nil {
		return err
	}
	for _, m := range machines {
		if m.IsNode() {
			if err := l.createMachineObject(ctx, m); err != nil {
				return err
			}
		}
	}
	return writeFile(l.path(machineAPIMark), nil, 0o644)
}

func (l *Lab) hasMachineAPI() bool { return exists(l.path(machineAPIMark)) }

func (l *Lab) machineObjects() dynamic.ResourceInterface {
	return l.Dynamic.Resource(MachineResource).Namespace(MachineNamespace)
}

func machineLabels(role Role) map[string]string {
	return map[string]string{
		"machine.openshift.io/cluster-api-cluster":      "quorate-lab",
		"machine.openshift.io/cluster-api-machine-role": string(role),
		"machine.openshift.io/cluster-api-machine-type": string(role),
	}
}

func (l *Lab) createMachineObject(ctx context.Context, m Machine) error {
	return l.create(ctx, &machinev1beta1.Machine{
		TypeMeta: metav1.TypeMeta{APIVersion: machinev1beta1.GroupVersion.String(), Kind: "Machine"},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: MachineNamespace, Name: m.Name, Labels: machineLabels(m.Role),
			Finalizers: []string{machinev1beta1.MachineFinalizer},
		},
	})
}

// MachineObject reads a node's Machine.
func (l *Lab) MachineObject(ctx context.Context, name string) (*machinev1beta1.Machine, error) {
	u, err := l.machineObjects().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	machine := &machinev1beta1.Machine{}
	return machine, runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, machine)
}

// DeleteMachine deletes a Machine and returns at once. When its hooks have
// gone, the node is drained and destroyed.
func (l *Lab) DeleteMachine(ctx context.Context, name string) error {
	return l.machineObjects().Delete(ctx, name, metav1.DeleteOptions{})
}

// CreateControlPlaneMachineSet creates an Active set of 3 or 5 replicas. Nothing
// acts on it: the scenario supplies the machines.
func (l *Lab) CreateControlPlaneMachineSet(ctx context.Context, replicas int) error {
	type object = map[string]any
	labels := machineLabels(RoleMaster)
	return l.create(ctx, object{
		"apiVersion": machinev1.GroupVersion.String(), "kind": "ControlPlaneMachineSet",
		"metadata": object{"namespace": MachineNamespace, "name": "cluster"},
		"spec": object{
			"replicas": replicas, "state": machinev1.ControlPlaneMachineSetStateActive, "selector": object{"matchLabels": labels},
			"template": object{
				"machineType":                           machinev1.OpenShiftMachineV1Beta1MachineType,
				"machines_v1beta1_machine_openshift_io": object{"metadata": object{"labels": labels}, "spec": object{}},
			},
		},
	})
}
