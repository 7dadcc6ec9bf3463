package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/podspec"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// PodOn finds a node's pod of one app. Pods are bound by name, so one that
// belongs to an earlier Node of that name is passed over.
func (o Objects) PodOn(n cluster.Node, app string) *corev1.Pod {
	for _, pod := range o.Pods {
		if pod.Spec.NodeName == n.Name && pod.Labels[names.AppLabel] == app && pod.DeletionTimestamp == nil && !inherited(pod, n) {
			return pod
		}
	}
	return nil
}

func inherited(pod *corev1.Pod, n cluster.Node) bool {
	return slices.ContainsFunc(pod.OwnerReferences, func(owner metav1.OwnerReference) bool {
		return owner.Kind == "Node" && cluster.NodeUID(owner.UID) != n.UID
	})
}

func (o Objects) addPods(n *cluster.Node) {
	if mirror := o.PodOn(*n, names.MemberApp); mirror != nil && !o.rewound(mirror) {
		n.PodRevision, n.PodImage = podspec.RevisionOf(mirror), mirror.Spec.Containers[0].Image
	}
	for _, pod := range o.Pods {
		if pod.Spec.NodeName == n.Name && pod.Labels[names.AppLabel] == names.PreflightApp && !inherited(pod, *n) {
			n.Preflights = append(n.Preflights, preflight(pod))
		}
		if pod.Spec.NodeName != n.Name || pod.Labels[names.AppLabel] != names.InstallerApp {
			continue
		}
		i := installer(pod)
		if inherited(pod, *n) || o.rewound(pod) {
			// No revision is 0, so it gets discarded.
			i.Revision = 0
		}
		n.Installers = append(n.Installers, i)
	}
	slices.SortFunc(n.Installers, func(a, b cluster.Installer) int { return cmp.Compare(a.Pod.Name, b.Pod.Name) })
}

// installer reads a pod with two containers: the installer, and one that exits
// as soon as it has shown that the etcd image is pulled and runs.
func installer(pod *corev1.Pod) cluster.Installer {
	i := cluster.Installer{
		Pod: convert.Ref(pod), Revision: podspec.RevisionOf(pod), Phase: cluster.InstallerStarting, Since: pod.CreationTimestamp.Time,
		Grant: cluster.Grant(pod.Annotations[names.GrantAnnotation]), Deleting: pod.DeletionTimestamp != nil, Message: pod.Status.Message,
	}
	i.Replace = metav1.HasAnnotation(pod.ObjectMeta, names.ReplaceAnnotation)
	running, pulled, failed := false, false, pod.Status.Phase == corev1.PodFailed
	for _, c := range pod.Status.ContainerStatuses {
		own := c.Name == names.InstallerApp
		switch state := c.State; {
		case state.Running != nil:
			running = running || own
		case state.Waiting != nil && state.Waiting.Message != "":
			i.Message = state.Waiting.Reason + ": " + state.Waiting.Message
		case state.Terminated != nil && state.Terminated.ExitCode != 0:
			message := strings.TrimSpace(state.Terminated.Message)
			message = message[strings.LastIndex(message, "\n")+1:]
			failed, i.Since = true, state.Terminated.FinishedAt.Time
			i.Message = fmt.Sprintf("container %s exited with status %d: %.400s", c.Name, state.Terminated.ExitCode, message)
		case state.Terminated != nil && own:
			i.Since = state.Terminated.FinishedAt.Time
		case state.Terminated != nil:
			pulled, i.Version = true, cluster.ParseVersion(state.Terminated.Message)
		}
	}
	switch {
	case failed:
		i.Phase = cluster.InstallerFailed
	case convert.Finished(pod):
		i.Phase = cluster.InstallerSucceeded
	case running && pulled:
		i.Phase = cluster.InstallerStaged
	}
	return i
}
