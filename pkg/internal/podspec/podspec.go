// Package podspec reads our pods. Unlike the package that renders them, it builds for any laptop.
package podspec

import (
	"errors"
	"fmt"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// Parse reads a manifest.
func Parse(manifest []byte) (*corev1.Pod, error) {
	pod := &corev1.Pod{}
	if err := yaml.Unmarshal(manifest, pod); err != nil {
		return nil, fmt.Errorf("not a pod manifest: %w", err)
	}
	if len(pod.Spec.Containers) == 0 || len(pod.Labels) == 0 {
		return nil, errors.New("not a pod manifest: it has no containers or no labels")
	}
	return pod, nil
}

// RevisionOf reads a pod's revision label. A pod without one is at revision 0.
func RevisionOf(pod *corev1.Pod) cluster.Revision {
	n, _ := strconv.ParseInt(pod.Labels[names.RevisionLabel], 10, 32)
	return cluster.Revision(n)
}

// EpochOf reads a pod's epoch.
func EpochOf(pod *corev1.Pod) cluster.Epoch {
	return ParseEpoch(pod.Annotations[names.EpochAnnotation])
}

// ParseEpoch reads the annotation or the variable. Anything but a number is the oldest epoch.
func ParseEpoch(text string) cluster.Epoch {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return cluster.Epoch(n)
}
