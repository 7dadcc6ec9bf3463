//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

func TestSettings(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{FeatureSet: "TechPreviewNoUpgrade"})
	c.run("speed-quota-log-level", speedQuotaLogLevel)
	c.run("refused", refusedSetting)
	c.run("unmanaged", unmanaged)
	c.run("pruning", pruning)
	c.run("latest-revision-lost", latestRevisionLost)
}

// hasFlags demands that every running etcd was started with the flags.
func (c *cluster) hasFlags(flags ...string) {
	c.t.Helper()
	for _, node := range c.nodes() {
		args := c.etcdProcess(node).Args
		for _, flag := range flags {
			if !slices.Contains(args, flag) {
				c.fatalf("The etcd on %s lacks %s: %q", node, flag, args)
			}
		}
	}
}

func speedQuotaLogLevel(c *cluster) {
	c.hasFlags("--heartbeat-interval=100", "--election-timeout=1000", "--quota-backend-bytes=8589934592", "--log-level=info")
	writes := c.write()
	c.revise(func() {
		c.patch(`{"spec":{"controlPlaneHardwareSpeed":"Slower","backendQuotaGiB":9,"logLevel":"Debug"}}`)
	})
	c.settle()
	c.hasFlags("--heartbeat-interval=500", "--election-timeout=2500", "--quota-backend-bytes=9663676416", "--log-level=debug")
	writes.failedOnlyAtHandover()
}

func refusedSetting(c *cluster) {
	members := c.undisturbed(c.nodes()...)
	c.knobs(`{"quotaBytes":5}`)
	c.awaitStatus("TargetConfigControllerDegraded", "SettingRefused", "quotaBytes")
	c.knobs(`{"quotaBytes":null}`)
	c.recovered()
	c.must(members(c.ctx))
}

func unmanaged(c *cluster) {
	members := c.undisturbed(c.nodes()...)
	c.patch(`{"spec":{"managementState":"Unmanaged"}}`)
	c.await("co/etcd to go Unknown", c.reports(configv1.OperatorAvailable, configv1.ConditionUnknown))
	c.patch(`{"spec":{"controlPlaneHardwareSpeed":"Standard","logLevel":"Normal","forceRedeploymentReason":"unmanaged"}}`)
	c.keep(glance, "no change while unmanaged", members)
	c.revise(func() { c.patch(`{"spec":{"managementState":"Managed"}}`) })
	c.settle()
	c.hasFlags("--heartbeat-interval=100", "--log-level=info")
}

func pruning(c *cluster) {
	if c.revision() == 1 {
		c.redeploy()
		c.settle()
	}
	latest, nodes := c.revision(), c.nodes()
	members := c.undisturbed(nodes...)
	folder := func(node string, revision int32) string {
		return c.NodePath(node, fmt.Sprintf("/etc/kubernetes/static-pod-resources/etcd-pod-%d", revision))
	}
	for _, node := range nodes {
		_, err := os.Stat(folder(node, 1))
		c.must(err)
	}
	c.patch(`{"spec":{"succeededRevisionLimit":1,"failedRevisionLimit":1}}`)
	c.await("old revisions to leave the disks and the API", func(ctx context.Context) error {
		for revision := int32(1); revision < latest; revision++ {
			for _, node := range nodes {
				if _, err := os.Stat(folder(node, revision)); !errors.Is(err, fs.ErrNotExist) {
					return fmt.Errorf("%s still has revision %d", node, revision)
				}
			}
			for _, prefix := range []string{"revision-status", "etcd-pod", "etcd-all-bundles"} {
				name := fmt.Sprintf("%s-%d", prefix, revision)
				_, err := c.Kube.CoreV1().ConfigMaps(lab.EtcdNamespace).Get(ctx, name, metav1.GetOptions{})
				if err := gone(name, err); err != nil {
					return err
				}
			}
		}
		return nil
	})
	c.configMap(lab.EtcdNamespace, fmt.Sprintf("etcd-pod-%d", latest))
	for _, node := range nodes {
		_, err := os.Stat(folder(node, latest))
		c.must(err)
	}
	c.must(members(c.ctx))
}

// latestRevisionLost names a revision that does not exist, as a cache from before a restore can.
func latestRevisionLost(c *cluster) {
	lost := c.revision() + 2
	c.oc("patch", "etcd", "cluster", "--subresource=status", "--type=merge", "-p", fmt.Sprintf(`{"status":{"latestAvailableRevision":%d}}`, lost))
	c.await("a revision after the lost one", func(context.Context) error {
		if now := c.revision(); now != lost+1 {
			return fmt.Errorf("the latest revision is %d", now)
		}
		return nil
	})
	c.recovered()
}
