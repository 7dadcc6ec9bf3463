package lab

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

// WaitSettled waits for CheckSettled to pass.
func (l *Lab) WaitSettled(ctx context.Context, voters ...string) error {
	return Eventually(ctx, func(ctx context.Context) error { return l.CheckSettled(ctx, voters...) })
}

// CheckSettled returns nil if the operator has nothing left to do: exactly the
// given nodes (by default, those with power) are members, all vote and serve,
// run the latest revision, have Ready guards and are in etcd-endpoints, and
// ClusterOperator etcd is Available, not Progressing and not Degraded.
func (l *Lab) CheckSettled(ctx context.Context, voters ...string) (err error) {
	if len(voters) == 0 {
		if voters, err = l.Nodes(); err != nil {
			return err
		}
	}
	// The API's view goes first: it is cheap, and says more when something is awaited.
	if err := l.checkClusterOperator(ctx); err != nil {
		return err
	}
	members, err := l.CheckVoters(ctx, voters...)
	if err != nil {
		return err
	}
	if err := l.checkRevisions(ctx, voters); err != nil {
		return err
	}
	if err := l.checkEndpoints(ctx, members); err != nil {
		return err
	}
	return l.checkGuards(ctx, voters)
}

// CheckVoters returns the member list if it is exactly the given nodes, each
// voting and serving at an address of its machine. It needs no API server.
func (l *Lab) CheckVoters(ctx context.Context, voters ...string) ([]*Member, error) {
	members, err := l.Members(ctx)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, member := range members {
		if member.IsLearner {
			return nil, fmt.Errorf("member %x at %v is a learner", member.ID, member.PeerURLs)
		}
		names = append(names, member.Name)
	}
	slices.Sort(names)
	if want := slices.Sorted(slices.Values(voters)); !slices.Equal(names, want) {
		return nil, fmt.Errorf("the voters are %q, not %q", names, want)
	}
	var clusterID uint64
	for _, member := range members {
		m, err := l.Machine(member.Name)
		if err != nil {
			return nil, err
		}
		if addr, err := MemberAddr(member); err != nil || !slices.Contains(m.IPs(), addr) {
			return nil, fmt.Errorf("member %s is at %v, but its machine has %v", member.Name, member.PeerURLs, m.IPs())
		}
		is, err := l.readFrom(ctx, member.Name)
		if err != nil {
			return nil, err
		}
		if clusterID = cmp.Or(clusterID, is.ClusterId); is.MemberId != member.ID || is.ClusterId != clusterID {
			return nil, fmt.Errorf("%s runs member %x of cluster %x, not %x of %x", member.Name, is.MemberId, is.ClusterId, member.ID, clusterID)
		}
	}
	return members, nil
}

func (l *Lab) checkClusterOperator(ctx context.Context) error {
	co, err := l.Config.ConfigV1().ClusterOperators().Get(ctx, "etcd", metav1.GetOptions{})
	if err != nil {
		return err
	}
	return hasConditions(co, coUndegraded, coStill, coAvailable)
}

var (
	coUndegraded = configv1.ClusterOperatorStatusCondition{Type: configv1.OperatorDegraded, Status: configv1.ConditionFalse}
	coStill      = configv1.ClusterOperatorStatusCondition{Type: configv1.OperatorProgressing, Status: configv1.ConditionFalse}
	coAvailable  = configv1.ClusterOperatorStatusCondition{Type: configv1.OperatorAvailable, Status: configv1.ConditionTrue}
)

func hasConditions(co *configv1.ClusterOperator, wanted ...configv1.ClusterOperatorStatusCondition) error {
	for _, want := range wanted {
		i := slices.IndexFunc(co.Status.Conditions, func(c configv1.ClusterOperatorStatusCondition) bool { return c.Type == want.Type })
		if i < 0 {
			return fmt.Errorf("co/etcd has no %s condition", want.Type)
		}
		if got := co.Status.Conditions[i]; got.Status != want.Status {
			return fmt.Errorf("co/etcd has %s=%s: %s", got.Type, got.Status, got.Message)
		}
	}
	return nil
}

func (l *Lab) checkRevisions(ctx context.Context, voters []string) error {
	etcd, err := l.Etcd(ctx)
	if err != nil {
		return err
	}
	latest := etcd.Status.LatestAvailableRevision
	for _, node := range voters {
		i := slices.IndexFunc(etcd.Status.NodeStatuses, func(s operatorv1.NodeStatus) bool { return s.NodeName == node })
		if i < 0 {
			return fmt.Errorf("%s is not in nodeStatuses", node)
		}
		if s := etcd.Status.NodeStatuses[i]; latest == 0 || s.CurrentRevision != latest || s.TargetRevision > latest {
			return fmt.Errorf("%s is at revision %d, and the latest is %d", node, s.CurrentRevision, latest)
		}
		if err := l.checkManifest(node, latest); err != nil {
			return err
		}
	}
	for _, s := range etcd.Status.NodeStatuses {
		if !slices.Contains(voters, s.NodeName) {
			if _, err := l.Kube.CoreV1().Nodes().Get(ctx, s.NodeName, metav1.GetOptions{}); err != nil {
				return fmt.Errorf("%s is still in nodeStatuses: %w", s.NodeName, err)
			}
		}
	}
	return nil
}

// checkManifest asks the node's disk, since a restore brings back the status of a cluster that was settled.
func (l *Lab) checkManifest(node string, revision int32) error {
	text, err := os.ReadFile(l.NodePath(node, "/etc/kubernetes/manifests/etcd-pod.yaml"))
	if err != nil {
		return err
	}
	var pod metav1.PartialObjectMetadata
	if err := yaml.Unmarshal(text, &pod); err != nil {
		return fmt.Errorf("the manifest on %s: %w", node, err)
	}
	if has := pod.Labels["revision"]; has != fmt.Sprint(revision) {
		return fmt.Errorf("the manifest on %s is of revision %q, and the latest is %d", node, has, revision)
	}
	return nil
}

func (l *Lab) checkEndpoints(ctx context.Context, members []*Member) error {
	endpoints, err := l.Kube.CoreV1().ConfigMaps(EtcdNamespace).Get(ctx, "etcd-endpoints", metav1.GetOptions{})
	if err != nil {
		return err
	}
	if addr, ok := endpoints.Annotations["alpha.installer.openshift.io/etcd-bootstrap"]; ok {
		return fmt.Errorf("etcd-endpoints still names the bootstrap member at %s", addr)
	}
	want, got := map[uint64]string{}, map[uint64]string{}
	for _, member := range members {
		addr, err := MemberAddr(member)
		if err != nil {
			return err
		}
		want[member.ID] = addr.String()
	}
	for key, addr := range endpoints.Data {
		id, err := strconv.ParseUint(key, 16, 64)
		if err != nil {
			return fmt.Errorf("key %q of etcd-endpoints is not a member ID", key)
		}
		got[id] = addr
	}
	if !maps.Equal(got, want) {
		return fmt.Errorf("etcd-endpoints holds %v, but the voters are %v", endpoints.Data, members)
	}
	return nil
}

// checkGuards wants a Ready guard for each voter that is not cordoned, and none
// elsewhere. A single node has none at all.
func (l *Lab) checkGuards(ctx context.Context, voters []string) error {
	if l.Options.Topology == Single {
		voters = nil
	}
	guards, err := l.Guards(ctx)
	if err != nil {
		return err
	}
	for node := range guards {
		if !slices.Contains(voters, node) {
			return fmt.Errorf("%q has a guard but should not", node)
		}
	}
	for _, name := range voters {
		if guards[name] {
			continue
		}
		node, err := l.Kube.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if !node.Spec.Unschedulable {
			return fmt.Errorf("%s has no Ready guard", name)
		}
	}
	return nil
}

// Guards maps each node that has a guard pod to whether it is Ready. A guard
// that is being deleted does not count.
func (l *Lab) Guards(ctx context.Context) (map[string]bool, error) {
	pods, err := l.Kube.CoreV1().Pods(EtcdNamespace).List(ctx, metav1.ListOptions{LabelSelector: "app=guard"})
	if err != nil {
		return nil, err
	}
	guards := map[string]bool{}
	for _, pod := range pods.Items {
		if pod.DeletionTimestamp == nil {
			guards[pod.Spec.NodeName] = PodReady(&pod)
		}
	}
	return guards, nil
}

// PodReady reports the pod's Ready condition.
func PodReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}
