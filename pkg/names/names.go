// Package names holds the object names, labels and ports that OpenShift,
// runbooks and our own processes agree on.
package names

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
)

// Namespaces.
const (
	Namespace              = "openshift-etcd"
	OperatorNamespace      = "openshift-etcd-operator"
	ConfigNamespace        = "openshift-config"
	ManagedConfigNamespace = "openshift-config-managed"
	MachineNamespace       = "openshift-machine-api"
	APIServerNamespace     = "openshift-kube-apiserver"
	SystemNamespace        = "kube-system"
)

// Objects.
const (
	// Cluster is the name of every cluster-scoped singleton.
	Cluster       = "cluster"
	Endpoints     = "etcd-endpoints"
	PodConfig     = "etcd-pod"
	AllBundles    = "etcd-all-bundles"
	AllCerts      = "etcd-all-certs"
	Ledger        = "etcd-members"
	Turn          = "etcd-turn"
	Budget        = "etcd-guard-pdb"
	ClusterConfig = "cluster-config-v1"
	Bootstrap     = "bootstrap"
	Signer        = "etcd-signer"
	MetricSigner  = "etcd-metric-signer"
	Client        = "etcd-client"
	MetricClient  = "etcd-metric-client"
	Bundle        = "etcd-ca-bundle"
	MetricBundle  = "etcd-metrics-ca-bundle"
	ServingCA     = "etcd-serving-ca"
	// MetricServingCA is the copy of MetricBundle that Prometheus reads.
	MetricServingCA = "etcd-metric-serving-ca"
	// ServiceAccount runs our pods on the nodes. It is granted nothing.
	ServiceAccount  = "installer-sa"
	BootstrapMember = "etcd-bootstrap"
)

// Keys of Secrets and ConfigMaps.
const (
	BundleKey        = "ca-bundle.crt"
	ServerBundleKey  = "server-ca-bundle.crt"
	MetricsBundleKey = "metrics-ca-bundle.crt"
	InstallConfigKey = "install-config"
	PodKey           = "pod.yaml"
	SettingsKey      = "settings.json"
	AssignmentKey    = "node.json"
	LedgerKey        = "members.json"
	TurnKey          = "turn.json"
)

// Labels, and the values of the label "app".
const (
	MasterLabel   = "node-role.kubernetes.io/master"
	ArbiterLabel  = "node-role.kubernetes.io/arbiter"
	RevisionLabel = "revision"
	AppLabel      = "app"
	MemberApp     = "etcd"
	GuardApp      = "guard"
	InstallerApp  = "installer"
	DeliveryApp   = "etcd-delivery"
)

// GuardGate is the readiness gate of a guard. It opens once the node has been seen uncordoned with that guard on it.
const GuardGate = "quorate.io/uncordoned"

// Annotations.
const (
	BootstrapAddressAnnotation = "alpha.installer.openshift.io/etcd-bootstrap"
	DelayedAnnotation          = "openshift.io/delayed-bootstrap"
	DelayedHAAnnotation        = "openshift.io/delayed-ha-bootstrap"
	PauseAnnotation            = "quorate.io/pause"
	RetireAnnotation           = "quorate.io/retire-member"
	DropSignersAnnotation      = "quorate.io/drop-old-signers"
	IdleNodesAnnotation        = "quorate.io/idle-nodes"
	RunningGuardsAnnotation    = "quorate.io/running-guards"
	GrantAnnotation            = "quorate.io/grant"
)

// The Machine deletion hook.
const (
	HookName  = "EtcdQuorumOperator"
	HookOwner = "clusteroperator/etcd"
)

// Ports.
const (
	ClientPort       = 2379
	PeerPort         = 2380
	HTTPPort         = 2381
	LocalMetricsPort = 9978
	MetricsPort      = 9979
	AgentPort        = 9980
)

// MemberBinary is where the operator image keeps the program that runs on nodes.
const MemberBinary = "/usr/bin/quorate-member"

// These two run on every node all the time, and are programs of their own to keep their memory small.
const (
	CourierBinary = "/usr/bin/quorate-courier"
	GuardBinary   = "/usr/bin/quorate-guard"
)

// maxName leaves room in a 255-byte file name for what the kubelet adds to a
// pod's name in its log folder.
const maxName = 190

// ForNode names a per-node object, shortened if the node's name is very long.
func ForNode(prefix, node string) string {
	name := prefix + "-" + node
	if len(name) <= maxName {
		return name
	}
	return strings.TrimRight(name[:maxName-17], ".-") + "-" + Digest(node)
}

// Digest is a short stand-in for text, valid as a label value.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// Revisioned names the copy of a ConfigMap that belongs to a revision.
func Revisioned[R ~int32](name string, revision R) string {
	return fmt.Sprintf("%s-%d", name, revision)
}

// PeerSecret names a node's peer certificate.
func PeerSecret(node string) string { return ForNode("etcd-peer", node) }

// ServingSecret names a node's serving certificate.
func ServingSecret(node string) string {
	// Node "metrics-a" would otherwise take the name of node "a"'s metrics certificate.
	if strings.HasPrefix(node, "metrics-") {
		return ForNode("etcd-serving", Digest(node)+"-"+node)
	}
	return ForNode("etcd-serving", node)
}

// MetricsSecret names a node's metrics certificate.
func MetricsSecret(node string) string { return ForNode("etcd-serving-metrics", node) }

// LeafSecrets names all of a node's certificates.
func LeafSecrets(node string) []string {
	return []string{PeerSecret(node), ServingSecret(node), MetricsSecret(node)}
}

// Delivery names the Secret and the DaemonSet that carry a node's own files.
func Delivery(node string) string { return ForNode(DeliveryApp, node) }

// RunningInCluster is the condition of the CR that bootkube waits for.
const RunningInCluster = "EtcdRunningInCluster"
