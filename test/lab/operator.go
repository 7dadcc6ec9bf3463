package lab

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"strings"
	"syscall"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
)

// Etcd reads the operator's custom resource.
func (l *Lab) Etcd(ctx context.Context) (*operatorv1.Etcd, error) {
	return l.Operator.OperatorV1().Etcds().Get(ctx, "cluster", metav1.GetOptions{})
}

// PatchEtcd applies a JSON merge patch to the operator's custom resource.
func (l *Lab) PatchEtcd(ctx context.Context, patch string) error {
	_, err := l.Operator.OperatorV1().Etcds().Patch(ctx, "cluster", types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	return err
}

// Revision is the latest revision that the operator has made.
func (l *Lab) Revision(ctx context.Context) (revision int32, err error) {
	err = Eventually(ctx, func(ctx context.Context) error {
		etcd, err := l.Etcd(ctx)
		if err == nil {
			revision = etcd.Status.LatestAvailableRevision
		}
		return err
	})
	return revision, err
}

// ForceRedeploy changes forceRedeploymentReason and returns once the new
// revision exists. WaitSettled then waits for its rollout.
func (l *Lab) ForceRedeploy(ctx context.Context) error {
	before, err := l.Revision(ctx)
	if err != nil {
		return err
	}
	patch := fmt.Sprintf(`{"spec":{"forceRedeploymentReason":"lab-%s"}}`, rand.Text())
	if err := Eventually(ctx, func(ctx context.Context) error { return l.PatchEtcd(ctx, patch) }); err != nil {
		return err
	}
	return Eventually(ctx, func(ctx context.Context) error {
		now, err := l.Revision(ctx)
		if err == nil && now <= before {
			err = fmt.Errorf("no revision follows %d", before)
		}
		return err
	})
}

// WaitCondition waits for a condition of the custom resource to have a status.
func (l *Lab) WaitCondition(ctx context.Context, name string, status operatorv1.ConditionStatus) (found operatorv1.OperatorCondition, err error) {
	err = Eventually(ctx, func(ctx context.Context) error {
		etcd, err := l.Etcd(ctx)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(etcd.Status.Conditions, func(c operatorv1.OperatorCondition) bool { return c.Type == name })
		if i < 0 {
			return fmt.Errorf("etcd/cluster has no condition %s", name)
		}
		if found = etcd.Status.Conditions[i]; found.Status != status {
			return fmt.Errorf("%s is %s: %s", name, found.Status, found.Message)
		}
		return nil
	})
	return found, err
}

// explain says what the operator is waiting for, after a wait has timed out.
func (l *Lab) explain(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), attemptTimeout)
	defer cancel()
	return l.checkClusterOperator(ctx)
}

// OperatorProcess finds the running operator and its node.
func (l *Lab) OperatorProcess() (node string, process Process, err error) {
	return l.operatorProcess("operator")
}

// StandbyProcess finds the operator's standby and its node.
func (l *Lab) StandbyProcess() (node string, process Process, err error) {
	return l.operatorProcess("standby")
}

func (l *Lab) operatorProcess(command string) (node string, process Process, err error) {
	nodes, err := l.Nodes()
	if err != nil {
		return "", Process{}, err
	}
	for _, node := range nodes {
		processes, err := l.Processes(node)
		if err != nil {
			return "", Process{}, err
		}
		for _, p := range processes {
			if p.Program() == "cluster-etcd-operator" && len(p.Args) > 1 && p.Args[1] == command {
				return node, p, nil
			}
		}
	}
	return "", Process{}, fmt.Errorf("the %s is not running", command)
}

// KillOperator crashes the operator. The kubelet restarts it, with back-off.
func (l *Lab) KillOperator() error {
	_, process, err := l.OperatorProcess()
	if err != nil {
		return err
	}
	return process.Signal(syscall.SIGKILL)
}

// ScaleOperator sets the Deployment's replicas: 0 keeps the operator away. An override keeps
// the cluster-version operator from undoing that, until it is scaled to 1 or a release is applied.
func (l *Lab) ScaleOperator(ctx context.Context, replicas int) error {
	return l.asCVO(func() error {
		if err := writeFile(l.path(scaledMark), nil, 0o644); err != nil {
			return err
		}
		if err := l.setOverride(ctx, operatorOverride(true)); err != nil {
			return err
		}
		patch := fmt.Appendf(nil, `{"spec":{"replicas":%d}}`, replicas)
		_, err := l.Kube.AppsV1().Deployments(OperatorNamespace).Patch(ctx, "etcd-operator", types.MergePatchType, patch, metav1.PatchOptions{})
		if err != nil || replicas != 1 {
			return err
		}
		return l.endScaling(ctx)
	})
}

// scaledMark tells ScaleOperator's override from an admin's, which an upgrade leaves in place.
const scaledMark = "scaled"

func (l *Lab) endScaling(ctx context.Context) error {
	if !exists(l.path(scaledMark)) {
		return nil
	}
	if err := l.setOverride(ctx, operatorOverride(false)); err != nil {
		return err
	}
	return os.Remove(l.path(scaledMark))
}

func operatorOverride(unmanaged bool) configv1.ComponentOverride {
	return configv1.ComponentOverride{Group: "apps", Kind: "Deployment", Namespace: OperatorNamespace, Name: "etcd-operator", Unmanaged: unmanaged}
}

// OperatorLeader names the node of the pod that holds the operator's lease.
func (l *Lab) OperatorLeader(ctx context.Context) (string, error) {
	pod, err := l.LeaseHolder(ctx)
	return pod.Spec.NodeName, err
}

// LeaseHolder finds the pod that holds the operator's lease, which may be its standby.
func (l *Lab) LeaseHolder(ctx context.Context) (corev1.Pod, error) {
	lease, err := l.Kube.CoordinationV1().Leases(OperatorNamespace).Get(ctx, "openshift-cluster-etcd-operator-lock", metav1.GetOptions{})
	if err != nil {
		return corev1.Pod{}, err
	}
	pods, err := l.Kube.CoreV1().Pods(OperatorNamespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return corev1.Pod{}, err
	}
	for _, pod := range pods.Items {
		if holder := lease.Spec.HolderIdentity; holder != nil && strings.HasPrefix(*holder, pod.Name+"_") {
			return pod, nil
		}
	}
	return corev1.Pod{}, errors.New("no pod of the operator holds its lease")
}

// OperatorPage reads a page that the operator's own pod serves, such as /metrics.
func (l *Lab) OperatorPage(ctx context.Context, path string) (string, error) {
	pods, err := l.Kube.CoreV1().Pods(OperatorNamespace).List(ctx, metav1.ListOptions{LabelSelector: "app=etcd-operator", FieldSelector: "status.phase=Running"})
	if err != nil || len(pods.Items) != 1 {
		return "", errors.Join(err, errors.New("no single operator pod runs"))
	}
	// The lab has no service CA to vouch for its certificate.
	config := rest.CopyConfig(l.REST)
	config.Host, config.Dial, config.Insecure, config.CAData = "https://"+net.JoinHostPort(pods.Items[0].Status.PodIP, "8443"), l.Dial, true, nil
	client, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return "", err
	}
	page, err := client.RESTClient().Get().RequestURI(path).DoRaw(ctx)
	return string(page), err
}

// WaitOperatorOff waits until the operator leads on a node other than this one.
func (l *Lab) WaitOperatorOff(ctx context.Context, node string) error {
	return Eventually(ctx, func(ctx context.Context) error {
		leader, err := l.OperatorLeader(ctx)
		if err == nil && leader == node {
			err = fmt.Errorf("the operator's lease is still held from %s", node)
		}
		return err
	})
}
