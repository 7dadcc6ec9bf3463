// Package targetconfig renders what the next revision holds.
//
// Reads: the CR, the Infrastructure, the release's images.
// Writes: the ConfigMaps etcd-pod and cluster-config-v1.
// Promise: a setting that etcd would refuse never becomes a revision.
package targetconfig

import (
	"context"
	"errors"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	coreinformers "k8s.io/client-go/informers/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/operator/internal/clearance"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

type controller struct {
	control.Env
	install coreinformers.ConfigMapInformer
}

// New makes the target config controller. Install watches kube-system/cluster-config-v1.
func New(env control.Env, install coreinformers.ConfigMapInformer) factory.Controller {
	c := controller{env, install}
	return control.New(env, control.Spec{
		Name: "TargetConfigController", Sync: c.sync, Needs: []cluster.Part{cluster.PartConfig},
		Informers: []factory.Informer{install.Informer()},
	})
}

// Render is the content of etcd-pod, or the reason why the settings are refused.
func Render(objects observe.Objects, release control.Release) (map[string]string, error) {
	if err := config.TopologyOf(objects.Infrastructure).Unsupported(); err != nil {
		return nil, err
	}
	settings, err := config.Settings(objects.Etcd.Spec, objects.Infrastructure)
	if err != nil {
		return nil, err
	}
	template := staticpod.Showing(staticpod.Template(release.EtcdImage, release.OperatorImage), settings)
	// The init container keeps a restarting member away for a second or two longer, and recert runs only on single nodes.
	if config.TopologyOf(objects.Infrastructure) != cluster.SingleReplica {
		template.Spec.InitContainers = nil
	}
	pod, err := staticpod.Encode(template)
	return map[string]string{
		names.PodKey:              string(pod),
		names.SettingsKey:         string(format.Encode(settings)),
		"forceRedeploymentReason": objects.Etcd.Spec.ForceRedeploymentReason,
		"version":                 release.OperatorVersion,
	}, err
}

func (c controller) sync(ctx context.Context, state observe.State) ([]control.Condition, error) {
	if install, err := c.install.Lister().ConfigMaps(names.SystemNamespace).Get(names.ClusterConfig); err == nil {
		if _, err := c.PutConfigMap(ctx, names.ClusterConfig, install.Data, nil); err != nil {
			return nil, err
		}
	}
	data, err := Render(state.Objects, c.Release)
	if errors.Is(err, config.ErrUnobserved) {
		return nil, err
	} else if err != nil {
		return []control.Condition{control.When("TargetConfigControllerDegraded",
			cluster.Waitf("SettingRefused", "No new revision is made, and the members run on as they are: %v", err))}, nil
	}
	if !clearance.Judge(state, c.Release).Cleared {
		return nil, nil
	}
	changed, err := c.PutConfigMap(ctx, names.PodConfig, data, nil)
	if changed {
		c.Recorder.Event("TargetConfigChanged", "The member pod or its settings changed")
	}
	if etcd := state.Objects.Etcd; err == nil && etcd.Status.HardwareSpeed != etcd.Spec.HardwareSpeed {
		err = control.PatchStatus(ctx, c.Env, map[string]operatorv1.ControlPlaneHardwareSpeed{"controlPlaneHardwareSpeed": etcd.Spec.HardwareSpeed})
	}
	return nil, err
}
