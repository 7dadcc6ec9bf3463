//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/labtest"
)

// Each case begins and ends under Quorate, except the last.
func TestTakeover(t *testing.T) {
	t.Parallel()
	c := &cluster{labtest.Up(t, lab.Options{}), t, t.Context()}
	ours, theirs := c.Release.Dir, c.incumbentRelease()
	c.becomeIncumbents(theirs)
	node := c.nodes()[0]
	c.backUpIncumbents(node)
	c.takeOver(ours)
	c.run("kept-tolerations", keptTolerations)
	c.run("restore-from-before", func(c *cluster) {
		restoreFromBeforeTakeover(c, node)
		c.takeOver(ours)
	})
	c.run("way-back", func(c *cluster) { wayBack(c, theirs) })
}

func (c *cluster) takeOver(release string) {
	nodes, signer, budget, revision := c.nodes(), c.certificate("etcd-signer"), fetch(c, c.budget).UID, c.revision()
	members, oneDown, writes, monitor := c.sameMembers(), c.neverTwoDown(), c.write(), c.StartMonitor(c.ctx)

	c.must(c.Upgrade(c.ctx, lab.UpgradeOptions{Release: release}))
	c.recovered()
	c.await("the leftovers to go", func(context.Context) error {
		left := c.oc("get", "secrets,configmaps,serviceaccounts,clusterrolebindings", "-n", lab.EtcdNamespace, "-o", "name") + strings.Join(c.conditionTypes(), " ")
		if found := regexp.MustCompile(`etcd-all-certs-\d+|etcd-endpoints-\d+|restore-etcd-pod|etcd-installer|etcd-backup-crb|CertCleaner|` +
			`secret/.*-bootstrap|/(etcd|guard|etcd-backup)-sa`).FindString(left); found != "" {
			return fmt.Errorf("%s is still there", found)
		}
		return nil
	})
	if restarts := monitor.Stop().Restarts; c.revision() != revision+1 || !maps.Equal(restarts, once(nodes)) {
		c.fatalf("The takeover ended at revision %d, after the restarts %v.", c.revision(), restarts)
	}
	if !c.certificate("etcd-signer").Equal(signer) || fetch(c, c.budget).UID != budget {
		c.fatalf("The signer or the budget was replaced.")
	}
	c.must(members(c.ctx))
	oneDown()
	writes.failedOnlyAtHandover()
	contractConditions(c)
	ownKeysOnly(c)
}

func (c *cluster) conditionTypes() []string {
	return strings.Fields(c.oc("get", "etcd", "cluster", "-o", "jsonpath={.status.conditions[*].type}"))
}

func keptTolerations(c *cluster) {
	// Kubernetes goes by the first toleration that matches.
	first := func(spec corev1.PodSpec) (seconds []int64) {
		for _, taint := range []string{corev1.TaintNodeUnreachable, corev1.TaintNodeNotReady} {
			at := slices.IndexFunc(spec.Tolerations, func(t corev1.Toleration) bool { return t.Key == taint })
			if at < 0 || spec.Tolerations[at].TolerationSeconds == nil {
				c.fatalf("There is no limit on tolerating %s.", taint)
			}
			seconds = append(seconds, *spec.Tolerations[at].TolerationSeconds)
		}
		return seconds
	}
	deployments := c.Kube.AppsV1().Deployments(lab.OperatorNamespace)
	before := must(deployments.Get(c.ctx, "etcd-operator", metav1.GetOptions{}))
	if got := first(before.Spec.Template.Spec); !slices.Equal(got, []int64{120, 120}) {
		c.fatalf("The Deployment has not kept the earlier tolerations: %v", got)
	}
	_, process := c.operator()
	// The cluster-version operator applies the manifest again in this time.
	c.keep(25*time.Second, "one unchanged operator that leaves a dead node soon", func(ctx context.Context) error {
		pods, err := c.Kube.CoreV1().Pods(lab.OperatorNamespace).List(ctx, metav1.ListOptions{LabelSelector: "app=etcd-operator"})
		if err != nil {
			return err
		}
		if len(pods.Items) != 1 || !process.Alive() {
			return fmt.Errorf("there are %d pods, and the process lives: %t", len(pods.Items), process.Alive())
		}
		if got := first(pods.Items[0].Spec); !slices.Equal(got, []int64{5, 30}) {
			return fmt.Errorf("its pod stays for %v s", got)
		}
		return nil
	})
	if after := must(deployments.Get(c.ctx, "etcd-operator", metav1.GetOptions{})); after.Generation != before.Generation {
		c.fatalf("The Deployment went from generation %d to %d.", before.Generation, after.Generation)
	}
}

func (c *cluster) backUpIncumbents(node string) {
	c.must(os.MkdirAll(c.NodePath(node, backupDir), 0o700))
	_, err := c.Run(c.ctx, "env", fmt.Sprintf("ETCDCTL_ENDPOINTS=https://%s:2379", c.address(node)),
		"etcdctl", "snapshot", "save", c.NodePath(node, backupDir+"/snapshot_2026-01-02_030405.db"))
	c.must(err)
}

func restoreFromBeforeTakeover(c *cluster, node string) {
	others, later := without(c.nodes(), node), c.mark()
	c.sh(node, restoreDryRun, "Operator: cluster-etcd-operator ("+c.Release.EtcdImage+") will run")
	c.sh(node, restore)
	for _, other := range others {
		if process, err := c.EtcdProcess(other); err == nil {
			c.fatalf("Process %d of the old cluster still runs on %s.", process.PID, other)
		}
	}
	// Longer than an agent lets a learner wait for Quorate.
	c.incumbentJoins(node, others[0], 35*time.Second)
	// Of two voters, neither has a quorum to ask.
	c.crash(c.etcdProcess(others[0]))
	c.await("both voters to serve again", c.serve(node, others[0]))
	c.incumbentJoins(node, others[1], 0)
	c.await("the API to hold the backup", func(ctx context.Context) error {
		_, err := c.Kube.CoreV1().ConfigMaps("default").Get(ctx, later, metav1.GetOptions{})
		return gone("what was written after the backup", err)
	})
	for _, other := range others {
		c.newestSetAside(other)
	}
	c.await("Quorate to stop", c.quorateStopped)
	c.incumbentRollsOut(lastRevision+1, "")
}

func wayBack(c *cluster, release string) {
	_, section, _ := strings.Cut(string(must(os.ReadFile("../../docs/upgrades.md"))), "### The way back")
	section, _, _ = strings.Cut(section, "\n## ")
	blocks := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, -1)
	if len(blocks) != 3 {
		c.fatalf("The way back has %d blocks of commands, and this runs 3.", len(blocks))
	}
	asAdmin := func(block []string) {
		out, err := c.Run(c.ctx, "env", "EARLIER="+c.Release.EtcdImage, "bash", "-e", "-o", "pipefail", "-c", block[1])
		c.t.Logf("%s\n%s", block[1], out)
		c.must(err)
	}
	const ignored = "etcd-view is ignored"
	if strings.Contains(c.asked("3 of 3 voters healthy", "status"), ignored) {
		c.fatalf("The plugin ignores Quorate's own view.")
	}
	members, writes, reported := c.sameMembers(), c.write(), c.conditionTypes()

	c.applyPayload(release)
	asAdmin(blocks[0])
	c.asked(ignored, "status")
	asAdmin(blocks[1])
	theirs := slices.DeleteFunc(reported, func(name string) bool { return !slices.Contains(strings.Fields(incumbentConditions), name) })
	if left := c.conditionTypes(); !slices.Equal(left, theirs) {
		c.fatalf("The conditions are %q, not %q.", left, theirs)
	}
	c.incumbentRollsOut(c.revision()+1, "")
	for _, node := range c.nodes() {
		// Its commands name scripts that need not be there.
		_, err := c.NodeRun(c.ctx, node, "sh", "-e", "-c", blocks[2][1])
		c.must(err)
		if left := slices.Concat(c.files(node, resourcesDir+"/etcd-state"), c.files(node, certsDir+"/*.json"), c.files(node, "/usr/local/bin/etcd-*")); len(left) > 0 {
			c.fatalf("%s still has %q.", node, left)
		}
	}

	// The other operator has, or can live with, each of these.
	shared := regexp.MustCompile(`^(configmap/(etcd-(pod|endpoints|all-bundles)(-\d+)?|revision-status-\d+|etcd-(metrics-)?ca-bundle|etcd-scripts|restore-etcd-pod|cluster-config-v1|kube-root-ca.crt)|` +
		`secret/etcd-((peer|serving|serving-metrics)-master-\d|(metric-)?(signer|client)|all-certs(-\d+)?)|pod/etcd-(guard-)?master-\d|pod/(installer|revision-pruner)-.*)$`)
	c.await("nothing of Quorate's to be left", func(context.Context) error {
		left := slices.DeleteFunc(strings.Fields(c.oc("get", "-n", lab.EtcdNamespace, "configmaps,secrets,daemonsets,pods", "-o", "name")), shared.MatchString)
		left = append(left, regexp.MustCompile(`(?m)^.*/etcd-(operator|guard-.*)$`).FindAllString(c.oc("get", "-A", "-o", "name",
			"roles,rolebindings,clusterroles,clusterrolebindings,validatingadmissionpolicies,validatingadmissionpolicybindings"), -1)...)
		if len(left) > 0 {
			return fmt.Errorf("there are still %q", left)
		}
		return nil
	})
	c.oc("get", "-n", lab.EtcdNamespace, "networkpolicy", "allow-all-egress")
	c.must(members(c.ctx))
	writes.noneLost()
}
