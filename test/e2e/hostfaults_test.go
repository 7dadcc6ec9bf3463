//go:build e2e

package e2e

import (
	"context"
	"errors"
	"os"
	"syscall"
	"testing"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/test/lab"
)

func TestDiagnoseHosts(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	// The ClusterOperator shows a fault only once it has outlasted a reboot.
	c.knobsAndWait(`{"grace":{"degraded":"5s"}}`)
	node := c.bystanders()[0]
	const database = dataDir + "/member/snap/db"
	c.run("port-in-use", func(c *cluster) {
		c.stopsEtcd(node, "PortInUse", "its port is in use", func() func() error { return must(c.ListenOn(node, ":2380")).Close })
	})
	c.run("data-locked", func(c *cluster) {
		c.stopsEtcd(node, "DataLocked", "locked by another process", func() func() error {
			file := must(os.Open(c.NodePath(node, database)))
			c.must(syscall.Flock(int(file.Fd()), syscall.LOCK_SH))
			return file.Close
		})
	})
	c.run("read-only", func(c *cluster) {
		c.stopsEtcd(node, "DiskReadOnly", "read-only", func() func() error {
			const wal = dataDir + "/member/wal"
			c.sh(node, "mount --bind "+wal+" "+wal+" && mount -o remount,bind,ro "+wal)
			return func() error { _, err := c.try(node, "umount -l "+wal); return err }
		})
	})
	c.run("firewall", func(c *cluster) {
		for _, peer := range without(c.nodes(), node) {
			c.must(errors.Join(c.Block(node, peer), c.Block(peer, node)))
		}
		// The API server stalls on a member that has no leader, and inspect does not retry.
		c.await("diagnose to name it live", func(context.Context) error { return c.namesFirst("PeersUnreachable", []string{node}) })
		c.nodeNames(node, "QuorumOutOfReach", "cut off")
		c.must(c.Rejoin(node))
		c.recovered()
	})
	c.run("kubelet-down", func(c *cluster) {
		c.must(c.StopKubelet(c.ctx, node))
		c.agreed(node, "KubeletDown", node)
		c.must(c.StartKubelet(c.ctx, node))
		c.recovered()
	})
	c.run("backup-failed", func(c *cluster) {
		c.sh(node, "mkdir /var/tmp/small && mount -t tmpfs -o size=1m small /var/tmp/small")
		c.refused(node, "cluster-backup.sh /var/tmp/small")
		c.agreed(node, "BackupFailed")
	})
}

// stopsEtcd starts a member under a fault, which its node, a peer and the ClusterOperator must name. It then resumes with its data.
func (c *cluster) stopsEtcd(node string, kind diagnose.Kind, words string, fault func() (mend func() error)) {
	c.t.Helper()
	members := c.sameMembers()
	var mend func() error
	c.whileStopped(node, func() { mend = fault() })
	c.agreed(node, kind, node)
	c.nodeNames(without(c.nodes(), node)[0], kind, node)
	c.await("the ClusterOperator to name it", func(ctx context.Context) error {
		out, err := c.OC(ctx, "get", "co", "etcd", `-o=jsonpath={.status.conditions[?(@.type=="Degraded")].message}`)
		return errors.Join(err, contains(out, node, words))
	})
	c.must(mend())
	c.recovered()
	c.must(members(c.ctx))
}

// A cluster in mid-install is looked at in TestDiagnoseMembers.
func TestDiagnoseCalm(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	node := c.bystanders()[0]
	throughout := func(c *cluster, done check) {
		c.awaitFor(2*patience, "the work to end", func(ctx context.Context) error {
			c.nothingCritical(node)
			return done(ctx)
		})
	}
	c.run("mid-rollout", func(c *cluster) {
		revision := c.redeploy()
		throughout(c, all(c.atRevision("master-0", revision), c.atRevision("master-1", revision), c.atRevision("master-2", revision)))
		c.recovered()
	})
	c.run("after-restore", func(c *cluster) {
		c.backUp(node)
		c.sh(node, restore, "The old data is kept")
		// The lab's own client keeps its connection, so it is served before the balancer lets the plugin in.
		c.await("the API to serve a new client", func(ctx context.Context) error {
			_, err := c.OC(ctx, "get", "--raw=/readyz", "--request-timeout=5s")
			return err
		})
		throughout(c, c.votersAre(c.nodes()...))
		c.recovered()
	})
}
