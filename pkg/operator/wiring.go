package operator

import (
	"errors"
	"time"

	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/informers"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/internal/uplink"
)

// wiring is the clients and watches that the controllers are made from.
type wiring struct {
	env            control.Env
	clock          clock.PassiveClock
	configClient   configclient.Interface
	operatorClient v1helpers.StaticPodOperatorClient

	configs, clusterOperator configinformers.SharedInformerFactory
	install                  informers.SharedInformerFactory
	operators                dynamicinformer.DynamicSharedInformerFactory
}

// wire puts every write behind the lease, and behind the guard that calls stop after a restore.
func wire(cc *controllercmd.ControllerContext, release control.Release, api server, stop func(error)) (wiring, error) {
	guard, err := guarded(api.Link, stop)
	if err != nil {
		return wiring{}, err
	}
	var permit uplink.Permit
	if api.candidate != nil {
		permit = api.candidate.Permit
	}
	liveConfig, watchConfig := api.Config(permit), api.WatchConfig(permit)
	liveConfig.Wrap(guard.Wrap)
	watchConfig.Wrap(guard.Wrap)
	watch, watchErr := newClients(watchConfig)
	live, liveErr := newClients(liveConfig)
	configClient, configErr := configclient.NewForConfig(watchConfig)
	operatorClient, operatorInformers, operatorErr := newOperatorClient(cc.Clock, watchConfig)
	if err := errors.Join(watchErr, liveErr, configErr, operatorErr); err != nil {
		return wiring{}, err
	}
	if _, err := operatorClient.Informer().AddEventHandler(guard.Handler()); err != nil {
		return wiring{}, err
	}

	w := wiring{clock: cc.Clock, configClient: configClient, operatorClient: operatorClient, operators: operatorInformers}
	kubeInformers := watchNamespaces(watch.Kube)
	w.configs = configinformers.NewSharedInformerFactory(configClient, 0)
	w.clusterOperator = configinformers.NewSharedInformerFactoryWithOptions(configClient, 0,
		configinformers.WithTweakListOptions(observe.Named("etcd")))
	w.install = informers.NewSharedInformerFactoryWithOptions(watch.Kube, 0,
		informers.WithNamespace(names.SystemNamespace), informers.WithTweakListOptions(observe.Named(names.ClusterConfig)))

	source := observe.NewSource(watch, live, kubeInformers.InformersFor(names.Namespace), w.configs)
	source.Watched = api.Watched
	observer := observe.New(source)
	observer.Pool.Fence = permit
	observer.Pool.Passive = func() bool { return !api.Acting() }
	w.env = control.Env{
		Clients: live, Source: source, Observer: observer, Status: staggered{operatorClient, make(chan struct{}, 1)},
		Recorder: cc.EventRecorder, Informers: kubeInformers, Release: release, Reported: &control.Reported{}, Server: api,
	}
	return w, nil
}

func watchNamespaces(kube kubernetes.Interface) v1helpers.KubeInformersForNamespaces {
	all := v1helpers.NewKubeInformersForNamespaces(kube, names.Namespace, names.OperatorNamespace, names.ConfigNamespace)
	// Of the Secrets in openshift-config only ours is watched, and may be.
	onlyOurs := func(kube kubernetes.Interface, resync time.Duration) cache.SharedIndexInformer {
		return coreinformers.NewFilteredSecretInformer(kube, names.ConfigNamespace, resync,
			cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}, observe.Named(names.Client))
	}
	all.InformersFor(names.ConfigNamespace).InformerFor(&corev1.Secret{}, onlyOurs)
	return all
}

func (w wiring) startWatches(stop <-chan struct{}) {
	w.env.Informers.Start(stop)
	w.configs.Start(stop)
	w.clusterOperator.Start(stop)
	w.install.Start(stop)
	w.operators.Start(stop)
	w.env.Source.Start(stop)
}
