package lab

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/quorate-io/quorate/test/lab/tools"
)

// Topology is the shape of the control plane.
type Topology string

// The topologies.
const (
	HA      Topology = "ha"
	Single  Topology = "single"
	Arbiter Topology = "arbiter"
)

// IPStack says which address families the cluster has.
type IPStack string

// The stacks. IPv4 comes first in Dual.
const (
	IPv4 IPStack = "ipv4"
	IPv6 IPStack = "ipv6"
	Dual IPStack = "dual"
)

// Options describe a cluster. The zero value is three IPv4 masters from
// dist/release, with no Machine API.
type Options struct {
	// Nodes counts the initial nodes, the arbiter included.
	Nodes    int
	Topology Topology
	IP       IPStack
	// Replicas is the number of masters in install-config, if that should
	// differ from the initial nodes.
	Replicas int
	// BootstrapInPlace makes a single node its own bootstrap machine.
	BootstrapInPlace bool
	// DelayedHA gives render the assisted installer's marker file.
	DelayedHA  bool
	MachineAPI bool
	// ExtraMachineIPs makes each Machine list, ahead of its real InternalIPs,
	// this many that its Node does not have.
	ExtraMachineIPs int
	// Release is the release folder.
	Release string
	// Etcd replaces the release's etcd: 3.5, 3.6, 3.7 or an exact version.
	Etcd       string
	FeatureSet string
	// Encryption is aescbc or aesgcm, to encrypt Secrets and ConfigMaps at rest.
	Encryption string
	// EnableGates turns feature gates on beyond those of the feature set.
	EnableGates []string
	// APIServers says where they run. The default is OneAPIServer.
	APIServers APIServerPlacement
	// CertDelay is how late the one API server follows etcd-client and
	// etcd-serving-ca. The default is 20 s.
	CertDelay time.Duration
	// QuickRestarts caps the kubelets' crash back-off at 2 s. It would grow to five minutes.
	QuickRestarts bool
	// Store starts an S3 server on the lab's network, and mounts one folder at SharePath on every machine.
	Store bool
	// DataVolume, if set, gives each node an ext4 volume of so many bytes at DataDir.
	DataVolume int64
	// Out gets a line for each step.
	Out io.Writer `json:"-"`
}

func (o Options) withDefaults() (Options, error) {
	o.Topology = cmp.Or(o.Topology, HA)
	o.IP = cmp.Or(o.IP, IPv4)
	o.FeatureSet = cmp.Or(o.FeatureSet, "Default")
	o.APIServers = cmp.Or(o.APIServers, OneAPIServer)
	o.CertDelay = cmp.Or(o.CertDelay, 20*time.Second)
	if o.Topology == Single {
		o.Nodes = cmp.Or(o.Nodes, 1)
	}
	o.Nodes = cmp.Or(o.Nodes, 3)
	o.Replicas = cmp.Or(o.Replicas, o.masters())
	switch {
	case !slices.Contains([]Topology{HA, Single, Arbiter}, o.Topology):
		return o, fmt.Errorf("topology %q is not ha, single or arbiter", o.Topology)
	case !slices.Contains([]IPStack{IPv4, IPv6, Dual}, o.IP):
		return o, fmt.Errorf("IP stack %q is not ipv4, ipv6 or dual", o.IP)
	case o.APIServers != OneAPIServer && o.APIServers != APIServersOnMasters:
		return o, fmt.Errorf("API servers %q is not masters or one", o.APIServers)
	case o.Topology == Single && o.Nodes != 1:
		return o, fmt.Errorf("topology single has one node, not %d", o.Nodes)
	case o.Topology != Single && (o.Nodes < 3 || o.Nodes > poolSize):
		return o, fmt.Errorf("topology %s takes 3 to %d nodes, not %d; for one node use topology single", o.Topology, poolSize, o.Nodes)
	case !slices.Contains([]string{"", "aescbc", "aesgcm"}, o.Encryption):
		return o, fmt.Errorf("encryption %q is not aescbc or aesgcm", o.Encryption)
	case o.BootstrapInPlace && o.Topology != Single:
		return o, errors.New("bootstrap in place needs topology single")
	}
	if o.Etcd != "" {
		if _, err := tools.EtcdVersion(o.Etcd); err != nil {
			return o, err
		}
	}
	_, err := o.featureGates("")
	return o, err
}

func (o Options) masters() int {
	if o.Topology == Arbiter {
		return o.Nodes - 1
	}
	return o.Nodes
}

func (o Options) featureSet() configv1.FeatureSet {
	if o.FeatureSet == "Default" {
		return configv1.Default
	}
	return configv1.FeatureSet(o.FeatureSet)
}
