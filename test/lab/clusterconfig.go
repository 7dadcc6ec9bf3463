package lab

import (
	"context"
	"fmt"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/api/features"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"
	"sigs.k8s.io/yaml"
)

// createClusterConfig creates what the installer and the config operator would.
func (l *Lab) createClusterConfig(ctx context.Context) error {
	installConfig, err := l.installConfig()
	if err != nil {
		return err
	}
	gates, err := l.Options.featureGates(l.Release.Version)
	if err != nil {
		return err
	}
	var objects []any
	for _, name := range []string{ConfigNamespace, "openshift-config-managed", APIServerNamespace, MachineNamespace} {
		objects = append(objects, &corev1.Namespace{
			TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}, ObjectMeta: metav1.ObjectMeta{Name: name},
		})
	}
	for _, object := range append(objects, installConfig, l.infrastructure(), l.networkConfig(), l.clusterVersion(),
		&configv1.APIServer{
			TypeMeta: configType("APIServer"), ObjectMeta: metav1.ObjectMeta{Name: "cluster"},
			Spec: configv1.APIServerSpec{Audit: configv1.Audit{Profile: configv1.DefaultAuditProfileType}},
		},
		&configv1.FeatureGate{
			TypeMeta: configType("FeatureGate"), ObjectMeta: metav1.ObjectMeta{Name: "cluster"},
			Spec:   configv1.FeatureGateSpec{FeatureGateSelection: configv1.FeatureGateSelection{FeatureSet: l.Options.featureSet()}},
			Status: configv1.FeatureGateStatus{FeatureGates: []configv1.FeatureGateDetails{gates}},
		},
	) {
		if err := l.create(ctx, object); err != nil {
			return err
		}
	}
	return nil
}

func configType(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: configv1.GroupVersion.String(), Kind: kind}
}

func (l *Lab) installConfig() (*corev1.ConfigMap, error) {
	type object = map[string]any
	network := l.networkConfig().Spec
	var machineNetwork []object
	for _, f := range l.Options.IP.families() {
		machineNetwork = append(machineNetwork, object{"cidr": f.machines})
	}
	config := object{
		"apiVersion": "v1", "baseDomain": "lab.test", "metadata": object{"name": "quorate"},
		"controlPlane": object{"name": "master", "replicas": l.Options.Replicas},
		"platform":     object{"none": object{}},
		"networking": object{
			"machineNetwork": machineNetwork, "clusterNetwork": network.ClusterNetwork, "serviceNetwork": network.ServiceNetwork,
		},
	}
	if l.Options.Topology == Arbiter {
		config["arbiter"] = object{"name": "arbiter", "replicas": 1}
	}
	if l.Options.BootstrapInPlace {
		config["bootstrapInPlace"] = object{"installationDisk": "/dev/vda"}
	}
	if set := l.Options.featureSet(); set != configv1.Default {
		config["featureSet"] = set
	}
	text, err := yaml.Marshal(config)
	return &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: "kube-system", Name: "cluster-config-v1"},
		Data:       map[string]string{"install-config": string(text)},
	}, err
}

func (l *Lab) infrastructure() *configv1.Infrastructure {
	controlPlane, workers := configv1.HighlyAvailableTopologyMode, configv1.HighlyAvailableTopologyMode
	switch l.Options.Topology {
	case Single:
		controlPlane, workers = configv1.SingleReplicaTopologyMode, configv1.SingleReplicaTopologyMode
	case Arbiter:
		controlPlane = configv1.HighlyAvailableArbiterMode
	}
	api := "https://" + hostPort(l.Options.IP.primary(gatewayHost), apiPort)
	return &configv1.Infrastructure{
		TypeMeta: configType("Infrastructure"), ObjectMeta: metav1.ObjectMeta{Name: "cluster"},
		Spec: configv1.InfrastructureSpec{PlatformSpec: configv1.PlatformSpec{Type: configv1.NonePlatformType}},
		Status: configv1.InfrastructureStatus{
			InfrastructureName: "quorate-lab", APIServerURL: api, APIServerInternalURL: api,
			PlatformStatus:       &configv1.PlatformStatus{Type: configv1.NonePlatformType},
			ControlPlaneTopology: controlPlane, InfrastructureTopology: workers,
		},
	}
}

func (l *Lab) networkConfig() *configv1.Network {
	spec := configv1.NetworkSpec{NetworkType: "Bridge"}
	for _, f := range l.Options.IP.families() {
		spec.ClusterNetwork = append(spec.ClusterNetwork, configv1.ClusterNetworkEntry{
			CIDR: f.pods.String(), HostPrefix: uint32(f.podSubnet(0).Bits()),
		})
		spec.ServiceNetwork = append(spec.ServiceNetwork, f.services.String())
	}
	return &configv1.Network{
		TypeMeta: configType("Network"), ObjectMeta: metav1.ObjectMeta{Name: "cluster"}, Spec: spec,
		Status: configv1.NetworkStatus{ClusterNetwork: spec.ClusterNetwork, ServiceNetwork: spec.ServiceNetwork, NetworkType: spec.NetworkType},
	}
}

func (l *Lab) clusterVersion() *configv1.ClusterVersion {
	now := metav1.Now()
	version := &configv1.ClusterVersion{
		TypeMeta: configType("ClusterVersion"), ObjectMeta: metav1.ObjectMeta{Name: "version"},
		Spec: configv1.ClusterVersionSpec{ClusterID: configv1.ClusterID(uuid.NewUUID())},
		Status: configv1.ClusterVersionStatus{
			Desired:          configv1.Release{Version: l.Release.Version, Image: l.Release.OperatorImage},
			AvailableUpdates: []configv1.Release{},
			History: []configv1.UpdateHistory{{
				State: configv1.CompletedUpdate, StartedTime: now, CompletionTime: &now,
				Version: l.Release.Version, Image: l.Release.OperatorImage,
			}},
		},
	}
	if l.Options.MachineAPI {
		version.Status.Capabilities.EnabledCapabilities = []configv1.ClusterVersionCapability{configv1.ClusterVersionCapabilityMachineAPI}
	}
	return version
}

func (o Options) featureGates(version string) (configv1.FeatureGateDetails, error) {
	const openShiftMajor = 4
	details := configv1.FeatureGateDetails{Version: version}
	set := features.AllFeatureSets()[openShiftMajor][features.SelfManaged][o.featureSet()]
	if set == nil {
		return details, fmt.Errorf("feature set %q is not Default, TechPreviewNoUpgrade, DevPreviewNoUpgrade or OKD", o.FeatureSet)
	}
	for _, gate := range set.Enabled {
		details.Enabled = append(details.Enabled, gate.FeatureGateAttributes)
	}
	for _, gate := range set.Disabled {
		details.Disabled = append(details.Disabled, gate.FeatureGateAttributes)
	}
	for _, name := range o.EnableGates {
		gate := configv1.FeatureGateAttributes{Name: configv1.FeatureGateName(name)}
		details.Disabled = slices.DeleteFunc(details.Disabled, func(other configv1.FeatureGateAttributes) bool { return other == gate })
		if !slices.Contains(details.Enabled, gate) {
			details.Enabled = append(details.Enabled, gate)
		}
	}
	return details, nil
}
