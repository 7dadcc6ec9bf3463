package delivery

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/courier"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

const specAnnotation = "quorate.io/spec-digest"

// daemonSet runs the courier on one node. It is one for each node because each
// mounts another Secret, and a DaemonSet because drains leave those alone.
func daemonSet(node, image string) *appsv1.DaemonSet {
	name := names.Delivery(node)
	labels := map[string]string{names.AppLabel: names.DeliveryApp, "quorate.io/node": names.Digest(node)}
	pod := staticpod.Base(metav1.ObjectMeta{Labels: labels})
	spec := &pod.Spec
	spec.ServiceAccountName, spec.TerminationGracePeriodSeconds = names.ServiceAccount, ptr.To[int64](5)
	spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{
		NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchFields: []corev1.NodeSelectorRequirement{
			{Key: "metadata.name", Operator: corev1.NodeSelectorOpIn, Values: []string{node}},
		}}},
	}}}
	spec.Volumes = []corev1.Volume{{Name: "delivery", VolumeSource: corev1.VolumeSource{
		Secret: &corev1.SecretVolumeSource{SecretName: name, DefaultMode: ptr.To[int32](0o400)},
	}}}
	// The folder above its own, so that it can put that back if it is deleted.
	container := staticpod.Privileged("courier", image, staticpod.Requests("5m", "15Mi"),
		corev1.VolumeMount{Name: "delivery", MountPath: courier.Source, ReadOnly: true}, staticpod.Mount(spec, "resources", disk.Host.Resources()),
		staticpod.Mount(spec, "scripts", disk.Host.Scripts()), staticpod.Mount(spec, "manifests", disk.Host.Manifests()))
	container.Command = []string{names.CourierBinary}
	spec.Containers = []corev1.Container{container}
	set := appsv1.DaemonSetSpec{
		Selector: &metav1.LabelSelector{MatchLabels: labels}, Template: corev1.PodTemplateSpec{ObjectMeta: pod.ObjectMeta, Spec: pod.Spec},
		// OpenShift asks this of every DaemonSet. It rounds up to our one pod.
		UpdateStrategy: appsv1.DaemonSetUpdateStrategy{
			Type: appsv1.RollingUpdateDaemonSetStrategyType, RollingUpdate: &appsv1.RollingUpdateDaemonSet{MaxUnavailable: new(intstr.FromString("10%"))},
		},
	}
	digest := names.Digest(string(format.Encode(set)))
	return &appsv1.DaemonSet{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels, Annotations: map[string]string{specAnnotation: digest}},
		Spec:       set,
	}
}
