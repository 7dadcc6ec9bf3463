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

		// The backup holds the pause, so the nodes rejoin with the pods that they have.
		before := c.mark()
		c.sh(first, "cluster-backup.sh --force "+backupDir)
		after := c.witness(first)
		c.sh(first, restore)
		c.await("both releases to vote", all(c.votersAre(c.nodes()...), c.serve(c.nodes()...)))
		c.configMap("default", before)
		c.await("the later writes to be gone", after.gone(c.nodes()...))

		writes := c.write()
		c.must(c.PrepareUpgrade(c.ctx, lab.UpgradeOptions{Release: released}))
		c.must(c.StartUpgrade(c.ctx))
		c.pause("")
		c.runsRelease()
		writes.noneLost()
	})
}
