//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"os"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// TestOpenShiftUpgrade goes from 4.20's etcd to 4.21's, as the cluster-version and machine-config operators would.
func TestOpenShiftUpgrade(t *testing.T) {
	t.Parallel()
	old := cmp.Or(os.Getenv("QUORATE_OLD_ETCD"), "3.5.26")
	t.Logf("Starting from etcd %s.", old)
	c := onMasters(t, lab.Options{Etcd: old})
	members, writes, requests := c.sameMembers(), c.write(), c.requests()
	steady, oneDown, flowing := c.always("Available, and not Degraded", c.calm), c.neverTwoDown(), writes.neverStop()
	c.run("patch-floor", func(c *cluster) {
		c.await("a new cluster to be Upgradeable", c.reports(configv1.OperatorUpgradeable, configv1.ConditionTrue))
		c.must(c.Upgrade(c.ctx, lab.UpgradeOptions{Etcd: "3.6.5", Minor: true}))
		c.must(c.runs("3.6.5", c.nodes()...)(c.ctx))
		c.recovered()
		c.await("the upgraded cluster to be Upgradeable", c.reports(configv1.OperatorUpgradeable, configv1.ConditionTrue))
		c.awaitAPIServers()
	})
	c.run("refused-cordon", func(c *cluster) {
		ctx, cancel := context.WithTimeout(c.ctx, 20*time.Minute)
		defer cancel()
		nodes := c.nodes()
		c.must(c.UpdateNodes(ctx, func(ctx context.Context, node string) error {
			switch node {
			case nodes[0]:
				lab.Sleep(ctx, 4*time.Minute)
			case nodes[1]:
				// The machine returns, so the next drain begins. Its member does not, for longer than cordons are retried.
				c.keepEtcdAway(node, 3*time.Minute)
			}
			return nil
		}))
		c.recovered()
		c.awaitAPIServers()
	})
	steady()
	oneDown()
	flowing()
	c.must(members(c.ctx))
	writes.noneLost()
	requests()
}

// keepEtcdAway parks the member's manifest on a machine that is off, and puts it back later.
func (c *cluster) keepEtcdAway(node string, period time.Duration) {
	live, parked := c.NodePath(node, manifest), c.NodePath(node, parkedManifest)
	c.must(os.Rename(live, parked))
	back := time.AfterFunc(period, func() {
		if err := os.Rename(parked, live); err != nil {
			c.t.Error(err)
		}
	})
	c.t.Cleanup(func() {
		if back.Stop() {
			c.t.Errorf("The upgrade ended while the member on %s was away.", node)
		}
	})
}
