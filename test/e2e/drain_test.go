//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

const cordon = `{"spec":{"unschedulable":true}}`

func (c *cluster) drain(node string) {
	c.t.Helper()
	c.oc("adm", "drain", node, "--ignore-daemonsets", "--delete-emptydir-data", "--force", "--timeout=2m")
}

func (c *cluster) uncordon(node string) {
	c.t.Helper()
	c.patchNode(node, `{"spec":{"unschedulable":null}}`)
}

// drainRefused demands that the budget stops a drain. It spares the node's other pods, the operator among them.
func (c *cluster) drainRefused(node string) {
	c.t.Helper()
	_, err := c.OC(c.ctx, "adm", "drain", node, "--pod-selector=app=guard", "--force", "--timeout=4s")
	if err == nil {
		c.fatalf("The drain of %s passed.", node)
	}
	c.must(contains(err.Error(), "disruption budget"))
	c.uncordon(node)
}

// evictionAnswers passes if the eviction of a pod, as a dry run, gets this HTTP status.
func (c *cluster) evictionAnswers(namespace, pod string, want int) check {
	return func(ctx context.Context) error {
		var got int
		err := c.Kube.CoreV1().RESTClient().Post().Namespace(namespace).Resource("pods").Name(pod).SubResource("eviction").MaxRetries(0).
			Body(&policyv1.Eviction{
				ObjectMeta:    metav1.ObjectMeta{Namespace: namespace, Name: pod},
				DeleteOptions: &metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}},
			}).Do(ctx).StatusCode(&got).Error()
		if got != want {
			return errors.Join(fmt.Errorf("the eviction of %s got %d, not %d", pod, got, want), err)
		}
		if want == http.StatusForbidden {
			return contains(fmt.Sprint(err), "could cost the quorum")
		}
		return nil
	}
}

// budget reads from the API server's cache, which a silent member does not hold up.
func (c *cluster) budget(ctx context.Context) (*policyv1.PodDisruptionBudget, error) {
	return c.Kube.PolicyV1().PodDisruptionBudgets(lab.EtcdNamespace).Get(ctx, "etcd-guard-pdb", metav1.GetOptions{ResourceVersion: "0"})
}

// budgetIs passes if so many guards must stay, and so many may go now.
func (c *cluster) budgetIs(minAvailable int, allowed int32) check {
	return func(ctx context.Context) error {
		pdb, err := c.budget(ctx)
		if err != nil {
			return err
		}
		if pdb.Spec.MinAvailable.IntValue() != minAvailable || pdb.Status.DisruptionsAllowed != allowed || pdb.Status.ObservedGeneration != pdb.Generation {
			return fmt.Errorf("the budget keeps %s and allows %d, not %d and %d", pdb.Spec.MinAvailable, pdb.Status.DisruptionsAllowed, minAvailable, allowed)
		}
		return nil
	}
}

func (c *cluster) readyGuards(want int32) check {
	return func(ctx context.Context) error {
		pdb, err := c.budget(ctx)
		if err == nil && pdb.Status.CurrentHealthy != want {
			err = fmt.Errorf("the budget counts %d Ready guards, not %d", pdb.Status.CurrentHealthy, want)
		}
		return err
	}
}

// idle passes if the budget lets exactly these nodes be drained at any time.
func (c *cluster) idle(nodes string) check {
	return func(ctx context.Context) error {
		pdb, err := c.budget(ctx)
		if err == nil && pdb.Annotations["quorate.io/idle-nodes"] != nodes {
			err = fmt.Errorf("the budget has the annotations %v", pdb.Annotations)
		}
		return err
	}
}

func (c *cluster) guard(node string) metav1.ObjectMeta {
	c.t.Helper()
	return fetch(c, func(ctx context.Context) (metav1.ObjectMeta, error) {
		pod, err := c.Kube.CoreV1().Pods(lab.EtcdNamespace).Get(ctx, "etcd-guard-"+node, metav1.GetOptions{})
		if err != nil {
			return metav1.ObjectMeta{}, err
		}
		return pod.ObjectMeta, nil
	})
}
