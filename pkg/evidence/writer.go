package evidence

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// accountIsLeftOver reports whether the pods show that another operator has taken the place of the
// account's writer. The first release does not sign its account, but the pods that it makes name its image.
func (e *Evidence) accountIsLeftOver() bool {
	var running, ours []string
	if e.Account.Writer != "" {
		ours = append(ours, e.Account.Writer)
	}
	ourPods, otherMembers := false, false
	for _, pod := range e.Pods {
		if len(pod.Spec.Containers) == 0 {
			continue
		}
		app := pod.Labels[names.AppLabel]
		switch renderer, rendered := pod.Annotations[names.OperatorImageAnnotation]; {
		case pod.Namespace == names.OperatorNamespace:
			if app == names.Operator && pod.DeletionTimestamp == nil && !convert.Finished(pod) {
				running = append(running, operatorImage(pod.Spec.Containers[0]))
			}
		case rendered:
			ourPods, ours = true, append(ours, renderer)
		case app == names.DeliveryApp:
			ourPods, ours = true, append(ours, pod.Spec.Containers[0].Image)
		case IsMember(pod):
			otherMembers = true
		}
	}
	if len(running) == 0 || len(ours) == 0 {
		return otherMembers && !ourPods
	}
	return !slices.ContainsFunc(running, func(image string) bool { return image != "" && slices.Contains(ours, image) })
}

// operatorImage is what the operator calls its own image. Admission may have rewritten the container's.
func operatorImage(container corev1.Container) (image string) {
	for _, variable := range container.Env {
		if variable.Name == "OPERATOR_IMAGE" {
			image = variable.Value
		}
	}
	return cmp.Or(image, container.Image)
}
