package operator

import (
	"context"
	"errors"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned"
	"github.com/openshift/library-go/pkg/operator/genericoperatorclient"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/internal/uplink"
	"github.com/quorate-io/quorate/pkg/operator/rewind"
)

// guarded makes the guard that ends writes after a restore. etcd/cluster is the witness:
// every revision, node and condition leaves its mark there.
func guarded(link *uplink.Link, stop func(error)) (*rewind.Guard, error) {
	// These reads are already paced by the writes that they precede.
	reads := link.Config(nil)
	reads.QPS = -1
	client, err := metadata.NewForConfig(reads)
	if err != nil {
		return nil, err
	}
	return rewind.New(func(ctx context.Context) (metav1.Object, error) {
		return client.Resource(operatorv1.GroupVersion.WithResource("etcds")).Get(ctx, names.Cluster, metav1.GetOptions{})
	}, stop), nil
}

func newClients(config *rest.Config) (c observe.Clients, err error) {
	proto := rest.CopyConfig(config)
	proto.ContentType, proto.AcceptContentTypes = runtime.ContentTypeProtobuf, runtime.ContentTypeProtobuf+","+runtime.ContentTypeJSON
	var errs [4]error
	c.Kube, errs[0] = kubernetes.NewForConfig(proto)
	c.Operator, errs[1] = operatorclient.NewForConfig(config)
	c.Dynamic, errs[2] = dynamic.NewForConfig(config)
	c.Metadata, errs[3] = metadata.NewForConfig(config)
	return c, errors.Join(errs[:]...)
}

func newOperatorClient(now clock.PassiveClock, config *rest.Config,
) (v1helpers.StaticPodOperatorClient, dynamicinformer.DynamicSharedInformerFactory, error) {
	extract := func(object *unstructured.Unstructured, manager string,
		from func(*operatorv1.Etcd, string) (*applyoperatorv1.EtcdApplyConfiguration, error),
	) (*applyoperatorv1.EtcdApplyConfiguration, error) {
		etcd := &operatorv1.Etcd{}
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, etcd); err != nil {
			return nil, err
		}
		return from(etcd, manager)
	}
	return genericoperatorclient.NewStaticPodOperatorClient(now, config,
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
