package manifest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Hidden stands in for a secret value. It is no base64, so an API server refuses a Secret that has it.
const Hidden = "(hidden)"

// Hide covers the secret values of two versions, and says where they differ. Either may be nil.
func Hide(before, after Manifest) (hidden bool) {
	for _, path := range slices.Concat(before.secrets(), after.secrets()) {
		was, had, _ := unstructured.NestedFieldNoCopy(before, path...)
		is, has, _ := unstructured.NestedFieldNoCopy(after, path...)
		if was == Hidden || is == Hidden {
			continue
		}
		// Setting cannot fail where there is a value.
		if had {
			_ = unstructured.SetNestedField(before, Hidden, path...)
		}
		if has && had && !reflect.DeepEqual(was, is) {
			_ = unstructured.SetNestedField(after, "(hidden, changed)", path...)
		} else if has {
			_ = unstructured.SetNestedField(after, Hidden, path...)
		}
		hidden = hidden || had || has
	}
	return hidden
}

// secrets lists the places of the values that are shown only on request.
func (m Manifest) secrets() (paths [][]string) {
	switch kind := fmt.Sprint(m["apiVersion"], " ", m["kind"]); kind {
	case "v1 Secret":
		data, _ := m["data"].(map[string]any)
		for key := range data {
			paths = append(paths, []string{"data", key})
		}
		paths = append(paths, []string{"metadata", "annotations", "openshift.io/token-secret.value"})
	case "route.openshift.io/v1 Route":
		if key, _, _ := unstructured.NestedString(m, "spec", "tls", "key"); key == "" {
			return [][]string{{"metadata", "annotations", corev1.LastAppliedConfigAnnotation}}
		}
		paths = [][]string{{"spec", "tls", "key"}}
	case "oauth.openshift.io/v1 OAuthClient":
		paths = [][]string{{"secret"}, {"additionalSecrets"}}
	default:
		return nil
	}
	// Tools keep a copy of what they applied, as text or packed.
	const shortest = 100
	annotations, _, _ := unstructured.NestedStringMap(m, "metadata", "annotations")
	for key, value := range annotations {
		if len(value) >= shortest || strings.ContainsAny(value, "{\n") {
			paths = append(paths, []string{"metadata", "annotations", key})
		}
	}
	return append(paths, []string{"metadata", "annotations", corev1.LastAppliedConfigAnnotation})
}
