package undo

import (
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/plugin/internal/manifest"
)

var (
	claims       = past.Kind{Resource: "persistentvolumeclaims"}
	volumes      = past.Kind{Resource: "persistentvolumes"}
	services     = past.Kind{Resource: "services"}
	endpoints    = past.Kind{Resource: "endpoints"}
	secrets      = past.Kind{Resource: "secrets"}
	imageStreams = past.Kind{Resource: "imagestreams"}

	// early come back in this order, before what needs them. Late come after all else, which they could refuse.
	early = strings.Fields("customresourcedefinitions namespaces priorityclasses storageclasses persistentvolumes limitranges networkpolicies " +
		"persistentvolumeclaims serviceaccounts secrets configmaps clusterroles roles clusterrolebindings rolebindings services")
	late = strings.Fields("resourcequotas apiservices mutatingwebhookconfigurations validatingwebhookconfigurations validatingadmissionpolicybindings")
)

// Rank orders kinds.
func Rank(k past.Kind) int {
	if at := slices.Index(early, k.Resource); at >= 0 && (k.Group == "" || k == past.Definitions) {
		return at
	} else if slices.Contains(late, k.Resource) {
		return len(early) + 1
	}
	return len(early)
}

// makers are the controllers that are known to make these again, to the same effect. An operator might not: a password would differ.
var makers = map[schema.GroupKind][]string{
	{Group: "apps", Kind: "Deployment"}:                    {"replicasets"},
	{Group: "apps", Kind: "ReplicaSet"}:                    {"pods"},
	{Group: "apps", Kind: "StatefulSet"}:                   {"pods", "controllerrevisions"},
	{Group: "apps", Kind: "DaemonSet"}:                     {"pods", "controllerrevisions"},
	{Group: "batch", Kind: "CronJob"}:                      {"jobs"},
	{Group: "batch", Kind: "Job"}:                          {"pods"},
	{Kind: "ReplicationController"}:                        {"pods"},
	{Kind: "Service"}:                                      {"endpointslices", "secrets"},
	{Kind: "Endpoints"}:                                    {"endpointslices"},
	{Kind: "Pod"}:                                          {"persistentvolumeclaims", "resourceclaims"},
	{Group: "apps.openshift.io", Kind: "DeploymentConfig"}: {"replicationcontrollers"},
	{Group: "networking.k8s.io", Kind: "Ingress"}:          {"routes"},
}

// Omit gives the fate of an object that went along and is not brought back itself, or none. Others has all that went.
func Omit(item Item, others map[past.Key]Item) Fate {
	if owner := metav1.GetControllerOfNoCopy(&item.Object.ObjectMeta); owner != nil && item.Group == "" &&
		slices.Contains(makers[schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind()], item.Resource) {
		return Remade
	}
	// What cannot be decoded is brought back as it is.
	switch item.Kind.String() {
	case "configmaps":
		if item.Name == "kube-root-ca.crt" || item.Name == "openshift-service-ca.crt" || orphanedLock(item, others) {
			return Remade
		}
	case "secrets":
		// The service CA passes over a certificate that it made for another UID.
		if metav1.HasAnnotation(item.Object.ObjectMeta, "service.beta.openshift.io/originating-service-uid") {
			return Remade
		}
		if secret, _ := manifest.Read[corev1.Secret](item.Object); secret.Type == corev1.SecretTypeDockercfg && strings.Contains(item.Name, "-dockercfg-") {
			return Remade
		}
	case "endpoints":
		service, _ := manifest.Read[corev1.Service](others[past.Key{Kind: services, Namespace: item.Namespace, Name: item.Name}].Object)
		if len(service.Spec.Selector) > 0 {
			return Remade
		}
	case "pods":
		if pod, _ := manifest.Read[corev1.Pod](item.Object); pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed {
			return Finished
		}
	case "jobs":
		if job, _ := manifest.Read[batchv1.Job](item.Object); slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
			return (c.Type == batchv1.JobComplete || c.Type == batchv1.JobFailed) && c.Status == corev1.ConditionTrue
		}) {
			return Finished
		}
	case "builds":
		return Finished
	}
	return ""
}

// orphanedLock reports whether an object lives only as long as a pod that does not come back. Without its owner nothing would ever release it.
func orphanedLock(item Item, others map[past.Key]Item) bool {
	refs := item.Object.OwnerReferences
	if len(refs) != 1 || refs[0].APIVersion != "v1" || refs[0].Kind != "Pod" {
		return false
	}
	for _, other := range others {
		if other.Object.UID == refs[0].UID && other.Resource == "pods" {
			return Omit(other, others) != ""
		}
	}
	return true
}

// comesWithNamespace reports whether a controller makes an object of this name in each new namespace.
func comesWithNamespace(k past.Key) bool {
	return slices.Contains([]string{
		"serviceaccounts/default", "serviceaccounts/builder", "serviceaccounts/deployer",
		"rolebindings/system:image-pullers", "rolebindings/system:image-builders", "rolebindings/system:deployers",
	}, k.Kind.String()+"/"+k.Name)
}
