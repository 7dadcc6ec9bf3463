package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab/release"
	"github.com/quorate-io/quorate/test/lab/tools"
)

// UpgradeOptions choose the next release. The zero value is the present one under a new version.
type UpgradeOptions struct {
	Release string
	// Etcd replaces the release's etcd: 3.5, 3.6, 3.7 or an exact version.
	Etcd string
	// Minor steps to the next minor version of OpenShift, and not to the next patch.
	Minor bool
}

// ErrNotUpgradeable means that a minor upgrade did not start, as the ClusterOperator is Upgradeable=False.
var ErrNotUpgradeable = errors.New("no minor upgrade starts while co/etcd is Upgradeable=False")

// Upgrade applies a release and waits as the cluster-version operator does.
func (l *Lab) Upgrade(ctx context.Context, opts UpgradeOptions) error {
	if err := l.Step("Load the next release's images", func() error { return l.PrepareUpgrade(ctx, opts) }); err != nil {
		return err
	}
	if err := l.Step("Apply version "+l.Release.Version, func() error { return l.StartUpgrade(ctx) }); err != nil {
		return err
	}
	return l.Step("Wait for the ClusterOperator", func() error {
		if err := Eventually(ctx, l.checkCompleted); err != nil {
			return errors.Join(err, l.explain(ctx))
		}
		return nil
	})
}

// checkCompleted returns nil once the daemon has applied the manifests that follow the ClusterOperator.
func (l *Lab) checkCompleted(ctx context.Context) error {
	if err := l.CheckUpgraded(ctx); err != nil {
		return err
	}
	version, err := l.readClusterVersion(ctx)
	if err == nil && upgrading(version) {
		err = fmt.Errorf("not every manifest is applied: see %s", l.path("logs", "daemon.log"))
	}
	return err
}

// checkUpgradeable refuses a step from the cluster's minor version to another while the operator forbids that.
func (l *Lab) checkUpgradeable(ctx context.Context, next string) error {
	var refusal error
	err := Eventually(ctx, func(ctx context.Context) error {
		version, err := l.readClusterVersion(ctx)
		if err != nil || strings.HasPrefix(version.Status.Desired.Version, next[:strings.LastIndex(next, ".")+1]) {
			return err
		}
		co, err := l.Config.ConfigV1().ClusterOperators().Get(ctx, "etcd", metav1.GetOptions{})
		if err != nil {
			return IgnoreNotFound(err)
		}
		for _, c := range co.Status.Conditions {
			if c.Type == configv1.OperatorUpgradeable && c.Status == configv1.ConditionFalse {
				refusal = fmt.Errorf("%w: %s: %s", ErrNotUpgradeable, c.Reason, c.Message)
			}
		}
		return nil
	})
	return cmp.Or(err, refusal)
}

// PrepareUpgrade makes a release the lab's, with the next version, and gives the machines its images.
func (l *Lab) PrepareUpgrade(ctx context.Context, opts UpgradeOptions) error {
	cache, err := tools.NewCache(l.out())
	if err != nil {
		return err
	}
	archive, err := etcdArchive(ctx, cache, opts.Etcd)
	if err != nil {
		return err
	}
	if opts.Release == "" && opts.Etcd == "" {
		archive = l.Release.EtcdArchive
	}
	var major, minor, patch int
	if _, err := fmt.Sscanf(l.Release.Version, "%d.%d.%d", &major, &minor, &patch); err != nil {
		return err
	}
	version := fmt.Sprintf("%d.%d.%d", major, minor, patch+1)
	if opts.Minor {
		version = fmt.Sprintf("%d.%d.0", major, minor+1)
		// Asked here too, so that a refusal leaves the lab with its release.
		if err := l.checkUpgradeable(ctx, version); err != nil {
			return err
		}
	}
	next, err := release.Load(cmp.Or(opts.Release, l.Release.Dir), version, archive)
	if err != nil {
		return err
	}
	for image, archive := range map[string]string{next.EtcdImage: next.EtcdArchive, next.OperatorImage: next.OperatorArchive} {
		if image == l.Release.EtcdImage || image == l.Release.OperatorImage {
			continue
		}
		content, err := os.ReadFile(archive)
		if err == nil {
			err = writeFile(l.path("registry", url.PathEscape(image)), content, 0o600)
		}
		if err != nil {
			return err
		}
	}
	nodes, err := l.Nodes()
	for _, node := range nodes {
		err = errors.Join(err, l.pull(ctx, node))
	}
	if err != nil {
		return err
	}
	l.Release, l.record.Release = next, next
	return writeJSON(l.path("lab.json"), l.record)
}

// pull stands in for a registry: it gives a machine the images of later releases that it lacks.
func (l *Lab) pull(ctx context.Context, node string) error {
	archives, _ := filepath.Glob(l.path("registry", "*"))
	for _, archive := range archives {
		if mark := l.path("machines", node, "pulled", filepath.Base(archive)); !exists(mark) {
			if err := l.ImportImage(ctx, node, archive); err != nil {
				return err
			}
			if err := writeFile(mark, nil, 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}

// StartUpgrade applies the lab's release up to its Deployment, and returns at once. The lab
// then waits for that and for the ClusterOperator, applies the rest, and completes the ClusterVersion.
func (l *Lab) StartUpgrade(ctx context.Context) error {
	return l.asCVO(func() error {
		if err := l.checkUpgradeable(ctx, l.Release.Version); err != nil {
			return err
		}
		if err := l.announce(ctx); err != nil {
			return err
		}
		return l.applyRelease(ctx, l.Release, true)
	})
}

// announce puts the lab's version in the ClusterVersion and the FeatureGate.
func (l *Lab) announce(ctx context.Context) error {
	gates, err := l.Options.featureGates(l.Release.Version)
	if err != nil {
		return err
	}
	client := l.Config.ConfigV1()
	return Eventually(ctx, func(ctx context.Context) error {
		version, versionErr := client.ClusterVersions().Get(ctx, "version", metav1.GetOptions{})
		gate, gateErr := client.FeatureGates().Get(ctx, "cluster", metav1.GetOptions{})
		if err := errors.Join(versionErr, gateErr); err != nil {
			return err
		}
		now := l.clusterVersion().Status
		now.History[0].State, now.History[0].CompletionTime = configv1.PartialUpdate, nil
		version.Status.Desired = now.Desired
		version.Status.History = append(now.History, slices.DeleteFunc(version.Status.History, func(h configv1.UpdateHistory) bool { return h.Version == gates.Version })...)
		gate.Status.FeatureGates = append(slices.DeleteFunc(gate.Status.FeatureGates, func(d configv1.FeatureGateDetails) bool { return d.Version == gates.Version }), gates)
		_, versionErr = client.ClusterVersions().UpdateStatus(ctx, version, metav1.UpdateOptions{})
		_, gateErr = client.FeatureGates().UpdateStatus(ctx, gate, metav1.UpdateOptions{})
		return errors.Join(versionErr, gateErr)
	})
}

// CheckUpgraded returns nil once the ClusterOperator has the versions of its manifest, is Available and is not Degraded.
func (l *Lab) CheckUpgraded(ctx context.Context) error {
	var versions []configv1.OperandVersion
	for _, name := range []string{"operator", "etcd", "raw-internal"} {
		versions = append(versions, configv1.OperandVersion{Name: name, Version: l.Release.Version})
	}
	return l.checkReported(ctx, "etcd", versions)
}

func (l *Lab) checkReported(ctx context.Context, name string, versions []configv1.OperandVersion) error {
	co, err := l.Config.ConfigV1().ClusterOperators().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	for _, version := range versions {
		if !slices.Contains(co.Status.Versions, version) {
			return fmt.Errorf("co/%s has the versions %v, not %s", name, co.Status.Versions, version.Version)
		}
	}
	return hasConditions(co, coAvailable, coUndegraded)
}

// etcdArchive returns the image of an etcd version, or nothing for no version.
func etcdArchive(ctx context.Context, cache tools.Cache, version string) (string, error) {
	if version == "" {
		return "", nil
	}
	archive := filepath.Join(cache.Dir, "etcd-image-"+version+".tar")
	return archive, release.WriteEtcdImage(ctx, archive, cache, version)
}
