//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// tooOld is a 3.5 that 3.6 must not follow.
const tooOld = "3.5.23"

func TestUpgradeChecks(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Etcd: tooOld})
	c.run("promoted-learners-revert-on-upgrade", func(c *cluster) {
		c.await("the warning", c.condition("EtcdVersionUpgradeable", operatorv1.ConditionFalse, "3.5.26"))
		c.upgradeRefused("3.6", "3.5.26", "skip-upgrade-checks=minimum-patch")
	})
	c.run("two-minors-at-once", func(c *cluster) { c.upgradeRefused("3.7", "one minor version at a time") })
	c.run("guards-deleted-during-upgrade", guardsDuringUpgrade)
	c.run("v2-data", v2DataStopsUpgrade)
}

func TestUpgrade(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Etcd: "3.5"})
	steady, writes := c.always("Available, and not Degraded", c.calm), c.write()
	c.run("back-in-time", rollBackInTime)
	c.run("leader-left-behind", leaderLeftBehind)
	c.run("back-too-late", func(c *cluster) { c.upgradeRefused("3.5", "already 3.6", "/var/lib/etcd-backup") })
	c.run("to-3.7", func(c *cluster) { c.upgradeThroughCrash("3.7") })
	c.run("member-on-another-version", memberAstray)
	steady()
	writes.noneLost()
}

func TestUpgradeSingleNode(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Topology: lab.Single, Etcd: "3.5"})
	c.run("single-master-migration", singleMasterMigration)
	c.run("single-node-treated-as-ha", func(c *cluster) {
		writes := c.write()
		c.upgradeThroughCrash("3.6")
		c.upgradeThroughCrash("3.7")
		c.unguarded()
		writes.noneLost()
	})
	c.run("way-back", func(c *cluster) {
		backups := c.files("master-0", "/var/lib/etcd-backup/backup-upgrade-*")
		if len(backups) == 0 {
			c.fatalf("No upgrade has left a backup.")
		}
		c.sh("master-0", "cluster-restore.sh "+backups[len(backups)-1])
		c.awaitStatus("EtcdUpgradeDegraded", "skip-upgrade-checks=restored")
		c.startUpgrade("3.6")
		c.upgraded("3.6")
	})
}

func (c *cluster) startUpgrade(etcd string) {
	c.t.Helper()
	c.must(c.PrepareUpgrade(c.ctx, lab.UpgradeOptions{Etcd: etcd}))
	c.must(c.StartUpgrade(c.ctx))
}

func (c *cluster) runs(version string, nodes ...string) check {
	return func(ctx context.Context) error {
		for _, node := range nodes {
			status, err := c.MemberStatus(ctx, node)
			if err != nil {
				return err
			}
			if !strings.HasPrefix(status.Version, version) {
				return fmt.Errorf("%s runs %s", node, status.Version)
			}
		}
		return nil
	}
}

// unreported passes while the ClusterOperator does not claim the lab's present version.
func (c *cluster) unreported(ctx context.Context) error {
	co, err := c.Config.ConfigV1().ClusterOperators().Get(ctx, "etcd", metav1.GetOptions{})
	if err == nil && slices.Contains(co.Status.Versions, configv1.OperandVersion{Name: "operator", Version: c.Release.Version}) {
		return errors.New("the new version is reported")
	}
	return err
}

// upgraded demands that the version, once reported, is true at once.
func (c *cluster) upgraded(version string) {
	c.t.Helper()
	c.await("version "+c.Release.Version+" to be reported", c.CheckUpgraded)
	c.must(c.runs(version, c.nodes()...)(c.ctx))
	c.recovered()
}

func (c *cluster) upgradeRefused(etcd string, words ...string) {
	c.t.Helper()
	members := c.undisturbed(c.nodes()...)
	c.startUpgrade(etcd)
	c.awaitStatus("EtcdUpgradeDegraded", append(words, "etcd "+etcd)...)
	c.keep(glance/3, "nothing to change", all(members, c.unreported))
}

func (c *cluster) upgradeThroughCrash(etcd string) {
	c.t.Helper()
	alone := c.oneBackupAtATime()
	c.firstStop(func() { c.startUpgrade(etcd) })
	alone()
	c.must(c.KillOperator())
	c.upgraded(etcd)
	c.backedUpForUpgrade()
}

// oneBackupAtATime also demands that each node takes one, the leader last.
func (c *cluster) oneBackupAtATime() (finish func()) {
	var order []string
	leader := fetch(c, c.Leader)
	stop := c.always("one backup at a time", func(ctx context.Context) error {
		pods, err := c.Kube.CoreV1().Pods(lab.EtcdNamespace).List(ctx, metav1.ListOptions{LabelSelector: "app=etcd-preflight"})
		if err != nil {
			return nil //nolint:nilerr // The next sample makes up for it.
		}
		var working []string
		for _, pod := range pods.Items {
			ended := slices.ContainsFunc(pod.Status.ContainerStatuses, func(s corev1.ContainerStatus) bool { return s.State.Terminated != nil && s.Name != "pull-etcd" })
			if !strings.HasPrefix(pod.Name, "etcd-preflight-backup-") {
				continue
			} else if !ended {
				working = append(working, pod.Spec.NodeName)
			}
			if !slices.Contains(order, pod.Spec.NodeName) {
				order = append(order, pod.Spec.NodeName)
			}
		}
		if len(working) > 1 {
			return fmt.Errorf("%q take theirs together", working)
		}
		return nil
	})
	return func() {
		c.t.Helper()
		if stop(); len(order) != len(c.nodes()) || order[len(order)-1] != leader {
			c.fatalf("The backups were taken on %q, and %s led.", order, leader)
		}
	}
}

func (c *cluster) backedUpForUpgrade() {
	c.t.Helper()
	for _, node := range c.nodes() {
		snapshots := c.files(node, "/var/lib/etcd-backup/backup-upgrade-*/snapshot_*.db")
		if len(snapshots) == 0 || len(snapshots) > 2 {
			c.fatalf("%s has the backups %q.", node, snapshots)
		}
		c.sh(node, "cluster-restore.sh --dry-run "+snapshots[len(snapshots)-1], "can be restored")
	}
}

func guardsDuringUpgrade(c *cluster) {
	budget := fetch(c, c.budget).UID
	kept, oneDown, writes := c.always("the budget to exist", func(ctx context.Context) error {
		if now, err := c.budget(ctx); apierrors.IsNotFound(err) || err == nil && now.UID != budget {
			return errors.New("it was deleted")
		}
		return nil
	}), c.neverTwoDown(), c.write()
	// For the next case.
	c.knobs(`{"etcdArgs":["--enable-v2=true"]}`)
	first := c.firstStop(func() { c.startUpgrade("3.5") })
	var thaw func()
	c.retry(func(context.Context) error {
		process, err := c.EtcdProcess(first)
		if err == nil {
			thaw = c.freeze(process)
		}
		return err
	})
	c.pause("rollout")
	operator, _ := c.operator()
	other := without(c.nodes(), first, operator)[0]
	c.drainRefused(other)
	thaw()
	c.drain(other)
	c.must(c.serve(first)(c.ctx))
	c.pause("")
	c.powerOff(other)
	c.powerOn(other)
	c.uncordon(other)
	c.upgraded("3.5.36")
	c.awaitStatus("EtcdVersionUpgradeable")
	kept()
	oneDown()
	writes.noneLost()
}

func v2DataStopsUpgrade(c *cluster) {
	nodes := c.nodes()
	c.oc("rsh", "-n", lab.EtcdNamespace, "etcd-"+nodes[0], "sh", "-c",
		"ETCDCTL_API=2 etcdctl --no-sync --endpoints https://127.0.0.1:2381 --ca-file $ETCDCTL_CACERT --cert-file $ETCDCTL_CERT --key-file $ETCDCTL_KEY set /old x")
	c.upgradeRefused("3.6", "v2 requests", "migrate", "skip-upgrade-checks=v2-data")
	c.diagnosed("MigrationUnfinished", "migrate")

	// With the check waived, the first member does fail on the new image.
	good := c.revision()
	first := c.firstStop(func() { c.patch(annotation("quorate.io/skip-upgrade-checks", "V2-Data")) })
	others := c.running(without(nodes, first)...)
	c.awaitStatus("NodeInstallerDegraded", first, fmt.Sprintf("went back to revision %d", good))
	c.await("all to serve on the old version", all(c.serve(nodes...), c.runs("3.5", nodes...)))
	c.keep(glance, "the rollout to stop there", all(others, c.unreported))
}

func rollBackInTime(c *cluster) {
	first := c.firstStop(func() { c.startUpgrade("3.6") })
	c.pause("rollout")
	c.await(first+" to run the new etcd", all(c.runs("3.6", first), c.serve(first)))
	revision := c.revise(func() { c.startUpgrade("3.5") })
	c.pause("")
	c.upgraded("3.5")
	if c.revision() != revision {
		c.fatalf("Going back took %d more revisions.", c.revision()-revision)
	}
}

func leaderLeftBehind(c *cluster) {
	leader := fetch(c, c.Leader)
	followers, behind := without(c.nodes(), leader), c.running(leader)
	stopped := []check{c.running(followers[0]), c.running(followers[1])}
	c.startUpgrade("3.6")
	c.await("both followers to stop", func(ctx context.Context) error {
		if slices.ContainsFunc(stopped, func(runs check) bool { return runs(ctx) == nil }) {
			return errors.New("one still runs")
		}
		return nil
	})
	c.must(c.ScaleOperator(c.ctx, 0))
	c.await("them to run the new etcd", c.runs("3.6", followers...))
	c.keep(glance/3, "the old version to be reported while the leader runs it", all(behind, c.unreported))
	c.diagnosed("VersionSkew", "the leader "+leader)
	c.must(c.ScaleOperator(c.ctx, 1))
	c.upgraded("3.6")
	c.backedUpForUpgrade()
}

// memberAstray edits a manifest by hand, as an admin in a hurry might.
func memberAstray(c *cluster) {
	node := c.bystanders()[0]
	others, edited := c.undisturbed(without(c.nodes(), node)...), c.readFile(node, manifest)
	// The same etcd under another name, since no older one would start now.
	c.sh(node, "ctr -n k8s.io images tag "+c.Release.EtcdImage+" localhost/by-hand:1")
	edited = regexp.MustCompile(`"uid": "[^"]*"`).ReplaceAll(bytes.ReplaceAll(edited, []byte(c.Release.EtcdImage), []byte("localhost/by-hand:1")), []byte(`"uid": "by-hand"`))
	c.firstStop(func() { c.must(c.WriteNodeFile(node, manifest, edited, 0o600)) })
	c.await("the revision's image to be put back", func(context.Context) error { return contains(string(c.readFile(node, manifest)), c.Release.EtcdImage) })
	c.recovered()
	c.keep(glance, "no further restart", all(others, c.running(node)))
}

// TestDegradedFlapsDuringUpgrade keeps the case's proportions under -short, where Degraded shows after 50 s.
func TestDegradedFlapsDuringUpgrade(t *testing.T) {
	t.Parallel()
	c, minute := install(t, lab.Options{}), time.Minute
	if testing.Short() {
		minute = 5 * time.Second
		c.knobs(`{"grace":{"degraded":"50s"}}`)
	}
	finish := c.always("Available, and not Degraded", c.calm)
	for _, node := range c.nodes() {
		c.drain(node)
		c.powerOff(node)
		c.keep(6*minute, "no alarm while "+node+" is away", c.calm)
		c.retry(c.reports(configv1.OperatorDegraded, configv1.ConditionFalse))
		c.powerOn(node)
		c.uncordon(node)
		c.recovered()
	}
	finish()
	node := c.bystanders()[0]
	c.powerOff(node)
	c.awaitFor(15*minute, "Degraded", c.reports(configv1.OperatorDegraded, configv1.ConditionTrue))
	// The table's MESSAGE column comes from OpenShift's API server, not from the CRD.
	c.must(contains(c.oc("get", "co", "etcd", "-o", `jsonpath={.status.conditions[?(@.type=="Degraded")].message}`), node))
	c.powerOn(node)
	c.recovered()
}
