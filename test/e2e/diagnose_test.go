//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/test/lab"
)

// Two more faults need etcd 3.5, and are diagnosed in TestUpgrade and TestUpgradeChecks.
func TestDiagnoseMembers(t *testing.T) {
	t.Parallel()
	c := halfInstall(t, lab.Options{})
	c.run("bootstrap-left-over", func(c *cluster) {
		node := c.bystanders()[0]
		c.nothingCritical(node)
		c.powerOff(lab.BootstrapNode)
		c.agreed(node, "BootstrapLeftOver", "status=complete")
	})
	c.finishInstall()
	c.await("the budget to be one for three voters", c.budgetIs(2, 1))
	c.run("healthy", healthyRaisesNothing)
	c.run("guard-count", surplusGuard)
	c.run("second-nic", func(c *cluster) {
		node := c.bystanders()[0]
		c.pauseAndWait("certificates")
		c.diagnosed("CertificateLacksAddress", node, must(c.AddIP(node)).String())
		c.pause("")
		c.await("the new certificates", c.servesSecrets(node))
	})
	c.run("member-data-lost", func(c *cluster) {
		node := c.bystanders()[0]
		c.pauseAndWait("data-repair")
		c.wipe(node)
		c.agreed(node, "MemberDataLost", node)
		c.pause("")
		c.recovered()
	})
	c.run("deleted-master", func(c *cluster) {
		node := c.bystanders()[0]
		c.powerOff(node)
		c.agreed(without(c.nodes(), node)[0], "QuorumFragile", node)
		c.must(c.Terminate(c.ctx, node))
		c.diagnosed("MasterDeleted", node)
		c.addNode()
		c.recovered()
	})
	c.run("stuck-learner", func(c *cluster) {
		node, thaw := c.stalledNode()
		c.pause("")
		c.agreed(without(c.nodes(), node)[0], "LearnerStuck", node)
		thaw()
		c.recovered()
	})
	c.run("lost-quorum", func(c *cluster) {
		// No API server answers without a quorum, so nothing can be collected.
		nodes := c.nodes()
		survivor, lost := nodes[0], nodes[1:len(nodes)/2+2]
		for _, node := range lost {
			c.stopEtcd(node)
		}
		c.nodeNames(survivor, "QuorumLost", "Bring the members back")
		// Machines that are off look the same as a cut cable.
		c.powerOff(lost...)
		c.nodeNames(survivor, "QuorumOutOfReach", "cut off")
		c.await("diagnose to point to the nodes", func(context.Context) error {
			status, out, progress := c.plugin("diagnose")
			return contains(fmt.Sprint("status ", status, out, progress), "status 2", "etcd-diagnose.sh", "quorum-restore.sh --dry-run")
		})
	})
}

func TestDiagnoseStorage(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("failed-rollout", func(c *cluster) {
		c.bystanders()
		c.revise(func() { c.knobs(`{"etcdArgs":["--no-such-flag"]}`) })
		c.awaitStatus("NodeInstallerDegraded", "went back")
		c.agreed(c.nodes()[0], "RolloutFailed", "no-such-flag")
	})
	c.run("stuck-rollout", func(c *cluster) {
		drained := c.bystanders()[0]
		c.drain(drained)
		c.revise(func() { c.knobs(`{"etcdArgs":null,"quotaBytes":50000000}`) })
		c.pauseAndWait("rollout")
		c.diagnosed("RolloutStuck", "paused")
		c.pause("")
		c.uncordon(drained)
		c.recovered()
	})
	c.run("leader-churn", func(c *cluster) {
		for range 4 {
			leader := fetch(c, c.Leader)
			thaw := c.freeze(c.etcdProcess(leader))
			c.await("an election", c.serve(without(c.nodes(), leader)...))
			thaw()
			c.await("the old leader to follow", c.serve(leader))
		}
		c.agreed(c.nodes()[0], "LeaderChurn", "unplanned elections")
	})
	c.run("slow-disk", func(c *cluster) {
		node := c.bystanders()[0]
		etcd, writes := c.etcdProcess(node), c.write()
		c.must(c.ThrottleDisk(etcd, 16<<10))
		c.awaitStatus("FSyncControllerDegraded", node)
		c.await("diagnose to name it live", func(context.Context) error { return c.namesFirst("SlowDisk", []string{node}) })
		// The API server stalls on a member this far behind, and inspect does not retry.
		c.must(c.ThrottleDisk(etcd, 0))
		c.await(node+" to catch up", c.serve(node))
		c.agreed(node, "SlowDisk", node)
		writes.noneLost()
	})
	c.run("corrupt", func(c *cluster) {
		node := c.bystanders()[0]
		c.pauseAndWait("data-repair")
		c.rot(node)
		c.agreed(node, "Corrupt", "CORRUPT")
		// The advice, since the pause cannot be lifted while etcd takes no writes.
		id := c.member(node).ID
		c.stopEtcd(node)
		c.etcdctlRemove(id)
		c.retry(func(ctx context.Context) error {
			_, err := c.Run(ctx, "etcdctl", "alarm", "disarm")
			return err
		})
		c.startEtcd(node)
		c.pause("")
		c.awaitOperator()
		c.settle()
	})
	c.run("nospace", func(c *cluster) {
		c.overflowForGood()
		c.agreed(c.nodes()[0], "NoSpace", "etcd-quota.sh")
	})
}

func TestDiagnoseCertificates(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	// Open connections outlive their certificates, so the API server still answers.
	const secret = "etcd-serving-metrics-master-0"
	c.knobsAndWait(`{"certificates":{"leafLife":"170s","leafRefresh":"40s"}}`)
	c.await("a short certificate", c.deleteSecrets(secret))
	c.pauseAndWait("certificates")
	c.diagnosed("CertificatesExpiring", secret)
	// A node has no condition to go by, and speaks only in the last 12 s.
	c.nodeNames("master-0", "CertificatesExpiring", "master-0")
	time.Sleep(min(time.Until(c.certificate(secret).NotAfter), patience))
	c.agreed("master-0", "CertificatesExpired", secret)
	if findings := c.onNode("master-0").Findings; slices.ContainsFunc(findings, func(f diagnose.Finding) bool { return f.Kind == "QuorumOutOfReach" }) {
		c.fatalf("A symptom stands beside its cause: %+v", findings)
	}
}

func healthyRaisesNothing(c *cluster) {
	c.asked("NOTE NoBackup", "diagnose")
	c.backUp(c.nodes()[0])
	c.await("the install's last conditions", func(context.Context) error {
		_, out, _ := c.plugin("diagnose", "-o", "json")
		return contains(out, `"findings": []`)
	})
	c.sh(c.nodes()[0], diagnoseNode, "Nothing needs action", "Quorum held: 3 of 3", " ms ", " GiB ")
	var live diagnose.Status
	c.must(json.Unmarshal([]byte(c.asked("syncSeconds", "status", "-o", "json")), &live))
	for _, m := range live.Members {
		if m.SyncSeconds <= 0 || m.SyncSeconds > 1 || m.Free < 1<<20 || m.Quota < m.Size {
			c.fatalf("The figures of a member are %+v.", m)
		}
	}
	c.asked("Last backup", "status")
	dir := c.collect("healthy")
	c.must(contains(c.asked(`"outcome": "fine"`, "diagnose", "-o", "json", "--must-gather", dir), `"findings": []`))
	if out := c.asked("Next: nothing to do", "status", "--must-gather", dir); strings.Contains(out, "Partial") {
		c.fatalf("A whole archive gives a partial answer.")
	}
}

// surplusGuard leaves what an operator that counted four masters would, since ours corrects it at once.
func surplusGuard(c *cluster) {
	c.patch(`{"spec":{"managementState":"Unmanaged"}}`)
	c.await("the operator to stand back", func(context.Context) error {
		_, out, _ := c.plugin("diagnose")
		return contains(out, "Unmanaged")
	})
	c.oc("run", "etcd-guard-master-3", "-n", lab.EtcdNamespace, "--image=none", "--labels=app=guard", `--overrides={"spec":{"nodeSelector":{"kubernetes.io/hostname":"master-3"}}}`)
	c.oc("patch", "pdb", "etcd-guard-pdb", "-n", lab.EtcdNamespace, "--type=merge", `-p={"spec":{"minAvailable":3}}`)
	c.diagnosed("GuardCount", "blocks every drain")
	c.patch(`{"spec":{"managementState":"Managed"}}`)
	c.await("the budget to be corrected", c.budgetIs(2, 1))
	c.recovered()
}
