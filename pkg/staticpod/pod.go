// Package staticpod renders the member pod.
package staticpod

import (
	"fmt"
	"path/filepath"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/podspec"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	// EtcdContainer is the container that runs etcd.
	EtcdContainer = "etcd"
	// PodUIDVariable gives launcher and agent their pod's UID.
	PodUIDVariable = "POD_UID"
	// RevisionVariable gives them their revision.
	RevisionVariable = "REVISION"
	// OperatorImageAnnotation names the image that a revision was rendered by.
	OperatorImageAnnotation = names.OperatorImageAnnotation

	// Certs is where runbooks and compliance scans expect the node's certificates, within the pod.
	Certs = "/etc/kubernetes/static-pod-certs"
	// PresetEndpoints stands in ETCDCTL_ENDPOINTS for all voters. The slash tells it from
	// the address that an admin types to mean this member alone.
	PresetEndpoints = "https://127.0.0.1:2379/"

	// The running revision's folder is mounted here too, so that the template can name our binary.
	revisionMount = "/etc/kubernetes/static-pod-revision"
	revisionDir   = "resource-dir"
	// The revision's programs come first, for its etcdctl.
	searchPath = revisionMount + "/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
)

// Template is the member pod of every node. It names no node, address or member.
// Every container runs the etcd image, so a node boots with that one alone.
func Template(etcdImage, operatorImage string) *corev1.Pod {
	host := disk.Host
	binary := memberBinary()
	pod := Base(metav1.ObjectMeta{
		Name:   "etcd",
		Labels: map[string]string{names.AppLabel: names.MemberApp, "k8s-app": "etcd", "etcd": "true"},
		Annotations: map[string]string{
			"kubectl.kubernetes.io/default-container": EtcdContainer,
			// The installer copies our binary from this image, so a new one is a new revision.
			OperatorImageAnnotation: operatorImage,
		},
	})
	// sleep would ignore SIGTERM as process 1, and the agent has to see etcd's process.
	pod.Spec.ShareProcessNamespace = ptr.To(true)
	pod.Spec.TerminationGracePeriodSeconds = ptr.To[int64](30)
	resources := Mount(&pod.Spec, "resources", host.Resources())
	data := Mount(&pod.Spec, "data-dir", host.Data())
	// A disk that is mounted late must reach the launcher that waits for it.
	data.MountPropagation = new(corev1.MountPropagationHostToContainer)
	certs := Mount(&pod.Spec, "cert-dir", host.Certs())
	certs.MountPath = Certs
	revision := Mount(&pod.Spec, revisionDir, host.Resources())
	revision.MountPath = revisionMount
	logs := Mount(&pod.Spec, "pod-logs", host.PodLogs())
	logs.ReadOnly = true

	manifests := Mount(&pod.Spec, "manifests", host.Manifests())

	etcdctl := Privileged("etcdctl", etcdImage, Requests("10m", "10Mi"), revision, resources, certs, data)
	etcdctl.Command = []string{"sleep", "2147483647"}

	// Here the launcher makes Certs a link. A mount would go stale if its folder were deleted and delivered again.
	etcd := Privileged(EtcdContainer, etcdImage, Requests("300m", "600Mi"), revision, resources, data, logs, manifests)
	etcd.Ports = []corev1.ContainerPort{port("etcd", names.ClientPort), port("etcd-peer", names.PeerPort)}
	etcd.Command = []string{binary, "launch"}
	// Each probe costs a TLS handshake, and only the guard's has to be prompt.
	etcd.ReadinessProbe = Readiness(2)
	etcd.ReadinessProbe.PeriodSeconds = 3

	// It uses a tenth of this. The request is its weight on a starved node, where its silence makes the guard unready.
	agent := Privileged("etcd-agent", etcdImage, Requests("100m", "40Mi"), revision, resources, data, logs, manifests)
	agent.Command = []string{binary, "agent"}
	agent.Ports = []corev1.ContainerPort{port("etcd-metrics", names.MetricsPort), port("readyz-sidecar", names.AgentPort)}

	// A share that is mounted later must reach it, since setting up a store restarts no member.
	node := Mount(&pod.Spec, "host", string(host))
	node.MountPath, node.MountPropagation = health.HostRoot, new(corev1.MountPropagationHostToContainer)
	archiver := Privileged(health.Container, etcdImage, Requests("50m", "40Mi"), revision, resources, data, manifests, node)
	archiver.Command = []string{binary, "archiver"}

	pod.Spec.Containers = []corev1.Container{etcdctl, etcd, agent, archiver}
	ForRecert(pod)
	return pod
}

func memberBinary() string {
	return filepath.Join(revisionMount, "bin", filepath.Base(names.MemberBinary))
}

func port(name string, number int32) corev1.ContainerPort {
	return corev1.ContainerPort{Name: name, ContainerPort: number, Protocol: corev1.ProtocolTCP}
}

// EtcdctlScript is the etcdctl in a revision's folder, which hides the image's.
func EtcdctlScript() []byte {
	return fmt.Appendf(nil, "#!/bin/sh\nexec %s etcdctl \"$@\"\n", memberBinary())
}

// Leaf locates the pair from one Secret below Certs.
func Leaf(secret string) settings.Pair {
	leaf := disk.Host.Leaf(secret)
	return settings.Pair{Cert: inPod(leaf.Cert), Key: inPod(leaf.Key)}
}

func inPod(path string) string { return Certs + path[len(disk.Host.Certs()):] }

// ForNode makes a template the pod of one node at one revision.
func ForNode(template *corev1.Pod, node string, revision cluster.Revision) *corev1.Pod {
	pod := template.DeepCopy()
	number := strconv.Itoa(int(revision))
	pod.Labels[names.RevisionLabel] = number
	for _, volume := range pod.Spec.Volumes {
		if volume.Name == revisionDir {
			volume.HostPath.Path = disk.Host.Revision(revision)
		}
	}
	peer := Leaf(names.PeerSecret(node))
	for i := range pod.Spec.Containers {
		c := &pod.Spec.Containers[i]
		c.Env = append(c.Env,
			corev1.EnvVar{Name: RevisionVariable, Value: number},
			corev1.EnvVar{Name: PodUIDVariable, ValueFrom: &corev1.EnvVarSource{FieldRef: &corev1.ObjectFieldSelector{FieldPath: "metadata.uid"}}},
			corev1.EnvVar{Name: "PATH", Value: searchPath},
			corev1.EnvVar{Name: "ETCDCTL_ENDPOINTS", Value: PresetEndpoints},
			corev1.EnvVar{Name: "ETCDCTL_CACERT", Value: inPod(disk.Host.Bundle(names.ServerBundleKey))},
			corev1.EnvVar{Name: "ETCDCTL_CERT", Value: peer.Cert},
			corev1.EnvVar{Name: "ETCDCTL_KEY", Value: peer.Key})
	}
	return pod
}

// Parse reads a manifest.
func Parse(manifest []byte) (*corev1.Pod, error) { return podspec.Parse(manifest) }

// RevisionOf reads a pod's revision label. A pod without one is at revision 0.
func RevisionOf(pod *corev1.Pod) cluster.Revision { return podspec.RevisionOf(pod) }
