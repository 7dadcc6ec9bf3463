// Package operator wires the controllers together.
package operator

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/loglevel"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/resourcesynccontroller"
	"github.com/openshift/library-go/pkg/operator/revisioncontroller"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/installerstate"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/prune"
	"github.com/openshift/library-go/pkg/operator/staticresourcecontroller"
	libstatus "github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/unsupportedconfigoverridescontroller"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/informers"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/quorate-io/quorate/bindata"
	"github.com/quorate-io/quorate/pkg/internal/retry"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/backups"
	"github.com/quorate-io/quorate/pkg/operator/budget"
	"github.com/quorate-io/quorate/pkg/operator/certsigner"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/delivery"
	"github.com/quorate-io/quorate/pkg/operator/endpoints"
	"github.com/quorate-io/quorate/pkg/operator/fsync"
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

// Run runs every controller until the context ends.
func Run(ctx context.Context, cc *controllercmd.ControllerContext, release control.Release) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	guard, config, err := guarded(cc.KubeConfig, stop)
	if err != nil {
		return err
	}
	// All clients call the same server.
	latency := &retry.Latency{}
	watch, watchErr := newClients(config, latency, true)
	live, liveErr := newClients(config, latency, false)
	configClient, configErr := configclient.NewForConfig(tuned(config, latency, true))
	operatorClient, operatorInformers, operatorErr := newOperatorClient(cc.Clock, config, latency)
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
		Clients: live, Source: source, Observer: observe.New(source), Status: operatorClient,
		Recorder: cc.EventRecorder, Informers: kubeInformers, Release: release, Reported: &control.Reported{},
	}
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
	for _, controller := range controllers {
		go controller.Run(ctx, 1)
	}
	err = env.Observer.Run(ctx)
	if cause := context.Cause(ctx); errors.Is(cause, rewind.ErrRewound) {
		return fmt.Errorf("starting afresh: %w", cause)
	}
	return err
}

// libraryConditions are those that library-go's controllers report.
var libraryConditions = []string{
	"BackingResourceControllerDegraded", "ConfigObservationDegraded", "EtcdStaticResourcesDegraded", "InstallerPodContainerWaitingDegraded",
	"InstallerPodNetworkingDegraded", "InstallerPodPendingDegraded", "ResourceSyncControllerDegraded", "RevisionControllerDegraded",
	"UnsupportedConfigOverridesUpgradeable",
}

// libraryControllers are those that library-go has ready.
func libraryControllers(env control.Env) []factory.Controller {
	operand := env.Informers.InformersFor(names.Namespace)
	core := env.Kube.CoreV1()
	configMaps, secrets := v1helpers.CachedConfigMapGetter(core, env.Informers), v1helpers.CachedSecretGetter(core, env.Informers)
	pods := cachedPods{core, operand.Core().V1().Pods().Lister()}
	static := func(name string, files ...string) factory.Controller {
		return staticresourcecontroller.NewStaticResourceController(name, bindata.Asset, files,
			resourceapply.NewKubeClientHolder(cachedStatics{env.Kube, operand.Core().V1()}), env.Status, env.Recorder).AddKubeInformers(env.Informers)
	}
	// A revision is made only from this release's rendering of settings that were accepted.
	rendered := func(context.Context) (bool, error) {
		state, err := env.Observer.Recent()
		if err != nil {
			return false, nil //nolint:nilerr // our own controllers report this
		}
		want, wantErr := targetconfig.Render(state.Objects, env.Release)
		have, haveErr := env.Source.ConfigMaps.Get(names.PodConfig)
		_, bundlesErr := env.Source.ConfigMaps.Get(names.AllBundles)
		// While a setting or an image is refused the last accepted ones stand, so that a new CA still rolls out.
		refused := wantErr != nil || len(upgrade.Judge(state, env.Release).Refusals) > 0
		return haveErr == nil && bundlesErr == nil && have.Data[names.SettingsKey] != "" && (refused || maps.Equal(want, have.Data)), nil
	}
	return []factory.Controller{
		revisioncontroller.NewRevisionController("etcd", names.Namespace,
			[]revisioncontroller.RevisionResource{{Name: names.PodConfig}, {Name: names.AllBundles}}, nil,
			operand, env.Status, forwardOnly{configMaps, core, env.Status}, secrets, env.Recorder, rendered),
		prune.NewPruneController(names.Namespace, names.PodConfig, []string{names.MemberBinary, "prune"},
			configMaps, pods, managedOnly{env.Status}, operand, env.Recorder),
		installerstate.NewInstallerStateController("etcd", operand, pods, core, env.Status, names.Namespace, env.Recorder),
		static("EtcdStaticResources", bindata.Service),
		static("BackingResourceController", bindata.ServiceAccount),
		unsupportedconfigoverridescontroller.NewUnsupportedConfigOverridesController("etcd", env.Status, env.Recorder),
		loglevel.NewClusterOperatorLoggingController(env.Status, env.Recorder),
	}
}

// newCopier copies certificates to where the rest of OpenShift reads them.
func newCopier(env control.Env) (*resourcesynccontroller.ResourceSyncController, error) {
	core := env.Kube.CoreV1()
	copier := resourcesynccontroller.NewResourceSyncController("etcd", env.Status, env.Informers,
		v1helpers.CachedSecretGetter(core, env.Informers), v1helpers.CachedConfigMapGetter(core, env.Informers), env.Recorder)
	type at = resourcesynccontroller.ResourceLocation
	// The library deletes a copy whose source is gone, and passes on a damaged one. Either would lock the API servers out.
	secret := func(name, namespace string) error {
		return copier.SyncSecretConditionally(at{Namespace: namespace, Name: name}, at{Namespace: names.Namespace, Name: name},
			func() (bool, error) { return certsigner.SoundSecret(env, name), nil })
	}
	bundle := func(name, namespace, as string) error {
		return copier.SyncConfigMapConditionally(at{Namespace: namespace, Name: as}, at{Namespace: names.Namespace, Name: name},
			func() (bool, error) { return certsigner.SoundBundle(env, name), nil })
	}
	return copier, errors.Join(
		secret(names.Client, names.ConfigNamespace),
		secret(names.Client, names.OperatorNamespace),
		secret(names.MetricClient, names.OperatorNamespace),
		bundle(names.Bundle, names.ConfigNamespace, names.ServingCA),
		bundle(names.Bundle, names.ConfigNamespace, names.Bundle),
		bundle(names.Bundle, names.OperatorNamespace, names.Bundle),
		bundle(names.MetricBundle, names.OperatorNamespace, names.MetricServingCA),
	)
}

func relatedObjects() []configv1.ObjectReference {
	related := []configv1.ObjectReference{{Group: "operator.openshift.io", Resource: "etcds", Name: names.Cluster}}
	for _, namespace := range []string{names.ConfigNamespace, names.ManagedConfigNamespace, names.OperatorNamespace, names.Namespace} {
		related = append(related, configv1.ObjectReference{Resource: "namespaces", Name: namespace})
	}
	return related
}
