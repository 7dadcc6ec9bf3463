package lab

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/informers"
)

// runCloud gives each Node its addresses and role labels. The labels fall to it
// because a stock kubelet, unlike OpenShift's, refuses to set them.
func (l *Lab) runCloud(ctx context.Context) {
	factory := informers.NewSharedInformerFactory(l.Kube, 0)
	nodes := factory.Core().V1().Nodes().Lister()
	factory.Start(ctx.Done())
	reconcile(ctx, "cloud", 100*time.Millisecond, func(ctx context.Context) error {
		machines, err := l.Machines()
		for _, m := range machines {
			if node, missing := nodes.Get(m.Name); missing == nil && m.IsNode() {
				err = errors.Join(err, l.initialiseNode(ctx, node, m))
			}
		}
		all, _ := nodes.List(labels.Everything())
		for _, node := range all {
			if exists(l.tombstone(node.Name)) {
				only := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(node.UID))}
				err = errors.Join(err, IgnoreNotFound(l.Kube.CoreV1().Nodes().Delete(ctx, node.Name, only)))
			}
		}
		return err
	})
}

func (l *Lab) initialiseNode(ctx context.Context, node *corev1.Node, m Machine) (err error) {
	nodes := l.Kube.CoreV1().Nodes()
	fresh := slices.ContainsFunc(node.Spec.Taints, isUninitialized)
	if fresh || !describes(node, m) {
		node = node.DeepCopy()
		node.Status.Addresses = nodeAddresses(m.Name, m.IPs())
		// Only once, as on a real cluster: an admin may take a label off.
		if fresh {
			metav1.SetMetaDataLabel(&node.ObjectMeta, roleLabel(m.Role), "")
			if m.Role == RoleMaster {
				metav1.SetMetaDataLabel(&node.ObjectMeta, roleLabel("control-plane"), "")
			}
		}
		if node, err = nodes.UpdateStatus(ctx, node, metav1.UpdateOptions{}); err != nil {
			return err
		}
	}
	if fresh {
		node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, isUninitialized)
		_, err = nodes.Update(ctx, node, metav1.UpdateOptions{})
	}
	return err
}

// describes reports whether the Node lists the machine's present addresses.
func describes(node *corev1.Node, m Machine) bool {
	return slices.Equal(node.Status.Addresses, nodeAddresses(m.Name, m.IPs()))
}

func nodeAddresses(hostname string, addrs []netip.Addr) []corev1.NodeAddress {
	var list []corev1.NodeAddress
	for _, addr := range addrs {
		list = append(list, corev1.NodeAddress{Type: corev1.NodeInternalIP, Address: addr.String()})
	}
	return append(list, corev1.NodeAddress{Type: corev1.NodeHostName, Address: hostname})
}

func isUninitialized(taint corev1.Taint) bool {
	return taint.Key == "node.cloudprovider.kubernetes.io/uninitialized"
}

func roleLabel(role Role) string { return "node-role.kubernetes.io/" + string(role) }
