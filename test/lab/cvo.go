package lab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/quorate-io/quorate/test/lab/release"
)

const profileAnnotation = "include.release.openshift.io/self-managed-high-availability"

// DeployOperator applies the release's manifests as the cluster-version
// operator does, once.
func (l *Lab) DeployOperator(ctx context.Context) error {
	return l.Step("Deploy the operator", func() error { return l.ApplyRelease(ctx, l.Release) })
}

// ApplyRelease applies a release's manifests in order. Its images must be on
// the nodes (see ImportImage), and its version in the FeatureGate's status.
func (l *Lab) ApplyRelease(ctx context.Context, r release.Release) error {
	objects, err := r.Manifests()
	if err != nil {
		return err
	}
	if err := l.installForeignCRDs(ctx); err != nil {
		return err
	}
	var rest []*unstructured.Unstructured
	for _, object := range objects {
		switch {
		case object.GetAnnotations()[profileAnnotation] != "true":
			fmt.Fprintf(l.out(), "Skipping %s %s: it lacks the annotation %s\n", object.GetKind(), object.GetName(), profileAnnotation)
		case !l.inFeatureSet(object):
		case object.GetKind() == "ClusterOperator":
			if err := l.precreateClusterOperator(ctx, object); err != nil {
				return err
			}
		default:
			rest = append(rest, object)
		}
	}
	for _, object := range rest {
		if err := l.applyManifest(ctx, object); err != nil {
			return err
		}
	}
	return nil
}

// precreateClusterOperator lets must-gather work even if the operator never
// starts. The versions are the operator's to report.
func (l *Lab) precreateClusterOperator(ctx context.Context, object *unstructured.Unstructured) error {
	if _, err := l.Config.ConfigV1().ClusterOperators().Get(ctx, object.GetName(), metav1.GetOptions{}); err == nil {
		return nil
	}
	unstructured.RemoveNestedField(object.Object, "status", "versions")
	if object.Object["spec"] == nil {
		object.Object["spec"] = map[string]any{}
	}
	return l.create(ctx, object)
}

func (l *Lab) applyManifest(ctx context.Context, object *unstructured.Unstructured) error {
	annotations := object.GetAnnotations()
	switch {
	case annotations["release.openshift.io/delete"] == "true":
		return l.write(ctx, object, func(ctx context.Context, r resource, u *unstructured.Unstructured) error {
			return IgnoreNotFound(r.Delete(ctx, u.GetName(), metav1.DeleteOptions{}))
		})
	case annotations["release.openshift.io/create-only"] == "true":
		return l.create(ctx, object)
	}
	if err := l.Apply(ctx, object); err != nil {
		return err
	}
	secret := cmp.Or(annotations["service.beta.openshift.io/serving-cert-secret-name"],
		annotations["service.alpha.openshift.io/serving-cert-secret-name"])
	if secret == "" {
		return nil
	}
	// OpenShift's service CA would answer this annotation.
	host := object.GetName() + "." + object.GetNamespace() + ".svc"
	pair, err := l.issue(host, "service-serving", nil, host, host+".cluster.local")
	if err != nil {
		return err
	}
	return l.create(ctx, &corev1.Secret{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"},
		ObjectMeta: metav1.ObjectMeta{Namespace: object.GetNamespace(), Name: secret},
		Type:       corev1.SecretTypeTLS,
		Data:       map[string][]byte{corev1.TLSCertKey: pair.cert, corev1.TLSPrivateKeyKey: pair.key},
	})
}

func (l *Lab) inFeatureSet(object *unstructured.Unstructured) bool {
	sets, limited := object.GetAnnotations()["release.openshift.io/feature-set"]
	return !limited || slices.Contains(strings.Split(sets, ","), l.Options.FeatureSet)
}
