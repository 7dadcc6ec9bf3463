package staticpod

import (
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/podspec"
	"github.com/quorate-io/quorate/pkg/names"
)

// EpochVariable gives a pod's programs its epoch. It is unset in epoch 0.
const EpochVariable = "EPOCH"

// InEpoch ties a pod to an epoch.
func InEpoch(pod *corev1.Pod, epoch cluster.Epoch) *corev1.Pod {
	if epoch == 0 {
		return pod
	}
	number := strconv.FormatInt(int64(epoch), 10)
	metav1.SetMetaDataAnnotation(&pod.ObjectMeta, names.EpochAnnotation, number)
	for i := range pod.Spec.Containers {
		pod.Spec.Containers[i].Env = append(pod.Spec.Containers[i].Env, corev1.EnvVar{Name: EpochVariable, Value: number})
	}
	return pod
}

// EpochOf reads a pod's epoch.
func EpochOf(pod *corev1.Pod) cluster.Epoch { return podspec.EpochOf(pod) }

// ParseEpoch reads the annotation or the variable. Anything but a number is the oldest epoch.
func ParseEpoch(text string) cluster.Epoch { return podspec.ParseEpoch(text) }
