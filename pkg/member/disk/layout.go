// Package disk is a node's files: where they are, what they hold, and how they
// are written so that a power cut leaves either the old or the new.
package disk

import (
	"path/filepath"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// Root is the top of a node's file system. Containers mount host folders at
// their own paths, so outside tests it is Host.
type Root string

// Host is the real root.
const Host Root = "/"

func (r Root) path(parts ...string) string {
	return filepath.Join(append([]string{string(r)}, parts...)...)
}

// Kubernetes is the folder above manifests and resources.
func (r Root) Kubernetes() string { return r.path("etc/kubernetes") }

// Manifests is the kubelet's static pod folder.
func (r Root) Manifests() string { return filepath.Join(r.Kubernetes(), "manifests") }

// Manifest is the member pod.
func (r Root) Manifest() string { return filepath.Join(r.Manifests(), "etcd-pod.yaml") }

// BootstrapManifest is the pod that render writes. A node bootstrapped in place starts with it.
func (r Root) BootstrapManifest() string { return filepath.Join(r.Manifests(), "etcd-member-pod.yaml") }

// Resources holds the files of all static pods.
func (r Root) Resources() string { return filepath.Join(r.Kubernetes(), "static-pod-resources") }

// Revision is a revision's folder.
func (r Root) Revision(n cluster.Revision) string {
	return filepath.Join(r.Resources(), names.Revisioned(names.PodConfig, n))
}

// RevisionFile is a key of one of a revision's ConfigMaps.
func (r Root) RevisionFile(n cluster.Revision, configMap, key string) string {
	return filepath.Join(r.Revision(n), "configmaps", configMap, key)
}

// Trust is the CA bundle that etcd loads under a revision.
func (r Root) Trust(n cluster.Revision) string {
	return r.RevisionFile(n, names.AllBundles, names.ServerBundleKey)
}

// Binary is a revision's copy of quorate-member.
func (r Root) Binary(n cluster.Revision) string {
	return filepath.Join(r.Revision(n), "bin", filepath.Base(names.MemberBinary))
}

// Certs holds what is delivered to this node, outside revisions.
func (r Root) Certs() string { return filepath.Join(r.Resources(), "etcd-certs") }

// Leaves holds this node's certificates and keys.
func (r Root) Leaves() string { return filepath.Join(r.Certs(), "secrets", names.AllCerts) }

// Leaf locates the pair from one Secret.
func (r Root) Leaf(secret string) settings.Pair {
	return settings.Pair{Cert: filepath.Join(r.Leaves(), secret+".crt"), Key: filepath.Join(r.Leaves(), secret+".key")}
}

// Bundle is a key of the newest CA bundles.
func (r Root) Bundle(key string) string {
	return filepath.Join(r.Certs(), "configmaps", names.AllBundles, key)
}

// State holds what installer, launcher and agent tell each other.
func (r Root) State() string { return filepath.Join(r.Resources(), "etcd-state") }

// Data is etcd's data directory.
func (r Root) Data() string { return r.path("var/lib/etcd") }

// PodLogs is where the kubelet has container logs written.
func (r Root) PodLogs() string { return r.path("var/log/pods") }

// KubeletPods gets a folder for each pod that the kubelet has begun to start.
func (r Root) KubeletPods() string { return r.path("var/lib/kubelet/pods") }

// Scripts is where runbooks look for the backup and restore scripts.
func (r Root) Scripts() string { return r.path("usr/local/bin") }

// Programs holds the programs behind those scripts.
func (r Root) Programs() string { return filepath.Join(r.Certs(), "bin") }

// Stopped is where runbooks expect the manifests of stopped static pods.
func (r Root) Stopped() string { return r.path("home/core/assets/manifests-stopped") }

// Recovered holds the certificates that a recovery made for others than this node's member.
func (r Root) Recovered() string { return filepath.Join(r.Resources(), "etcd-recovery") }
