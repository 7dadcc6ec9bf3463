package certsigner

import (
	"context"
	"crypto/x509"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
)

// OpenShift's own API servers dial etcd too. Each is a Deployment that is rolled out when its copy of the bundle changes.
const aggregatedDeployment = "apiserver"

var aggregatedNamespaces = []string{"openshift-apiserver", "openshift-oauth-apiserver"}

// uptake is how far API servers are seen to have picked a certificate up. Of several, the least counts.
type uptake int

const (
	lagging uptake = iota
	unseen
	rolledOut
)

// revisionUptake judges the files that the running kube-apiservers have.
func revisionUptake(files [][]byte, cert *x509.Certificate) uptake {
	if len(files) == 0 {
		return unseen
	}
	least := rolledOut
	for _, text := range files {
		if have, err := pki.ParseBundle(text); err != nil {
			least = min(least, unseen)
		} else if !have.Has(cert) {
			least = lagging
		}
	}
	return least
}

// deploymentUptake judges an aggregated API server by its copy of the bundle, and by a rollout that ended after that changed.
func deploymentUptake(d *appsv1.Deployment, bundle *corev1.ConfigMap, ca *x509.Certificate) uptake {
	if copied := revisionUptake([][]byte{[]byte(bundle.Data[names.BundleKey])}, ca); copied != rolledOut {
		return copied
	}
	if s := d.Status; s.ObservedGeneration < d.Generation || s.UpdatedReplicas < s.Replicas {
		return lagging
	}
	since := func(c appsv1.DeploymentCondition) bool {
		later := func(write metav1.ManagedFieldsEntry) bool {
			return write.Time == nil || c.LastUpdateTime.Before(write.Time)
		}
		return c.Type == appsv1.DeploymentProgressing && len(bundle.ManagedFields) > 0 && !slices.ContainsFunc(bundle.ManagedFields, later)
	}
	if d.Status.UpdatedReplicas < ptr.Deref(d.Spec.Replicas, 1) || !slices.ContainsFunc(d.Status.Conditions, since) {
		return unseen
	}
	return rolledOut
}

// aggregatedUptake judges the aggregated API servers that exist, and names the namespace of one that lags.
func (c *controller) aggregatedUptake(ctx context.Context, ca *x509.Certificate) (least uptake, laggard string, err error) {
	least = rolledOut
	for _, namespace := range aggregatedNamespaces {
		d, err := c.Kube.AppsV1().Deployments(namespace).Get(ctx, aggregatedDeployment, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			continue
		} else if err != nil {
			return unseen, "", fmt.Errorf("reading the API server of %s: %w", namespace, err)
		}
		bundle, err := c.Kube.CoreV1().ConfigMaps(namespace).Get(ctx, names.ServingCA, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			bundle = &corev1.ConfigMap{}
		} else if err != nil {
			return unseen, "", fmt.Errorf("reading the CAs of %s: %w", namespace, err)
		}
		if least = min(least, deploymentUptake(d, bundle, ca)); least == lagging {
			return lagging, namespace, nil
		}
	}
	return least, "", nil
}
