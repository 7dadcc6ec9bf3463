package operator

import (
	"context"
	"errors"
	"net/http"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned"
	"github.com/openshift/library-go/pkg/operator/genericoperatorclient"
	"github.com/openshift/library-go/pkg/operator/management"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/kubernetes"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/rewind"
)

// tuned bounds every write, and every read too unless the client is also used to watch.
func tuned(base *rest.Config, latency *retry.Latency, watches bool) *rest.Config {
	config := rest.CopyConfig(base)
	config.QPS, config.Burst = 100, 200
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return learnerRefusals{&deadlines{next: next, writesOnly: watches, latency: latency}}
	})
	return config
}

// guarded gives a configuration whose writes end with a restore. etcd/cluster is the witness:
// every revision, node and condition leaves its mark there.
func guarded(base *rest.Config, stop func(error)) (*rewind.Guard, *rest.Config, error) {
	// These reads are already paced and bounded by the writes that they precede.
	reads := rest.CopyConfig(base)
	reads.QPS = -1
	reads.Wrap(func(next http.RoundTripper) http.RoundTripper { return learnerRefusals{next} })
	client, err := metadata.NewForConfig(reads)
	if err != nil {
		return nil, nil, err
	}
	guard := rewind.New(func(ctx context.Context) (metav1.Object, error) {
		return client.Resource(operatorv1.GroupVersion.WithResource("etcds")).Get(ctx, names.Cluster, metav1.GetOptions{})
	}, stop)
	config := rest.CopyConfig(base)
	config.Wrap(guard.Wrap)
	return guard, config, nil
}

func newClients(base *rest.Config, latency *retry.Latency, watches bool) (c observe.Clients, err error) {
	config := tuned(base, latency, watches)
	proto := rest.CopyConfig(config)
	proto.ContentType, proto.AcceptContentTypes = runtime.ContentTypeProtobuf, runtime.ContentTypeProtobuf+","+runtime.ContentTypeJSON
	var errs [4]error
	c.Kube, errs[0] = kubernetes.NewForConfig(proto)
	c.Operator, errs[1] = operatorclient.NewForConfig(config)
	c.Dynamic, errs[2] = dynamic.NewForConfig(config)
	c.Metadata, errs[3] = metadata.NewForConfig(config)
	return c, errors.Join(errs[:]...)
}

func newOperatorClient(now clock.PassiveClock, base *rest.Config, latency *retry.Latency) (v1helpers.StaticPodOperatorClient, dynamicinformer.DynamicSharedInformerFactory, error) {
	extract := func(object *unstructured.Unstructured, manager string,
		from func(*operatorv1.Etcd, string) (*applyoperatorv1.EtcdApplyConfiguration, error),
	) (*applyoperatorv1.EtcdApplyConfiguration, error) {
		etcd := &operatorv1.Etcd{}
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, etcd); err != nil {
			return nil, err
		}
		return from(etcd, manager)
	}
	return genericoperatorclient.NewStaticPodOperatorClient(now, tuned(base, latency, true),
		operatorv1.GroupVersion.WithResource("etcds"), operatorv1.GroupVersion.WithKind("Etcd"),
		func(object *unstructured.Unstructured, manager string) (*applyoperatorv1.StaticPodOperatorSpecApplyConfiguration, error) {
			owned, err := extract(object, manager, applyoperatorv1.ExtractEtcd)
			if err != nil || owned.Spec == nil {
				return nil, err
			}
			return &owned.Spec.StaticPodOperatorSpecApplyConfiguration, nil
		},
		func(object *unstructured.Unstructured, manager string) (*applyoperatorv1.StaticPodOperatorStatusApplyConfiguration, error) {
			owned, err := extract(object, manager, applyoperatorv1.ExtractEtcdStatus)
			if err != nil || owned.Status == nil {
				return nil, err
			}
			return &owned.Status.StaticPodOperatorStatusApplyConfiguration, nil
		})
}

// managedOnly shows the prune controller no nodes while the operator is
// unmanaged, since that controller does not look at the management state.
type managedOnly struct {
	v1helpers.StaticPodOperatorClient
}

func (m managedOnly) GetStaticPodOperatorState() (*operatorv1.StaticPodOperatorSpec, *operatorv1.StaticPodOperatorStatus, string, error) {
	spec, status, version, err := m.StaticPodOperatorClient.GetStaticPodOperatorState()
	if err == nil && !management.IsOperatorManaged(spec.ManagementState) {
		status = &operatorv1.StaticPodOperatorStatus{}
	}
	return spec, status, version, err
}

// cachedPods answers library-go's reads of pods from the watch.
type cachedPods struct {
	client coreclient.PodsGetter
	lister corelisters.PodLister
}

type cachedPodsIn struct {
	coreclient.PodInterface
	lister corelisters.PodNamespaceLister
}

func (c cachedPods) Pods(namespace string) coreclient.PodInterface {
	return cachedPodsIn{c.client.Pods(namespace), c.lister.Pods(namespace)}
}

func (c cachedPodsIn) Get(_ context.Context, name string, _ metav1.GetOptions) (*corev1.Pod, error) {
	pod, err := c.lister.Get(name)
	return pod.DeepCopy(), err
}

func (c cachedPodsIn) List(_ context.Context, options metav1.ListOptions) (*corev1.PodList, error) {
	selector, err := labels.Parse(options.LabelSelector)
	if err != nil {
		return nil, err
	}
	pods, err := c.lister.List(selector)
	list := &corev1.PodList{}
	for _, pod := range pods {
		list.Items = append(list.Items, *pod.DeepCopy())
	}
	return list, err
}
