package standby

import (
	"cmp"
	"context"
	"slices"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	corelisters "k8s.io/client-go/listers/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/observe/convert"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

// What a standby is told of the pod that it stands in for.
const (
	ReplicaSetVariable = "STANDBY_FOR_REPLICASET"
	NodeVariable       = "STANDBY_FOR_NODE"
)

type controller struct {
	control.Env
	pod  string
	pods corelisters.PodNamespaceLister
}

// New makes the controller, for the operator's own pod. In a standby it does nothing.
func New(env control.Env, pod string) factory.Controller {
	spec := control.Spec{Name: "StandbyController", Unmanaged: true, Needs: []cluster.Part{cluster.PartConfig}}
	spec.Sync = func(context.Context, observe.State) ([]control.Condition, error) { return nil, nil }
	if pod != "" {
		pods := env.Informers.InformersFor(names.OperatorNamespace).Core().V1().Pods()
		spec.Sync = controller{env, pod, pods.Lister().Pods(names.OperatorNamespace)}.sync
		spec.Informers = []factory.Informer{pods.Informer()}
	}
	return control.New(env, spec)
}

func (c controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	own, err := c.pods.Get(c.pod)
	// Run by hand, it has no ReplicaSet to say whether a standby is still wanted.
	if err != nil || own.DeletionTimestamp != nil || metav1.GetControllerOf(own) == nil {
		return nil, control.IgnoreNotFound(err)
	}
	pods, err := c.pods.List(labels.SelectorFromSet(labels.Set{names.AppLabel: names.Standby}))
	if err != nil {
		return nil, err
	}
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	var posts []post
	for _, pod := range pods {
		posts = append(posts, post{
			pod: convert.Ref(pod), node: pod.Spec.NodeName,
			ours: metav1.IsControlledBy(pod, own), finished: convert.Finished(pod), deleting: pod.DeletionTimestamp != nil,
		})
	}
	return nil, c.apply(ctx, own, next(mastersOnly(state), own.Spec.NodeName, posts))
}

// mastersOnly is the view without an arbiter, which is too small for a standby.
func mastersOnly(state observe.State) cluster.View {
	v := state.View
	v.Nodes = cluster.Filter(v.Nodes, func(n cluster.Node) bool {
		return slices.ContainsFunc(state.Objects.Nodes, func(o *corev1.Node) bool {
			return o.Name == n.Name && metav1.HasLabel(o.ObjectMeta, names.MasterLabel)
		})
	})
	return v
}

func (c controller) apply(ctx context.Context, own *corev1.Pod, plan plan) error {
	client := c.Kube.CoreV1().Pods(names.OperatorNamespace)
	for _, pod := range plan.delete {
		err := client.Delete(ctx, pod.Name, metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(pod.UID)})
		if control.IgnoreNotFound(err) != nil {
			return err
		}
	}
	if plan.create == "" {
		return nil
	}
	set, err := c.Kube.AppsV1().ReplicaSets(names.OperatorNamespace).Get(ctx, metav1.GetControllerOf(own).Name, metav1.GetOptions{})
	if err == nil {
		_, err = client.Create(ctx, standIn(own, set, plan.create), metav1.CreateOptions{})
	}
	if err == nil {
		c.Recorder.Eventf("StandbyCreated", "Started a standby on %s", plan.create)
	} else if apierrors.IsAlreadyExists(err) {
		err = nil
	}
	return err
}

// standIn is the operator's pod once more. OpenShift expects one replica, so it is no part of the Deployment.
// It belongs to the operator's pod, and so goes with any upgrade, rollback or scaling to zero.
func standIn(own *corev1.Pod, set *appsv1.ReplicaSet, node string) *corev1.Pod {
	template := set.Spec.Template.DeepCopy()
	pod := &corev1.Pod{Spec: template.Spec, ObjectMeta: metav1.ObjectMeta{
		Name: names.ForNode(names.Standby, node), Labels: map[string]string{names.AppLabel: names.Standby}, Annotations: template.Annotations,
		OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Pod", Name: own.Name, UID: own.UID, Controller: new(true)}},
	}}
	// One that has handed the lease back has finished, and is replaced with no crash back-off.
	pod.Spec.NodeName, pod.Spec.RestartPolicy = node, corev1.RestartPolicyOnFailure
	c := &pod.Spec.Containers[0]
	c.Command, c.Ports = []string{names.OperatorBinary, "standby"}, nil
	c.Env = append(c.Env, corev1.EnvVar{Name: ReplicaSetVariable, Value: set.Name}, corev1.EnvVar{Name: NodeVariable, Value: own.Spec.NodeName})
	return pod
}
