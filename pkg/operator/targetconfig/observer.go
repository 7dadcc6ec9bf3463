package targetconfig

import (
	"fmt"

	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	configlisters "github.com/openshift/client-go/config/listers/config/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/configobserver"
	"github.com/openshift/library-go/pkg/operator/configobserver/apiserver"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resourcesynccontroller"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/control"
)

type listers struct {
	apiServers configinformers.APIServerInformer
	install    coreinformers.ConfigMapInformer
	syncer     resourcesynccontroller.ResourceSyncer
}

func (l listers) APIServerLister() configlisters.APIServerLister        { return l.apiServers.Lister() }
func (l listers) ResourceSyncer() resourcesynccontroller.ResourceSyncer { return l.syncer }
func (l listers) PreRunHasSynced() []cache.InformerSynced {
	return []cache.InformerSynced{l.apiServers.Informer().HasSynced, l.install.Informer().HasSynced}
}

// NewObserver makes the controller that fills spec.observedConfig.
func NewObserver(env control.Env, apiServers configinformers.APIServerInformer, install coreinformers.ConfigMapInformer,
	syncer resourcesynccontroller.ResourceSyncer,
) factory.Controller {
	l := listers{apiServers, install, syncer}
	return configobserver.NewConfigObserver("etcd", env.Status, env.Recorder, l,
		[]factory.Informer{env.Status.Informer(), apiServers.Informer(), install.Informer()},
		apiserver.ObserveTLSSecurityProfile, l.observeReplicas)
}

// observeReplicas records the installed size for those who read it. No decision of ours does.
func (l listers) observeReplicas(_ configobserver.Listers, _ events.Recorder, existing map[string]any) (map[string]any, []error) {
	kept := configobserver.Pruned(existing, []string{"controlPlane", "replicas"})
	configMap, err := l.install.Lister().ConfigMaps(names.SystemNamespace).Get(names.ClusterConfig)
	if err != nil {
		return kept, []error{err}
	}
	install, err := config.ParseInstall(configMap)
	if err != nil {
		return kept, []error{fmt.Errorf("ConfigMap %s/%s: %w", configMap.Namespace, configMap.Name, err)}
	}
	// As JSON reads it back, or it would always look changed.
	return map[string]any{"controlPlane": map[string]any{"replicas": float64(install.Replicas())}}, nil
}
