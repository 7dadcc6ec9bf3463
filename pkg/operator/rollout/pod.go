package rollout

import (
	"fmt"
	"path"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/member/installer"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// installerPod stages a revision and then waits for its grant annotation.
func installerPod(n cluster.Node, revision cluster.Revision, etcdImage, operatorImage string, replace bool) *corev1.Pod {
	number := strconv.Itoa(int(revision))
	pod := staticpod.OneShot(names.Revisioned(names.InstallerApp, revision), names.InstallerApp, n)
	pod.Labels[names.RevisionLabel] = number
	spec, host := &pod.Spec, disk.Host

	logs, pods := staticpod.Mount(spec, "pod-logs", host.PodLogs()), staticpod.Mount(spec, "kubelet-pods", host.KubeletPods())
	logs.ReadOnly = true
	// Without propagation this pod would keep other pods' volumes mounted.
	pods.ReadOnly, pods.MountPropagation = true, ptr.To(corev1.MountPropagationHostToContainer)
	mounts := []corev1.VolumeMount{staticpod.Mount(spec, "kubernetes", host.Kubernetes()), staticpod.Mount(spec, "data-dir", host.Data()), logs, pods}
	input := func(name string, source corev1.VolumeSource) {
		spec.Volumes = append(spec.Volumes, corev1.Volume{Name: name, VolumeSource: source})
		mounts = append(mounts, corev1.VolumeMount{Name: name, MountPath: path.Join(installer.Inputs, name), ReadOnly: true})
	}
	for _, name := range []string{names.PodConfig, names.AllBundles} {
		input(name, corev1.VolumeSource{ConfigMap: &corev1.ConfigMapVolumeSource{
			LocalObjectReference: corev1.LocalObjectReference{Name: names.Revisioned(name, revision)},
		}})
	}
	input(path.Dir(installer.GrantFile), corev1.VolumeSource{DownwardAPI: &corev1.DownwardAPIVolumeSource{Items: []corev1.DownwardAPIVolumeFile{{
		Path:     path.Base(installer.GrantFile),
		FieldRef: &corev1.ObjectFieldSelector{FieldPath: fmt.Sprintf("metadata.annotations['%s']", names.GrantAnnotation)},
	}}}})

	install := staticpod.Privileged(names.InstallerApp, operatorImage, staticpod.Requests("150m", "60Mi"), mounts...)
	install.Command = []string{names.MemberBinary, "installer", "--revision=" + number, "--node=" + n.Name}
	if replace {
		install.Command = append(install.Command, "--replace")
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, names.ReplaceAnnotation, "true")
	}
	spec.Containers = []corev1.Container{staticpod.VersionProbe(etcdImage), install}
	metav1.SetMetaDataAnnotation(&pod.ObjectMeta, "kubectl.kubernetes.io/default-container", install.Name)
	return pod
}
