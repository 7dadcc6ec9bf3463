//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

func TestStandby(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("power-cut", operatorLosesPower)
	c.run("frozen", func(c *cluster) {
		_, operator := c.operator()
		neverBoth(c, func() func() { return c.freeze(operator) })
	})
	c.run("cut-off", func(c *cluster) {
		node, _ := c.operator()
		neverBoth(c, func() func() {
			c.must(c.Isolate(node))
			return func() { c.must(c.Rejoin(node)) }
		})
	})
	c.run("scaled-down", func(c *cluster) {
		_, standby := c.standby()
		c.must(c.ScaleOperator(c.ctx, 0))
		c.await("the standby to end too", ended(standby))
		c.must(c.ScaleOperator(c.ctx, 1))
		c.recoveredFromOutage()
	})
}

func TestMastersUnderPressure(t *testing.T) {
	t.Parallel()
	c := onMasters(t, lab.Options{})
	c.run("power-cut", operatorLosesPower)
	c.run("no-rest-between-restarts", restBetweenRestarts)
}

func (c *cluster) standbyActs(ctx context.Context) error {
	holder, err := c.LeaseHolder(ctx)
	if err == nil && !isStandby(holder.Name) {
		err = fmt.Errorf("%s holds the lease", holder.Name)
	}
	return err
}

// operatorLosesPower takes etcd's leader along.
func operatorLosesPower(c *cluster) {
	c.standby()
	victim, other, _ := c.trio()
	c.await("the budget to be open", c.budgetIs(2, 1))
	writes, cut := c.write(), time.Now()
	c.must(c.PowerOffSilently(c.ctx, victim))
	time.Sleep(time.Until(cut.Add(10 * time.Second)))
	// The first answer counts. Until then calls stall on the dead machine.
	var refusal error
	c.await("an answer to the drain of "+other, func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
		defer cancel()
		if _, refusal = c.OC(ctx, "adm", "drain", other, "--pod-selector=app=guard", "--force", "--timeout=1s", "--request-timeout=1s"); refusal == nil {
			return nil
		}
		return contains(refusal.Error(), "disruption budget")
	})
	if refusal == nil {
		c.fatalf("The drain of %s passed.", other)
	}
	c.uncordon(other)
	c.returns("etcd-scripts")
	c.t.Logf("From the power cut to a repair, at most: %s", time.Since(cut).Round(time.Second))
	c.powerOn(victim)
	c.operator()
	c.recovered()
	writes.noneLost()
}

// neverBoth gives both operators work, and holds the audit log against the times at which the lease moved.
func neverBoth(c *cluster, hinder func() (release func())) {
	acquired := func() time.Time {
		return fetch(c, func(ctx context.Context) (time.Time, error) {
			lease, err := c.Kube.CoordinationV1().Leases(lab.OperatorNamespace).Get(ctx, "openshift-cluster-etcd-operator-lock", metav1.GetOptions{})
			if err != nil {
				return time.Time{}, err
			}
			return lease.Spec.AcquireTime.Time, nil
		})
	}
	c.standby()
	began, release := time.Now(), hinder()
	c.returns("etcd-scripts")
	c.retry(c.standbyActs)
	taken := acquired()
	c.remove("configmap/etcd-endpoints")
	release()
	for range 3 {
		c.returns("etcd-scripts")
	}
	c.operator()
	returned := acquired()
	c.returns("etcd-scripts")
	c.recovered()
	calls, err := c.OperatorCalls()
	c.must(err)
	calls = slices.DeleteFunc(calls, func(call lab.Call) bool {
		closesBudget := strings.Contains(call.URI, "/etcd-guard-") && strings.Contains(call.URI, "/status")
		return call.At.Before(began) || !call.Changes() || call.Object.Resource == "events" || closesBudget && isStandby(call.Pod)
	})
	for _, call := range calls {
		if isStandby(call.Pod) != (call.At.After(taken) && call.At.Before(returned)) {
			c.fatalf("The standby held the lease from %s to %s, and %s wrote: %s", taken, returned, call.Pod, call)
		}
	}
	if !slices.ContainsFunc(calls, func(call lab.Call) bool { return isStandby(call.Pod) }) {
		c.fatalf("The audit log has no write of the standby's.")
	}
}

// restBetweenRestarts has a master return to API servers that have backed off from it for long.
func restBetweenRestarts(c *cluster) {
	away := c.bystanders()[0]
	others := without(c.nodes(), away)
	running := c.running(others...)
	c.powerOff(away)
	c.redeploy()
	c.keep(max(hold(5*time.Minute), 2*time.Minute), "no restart while "+away+" is off", running)
	c.must(c.PowerOn(c.ctx, away))
	var usual, found int
	c.awaitFor(rolloutPatience, "the next member to stop", func(ctx context.Context) error {
		if running(ctx) != nil {
			return nil
		}
		usual, found = max(usual, c.openFiles(others[0])), max(found, c.openFiles(away))
		return fmt.Errorf("%q run", others)
	})
	if c.t.Logf("%s had up to %d files open, and %s up to %d.", away, found, others[0], usual); found < usual*2/3 {
		c.fatalf("A member was restarted before the API servers had found %s again.", away)
	}
	c.recovered()
}
