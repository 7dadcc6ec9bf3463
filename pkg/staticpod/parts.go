package staticpod

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// Base is a pod that runs on a control plane node whatever state that is in,
// and that needs neither the pod network nor the API server.
func Base(meta metav1.ObjectMeta) *corev1.Pod {
	meta.Namespace = names.Namespace
	metav1.SetMetaDataAnnotation(&meta, "target.workload.openshift.io/management", `{"effect": "PreferredDuringScheduling"}`)
	return &corev1.Pod{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: meta,
		Spec: corev1.PodSpec{
			HostNetwork:                  true,
			PriorityClassName:            "system-node-critical",
			Priority:                     ptr.To[int32](2000001000),
			Tolerations:                  []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
			AutomountServiceAccountToken: ptr.To(false),
			EnableServiceLinks:           ptr.To(false),
		},
	}
}

// OneShot is a pod that runs once, on one machine and not on a later namesake.
func OneShot(name, app string, n cluster.Node) *corev1.Pod {
	pod := Base(metav1.ObjectMeta{
		Name: names.ForNode(name, n.Name), Labels: map[string]string{names.AppLabel: app},
		OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Node", Name: n.Name, UID: types.UID(n.UID)}},
	})
	pod.Spec.RestartPolicy, pod.Spec.TerminationGracePeriodSeconds = corev1.RestartPolicyNever, new(int64(5))
	return pod
}

// Mount adds a host folder to a pod, and returns its mount at the same path.
func Mount(spec *corev1.PodSpec, name, path string) corev1.VolumeMount {
	spec.Volumes = append(spec.Volumes, corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{
		HostPath: &corev1.HostPathVolumeSource{Path: path, Type: ptr.To(corev1.HostPathDirectoryOrCreate)},
	}})
	return corev1.VolumeMount{Name: name, MountPath: path}
}

// Privileged is a container that touches the host, which SELinux otherwise forbids.
func Privileged(name, image string, requests corev1.ResourceRequirements, mounts ...corev1.VolumeMount) corev1.Container {
	return corev1.Container{
		Name: name, Image: image, ImagePullPolicy: corev1.PullIfNotPresent,
		Resources: requests, VolumeMounts: mounts,
		SecurityContext:          &corev1.SecurityContext{Privileged: ptr.To(true), RunAsUser: ptr.To[int64](0)},
		TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
	}
}

// Requests asks for resources and sets no limit.
func Requests(cpu, memory string) corev1.ResourceRequirements {
	return corev1.ResourceRequirements{Requests: corev1.ResourceList{
		corev1.ResourceCPU: resource.MustParse(cpu), corev1.ResourceMemory: resource.MustParse(memory),
	}}
}

// Readiness asks the node's agent, every second, whether the member serves.
func Readiness(failures int32) *corev1.Probe {
	return &corev1.Probe{
		ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{
			Scheme: corev1.URISchemeHTTPS, Host: settings.Loopback.String(), Port: intstr.FromInt32(names.AgentPort), Path: "/readyz",
		}},
		// The agent gives etcd 2 s. The rest is for an agent or a kubelet that is starved.
		PeriodSeconds: 1, TimeoutSeconds: 5, FailureThreshold: failures,
	}
}

// VersionProbe is a container that shows that an image is on the node and holds
// an etcd that runs. It also writes the version to the given files.
func VersionProbe(image string, files ...string) corev1.Container {
	probe := Privileged(names.VersionContainer, image, Requests("10m", "20Mi"))
	probe.SecurityContext = nil
	const script = `v=$(etcd --version) && echo "$v" | tee "$@"`
	probe.Command = append([]string{"/bin/sh", "-c", script, "sh", corev1.TerminationMessagePathDefault}, files...)
	return probe
}
