package operator

import (
	"context"
	"errors"
	"maps"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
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

	"github.com/quorate-io/quorate/bindata"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/certsigner"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/internal/clearance"
	"github.com/quorate-io/quorate/pkg/operator/targetconfig"
)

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
	rendered := func(context.Context) (bool, error) { return mayMakeRevision(env), nil }
	return []factory.Controller{
		revisioncontroller.NewRevisionController("etcd", names.Namespace,
			[]revisioncontroller.RevisionResource{{Name: names.PodConfig}, {Name: names.AllBundles}}, nil,
			operand, env.Status, forwardOnly{configMaps, core, env.Status}, secrets, env.Recorder, rendered),
		pruner(env, prune.NewPruneController(names.Namespace, names.PodConfig, []string{names.MemberBinary, "prune"},
			configMaps, pods, env.Status, operand, env.Recorder)),
		installerstate.NewInstallerStateController("etcd", operand, pods, core, env.Status, names.Namespace, env.Recorder),
		static("EtcdStaticResources", bindata.Service),
		static("BackingResourceController", bindata.ServiceAccount),
		unsupportedconfigoverridescontroller.NewUnsupportedConfigOverridesController("etcd", env.Status, env.Recorder),
		loglevel.NewClusterOperatorLoggingController(env.Status, env.Recorder),
	}
}

// mayMakeRevision is true only for this release's rendering of settings that were accepted. Our own controllers report why not.
func mayMakeRevision(env control.Env) bool {
	state, err := env.Observer.Recent()
	if err != nil || state.Lacks(cluster.PartConfig) != nil {
		return false
	}
	want, wantErr := targetconfig.Render(state.Objects, env.Release)
	have, haveErr := env.Source.ConfigMaps.Get(names.PodConfig)
	_, bundlesErr := env.Source.ConfigMaps.Get(names.AllBundles)
	if haveErr != nil || bundlesErr != nil || have.Data[names.SettingsKey] == "" {
		return false
	}
	// While a setting or an image is refused the last accepted ones stand, so that a new CA still rolls out.
	refused := wantErr != nil || len(clearance.Judge(state, env.Release).Refusals) > 0
	return refused || maps.Equal(want, have.Data)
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

// clusterOperatorStatus folds the CR's conditions into the ClusterOperator.
func (w wiring) clusterOperatorStatus(versions libstatus.VersionGetter) factory.Controller {
	inertia := func(operatorv1.OperatorCondition) time.Duration {
		objects, _ := w.env.Source.Cached()
		return objects.Overrides.Grace().Degraded
	}
	return libstatus.NewClusterOperatorStatusController("etcd", relatedObjects(), w.configClient.ConfigV1(),
		w.clusterOperator.Config().V1().ClusterOperators(), w.operatorClient, versions, w.env.Recorder, w.clock).WithDegradedInertia(inertia)
}

func relatedObjects() []configv1.ObjectReference {
	related := []configv1.ObjectReference{{Group: "operator.openshift.io", Resource: "etcds", Name: names.Cluster}}
	for _, namespace := range []string{names.ConfigNamespace, names.ManagedConfigNamespace, names.OperatorNamespace, names.Namespace} {
		related = append(related, configv1.ObjectReference{Resource: "namespaces", Name: namespace})
	}
	return related
}
