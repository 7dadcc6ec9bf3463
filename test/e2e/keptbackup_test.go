//go:build e2e

package e2e

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/tools"
)

func TestPackedBackup(t *testing.T) {
	t.Parallel()
	install(t, lab.Options{}).run("compressed-tar-with-spaces", compressedTar)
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
