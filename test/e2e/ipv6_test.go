//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/test/lab"
)

// TestIPv6Only also hosts the cases that need no particular network. Only the
// tech preview's CRD admits the topology DualReplica.
func TestIPv6Only(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{IP: lab.IPv6, MachineAPI: true, ExtraMachineIPs: 2, FeatureSet: "TechPreviewNoUpgrade"})
	c.run("ipv6-only-member-match", ipv6OnlyMemberMatch)
	c.run("dual-replica-refused", dualReplicaRefused)
	c.run("pause-annotation", pauseAnnotation)
	c.run("retire-annotation", retireAnnotation)
	c.run("odd-node-names", oddNodeNames)
}

func ipv6OnlyMemberMatch(c *cluster) {
	c.recovered()
	c.addNode()
	c.recovered()
	nodes := c.nodes()
	for _, node := range nodes {
		m, addr := c.member(node), c.address(node)
		if want := []string{fmt.Sprintf("https://[%s]:2380", addr), fmt.Sprintf("https://[%s]:2379", addr)}; !slices.Equal(slices.Concat(m.PeerURLs, m.ClientURLs), want) {
			c.fatalf("%s has the URLs %q and %q, not %q.", node, m.PeerURLs, m.ClientURLs, want)
		}
	}
	c.retry(all(c.endpointsAre(nodes...), c.hooked(nodes...), c.servesSecrets(nodes...)))
	// Deleting a Machine shows which member the operator takes for its own.
	victim := c.bystanders()[0]
	id, others := c.member(victim).ID, c.undisturbed(without(nodes, victim)...)
	c.deleteMachines(victim)
	c.await("the hook to be released", c.released(victim))
	c.must(c.removed(id)(c.ctx))
	c.await("the Machine to go", c.machinesGone(victim))
	c.recovered()
	c.must(others(c.ctx))
}

func dualReplicaRefused(c *cluster) {
	topology := func(name string) {
		c.retry(func(ctx context.Context) error {
			patch := fmt.Appendf(nil, `{"status":{"controlPlaneTopology":%q}}`, name)
			_, err := c.Config.ConfigV1().Infrastructures().Patch(ctx, "cluster", types.MergePatchType, patch, metav1.PatchOptions{}, "status")
			return err
		})
	}
	unchanged := all(c.undisturbed(c.nodes()...), c.sameMembers())
	topology("DualReplica")
	c.awaitStatus("ClusterMemberControllerDegraded", "UnsupportedTopology", "DualReplica", "not supported")
	c.keep(glance, "no change under a topology that is refused", unchanged)
	topology("HighlyAvailable")
	c.recovered()
	c.must(unchanged(c.ctx))
}

func pauseAnnotation(c *cluster) {
	node := c.bystanders()[0]
	rest := without(c.nodes(), node)
	others, members := c.undisturbed(rest...), c.sameMembers()
	c.pauseAndWait("member-removal")
	c.retire(node, "allow-two-voters")
	c.awaitStatus("EtcdMembersProgressing", "Not removing "+node, "member-removal is paused")
	// A word that means nothing pauses everything.
	c.pause("member-removals")
	c.awaitStatus("AutomaticRepairDegraded", "BadAnnotation", "member-removals")
	c.keep(glance, "no removal while that is paused", members)
	c.pause("member-join")
	c.settle(rest...)
	members = c.sameMembers()
	c.retire(node, "")
	c.awaitStatus("EtcdMembersProgressing", "Not adding "+node, "member-join is paused")
	c.keep(glance, "no join while that is paused", members)
	c.pause("")
	c.recovered()
	c.awaitStatus("AutomaticRepairUpgradeable")
	c.must(others(c.ctx))
}

func retireAnnotation(c *cluster) {
	c.resize(3)
	node := c.bystanders()[0]
	rest := without(c.nodes(), node)
	others, record, writes := c.undisturbed(rest...), c.recordMembers(), c.write()
	c.retire(node, "please")
	c.awaitStatus("ClusterMemberRemovalControllerDegraded", "BadAnnotation", node, "please")
	c.retire(node, "true")
	c.awaitStatus("EtcdMembersProgressing", "AwaitingReplacement", node, "its node is retired")
	rest = append(rest, c.addNode())
	c.settle(rest...)
	c.keep(glance, node+" to stay out", c.sameMembers())
	c.votersWent(record(), 3, 4, 3)
	record = c.recordMembers()
	c.retire(node, "")
	c.recovered()
	c.joinedOnce(record(), node)
	c.must(others(c.ctx))
	writes.noneLost()
}

func oddNodeNames(c *cluster) {
	operator, _ := c.operator()
	for _, name := range []string{
		// The plain name of its serving Secret is that of another node's metrics Secret.
		"metrics-" + operator,
		// The kubelet puts the name in a label, so none is longer than these 63 characters.
		"0-" + strings.Repeat("x", 34) + ".eu-west-1.compute.internal",
	} {
		c.resize(3)
		others := c.undisturbed(c.nodes()...)
		c.must(c.AddNode(c.ctx, name))
		c.recovered()
		c.await("every listener to verify", all(c.verifies(name), c.servesSecrets(operator)))
		c.must(others(c.ctx))
	}
}
