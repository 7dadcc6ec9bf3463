// Package past answers questions about the API objects that etcd has held, from a spool, a store or a backup.
package past

import (
	"slices"
	"strings"
)

// Kind is a resource, by its plural. Group is empty for those that the API servers store without one: all that are built in.
type Kind struct {
	Group    string `json:"group,omitempty"`
	Resource string `json:"resource"`
}

func (k Kind) String() string { return strings.TrimSuffix(k.Resource+"."+k.Group, ".") }

// The kinds that have rules of their own.
var (
	Namespaces  = Kind{Resource: "namespaces"}
	Definitions = Kind{"apiextensions.k8s.io", "customresourcedefinitions"}
)

// AnyGroup, as the Group in a Scope, stands for all and for none.
const AnyGroup = "*"

// Key names an object.
type Key struct {
	Kind
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

func (k Key) String() string {
	if k.Namespace == "" {
		return k.Kind.String() + "/" + k.Name
	}
	return k.Kind.String() + "/" + k.Name + " in " + k.Namespace
}

// Roots are where the API servers keep objects: OpenShift's two, and upstream's.
var Roots = []string{"/kubernetes.io/", "/openshift.io/", "/registry/"}

// stored gives the resources whose folder in etcd has another name.
var stored = map[string]string{
	"services/specs":             "services",
	"services/endpoints":         "endpoints",
	"minions":                    "nodes",
	"controllers":                "replicationcontrollers",
	"ingress":                    "ingresses",
	"oauth/clients":              "oauthclients",
	"oauth/accesstokens":         "oauthaccesstokens",
	"oauth/authorizetokens":      "oauthauthorizetokens",
	"oauth/clientauthorizations": "oauthclientauthorizations",
	"useridentities":             "identities",
}

// ParseKey returns false for a key that is no API object's.
func ParseKey(key []byte) (k Key, ok bool) {
	path := string(key)
	at := slices.IndexFunc(Roots, func(root string) bool { return strings.HasPrefix(path, root) })
	if at < 0 {
		return k, false
	}
	path = path[len(Roots[at]):]
	folder, rest, _ := strings.Cut(path, "/")
	if second, below, _ := strings.Cut(rest, "/"); strings.Contains(folder, ".") {
		k.Group, folder, rest = folder, second, below
	} else if (folder == "services" || folder == "oauth") && below != "" {
		folder, rest = path[:len(folder)+1+len(second)], below
	}
	k.Resource = folder
	if k.Group == "" && stored[folder] != "" {
		k.Resource = stored[folder]
	}
	if k.Namespace, k.Name, ok = strings.Cut(rest, "/"); !ok {
		k.Namespace, k.Name = "", rest
	}
	return k, k.Name != ""
}

// Noise reports whether a kind changes all the time by itself, and is nobody's work.
func (k Kind) Noise() bool {
	return k.Group == "" && slices.Contains([]string{"leases", "events", "masterleases", "peerserverleases", "ranges", "ipaddresses"}, k.Resource)
}

// Scope picks objects. Without Kinds it takes all but the noise.
type Scope struct {
	Kinds []Kind `json:"kinds,omitempty"`
	// Namespace, if set, leaves out the others. Of what is in none it keeps that Namespace itself, and all if Global.
	Namespace string `json:"namespace,omitempty"`
	Global    bool   `json:"global,omitempty"`
	Name      string `json:"name,omitempty"`
}

// HasKind looks at the kind alone.
func (s Scope) HasKind(kind Kind) bool {
	return len(s.Kinds) == 0 && !kind.Noise() ||
		slices.ContainsFunc(s.Kinds, func(k Kind) bool {
			return k.Resource == kind.Resource && (k.Group == kind.Group || k.Group == AnyGroup)
		})
}

// Has reports whether an object is picked.
func (s Scope) Has(k Key) bool {
	outside := k.Namespace == ""
	itself := k.Kind == Namespaces && k.Name == s.Namespace
	placed := s.Namespace == "" || k.Namespace == s.Namespace || outside && (s.Global || itself)
	return placed && (s.Name == "" || k.Name == s.Name) && s.HasKind(k.Kind)
}

// Holds is Has for a key of etcd.
func (s Scope) Holds(key []byte) bool {
	// Most are ruled out without an allocation.
	if len(key) < len(s.Name) || string(key[len(key)-len(s.Name):]) != s.Name {
		return false
	}
	k, ok := ParseKey(key)
	return ok && s.Has(k)
}

// Prefixes are where in etcd the scope's keys lie.
func (s Scope) Prefixes() (prefixes []string) {
	if len(s.Kinds) == 0 || slices.ContainsFunc(s.Kinds, func(k Kind) bool { return k.Group == AnyGroup }) {
		return Roots
	}
	for _, kind := range s.Kinds {
		folder := strings.TrimPrefix(kind.Group+"/"+kind.Resource, "/")
		for other, resource := range stored {
			if resource == folder {
				folder = other
			}
		}
		for _, root := range Roots {
			prefixes = append(prefixes, root+folder+"/")
		}
	}
	slices.Sort(prefixes)
	return slices.Compact(prefixes)
}
