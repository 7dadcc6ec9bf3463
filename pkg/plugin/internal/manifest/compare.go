package manifest

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/internal/past"
)

// Hidden stands in for a secret value. It is no base64, so an API server refuses a Secret that has it.
const Hidden = "(hidden)"

// Undecoded is the field in which Content puts a digest.
const Undecoded = "(not decoded)"

// Content is an object without what changes with every write. Of a kind with no Go type it has a digest in place of the rest.
func Content(o past.Object) (Manifest, error) {
	o.ManagedFields, o.ResourceVersion, o.Generation = nil, "", 0
	m, err := Of(o)
	if errors.Is(err, ErrNoType) {
		m[Undecoded], err = fmt.Sprintf("%.8x", sha256.Sum256(o.Message)), nil
	}
	return m, err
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

// Changed names the fields that differ, and no value.
func Changed(before, after Manifest) []string {
	return changed("", map[string]any(before), map[string]any(after))
}

func changed(path string, before, after any) (paths []string) {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	was, wasMap := before.(map[string]any)
	is, isMap := after.(map[string]any)
	wasList, _ := before.([]any)
	isList, _ := after.([]any)
	switch {
	case path == ".status":
	case (wasMap || before == nil) && (isMap || after == nil):
		keys := slices.Sorted(maps.Keys(was))
		keys = slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(keys, maps.Keys(is)))))
		for _, key := range keys {
			paths = append(paths, changed(path+"."+key, was[key], is[key])...)
		}
	case len(wasList) == len(isList):
		for i := range wasList {
			paths = append(paths, changed(fmt.Sprintf("%s[%d]", path, i), wasList[i], isList[i])...)
		}
	}
	if len(paths) == 0 && path != "" {
		return []string{path[1:]}
	}
	return paths
}

// Diff gives the lines that differ.
func Diff(before, after Manifest) (string, error) {
	var sides [2][]string
	for i, m := range []Manifest{before, after} {
		text, err := yaml.Marshal(m)
		if err != nil {
			return "", err
		} else if m != nil {
			sides[i] = difflib.SplitLines(string(text[:len(text)-1]))
		}
	}
	return difflib.GetUnifiedDiffString(difflib.UnifiedDiff{A: sides[0], B: sides[1], Context: 2})
}

// Manager is who wrote a version: the one with the latest entry, and of several the one whose entry is new.
func Manager(before, after past.Object) (manager string) {
	var latest int64
	for _, entry := range after.ManagedFields {
		old := slices.ContainsFunc(before.ManagedFields, func(other metav1.ManagedFieldsEntry) bool {
			return other.Manager == entry.Manager && other.Subresource == entry.Subresource && other.Operation == entry.Operation && other.Time.Equal(entry.Time)
		})
		// Times have whole seconds, so within one an entry can look old.
		rank := int64(1)
		if entry.Time != nil {
			rank = 2 * entry.Time.Unix()
		}
		if !old {
			rank++
		}
		if rank >= latest {
			manager, latest = entry.Manager, rank
		}
	}
	return manager
}
