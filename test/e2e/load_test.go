//go:build e2e

package e2e

import (
	"context"
	"errors"
	"maps"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/labtest"
)

// loadPatience bounds each piece of work under load. Kubelets and controllers are slowed too.
const loadPatience = 30 * time.Minute

func TestAPIDelay5s(t *testing.T) {
	t.Parallel()
	underLoad(t, func(c *cluster) { c.must(c.DelayAPI(5 * time.Second)) })
}

func TestAPIDelay10s(t *testing.T) {
	t.Parallel()
	underLoad(t, func(c *cluster) { c.must(c.DelayAPI(10 * time.Second)) })
}

// TestBusy would starve a lab beside it, so it is not parallel.
func TestBusy(t *testing.T) {
	underLoad(t, func(c *cluster) {
		stop, err := lab.Busy(c.ctx, 3)
		c.must(err)
		c.t.Cleanup(stop)
	})
}

func underLoad(t *testing.T, load func(*cluster)) {
	c := &cluster{labtest.Up(t, lab.Options{}), t, t.Context()}
	truthful := c.eachCondition("no word of a lost quorum", func(condition operatorv1.OperatorCondition) error {
		if condition.Reason == "NoQuorum" || strings.HasSuffix(condition.Type, "MembersAvailable") && condition.Status == operatorv1.ConditionFalse {
			return errors.New(describe(condition))
		}
		return nil
	})
	load(c)
	c.run("start", func(c *cluster) {
		c.finishes(nil, func() {
			c.restartOperator()
			c.returns("etcd-scripts")
			c.operator()
		})
	})
	c.run("rollout", func(c *cluster) {
		c.finishes(once(c.nodes()), func() { c.redeploy() })
	})
	c.run("wipe", func(c *cluster) {
		victim := c.bystanders()[0]
		old := c.member(victim).ID
		c.finishes(map[string]int{victim: 1}, func() {
			c.crashWith(victim, func() { c.must(c.EmptyData(victim)) })
			c.awaitFor(loadPatience, "the old member to go", c.removed(old))
		})
	})
	c.run("replace", func(c *cluster) {
		victim := c.bystanders()[0]
		c.finishes(nil, func() {
			c.must(c.Terminate(c.ctx, victim))
			c.addNode()
		})
	})
	truthful()
}

// finishes waits out the work that a change causes, which must restart just these members.
func (c *cluster) finishes(restarts map[string]int, change func()) {
	c.t.Helper()
	monitor := c.StartMonitor(c.ctx)
	change()
	c.awaitFor(loadPatience, "the cluster to settle", func(ctx context.Context) error { return c.CheckSettled(ctx) })
	c.awaitFor(loadPatience, "every Degraded condition to be False", c.undegraded)
	if got := monitor.Stop().Restarts; !maps.Equal(got, restarts) {
		c.fatalf("The restarts were %v, and not %v.", got, restarts)
	}
}
