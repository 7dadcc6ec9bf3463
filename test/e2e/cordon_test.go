//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/test/lab"
)

// TestRefusedCordon holds drains with a member away, and never at the cordon.
func TestRefusedCordon(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("refused-cordon", slowReturn)
	c.run("voter-without-a-guard", unguardedVoter)
}

// cordonOnce has one try, where the machine-config operator has three.
func (c *cluster) cordonOnce(node string) {
	c.t.Helper()
	_, err := c.Kube.CoreV1().Nodes().Patch(c.ctx, node, types.MergePatchType, []byte(cordon), metav1.PatchOptions{})
	c.must(err)
}

// stuckPod stands for a guard whose image is not there yet.
func (c *cluster) stuckPod(namespace, name, node string) {
	c.t.Helper()
	c.oc("run", name, "-n", namespace, "--image=none", "--image-pull-policy=Never", "--labels=app=guard",
		fmt.Sprintf(`--overrides={"spec":{"nodeName":%q,"hostNetwork":true}}`, node))
}

func (c *cluster) guardAnswers(node string, status int) check {
	return c.evictionAnswers(lab.EtcdNamespace, "etcd-guard-"+node, status)
}

// slowReturn drains the next master while the last one's member stays away.
func slowReturn(c *cluster) {
	nodes := c.bystanders()
	away, next := nodes[0], nodes[1]
	c.drain(away)
	c.stopEtcd(away)
	c.uncordon(away)
	c.cordonOnce(next)
	c.await(away+" to be listed as idle", c.idle(away))
	c.keep(glance/3, "the budget to hold "+next, c.guardAnswers(next, http.StatusTooManyRequests))
	c.startEtcd(away)
	c.drain(next)
	c.must(c.serve(away)(c.ctx))
	c.uncordon(next)
	c.settle()
}

// unguardedVoter overdraws the budget: one member is down, and another has no running guard.
func unguardedVoter(c *cluster) {
	const apiServers = "openshift-kube-apiserver"
	nodes := c.bystanders()
	bare, down := nodes[0], nodes[1]
	guarded, operator := c.operator()
	sibling := func(node string, status int) check {
		return c.evictionAnswers(apiServers, "kube-apiserver-guard-"+node, status)
	}
	for _, node := range c.nodes() {
		c.stuckPod(apiServers, "kube-apiserver-guard-"+node, node)
	}
	c.stopEtcd(down)
	c.await(down+" to be listed as idle", c.idle(down))

	thaw := c.freeze(operator)
	c.oc("delete", "pod", "-n", lab.EtcdNamespace, "etcd-guard-"+bare)
	c.await("the budget to be overdrawn", c.readyGuards(1))
	c.await("the policy to hold an absent guard's node", all(sibling(bare, http.StatusForbidden), sibling(down, http.StatusCreated)))
	for _, node := range c.nodes() {
		c.cordonOnce(node)
	}
	c.stuckPod(lab.EtcdNamespace, "etcd-guard-"+bare, bare)
	c.must(c.guardAnswers(bare, http.StatusForbidden)(c.ctx))
	thaw()

	held := all(c.guardAnswers(guarded, http.StatusTooManyRequests), sibling(guarded, http.StatusCreated),
		c.guardAnswers(bare, http.StatusForbidden), sibling(bare, http.StatusForbidden))
	c.await("the down member's guard to go", func(ctx context.Context) error {
		_, err := c.Kube.CoreV1().Pods(lab.EtcdNamespace).Get(ctx, "etcd-guard-"+down, metav1.GetOptions{})
		return gone("its guard", err)
	})
	c.await("the budget to answer for the guard that runs", held)
	c.keep(glance/3, "both drains to be held", held)

	thaw = c.freeze(operator)
	c.oc("delete", "pod", "-n", lab.EtcdNamespace, "etcd-guard-"+guarded)
	c.await("the policy to doubt what the operator last said", sibling(guarded, http.StatusForbidden))
	c.uncordon(guarded)
	thaw()

	c.startEtcd(down)
	c.uncordon(down)
	c.await("the drain of "+bare+" to be let through", sibling(bare, http.StatusCreated))
	c.must(c.serve(c.nodes()...)(c.ctx))
	for _, node := range c.nodes() {
		c.oc("delete", "pod", "-n", apiServers, "kube-apiserver-guard-"+node, "--force")
	}
	c.drain(bare)
	c.uncordon(bare)
	c.settle()
}
