//go:build e2e

package e2e

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/tools"
)

func TestPackedBackup(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("wrong-backup-chosen", wrongBackupChosen)
	c.run("compressed-tar-with-spaces", compressedTar)
}

func wrongBackupChosen(c *cluster) {
	const renamed = backupDir + "/before upgrade"
	node := c.bystanders()[0]
	members := c.running(c.nodes()...)
	c.backUp(node)
	// Names have the time to the second.
	time.Sleep(2 * time.Second)
	c.sh(node, backUp)
	snapshots := c.files(node, backupDir+"/snapshot_*")
	if len(snapshots) != 2 {
		c.fatalf("Two backups left %q.", snapshots)
	}
	older, newer := snapshots[0], snapshots[1]
	c.sh(node, "gzip "+newer)
	c.sh(node, restoreDryRun, "Checking "+newer+".gz")

	c.sh(node, fmt.Sprintf("mv %s.gz %q", newer, renamed))
	c.sh(node, restoreDryRun, "Checking "+older, "WARNING", "before upgrade may be a newer backup")
	out, err := c.try(node, atTerminal(restore))
	c.must(members(c.ctx))
	if err == nil {
		c.fatalf("The restore went on after a no.")
	}
	c.must(contains(out, "may be a newer backup"))
}

// compressedTar also shows that a rollback from one of the cluster's own nodes warns, and does not ask.
func compressedTar(c *cluster) {
	const dir, packed = "/home/core/old backups", `"/home/core/old backups/etcd of last week.tar.gz"`
	node := c.bystanders()[0]
	restored := c.backUp(node)
	c.sh(node, fmt.Sprintf("mkdir %q && tar -C %s -czf %s %s && rm -r %s", dir, filepath.Dir(backupDir), packed, filepath.Base(backupDir), backupDir))
	out, err := c.try(node, atTerminal("cluster-restore.sh "+packed))
	c.must(err)
	c.recoveredFromOutage()
	c.retry(restored)
	c.must(contains(out, "WARNING", stillServes))
}

// TestMixedReleases stops an upgrade from the last release after one node.
func TestMixedReleases(t *testing.T) {
	t.Parallel()
	released, err := must(tools.NewCache(t.Output())).Released(t.Context(), releasedCommit)
	if err != nil {
		t.Fatal(err)
	}
	present := cmp.Or(os.Getenv("QUORATE_RELEASE"), filepath.Join(must(tools.Checkout()), "dist", "release"))
	install(t, lab.Options{Release: released}).run("restores-and-rolls-back", func(c *cluster) {
		old := c.Release.OperatorImage
		c.must(c.PrepareUpgrade(c.ctx, lab.UpgradeOptions{Release: present}))
		if c.Release.OperatorImage == old {
			c.fatalf("Both releases have the image %s.", old)
		}
		// The upgrade moves the operator, so any node may be the first.
		first := c.firstStop(func() { c.must(c.StartUpgrade(c.ctx)) })
		c.pause("rollout")
		c.await(first+" to run the new release", all(c.atRevision(first, c.revision()), c.serve(c.nodes()...)))
		c.must(contains(string(c.readFile(first, manifest)), c.Release.OperatorImage))
		for _, node := range without(c.nodes(), first) {
			c.must(contains(string(c.readFile(node, manifest)), old))
		}

		before := c.witness(first)
		c.sh(first, "cluster-backup.sh --force "+backupDir)
		after, processes := c.witness(first), map[string]lab.Process{}
		for _, node := range c.nodes() {
			processes[node] = c.etcdProcess(node)
		}
		c.sh(first, restore)
		for node, etcd := range processes {
			c.awaitFor(glance, "the old member on "+node+" to be stopped", ended(etcd))
		}
		before.kept(first)
		c.awaitOperator()

		// The backup holds the pause, so it is the release's operator that finishes the present code's restore.
		c.must(c.PrepareUpgrade(c.ctx, lab.UpgradeOptions{Release: released}))
		c.must(c.StartUpgrade(c.ctx))
		c.oc("rollout", "status", "deployment", "-n", lab.OperatorNamespace)
		c.pause("")
		c.runsRelease()
		before.kept(c.nodes()...)
		c.retry(after.gone(c.nodes()...))
	})
}
