package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// NodeSpec describes a blank machine. The default role is master.
type NodeSpec struct {
	Name string
	Role Role
}

// InitialNodes lists the nodes that Options ask for and Bootstrap has not made:
// master-0 and up, then arbiter-0.
func (l *Lab) InitialNodes() []NodeSpec {
	if l.Options.BootstrapInPlace {
		return nil
	}
	var nodes []NodeSpec
	for i := range l.Options.masters() {
		nodes = append(nodes, NodeSpec{fmt.Sprintf("master-%d", i), RoleMaster})
	}
	if l.Options.Topology == Arbiter {
		nodes = append(nodes, NodeSpec{"arbiter-0", RoleArbiter})
	}
	return nodes
}

// AddNode boots a blank master and returns when its Node is Ready.
func (l *Lab) AddNode(ctx context.Context, name string) error {
	return l.AddNodes(ctx, NodeSpec{Name: name})
}

// AddNodes boots blank machines side by side and returns when all are Ready.
// While etcd has no quorum no Node can be, so it returns when they have booted.
func (l *Lab) AddNodes(ctx context.Context, nodes ...NodeSpec) error {
	for _, node := range nodes {
		if err := l.Provision(ctx, node); err != nil {
			return err
		}
	}
	served := l.hasQuorum(ctx)
	group, ctx := errgroup.WithContext(ctx)
	for _, node := range nodes {
		group.Go(func() error {
			if err := l.PowerOn(ctx, node.Name); err != nil || !served {
				return err
			}
			return l.WaitNodeReady(ctx, node.Name)
		})
	}
	return group.Wait()
}

// Provision makes a blank machine, and its Machine if that API is on, but
// leaves it off so that its disk can be prepared before PowerOn.
func (l *Lab) Provision(ctx context.Context, node NodeSpec) error {
	role := cmp.Or(node.Role, RoleMaster)
	if role != RoleMaster && role != RoleArbiter {
		return fmt.Errorf("role %q is not master or arbiter", role)
	}
	m, err := l.allocate(node.Name, role)
	if err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(l.tombstone(m.Name)), l.format(ctx, m)); err != nil {
		return err
	}
	if size := l.Options.DataVolume; size > 0 {
		if err := formatVolume(ctx, l.volumeImage(m.Name, DataDir), l.NodePath(m.Name, DataDir), size); err != nil {
			return err
		}
	}
	if l.hasMachineAPI() {
		return l.createMachineObject(ctx, m)
	}
	return nil
}

// WaitNodeReady waits until the machine's present boot has reported Ready, and
// the cloud has given the Node its role and addresses.
func (l *Lab) WaitNodeReady(ctx context.Context, name string) error {
	return Eventually(ctx, func(ctx context.Context) error {
		m, err := l.runningMachine(name)
		if err != nil {
			return err
		}
		node, err := l.Kube.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if !describes(node, m) || slices.ContainsFunc(node.Spec.Taints, isUninitialized) {
			return fmt.Errorf("the cloud has not initialised Node %s", name)
		}
		ready := readyCondition(node)
		if ready.Status != corev1.ConditionTrue {
			return fmt.Errorf("node %s is not Ready: %s", name, ready.Message)
		}
		// Heartbeats are cut to whole seconds.
		if ready.LastHeartbeatTime.Unix() < m.Init.Started().Unix() {
			return fmt.Errorf("node %s has not reported since it booted", name)
		}
		return nil
	})
}

func readyCondition(node *corev1.Node) corev1.NodeCondition {
	for _, condition := range node.Status.Conditions {
		if condition.Type == corev1.NodeReady {
			return condition
		}
	}
	return corev1.NodeCondition{}
}

// Terminate destroys a machine and its disk, and deletes its Node. A Machine
// object stays, in phase Failed, until someone deletes it.
func (l *Lab) Terminate(ctx context.Context, node string) error {
	if err := l.TerminateKeepNode(ctx, node); err != nil {
		return err
	}
	if err := writeFile(l.tombstone(node), nil, 0o644); err != nil || !l.hasQuorum(ctx) {
		return err
	}
	return l.DeleteNode(ctx, node)
}

// tombstone has the cloud delete a Node once there is an API again, and whenever a restore brings it back.
func (l *Lab) tombstone(node string) string { return l.path("terminated", node) }

// electionLimit is longer than an election, even at the Slower hardware speed.
const electionLimit = 6 * time.Second

// hasQuorum waits out an election.
func (l *Lab) hasQuorum(ctx context.Context) bool {
	if addrs, err := l.memberAddrs(); err != nil || len(addrs) == 0 {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, electionLimit)
	defer cancel()
	return Eventually(ctx, func(ctx context.Context) error {
		_, err := l.Members(ctx)
		return err
	}) == nil
}

// TerminateKeepNode destroys a machine and its disk, and leaves its Node.
func (l *Lab) TerminateKeepNode(ctx context.Context, node string) error { return l.destroy(ctx, node) }

// DeleteNode deletes the Node object alone, retrying through an election.
func (l *Lab) DeleteNode(ctx context.Context, node string) error {
	return Eventually(ctx, func(ctx context.Context) error {
		return IgnoreNotFound(l.Kube.CoreV1().Nodes().Delete(ctx, node, metav1.DeleteOptions{}))
	})
}

// AddIP attaches another NIC and returns its address in the primary family.
// The cloud adds it to the Node a moment later.
func (l *Lab) AddIP(node string) (addr netip.Addr, err error) {
	err = l.change(node, func(m *Machine) error {
		nic := len(m.Hosts)
		if err := l.assignHost(m, nic); err != nil {
			return err
		}
		addr = l.Options.IP.primary(m.Hosts[nic])
		if err := l.enforceBlocks(); err != nil || !m.Running() {
			return err
		}
		return l.plugNIC(*m, nic)
	})
	return addr, err
}

// RemoveIP detaches the NIC that was added last.
func (l *Lab) RemoveIP(node string) error {
	return l.change(node, func(m *Machine) error {
		last := len(m.Hosts) - 1
		if last == 0 {
			return fmt.Errorf("%s has only one NIC", node)
		}
		if err := l.inHub(func() error { return unplug(m.Hosts[last]) }); err != nil {
			return err
		}
		m.Hosts = m.Hosts[:last]
		return errors.Join(l.save(*m), l.enforceBlocks())
	})
}

// SetIP moves the first NIC to a new address, and returns it. A running machine
// is power-cycled for that; one that is off stays off.
func (l *Lab) SetIP(ctx context.Context, node string) (addr netip.Addr, err error) {
	err = l.change(node, func(m *Machine) error {
		wasRunning := m.Running()
		if err := l.powerOff(ctx, m); err != nil {
			return err
		}
		moveErr := l.assignHost(m, 0)
		addr = m.IP()
		if !wasRunning {
			return moveErr
		}
		return errors.Join(moveErr, l.powerOn(ctx, m))
	})
	return addr, err
}

// Isolate silently drops all of a machine's traffic, until Rejoin.
func (l *Lab) Isolate(node string) error { return l.setIsolated(node, true) }

// Rejoin ends a machine's partition, and every Block from or to it.
func (l *Lab) Rejoin(node string) error {
	if err := l.setIsolated(node, false); err != nil {
		return err
	}
	return l.unblock(node)
}

func (l *Lab) setIsolated(node string, isolated bool) error {
	return l.change(node, func(m *Machine) error {
		m.Isolated = isolated
		if err := l.save(*m); err != nil || !m.Running() {
			return err
		}
		return l.inHub(func() error {
			var errs []error
			for _, host := range m.Hosts {
				errs = append(errs, setBridged(host, !isolated))
			}
			return errors.Join(errs...)
		})
	})
}

// IgnoreNotFound drops the error that an object does not exist.
func IgnoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// Cordon marks a Node as unschedulable, or takes the mark away.
func (l *Lab) Cordon(ctx context.Context, node string, on bool) error {
	patch := fmt.Appendf(nil, `{"spec":{"unschedulable":%t}}`, on)
	_, err := l.Kube.CoreV1().Nodes().Patch(ctx, node, types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

// Evict asks once. client-go would wait the 10 s that a refusal asks for, and try again.
func (l *Lab) Evict(ctx context.Context, namespace, pod string) error {
	return l.Kube.CoreV1().RESTClient().Post().Namespace(namespace).Resource("pods").Name(pod).SubResource("eviction").
		Body(&policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: pod}}).MaxRetries(0).Do(ctx).Error()
}
