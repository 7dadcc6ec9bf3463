package lab

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"slices"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/quorate-io/quorate/test/lab/release"
	"github.com/quorate-io/quorate/test/lab/tools"
)

const (
	profileAnnotation = "include.release.openshift.io/self-managed-high-availability"
	// OpenShift takes 2 to 4 minutes.
	reapplyInterval = 20 * time.Second
)

// payload is a release's objects in file order. It is kept on disk under the version
// that the ClusterVersion gives it, so the daemon follows upgrades and restores alike.
type payload []*unstructured.Unstructured

func (l *Lab) payloadPath(version string) string { return l.path("payloads", version+".json") }

// DeployOperator applies the release's manifests as the cluster-version operator does.
func (l *Lab) DeployOperator(ctx context.Context) error {
	return l.Step("Deploy the operator", func() error { return l.ApplyRelease(ctx, l.Release) })
}

// ApplyRelease applies a release's manifests in order, with no waits. From then on the
// lab applies them again every 20 s, which undoes edits (see SetOverride). Its images
// must be on the nodes (see ImportImage), and its version in the FeatureGate's status.
func (l *Lab) ApplyRelease(ctx context.Context, r release.Release) error {
	return l.asCVO(func() error { return l.applyRelease(ctx, r, false) })
}

// asCVO keeps the daemon's passes out, so that none acts on what it read before.
func (l *Lab) asCVO(do func() error) error {
	unlock, err := tools.Lock(l.path("cvo.lock"))
	if err != nil {
		return err
	}
	defer unlock()
	return do()
}

// applyRelease stops an upgrade at the first object that must be waited for. The daemon goes on from there.
func (l *Lab) applyRelease(ctx context.Context, r release.Release, upgrade bool) error {
	objects, err := l.payloadOf(r)
	if err != nil {
		return err
	}
	if err := l.installForeignCRDs(ctx); err != nil {
		return err
	}
	var version *configv1.ClusterVersion
	if err := Eventually(ctx, func(ctx context.Context) (err error) {
		if err := l.endScaling(ctx); err != nil {
			return err
		}
		version, err = l.readClusterVersion(ctx)
		return err
	}); err != nil {
		return err
	}
	if err := writeJSON(l.payloadPath(version.Status.Desired.Version), objects); err != nil {
		return err
	}
	objects = objects.managed(version)
	for _, object := range objects {
		if object.GetKind() == "ClusterOperator" {
			if err := l.precreateClusterOperator(ctx, object.DeepCopy()); err != nil {
				return err
			}
		}
	}
	for _, object := range objects {
		if err := l.write(ctx, object, l.applyManifest); err != nil {
			return err
		}
		if upgrade && l.checkRolledOut(ctx, object) != nil {
			break
		}
	}
	return nil
}

func (l *Lab) payloadOf(r release.Release) (payload, error) {
	objects, err := r.Manifests()
	return slices.DeleteFunc(objects, func(object *unstructured.Unstructured) bool {
		if object.GetAnnotations()[profileAnnotation] != "true" {
			fmt.Fprintf(l.out(), "Skipping %s %s: it lacks the annotation %s\n", object.GetKind(), object.GetName(), profileAnnotation)
			return true
		}
		return !l.inFeatureSet(object)
	}), err
}

// managed leaves out what the ClusterVersion overrides.
func (p payload) managed(version *configv1.ClusterVersion) payload {
	return slices.DeleteFunc(slices.Clone(p), func(object *unstructured.Unstructured) bool {
		return slices.Contains(version.Spec.Overrides, configv1.ComponentOverride{
			Group: object.GroupVersionKind().Group, Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName(), Unmanaged: true,
		})
	})
}

// runCVO applies the release that the ClusterVersion names, again and again, and finishes upgrades.
func (l *Lab) runCVO(ctx context.Context) {
	cvo := cvo{lab: l, resources: map[resourceKey]resource{}}
	for last := ""; Sleep(ctx, time.Second); {
		if !cvo.due(ctx) {
			continue
		}
		if err := l.asCVO(func() error { return cvo.pass(ctx) }); err == nil {
			last = ""
		} else if err.Error() != last {
			last = err.Error()
			log.Printf("cluster-version operator: %s", last)
		}
	}
}

type resourceKey struct{ apiVersion, kind, namespace string }

// cvo is what the daemon remembers between passes.
type cvo struct {
	lab       *Lab
	resources map[resourceKey]resource
	// began is when the last pass did, and awaited what it stopped an upgrade at.
	began   time.Time
	awaited *unstructured.Unstructured
}

// due costs the API server nothing, except one read while an upgrade waits.
func (c *cvo) due(ctx context.Context) bool {
	payloads, err := os.Stat(c.lab.path("payloads"))
	return err == nil && (time.Since(c.began) >= reapplyInterval || payloads.ModTime().After(c.began) ||
		c.awaited != nil && c.lab.checkRolledOut(ctx, c.awaited) == nil)
}

func (c *cvo) pass(ctx context.Context) error {
	c.began, c.awaited = time.Now(), nil
	ctx, cancel := context.WithTimeout(ctx, reapplyInterval)
	defer cancel()
	l := c.lab
	version, err := l.readClusterVersion(ctx)
	if err != nil {
		return err
	}
	var objects payload
	if err := readJSON(l.payloadPath(version.Status.Desired.Version), &objects); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("applying nothing, as this lab never had version %s", version.Status.Desired.Version)
	} else if err != nil {
		return err
	}
	upgrade := upgrading(version)
	var errs []error
	for _, object := range objects.managed(version) {
		err := c.apply(ctx, object)
		if err == nil && upgrade {
			if err = l.checkRolledOut(ctx, object); err != nil {
				c.awaited = object
			}
		}
		if err != nil {
			errs = append(errs, fmt.Errorf("%s %s: %w", object.GetKind(), object.GetName(), err))
			if upgrade || ctx.Err() != nil {
				break
			}
		}
	}
	if len(errs) > 0 || !upgrade {
		return errors.Join(errs...)
	}
	version.Status.History[0].State, version.Status.History[0].CompletionTime = configv1.CompletedUpdate, new(metav1.Now())
	_, err = l.Config.ConfigV1().ClusterVersions().UpdateStatus(ctx, version, metav1.UpdateOptions{})
	return err
}

func (c *cvo) apply(ctx context.Context, object *unstructured.Unstructured) (err error) {
	key := resourceKey{object.GetAPIVersion(), object.GetKind(), object.GetNamespace()}
	r, known := c.resources[key]
	if !known {
		if r, err = c.lab.resourceFor(object); err != nil {
			return err
		}
		c.resources[key] = r
	}
	return c.lab.applyManifest(ctx, r, object)
}

func upgrading(version *configv1.ClusterVersion) bool {
	return len(version.Status.History) > 0 && version.Status.History[0].State == configv1.PartialUpdate
}

func (l *Lab) readClusterVersion(ctx context.Context) (*configv1.ClusterVersion, error) {
	return l.Config.ConfigV1().ClusterVersions().Get(ctx, "version", metav1.GetOptions{})
}

// SetOverride lists an object in the ClusterVersion's spec.overrides, so that edits to
// it last. With Unmanaged false it takes the object off that list.
func (l *Lab) SetOverride(ctx context.Context, override configv1.ComponentOverride) error {
	return l.asCVO(func() error {
		return Eventually(ctx, func(ctx context.Context) error { return l.setOverride(ctx, override) })
	})
}

func (l *Lab) setOverride(ctx context.Context, override configv1.ComponentOverride) error {
	version, err := l.readClusterVersion(ctx)
	if err != nil {
		return err
	}
	version.Spec.Overrides = slices.DeleteFunc(version.Spec.Overrides, func(other configv1.ComponentOverride) bool {
		other.Unmanaged = override.Unmanaged
		return other == override
	})
	if override.Unmanaged {
		version.Spec.Overrides = append(version.Spec.Overrides, override)
	}
	_, err = l.Config.ConfigV1().ClusterVersions().Update(ctx, version, metav1.UpdateOptions{})
	return err
}

func (l *Lab) inFeatureSet(object *unstructured.Unstructured) bool {
	sets, limited := object.GetAnnotations()["release.openshift.io/feature-set"]
	return !limited || slices.Contains(strings.Split(sets, ","), l.Options.FeatureSet)
}
