package lab

import (
	"cmp"
	"context"
	"fmt"
	"reflect"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/quorate-io/quorate/test/lab/internal/resourcemerge"
)

// applyManifest makes one attempt to bring an object in line with its manifest.
func (l *Lab) applyManifest(ctx context.Context, r resource, manifest *unstructured.Unstructured) error {
	if manifest.GetKind() == "ClusterOperator" {
		return nil // It is the operator's to write.
	}
	live, err := r.Get(ctx, manifest.GetName(), metav1.GetOptions{})
	switch annotations := manifest.GetAnnotations(); {
	case annotations["release.openshift.io/delete"] == "true":
		if err == nil {
			err = r.Delete(ctx, manifest.GetName(), metav1.DeleteOptions{})
		}
		return IgnoreNotFound(err)
	case apierrors.IsNotFound(err):
		_, err = r.Create(ctx, manifest, metav1.CreateOptions{})
	case err == nil && annotations["release.openshift.io/create-only"] != "true":
		err = updateIfChanged(ctx, r, live, resourcemerge.Merge(live, manifest))
	}
	if err != nil {
		return err
	}
	return l.issueServingCert(ctx, manifest)
}

func updateIfChanged(ctx context.Context, r resource, live, merged *unstructured.Unstructured) error {
	if reflect.DeepEqual(live, merged) {
		return nil
	}
	// A replaced field lacks its defaults, which only the API server knows.
	defaulted, err := r.Update(ctx, merged, metav1.UpdateOptions{DryRun: []string{metav1.DryRunAll}})
	if err != nil {
		return err
	}
	defaulted.SetManagedFields(nil)
	live.SetManagedFields(nil)
	if !reflect.DeepEqual(live, defaulted) {
		_, err = r.Update(ctx, merged, metav1.UpdateOptions{})
	}
	return err
}

// issueServingCert answers a Service's annotation, as OpenShift's service CA would.
func (l *Lab) issueServingCert(ctx context.Context, service *unstructured.Unstructured) error {
	annotations := service.GetAnnotations()
	name := cmp.Or(annotations["service.beta.openshift.io/serving-cert-secret-name"],
		annotations["service.alpha.openshift.io/serving-cert-secret-name"])
	if name == "" {
		return nil
	}
	secrets := l.Kube.CoreV1().Secrets(service.GetNamespace())
	if _, err := secrets.Get(ctx, name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		return err
	}
	host := service.GetName() + "." + service.GetNamespace() + ".svc"
	pair, err := l.issue(host, "service-serving", nil, host, host+".cluster.local")
	if err != nil {
		return err
	}
	_, err = secrets.Create(ctx, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Type:       corev1.SecretTypeTLS,
		Data:       map[string][]byte{corev1.TLSCertKey: pair.cert, corev1.TLSPrivateKeyKey: pair.key},
	}, metav1.CreateOptions{})
	return err
}

// precreateClusterOperator lets must-gather work even if the operator never
// starts. The versions are the operator's to report.
func (l *Lab) precreateClusterOperator(ctx context.Context, object *unstructured.Unstructured) error {
	var exists bool
	if err := Eventually(ctx, func(ctx context.Context) error {
		_, err := l.Config.ConfigV1().ClusterOperators().Get(ctx, object.GetName(), metav1.GetOptions{})
		exists = err == nil
		return IgnoreNotFound(err)
	}); err != nil || exists {
		return err
	}
	unstructured.RemoveNestedField(object.Object, "status", "versions")
	if object.Object["spec"] == nil {
		object.Object["spec"] = map[string]any{}
	}
	return l.create(ctx, object)
}

// checkRolledOut returns nil once an upgrade may go on past a manifest.
func (l *Lab) checkRolledOut(ctx context.Context, manifest *unstructured.Unstructured) error {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	switch kind := manifest.GetKind(); {
	case manifest.GetAnnotations()["release.openshift.io/delete"] == "true":
	case kind == "Deployment":
		d, err := l.Kube.AppsV1().Deployments(manifest.GetNamespace()).Get(ctx, manifest.GetName(), metav1.GetOptions{})
		if err != nil {
			return err
		}
		if s, want := d.Status, *d.Spec.Replicas; s.ObservedGeneration < d.Generation || s.Replicas != want || s.UpdatedReplicas != want || s.AvailableReplicas != want {
			return fmt.Errorf("it is not rolled out: of %d replica(s), %d are updated and %d available", want, s.UpdatedReplicas, s.AvailableReplicas)
		}
	case kind == "ClusterOperator":
		var wanted configv1.ClusterOperator
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(manifest.Object, &wanted); err != nil {
			return err
		}
		return l.checkReported(ctx, wanted.Name, wanted.Status.Versions)
	}
	return nil
}
