package view

import (
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/podspec"
	"github.com/quorate-io/quorate/pkg/names"
)

// images spares each view a parse of the same manifests. It is emptied when it has grown.
var images = struct {
	sync.Mutex
	byManifest map[string]string
}{byManifest: map[string]string{}}

// ImageIn is the etcd image in a ConfigMap etcd-pod, or empty.
func ImageIn(configMap *corev1.ConfigMap) string {
	if configMap == nil {
		return ""
	}
	images.Lock()
	defer images.Unlock()
	manifest := configMap.Data[names.PodKey]
	if _, known := images.byManifest[manifest]; !known {
		if len(images.byManifest) >= 8 {
			clear(images.byManifest)
		}
		images.byManifest[manifest] = ""
		if pod, err := podspec.Parse([]byte(manifest)); err == nil {
			images.byManifest[manifest] = pod.Spec.Containers[0].Image
		}
	}
	return images.byManifest[manifest]
}

// preflight reads a pod whose containers end with a version and with a list of objections.
func preflight(pod *corev1.Pod) cluster.Preflight {
	// It fails and waits as an installer does.
	state := installer(pod)
	p := cluster.Preflight{Pod: state.Pod, Image: cluster.Image{Name: pod.Spec.Containers[0].Image}, Message: state.Message}
	p.Started, p.ChecksOnly = pod.CreationTimestamp.Time, metav1.HasAnnotation(pod.ObjectMeta, names.ChecksOnlyAnnotation)
	for _, c := range pod.Status.ContainerStatuses {
		switch ended := c.State.Terminated; {
		case ended == nil || ended.ExitCode != 0:
		case c.Name == names.VersionContainer:
			p.Image.Version = cluster.ParseVersion(ended.Message)
		default:
			var err error
			p.Objections, err = format.Decode[[]cluster.Objection]([]byte(ended.Message))
			p.Checked, state.Since = err == nil, ended.FinishedAt.Time
		}
	}
	if state.Phase.Finished() || p.Checked {
		p.Ended = state.Since
	}
	return p
}
