//go:build e2e

package e2e

import (
	"context"
	"errors"
	"regexp"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	hostsDegraded = "EtcdHostsDegraded"
	stillServes   = "still serves"
)

func TestRehearsal(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("rehearsal-kills-production", func(c *cluster) {
		c.run("connected-later", spareConnectedLater)
		// Last, since the lab's one API server cannot follow a restore onto another machine.
		c.run("connected", spareConnected)
	})
}

// spare makes a machine that is off, has a node's backup, and will be no Node of the cluster.
func (c *cluster) spare(from string) string {
	c.t.Helper()
	const kubeconfig = "/etc/kubernetes/kubeconfig"
	node := c.newName()
	c.must(c.Provision(c.ctx, lab.NodeSpec{Name: node}))
	own := regexp.MustCompile(`https://[^\s"]+`).ReplaceAll(c.readFile(node, kubeconfig), []byte("https://127.0.0.1:6443"))
	c.must(c.WriteNodeFile(node, kubeconfig, own, 0o600))
	c.copyTree(c.NodePath(from, backupDir), c.NodePath(node, backupDir))
	return node
}

// atTerminal runs a command line for an admin who answers no to any question.
func atTerminal(line string) string { return "echo no | script -qec '" + line + "' /dev/null" }

func spareConnectedLater(c *cluster) {
	production := c.nodes()
	leader, follower, stopped := c.trio()
	c.backUp(follower)
	ids, members, writes := c.sameMembers(), c.running(production...), c.witness(leader)
	spare := c.spare(follower)
	c.must(c.Isolate(spare))
	c.boot(spare)
	c.sh(spare, makeDataDir)
	c.podman(spare, restoreBlank)
	rehearsed := c.running(spare)

	start := time.Now()
	c.must(c.Rejoin(spare))
	c.keep(2*glance, "production to run on", members)
	writes.kept(production...)
	c.awaitStatus(hostsDegraded, "RestoreConflict", spare)
	c.soon("both sides to log the conflict", all(c.logged(start, spare, "etcd-agent", "conflict"), func(ctx context.Context) (err error) {
		for _, node := range production {
			if err = c.logged(start, node, "etcd-agent", "conflict")(ctx); err == nil {
				break
			}
		}
		return err
	}))

	// A cluster that lacks a voter obeys any restore but one that it has refused.
	rest := c.running(leader, follower)
	c.whileStopped(stopped, func() { c.keep(2*glance, "the refusal to be remembered", all(rest, rehearsed)) })
	writes.kept(production...)
	c.keep(glance, "the member that was away to refuse too", all(rest, c.running(stopped)))

	c.must(c.TerminateKeepNode(c.ctx, spare))
	c.awaitFor(2*time.Minute, "the conflict to clear", c.condition(hostsDegraded, operatorv1.ConditionFalse))
	c.recovered()
	c.must(ids(c.ctx))
}

func spareConnected(c *cluster) {
	production := c.nodes()
	_, follower, _ := c.trio()
	c.backUp(follower)
	members, spare := c.running(production...), c.spare(follower)
	// The scripts and their programs, so that the command can have a terminal.
	for _, dir := range []string{"/usr/local/bin", certsDir + "/bin"} {
		c.copyTree(c.NodePath(follower, dir), c.NodePath(spare, dir))
	}
	c.boot(spare)
	c.sh(spare, makeDataDir)

	out, err := c.try(spare, atTerminal(restore))
	c.must(members(c.ctx))
	if err == nil {
		c.fatalf("The restore went on after a no.")
	}
	c.must(contains(out, "WARNING", stillServes))

	stopped := map[string]check{}
	for _, node := range production {
		stopped[node] = c.running(node)
	}
	c.sh(spare, restore, "WARNING", stillServes)
	for node, runs := range stopped {
		c.soon("the restore with no terminal to stop "+node, func(ctx context.Context) error {
			if runs(ctx) == nil {
				return errors.New("its etcd runs on")
			}
			return nil
		})
	}
}
