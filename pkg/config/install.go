package config

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// Install is the part of install-config that concerns etcd.
type Install struct {
	ControlPlane *pool `json:"controlPlane"`
	Arbiter      *pool `json:"arbiter"`
	Networking   struct {
		MachineNetwork []struct {
			CIDR netip.Prefix `json:"cidr"`
		} `json:"machineNetwork"`
		// MachineCIDR is the older spelling.
		MachineCIDR netip.Prefix `json:"machineCIDR"`
	} `json:"networking"`
	Platform map[string]struct {
		APIVIP      netip.Addr   `json:"apiVIP"`
		IngressVIP  netip.Addr   `json:"ingressVIP"`
		APIVIPs     []netip.Addr `json:"apiVIPs"`
		IngressVIPs []netip.Addr `json:"ingressVIPs"`
	} `json:"platform"`
	BootstrapInPlace *struct{} `json:"bootstrapInPlace"`
}

type pool struct {
	Replicas int `json:"replicas"`
}

// ParseInstall reads the ConfigMap cluster-config-v1.
func ParseInstall(configMap *corev1.ConfigMap) (install Install, err error) {
	text := configMap.Data[names.InstallConfigKey]
	if strings.TrimSpace(text) == "" {
		return install, fmt.Errorf("data has no key %s", names.InstallConfigKey)
	}
	if err := yaml.Unmarshal([]byte(text), &install); err != nil {
		return install, fmt.Errorf("%s is malformed: %w", names.InstallConfigKey, err)
	}
	if install.ControlPlane == nil || install.ControlPlane.Replicas < 1 {
		return install, fmt.Errorf("%s has no controlPlane.replicas", names.InstallConfigKey)
	}
	if install.Arbiter != nil && install.Arbiter.Replicas < 0 {
		return install, fmt.Errorf("%s has a negative arbiter.replicas", names.InstallConfigKey)
	}
	return install, nil
}

// Replicas counts the control plane nodes and arbiters that were installed.
func (i Install) Replicas() int {
	return i.ControlPlane.Replicas + cmp.Or(i.Arbiter, &pool{}).Replicas
}

// MachineNetworks lists the networks that the machines are on.
func (i Install) MachineNetworks() (networks []netip.Prefix) {
	for _, n := range i.Networking.MachineNetwork {
		networks = append(networks, n.CIDR)
	}
	return append(networks, i.Networking.MachineCIDR)
}

// VIPs lists the addresses that float between machines.
func (i Install) VIPs() (vips []netip.Addr) {
	for _, p := range i.Platform {
		vips = slices.Concat(vips, []netip.Addr{p.APIVIP, p.IngressVIP}, p.APIVIPs, p.IngressVIPs)
	}
	return vips
}

// Family is the IP family that members are addressed in.
type Family struct{ IPv6 bool }

// Has reports whether an address is of this family.
func (f Family) Has(address netip.Addr) bool { return address.IsValid() && address.Is6() == f.IPv6 }

// FamilyOf is the family of the first service network.
func FamilyOf(network *configv1.Network) (Family, error) {
	networks := network.Status.ServiceNetwork
	if len(networks) == 0 {
		networks = network.Spec.ServiceNetwork
	}
	if len(networks) == 0 {
		return Family{}, errors.New("spec.serviceNetwork is empty")
	}
	prefix, err := netip.ParsePrefix(strings.TrimSpace(networks[0]))
	if err != nil {
		return Family{}, fmt.Errorf("serviceNetwork %q is not a CIDR", networks[0])
	}
	return Family{IPv6: prefix.Addr().Is6()}, nil
}

// TopologyOf is the cluster's topology, with the API's default.
func TopologyOf(infra *configv1.Infrastructure) cluster.Topology {
	return cmp.Or(cluster.Topology(infra.Status.ControlPlaneTopology), cluster.HighlyAvailable)
}
