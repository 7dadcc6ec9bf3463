//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// halfInstall stops where three members have joined the bootstrap member.
func halfInstall(t *testing.T, opts lab.Options) *cluster {
	t.Helper()
	c := bootstrap(t, opts)
	c.must(c.AddNodes(c.ctx, c.InitialNodes()...))
	c.must(c.DeployOperator(c.ctx))
	c.knobs(`{"grace":{"down":"5s"}}`)
	c.must(c.WaitForCEO(c.ctx))
	return c
}

// finishInstall takes whichever of the installer's last steps a case has not.
func (c *cluster) finishInstall() {
	c.t.Helper()
	c.must(c.CompleteBootstrap(c.ctx))
	c.must(c.RemoveBootstrap(c.ctx))
	c.settle()
}

func bootstrapMemberLeftOver(c *cluster) {
	c.bystanders()
	addr, members, writes := c.address(lab.BootstrapNode).String(), c.sameMembers(), c.write()
	c.powerOff(lab.BootstrapNode)
	c.awaitStatus("BootstrapTeardownDegraded", "BootstrapLeftOver")
	c.awaitStatus("ClusterMemberRemovalControllerDegraded", "BootstrapLeftOver", "run: oc ")
	c.must(all(members, c.condition("EtcdBootstrapMemberRemoved", operatorv1.ConditionFalse))(c.ctx))
	// The advice is followed to the letter.
	for _, condition := range fetch(c, c.Etcd).Status.Conditions {
		if _, advice, ok := strings.Cut(condition.Message, "run: "); ok && condition.Type == "ClusterMemberRemovalControllerDegraded" {
			command, _, _ := strings.Cut(advice, "\n")
			c.await("the advice to be taken", func(context.Context) error {
				_, err := c.Run(c.ctx, "sh", "-c", command)
				return err
			})
		}
	}
	c.recovered()
	c.await("the bootstrap address to be forgotten", c.mentionedNowhere(addr))
	writes.noneLost()
}

// mentionedNowhere searches the operand's ConfigMaps and pods, and what each node was given.
func (c *cluster) mentionedNowhere(addr string) check {
	return func(ctx context.Context) error {
		core := c.Kube.CoreV1()
		configMaps, configMapsErr := core.ConfigMaps(lab.EtcdNamespace).List(ctx, metav1.ListOptions{})
		pods, podsErr := core.Pods(lab.EtcdNamespace).List(ctx, metav1.ListOptions{})
		if err := errors.Join(configMapsErr, podsErr); err != nil {
			return err
		}
		places := map[string]any{}
		for _, configMap := range configMaps.Items {
			places["ConfigMap "+configMap.Name] = configMap
		}
		for _, pod := range pods.Items {
			places["pod "+pod.Name] = []any{pod.Annotations, pod.Spec}
		}
		for _, node := range c.nodes() {
			for _, path := range []string{manifest, certsDir + "/node.json"} {
				content, err := os.ReadFile(c.NodePath(node, path))
				if err != nil {
					return err
				}
				places[path+" on "+node] = string(content)
			}
		}
		for place, content := range places {
			if text, err := json.Marshal(content); err != nil || strings.Contains(string(text), addr) {
				return errors.Join(err, fmt.Errorf("%s mentions %s", place, addr))
			}
		}
		return nil
	}
}

func bootstrapRemovedMidRollout(c *cluster) {
	id, oneDown, writes := c.member("etcd-bootstrap").ID, c.neverTwoDown(), c.write()
	flowing := writes.neverStop()
	first := c.firstStop(func() { c.redeploy() })
	c.must(c.CompleteBootstrap(c.ctx))
	c.await("the bootstrap member to leave", func(ctx context.Context) error {
		// Read first, so that it is never newer than the list.
		allowed := c.condition("EtcdBootstrapMemberRemoved", operatorv1.ConditionTrue)(ctx) == nil
		members, err := c.Members(ctx)
		switch {
		case err != nil || !hasMember(members, id):
			return err
		case allowed:
			c.fatalf("The installer may proceed while the bootstrap member is listed.")
		}
		return errors.New("it is still listed")
	})
	// The next restart may follow the removal at once, so neverTwoDown answers for the other two.
	c.must(c.serve(first)(c.ctx))
	c.awaitStatus("EtcdBootstrapMemberRemoved")
	c.powerOff(lab.BootstrapNode)
	c.recovered()
	oneDown()
	flowing()
	writes.noneLost()
}

// renderRefusesDualReplica repeats bootkube's call with another topology.
func renderRefusesDualReplica(c *cluster) {
	const inputs, infra, output = "/assets/manifests/", "/assets/dual-replica.yaml", "/assets/dual-replica"
	text, err := os.ReadFile(c.NodePath(lab.BootstrapNode, inputs+"infra-config-file.yaml"))
	c.must(err)
	changed := strings.Replace(string(text), "controlPlaneTopology: HighlyAvailable", "controlPlaneTopology: DualReplica", 1)
	c.must(c.WriteNodeFile(lab.BootstrapNode, infra, []byte(changed), 0o644))
	_, err = c.RunOperatorImage(c.ctx, lab.BootstrapNode, []string{"/assets"}, "render",
		"--asset-output-dir="+output, "--etcd-image="+c.Release.EtcdImage, "--infra-config-file="+infra,
		"--cluster-configmap-file="+inputs+"cluster-configmap-file.yaml", "--network-config-file="+inputs+"network-config-file.yaml")
	if err == nil {
		c.fatalf("render accepted DualReplica.")
	}
	c.must(contains(err.Error(), "DualReplica", "not supported"))
	if written, _ := os.ReadDir(c.NodePath(lab.BootstrapNode, output)); len(written) > 0 {
		c.fatalf("render refused, and still wrote %v.", written)
	}
}

// TestArbiter is the one test whose cases each need an install.
func TestArbiter(t *testing.T) {
	t.Parallel()
	t.Run("arbiter-node-missed", func(t *testing.T) {
		for _, order := range []struct {
			name     string
			position int
		}{{"arbiter-second", 1}, {"arbiter-last", 2}, {"arbiter-first", 0}} {
			t.Run(order.name, func(t *testing.T) {
				if testing.Short() && order.position != 1 {
					t.Skip("With -short, one order stands for all three.")
				}
				arbiterNodeMissed(bootstrap(t, lab.Options{Topology: lab.Arbiter}), order.position)
			})
		}
	})
}

func arbiterNodeMissed(c *cluster, position int) {
	specs := c.InitialNodes()
	masters, arbiter := slices.Clone(specs[:2]), specs[2]
	c.must(c.DeployOperator(c.ctx))
	for _, node := range slices.Insert(masters, position, arbiter) {
		c.must(c.AddNodes(c.ctx, node))
		// The operator runs on masters only, so it starts with the first of them.
		if node.Role == lab.RoleMaster {
			c.operator()
		}
	}
	c.must(c.WaitForCEO(c.ctx))
	c.finishInstall()
	c.recovered()
	c.await("every node to serve its certificates", c.servesSecrets(c.nodes()...))
	c.await("all three to count towards the budget", c.budgetIs(2, 1))
	c.drain(arbiter.Name)
	for _, master := range without(c.nodes(), arbiter.Name) {
		c.drainRefused(master)
	}
	c.uncordon(arbiter.Name)
	c.settle()
	c.await("the budget to open again", c.budgetIs(2, 1))
}
