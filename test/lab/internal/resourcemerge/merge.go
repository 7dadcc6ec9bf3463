// Package resourcemerge merges a manifest into a live object as the cluster-version operator does.
package resourcemerge

import (
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// fields is a JSON object. A release may hold any kind, so the merge knows no Go types.
type fields = map[string]any

// A mergeRule gives a field its value from the live and the manifest's one.
// Nil stands for absent, in the result too.
type mergeRule func(live, wanted any) any

type mergeRules map[string]mergeRule

var (
	// mergeMeta leaves all else that the API server or others have put there.
	mergeMeta = only(mergeRules{"labels": overlay(nil), "annotations": overlay(nil)})

	mergeContainers = byName(overlay(mergeRules{
		"command": replace, "args": replace, "env": replace, "envFrom": replace, "ports": replace, "volumeMounts": replace,
		"livenessProbe": replace, "readinessProbe": replace, "startupProbe": replace, "resources": replace, "securityContext": replace,
	}))

	mergeWorkload = mergeRules{"spec": overlay(mergeRules{"template": overlay(mergeRules{
		"metadata": mergeMeta,
		"spec": overlay(mergeRules{
			"containers": mergeContainers, "initContainers": mergeContainers,
			"nodeSelector": overlay(nil), "tolerations": appendMissing,
			"volumes": replace, "securityContext": replace, "affinity": replace, "hostNetwork": replace,
		}),
	})})}

	// Other kinds get each top-level field of their manifest whole.
	mergeByKind = map[string]mergeRules{
		"Deployment":         mergeWorkload,
		"DaemonSet":          mergeWorkload,
		"ConfigMap":          {"data": overlay(nil), "binaryData": overlay(nil)},
		"Secret":             {"data": overlay(nil)},
		"Service":            {"spec": overlay(mergeRules{"selector": replace})},
		"Namespace":          {"spec": keep},
		"Role":               {"rules": replace},
		"RoleBinding":        {"subjects": replace},
		"ClusterRoleBinding": {"subjects": replace},
	}
)

// Merge returns what the cluster-version operator makes of a live object, given its manifest.
func Merge(live, manifest *unstructured.Unstructured) *unstructured.Unstructured {
	rules := mergeRules{"metadata": mergeMeta, "status": keep}
	maps.Copy(rules, mergeByKind[manifest.GetKind()])
	merged, _ := overlay(rules)(live.DeepCopy().Object, manifest.DeepCopy().Object).(fields)
	return &unstructured.Unstructured{Object: merged}
}

func keep(live, _ any) any { return live }

func replace(_, wanted any) any { return wanted }

// overlay adds or overwrites the keys that the manifest has, except where a rule says otherwise.
func overlay(rules mergeRules) mergeRule {
	return func(live, wanted any) any {
		given, _ := wanted.(fields)
		all := mergeRules{}
		for key, value := range given {
			if value != nil {
				all[key] = replace
			}
		}
		maps.Copy(all, rules)
		return only(all)(live, wanted)
	}
}

// only changes no key that lacks a rule.
func only(rules mergeRules) mergeRule {
	return func(live, wanted any) any {
		had, _ := live.(fields)
		given, _ := wanted.(fields)
		merged := fields{}
		maps.Copy(merged, had)
		for key, rule := range rules {
			if merged[key] = rule(had[key], given[key]); merged[key] == nil {
				delete(merged, key)
			}
		}
		if had == nil && len(merged) == 0 {
			return nil
		}
		return merged
	}
}

// appendMissing matches whole entries, so a toleration with other seconds is a new one, and comes after the old.
func appendMissing(live, wanted any) any {
	merged, _ := live.([]any)
	given, _ := wanted.([]any)
	for _, entry := range given {
		if !slices.ContainsFunc(merged, func(other any) bool { return reflect.DeepEqual(entry, other) }) {
			merged = append(merged, entry)
		}
	}
	if merged == nil {
		return nil
	}
	return merged
}

// byName keeps the entries that the manifest names, and merges each.
func byName(rule mergeRule) mergeRule {
	name := func(entry any) any {
		object, _ := entry.(fields)
		return object["name"]
	}
	return func(live, wanted any) any {
		had, _ := live.([]any)
		given, _ := wanted.([]any)
		var merged []any
		for _, entry := range given {
			if i := slices.IndexFunc(had, func(other any) bool { return name(other) == name(entry) }); i >= 0 {
				entry = rule(had[i], entry)
			}
			merged = append(merged, entry)
		}
		if merged == nil {
			return nil
		}
		return merged
	}
}
