//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/test/lab"
)

// TestDrainRacesRollout holds a rollout back until the budget is open, and then
// lets it and a drain go for that budget, a seeded moment apart. The winner
// of each race starts later in the next, which keeps them close on any machine.
func TestDrainRacesRollout(t *testing.T) {
	t.Parallel()
	const races = 50
	c := install(t, lab.Options{})
	nodes, random, finish, writes := c.nodes(), c.random(), c.neverTwoDown(), c.write()
	c.pauseAndWait("rollout")
	drains, handicap := 0, 200*time.Millisecond
	for race := range races {
		c.await("the budget to open", all(c.noTurn, c.serve(nodes...), c.budgetIs(2, 1)))
		if status := fetch(c, c.Etcd).Status; !slices.ContainsFunc(status.NodeStatuses, func(s operatorv1.NodeStatus) bool {
			return s.CurrentRevision < status.LatestAvailableRevision
		}) {
			c.redeploy()
		}
		node, offset := nodes[random.IntN(len(nodes))], handicap+time.Duration(random.IntN(300)-150)*time.Millisecond
		others := c.running(without(nodes, node)...)
		released := make(chan error, 1)
		time.AfterFunc(-offset, func() { released <- c.PatchEtcd(c.ctx, annotation("quorate.io/pause", "")) })
		time.Sleep(offset)
		passed := c.tryDrain(node)
		c.must(<-released)
		t.Logf("Race %d: the drain of %s, %s after the rollout, passed: %t", race, node, offset, passed)
		if handicap -= 100 * time.Millisecond; passed {
			drains, handicap = drains+1, handicap+200*time.Millisecond
			c.reboot(node, others)
		}
		c.pause("rollout")
		c.uncordon(node)
	}
	c.pause("")
	c.settle()
	finish()
	writes.noneLost()
	t.Logf("%d of %d drains passed.", drains, races)
	if drains == 0 || drains == races {
		c.fatalf("One side always won, so the offsets made no race.")
	}
}

func (c *cluster) noTurn(ctx context.Context) error {
	_, err := c.Kube.CoreV1().ConfigMaps(lab.EtcdNamespace).Get(ctx, "etcd-turn", metav1.GetOptions{})
	return gone("the turn", err)
}

// tryDrain makes the calls of one round of a drain. Starting oc takes too long to aim it.
func (c *cluster) tryDrain(node string) (passed bool) {
	c.t.Helper()
	guard := metav1.ObjectMeta{Namespace: lab.EtcdNamespace, Name: "etcd-guard-" + node}
	c.retry(func(ctx context.Context) error {
		if _, err := c.Kube.CoreV1().Nodes().Patch(ctx, node, types.MergePatchType, []byte(cordon), metav1.PatchOptions{}); err != nil {
			return err
		}
		err := c.Kube.CoreV1().RESTClient().Post().Namespace(guard.Namespace).Resource("pods").Name(guard.Name).SubResource("eviction").
			Body(&policyv1.Eviction{ObjectMeta: guard}).MaxRetries(0).Do(ctx).Error()
		if passed = err == nil || apierrors.IsNotFound(err); passed || apierrors.IsTooManyRequests(err) {
			return nil
		}
		return err
	})
	return passed
}

// reboot takes a drained node's member away for a moment, while the others must run on.
func (c *cluster) reboot(node string, others check) {
	c.t.Helper()
	// First a rollout that has wrongly gone ahead gets time to act: a frozen member would stall the API under it.
	c.keep(time.Second, "no restart beside the drained "+node, others)
	var stopped []lab.Process
	err := lab.Consistently(c.ctx, 1500*time.Millisecond, all(others, func(context.Context) error {
		// The rollout may restart this very member, so each etcd that turns up is frozen.
		if process, err := c.EtcdProcess(node); err == nil && process.Signal(syscall.SIGSTOP) == nil {
			stopped = append(stopped, process)
		}
		return nil
	}))
	for _, process := range stopped {
		if thawErr := process.Signal(syscall.SIGCONT); process.Alive() {
			err = errors.Join(err, thawErr)
		}
	}
	c.must(err)
	c.await(fmt.Sprintf("%s to serve again", node), c.serve(node))
	c.must(others(c.ctx))
}
