// Package naming reads resources as `oc get` does, with no cluster to ask: the kind may have been deleted, or lie in a backup.
package naming

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/quorate-io/quorate/pkg/internal/past"
)

// builtIn holds, by group, the resources that are stored without one. Each is followed by its other names, but for a regular singular.
var builtIn = map[string]string{
	"": "configmaps,cm endpoints,ep events,ev limitranges,limits namespaces,ns,project,projects nodes,no persistentvolumeclaims,pvc persistentvolumes,pv " +
		"pods,po podtemplates replicationcontrollers,rc resourcequotas,quota secrets serviceaccounts,sa services,svc",
	"admissionregistration.k8s.io": "mutatingwebhookconfigurations validatingadmissionpolicies validatingadmissionpolicybindings validatingwebhookconfigurations",
	"apps":                         "controllerrevisions daemonsets,ds deployments,deploy replicasets,rs statefulsets,sts",
	"autoscaling":                  "horizontalpodautoscalers,hpa",
	"batch":                        "cronjobs,cj jobs",
	"certificates.k8s.io":          "certificatesigningrequests,csr",
	"coordination.k8s.io":          "leases",
	"discovery.k8s.io":             "endpointslices",
	"networking.k8s.io":            "ingressclasses ingresses,ing networkpolicies,netpol",
	"policy":                       "poddisruptionbudgets,pdb",
	"rbac.authorization.k8s.io":    "clusterrolebindings clusterroles rolebindings roles",
	"scheduling.k8s.io":            "priorityclasses,pc",
	"storage.k8s.io":               "csidrivers storageclasses,sc volumeattributesclasses,vac",
	"apps.openshift.io":            "deploymentconfigs,dc",
	"build.openshift.io":           "buildconfigs,bc builds",
	"image.openshift.io":           "imagestreams,is",
	"route.openshift.io":           "routes",
	"template.openshift.io":        "templates",
}

// Known lists the built-in resources.
func Known() (resources []string) {
	for _, all := range builtIn {
		for names := range strings.FieldsSeq(all) {
			resource, _, _ := strings.Cut(names, ",")
			resources = append(resources, resource)
		}
	}
	slices.Sort(resources)
	return append(resources, past.Definitions.Resource)
}

// Word is a kind as typed.
type Word struct{ name, group string }

var (
	wordPattern = regexp.MustCompile(`^([a-z0-9-]+)(?:\.v\d+(?:(?:alpha|beta)\d+)?)?(?:\.([a-z0-9.-]*))?$`)
	errForms    = errors.New("give KIND/NAME, KIND NAME, or KIND")
)

// Parse reads a command's arguments.
func Parse(args []string) (words []Word, name string, err error) {
	if len(args) == 0 {
		return nil, "", nil
	}
	kinds, name, slashed := strings.Cut(strings.TrimSpace(args[0]), "/")
	apart := len(args) == 2
	if apart {
		name = strings.TrimSpace(args[1])
	}
	tooMany := len(args) > 2 || apart && slashed || strings.Contains(name, "/")
	if tooMany || name == "" && (slashed || apart) {
		return nil, "", errForms
	}
	for text := range strings.SplitSeq(strings.ToLower(kinds), ",") {
		match := wordPattern.FindStringSubmatch(text)
		if match == nil {
			return nil, "", fmt.Errorf("%.60q is no kind; %w", text, errForms)
		}
		words = append(words, Word{match[1], match[2]})
	}
	return words, name, nil
}

func (w Word) plural() string {
	plural, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: w.name})
	return plural.Resource
}

func (w Word) in(group string) bool {
	return w.group == "" || strings.HasPrefix(group+".", w.group+".")
}

// BuiltIn is false for a word that may name a custom resource.
func (w Word) BuiltIn() (past.Kind, bool) {
	if slices.Contains([]string{"crd", "crds", "customresourcedefinition", past.Definitions.Resource}, w.name) {
		return past.Definitions, true
	}
	for group, all := range builtIn {
		for entry := range strings.FieldsSeq(all) {
			if names := strings.Split(entry, ","); w.in(group) && (slices.Contains(names, w.name) || names[0] == w.plural()) {
				return past.Kind{Resource: names[0]}, true
			}
		}
	}
	return past.Kind{}, false
}

// Guesses are the kinds that a word stands for if it is a plural, or a regular singular.
func (w Word) Guesses() (kinds []past.Kind) {
	if kind, ok := w.BuiltIn(); ok {
		return []past.Kind{kind}
	}
	groups := []string{past.AnyGroup}
	if w.group != "" {
		groups = []string{w.group}
	}
	// Not all that are built in are listed above.
	if strings.HasSuffix(w.group, ".k8s.io") || strings.HasSuffix(w.group, ".openshift.io") {
		groups = append(groups, "")
	}
	for _, group := range groups {
		kinds = append(kinds, past.Kind{Group: group, Resource: w.name}, past.Kind{Group: group, Resource: w.plural()})
	}
	return kinds
}

// Definition is what a CustomResourceDefinition calls its kind.
type Definition struct {
	Group string
	Names struct {
		Plural, Singular, Kind string
		ShortNames             []string
	}
}

// DefinitionOf is zero for any other object.
func DefinitionOf(o past.Object) (d Definition) {
	_ = json.Unmarshal(o.Fields["spec"], &d)
	return d
}

// Kind is the one that it defines.
func (d Definition) Kind() past.Kind { return past.Kind{Group: d.Group, Resource: d.Names.Plural} }

// Answers reports whether a word is one of its names.
func (d Definition) Answers(w Word) bool {
	names := append([]string{d.Names.Plural, d.Names.Singular, strings.ToLower(d.Names.Kind)}, d.Names.ShortNames...)
	return w.in(d.Group) && slices.Contains(names, w.name)
}
