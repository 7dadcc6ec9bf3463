// Package operator wires the controllers together.
package operator

import (
	"context"
	"errors"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	libstatus "github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/informers"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/backups"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/certsigner"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/delivery"
	"github.com/quorate-io/quorate/pkg/operator/endpoints"
	"github.com/quorate-io/quorate/pkg/operator/fsync"
	"github.com/quorate-io/quorate/pkg/operator/internal/election"
	"github.com/quorate-io/quorate/pkg/operator/internal/leadership"
	"github.com/quorate-io/quorate/pkg/operator/internal/protection"
	"github.com/quorate-io/quorate/pkg/operator/internal/standby"
	"github.com/quorate-io/quorate/pkg/operator/internal/uplink"
	"github.com/quorate-io/quorate/pkg/operator/maintenance"
	"github.com/quorate-io/quorate/pkg/operator/membership"
	"github.com/quorate-io/quorate/pkg/operator/node"
	"github.com/quorate-io/quorate/pkg/operator/publish"
	"github.com/quorate-io/quorate/pkg/operator/quorumguard"
	"github.com/quorate-io/quorate/pkg/operator/rewind"
	"github.com/quorate-io/quorate/pkg/operator/rollout"
	"github.com/quorate-io/quorate/pkg/operator/status"
	"github.com/quorate-io/quorate/pkg/operator/takeover"
	"github.com/quorate-io/quorate/pkg/operator/targetconfig"
	"github.com/quorate-io/quorate/pkg/operator/upgrade"
)

// Run runs every controller until the context ends. The caller sees to it that no other operator does.
func Run(ctx context.Context, cc *controllercmd.ControllerContext, release control.Release) error {
	link, err := uplink.New(cc.KubeConfig)
	if err != nil {
		return err
	}
	return run(ctx, cc, release, server{link, nil}, "", func(context.Context, control.Env) error { return nil })
}

// server is the API server as the controllers know it.
type server struct {
	*uplink.Link
	candidate *election.Candidate
}

func (s server) Acting() bool { return s.candidate == nil || s.candidate.Acting() }

// run starts the watches at once, and the controllers when elected returns. Pod is the one that keeps a standby, if any.
func run(ctx context.Context, cc *controllercmd.ControllerContext, release control.Release, api server, pod string, elected func(context.Context, control.Env) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	guard, err := guarded(api.Link, stop)
	if err != nil {
		return err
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
		return err
	}
	if _, err := operatorClient.Informer().AddEventHandler(guard.Handler()); err != nil {
		return err
	}
	kubeInformers := v1helpers.NewKubeInformersForNamespaces(watch.Kube, names.Namespace, names.OperatorNamespace, names.ConfigNamespace)
	// Of the Secrets in openshift-config only ours is watched, and may be.
	kubeInformers.InformersFor(names.ConfigNamespace).InformerFor(&corev1.Secret{}, func(kube kubernetes.Interface, resync time.Duration) cache.SharedIndexInformer {
		return coreinformers.NewFilteredSecretInformer(kube, names.ConfigNamespace, resync,
			cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}, observe.Named(names.Client))
	})
	configInformers := configinformers.NewSharedInformerFactory(configClient, 0)
	coInformers := configinformers.NewSharedInformerFactoryWithOptions(configClient, 0, configinformers.WithTweakListOptions(observe.Named("etcd")))
	installInformers := informers.NewSharedInformerFactoryWithOptions(watch.Kube, 0,
		informers.WithNamespace(names.SystemNamespace), informers.WithTweakListOptions(observe.Named(names.ClusterConfig)))
	configs, install := configInformers.Config().V1(), installInformers.Core().V1().ConfigMaps()

	source := observe.NewSource(watch, live, kubeInformers.InformersFor(names.Namespace), configInformers)
	env := control.Env{
		Clients: live, Source: source, Observer: observe.New(source), Status: staggered{operatorClient, make(chan struct{}, 1)},
		Recorder: cc.EventRecorder, Informers: kubeInformers, Release: release, Reported: &control.Reported{}, Server: api,
	}
	source.Watched, env.Observer.Pool.Fence = api.Watched, permit
	env.Observer.Pool.Passive = func() bool { return !api.Acting() }
	keeper := budget.New(env)
	versions := libstatus.NewVersionGetter()
	// Setting a version wakes library-go's status controller, which by itself
	// would notice up to a minute late that Degraded has outlasted its grace.
	announce := func() { versions.SetVersion("raw-internal", release.OperatorVersion) }
	announce()
	env.Observer.Subscribe(announce)
	copier, err := newCopier(env)
	if err != nil {
		return err
	}

	controllers := append(libraryControllers(env),
		membership.New(env, keeper),
		certsigner.New(env, configs.FeatureGates()),
		quorumguard.New(env, keeper),
		node.New(env),
		rollout.New(env, keeper),
		maintenance.New(env, keeper),
		leadership.New(env, keeper),
		standby.New(env, pod),
		backups.New(env),
		upgrade.New(env),
		takeover.New(env, libraryConditions),
		delivery.New(env),
		delivery.NewScripts(env),
		endpoints.New(env),
		targetconfig.New(env, install),
		targetconfig.NewObserver(env, configs.APIServers(), install, copier),
		status.New(env, versions),
		fsync.New(env),
		protection.New(env),
		publish.New(env),
		copier,
		libstatus.NewClusterOperatorStatusController("etcd", relatedObjects(), configClient.ConfigV1(), coInformers.Config().V1().ClusterOperators(),
			operatorClient, versions, env.Recorder, cc.Clock).WithDegradedInertia(func(operatorv1.OperatorCondition) time.Duration {
			objects, _ := source.Cached()
			return objects.Overrides.Grace().Degraded
		}),
	)

	for _, start := range []func(<-chan struct{}){
		kubeInformers.Start, configInformers.Start, coInformers.Start, installInformers.Start, operatorInformers.Start, source.Start,
	} {
		start(ctx.Done())
	}
	if err = elected(ctx, env); err == nil {
		for _, controller := range controllers {
			go controller.Run(ctx, 1)
		}
		err = env.Observer.Run(ctx)
	}
	if cause := context.Cause(ctx); errors.Is(cause, rewind.ErrRewound) {
		return fmt.Errorf("starting afresh: %w", cause)
	}
	return err
}
