package manifest

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensionsv1beta1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/internal/past"
)

// Fresh leaves out what belonged to the one life of an object: its UID, its owners' UIDs, its status and its bindings.
func Fresh(o past.Object) (_ past.Object, err error) {
	o.ObjectMeta = metav1.ObjectMeta{
		Name: o.Name, GenerateName: o.GenerateName, Namespace: o.Namespace,
		Labels: maps.Clone(o.Labels), Annotations: maps.Clone(o.Annotations), Finalizers: o.Finalizers,
	}
	o.Fields = maps.Clone(o.Fields)
	delete(o.Fields, "status")
	switch o.APIVersion + " " + o.Kind {
	case "apiextensions.k8s.io/v1beta1 CustomResourceDefinition":
		return servedDefinition(o)
	case "v1 PersistentVolumeClaim":
		// With these a claim whose volume does not point back at it counts as lost.
		delete(o.Annotations, "pv.kubernetes.io/bind-completed")
		delete(o.Annotations, "pv.kubernetes.io/bound-by-controller")
	case "v1 PersistentVolume":
		err = Edit(&o, func(v *corev1.PersistentVolume) bool {
			if v.Spec.ClaimRef != nil {
				v.Spec.ClaimRef.UID, v.Spec.ClaimRef.ResourceVersion = "", ""
			}
			return v.Spec.ClaimRef != nil
		})
	case "v1 Pod":
		err = Edit(&o, func(p *corev1.Pod) bool {
			p.Spec.NodeName, p.Spec.EphemeralContainers = "", nil
			return true
		})
		maps.DeleteFunc(o.Annotations, func(key, _ string) bool {
			return key == "k8s.ovn.org/pod-networks" || strings.HasSuffix(key, "/network-status")
		})
	case "v1 Secret":
		// A token names its account's UID, and is issued again.
		err = Edit(&o, func(s *corev1.Secret) bool {
			s.Data = nil
			return s.Type == corev1.SecretTypeServiceAccountToken
		})
		delete(o.Annotations, corev1.ServiceAccountUIDKey)
	case "batch/v1 Job":
		err = Edit(&o, func(j *batchv1.Job) bool {
			generated := j.Spec.ManualSelector == nil || !*j.Spec.ManualSelector
			for _, labels := range []map[string]string{o.Labels, j.Spec.Template.Labels} {
				maps.DeleteFunc(labels, func(key, _ string) bool {
					return generated && slices.Contains([]string{"controller-uid", batchv1.ControllerUidLabel}, key)
				})
			}
			j.Spec.Selector = nil
			return generated
		})
	}
	return o, err
}

// servedDefinition converts from the version in which definitions are stored, which is no longer served.
func servedDefinition(o past.Object) (past.Object, error) {
	var stored apiextensionsv1beta1.CustomResourceDefinitionSpec
	var between apiextensions.CustomResourceDefinitionSpec
	var served apiextensionsv1.CustomResourceDefinitionSpec
	err := json.Unmarshal(o.Fields["spec"], &stored)
	if err == nil {
		apiextensionsv1beta1.SetDefaults_CustomResourceDefinitionSpec(&stored)
		err = apiextensionsv1beta1.Convert_v1beta1_CustomResourceDefinitionSpec_To_apiextensions_CustomResourceDefinitionSpec(&stored, &between, nil)
	}
	if err == nil {
		err = apiextensionsv1.Convert_apiextensions_CustomResourceDefinitionSpec_To_v1_CustomResourceDefinitionSpec(&between, &served, nil)
	}
	if err == nil {
		o.APIVersion = apiextensionsv1.SchemeGroupVersion.String()
		o.Fields["apiVersion"] = json.RawMessage(`"` + o.APIVersion + `"`)
		o.Fields["spec"], err = json.Marshal(served)
	}
	return o, err
}
