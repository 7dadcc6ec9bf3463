package manifest

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/pmezard/go-difflib/difflib"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/internal/past"
)

// Undecoded is the field in which Content puts a digest.
const Undecoded = "(not decoded)"

// Steady leaves out what changes with every write.
func Steady(o past.Object) past.Object {
	o.ManagedFields, o.ResourceVersion, o.Generation = nil, "", 0
	return o
}

// Content is the Steady part of an object. Of a kind with no Go type it has a digest in place of the rest.
func Content(o past.Object) (Manifest, error) {
	m, err := Of(Steady(o))
	if errors.Is(err, ErrNoType) {
		m[Undecoded], err = fmt.Sprintf("%.8x", sha256.Sum256(o.Message)), nil
	}
	return m, err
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
		keys := slices.AppendSeq(slices.Collect(maps.Keys(was)), maps.Keys(is))
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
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
			return other.Manager == entry.Manager && other.Subresource == entry.Subresource &&
				other.Operation == entry.Operation && other.Time.Equal(entry.Time)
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
