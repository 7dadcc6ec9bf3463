//go:build e2e

package e2e

import (
	"context"
	"fmt"

	"github.com/quorate-io/quorate/test/lab/release"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func (c *cluster) patch(patch string) {
	c.t.Helper()
	c.retry(func(ctx context.Context) error { return c.PatchEtcd(ctx, patch) })
}

// knobs merges JSON into the test knobs; null unsets one.
func (c *cluster) knobs(knobs string) {
	c.t.Helper()
	c.patch(`{"spec":{"unsupportedConfigOverrides":{"quorate":` + knobs + `}}}`)
}

// knobsAndWait returns once the operator has seen the knobs. Its watches keep no order among themselves, so a
// Secret that is deleted next could be issued under the old ones. A pause is on the same object, and shows in status.
func (c *cluster) knobsAndWait(knobs string) {
	c.t.Helper()
	c.knobs(knobs)
	c.pauseAndWait("defragmentation")
	c.pause("")
	c.await("the pause to end", c.condition("AutomaticRepairUpgradeable", "True"))
}

// revise runs a change and returns the revision that it causes.
func (c *cluster) revise(change func()) int32 {
	c.t.Helper()
	before := c.revision()
	change()
	c.await("a new revision", func(ctx context.Context) error {
		etcd, err := c.Etcd(ctx)
		if err == nil && etcd.Status.LatestAvailableRevision <= before {
			err = fmt.Errorf("no revision follows %d", before)
		}
		return err
	})
	return c.revision()
}

func (c *cluster) redeploy() int32 {
	c.t.Helper()
	return c.revise(func() {
		c.patch(fmt.Sprintf(`{"spec":{"forceRedeploymentReason":"after-%d"}}`, c.revision()))
	})
}

func (c *cluster) revision() int32 {
	c.t.Helper()
	return fetch(c, c.Etcd).Status.LatestAvailableRevision
}

func (c *cluster) oc(args ...string) string {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	out, err := c.OC(ctx, args...)
	c.must(err)
	return out
}

func (c *cluster) secret(namespace, name string) *corev1.Secret {
	c.t.Helper()
	return fetch(c, func(ctx context.Context) (*corev1.Secret, error) {
		return c.Kube.CoreV1().Secrets(namespace).Get(ctx, name, metav1.GetOptions{})
	})
}

func (c *cluster) configMap(namespace, name string) *corev1.ConfigMap {
	c.t.Helper()
	return fetch(c, func(ctx context.Context) (*corev1.ConfigMap, error) {
		return c.Kube.CoreV1().ConfigMaps(namespace).Get(ctx, name, metav1.GetOptions{})
	})
}

// gone turns the outcome of a Get into that of a check for absence.
func gone(what string, err error) error {
	switch {
	case apierrors.IsNotFound(err):
		return nil
	case err == nil:
		return fmt.Errorf("%s still exists", what)
	}
	return err
}

func (c *cluster) apply(text string) {
	c.t.Helper()
	objects, err := release.Decode(text)
	c.must(err)
	for _, object := range objects {
		c.must(c.Apply(c.ctx, object))
	}
}
