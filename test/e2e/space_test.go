//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/quorate-io/quorate/test/lab"
)

func TestNoSpace(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.revise(func() { c.knobs(`{"quotaBytes":50000000}`) })
	c.settle()
	c.run("history-fills-the-quota", func(c *cluster) {
		members := c.undisturbed(c.nodes()...)
		c.must(c.Overflow(c.ctx, false))
		c.await("writes to be accepted", c.CheckWritable)
		c.recovered()
		c.must(members(c.ctx))
	})
	c.run("nospace-alarm-restart-loop", liveDataFillsTheQuota)
	c.run("quota-raised-without-api", quotaRaised)
}

// agentLogs joins what the agents of all nodes have logged.
func (c *cluster) agentLogs() (logs string) {
	for _, node := range c.nodes() {
		for _, file := range c.files(node, "/var/log/pods/*/etcd-agent/*.log") {
			logs += string(c.readFile(node, file))
		}
	}
	return logs
}

func (c *cluster) overflowForGood() {
	c.t.Helper()
	const verdict = "etcd-quota.sh SIZE"
	before := strings.Count(c.agentLogs(), verdict)
	c.await("live data to fill the quota", func(ctx context.Context) error {
		if strings.Count(c.agentLogs(), verdict) > before {
			return nil
		}
		// The first alarms may still be healed, by dropping the cluster's own history.
		return errors.Join(c.Overflow(ctx, true), errors.New("no agent says so"))
	})
}

func liveDataFillsTheQuota(c *cluster) {
	nodes, metrics := c.nodes(), c.metricsCredentials()
	members := c.running(nodes...)
	c.overflowForGood()
	c.must(contains(c.agentLogs(), lab.BallastPrefix))
	c.sh(nodes[0], showSpace, "NOSPACE alarm: true", lab.BallastPrefix)
	c.must(contains(fetch(c, func(ctx context.Context) (string, error) {
		return c.get(ctx, metrics, c.address(nodes[0]), lab.MetricsPort, "/metrics")
	}), "quorate_nospace_alarm 1"))
	defragmentations := strings.Count(c.agentLogs(), "defragmenting")
	c.keep(hold(10*time.Minute), "reads, and no restart", all(members, c.serve(nodes...)))
	if now := strings.Count(c.agentLogs(), "defragmenting"); now != defragmentations || c.CheckWritable(c.ctx) == nil {
		c.fatalf("The repair loops: %d more defragmentations.", now-defragmentations)
	}
	c.dropBallast()
	c.await("writes to be accepted", c.CheckWritable)
	c.awaitOperator()
	c.recovered()
	c.must(members(c.ctx))
}

func (c *cluster) dropBallast() (revision int64) {
	c.t.Helper()
	client := c.client(c.nodes()[0])
	return fetch(c, func(ctx context.Context) (*clientv3.DeleteResponse, error) {
		return client.Delete(ctx, lab.BallastPrefix, clientv3.WithPrefix())
	}).Header.Revision
}

func quotaRaised(c *cluster) {
	c.overflowForGood()
	oneDown := c.neverTwoDown()
	c.refused(c.nodes()[0], showSpace+" 1Mi", "never lowered")
	c.sh(c.nodes()[0], raiseQuota+" --dry-run", "Would restart")
	for _, node := range c.nodes() {
		c.sh(node, raiseQuota)
	}
	c.await("writes to be accepted", c.CheckWritable)
	oneDown()
	c.hasFlags("--quota-backend-bytes=12884901888")
	for _, node := range c.nodes() {
		c.sh(node, resetQuota)
	}
	c.awaitOperator()
	c.revise(func() { c.knobs(`{"quotaBytes":null}`) })
	c.recovered()
	c.hasFlags("--quota-backend-bytes=8589934592")
}

func TestDefragmentation(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.knobs(`{"defrag":{"interval":"5s","spacing":"3s"}}`)
	c.run("switched-off-and-on", defragSwitch)
	c.run("slow-disk-never-finishes", func(c *cluster) {
		c.run("defragmentation", slowDefragmentation)
		c.run("catch-up", slowCatchUp)
	})
}

// fragment leaves every database above 100 MiB, and mostly unused.
func (c *cluster) fragment() {
	c.t.Helper()
	c.must(c.Fill(c.ctx, 110<<20))
	client := c.client(c.nodes()[0])
	// 30 MiB stay, for a defragmentation to copy.
	dropped, err := client.Delete(c.ctx, lab.BallastPrefix+"000240", clientv3.WithRange(lab.BallastPrefix+"999999"))
	c.must(err)
	_, err = client.Compact(c.ctx, dropped.Header.Revision, clientv3.WithCompactPhysical())
	c.must(err)
}

func (c *cluster) fragmented(want bool, nodes ...string) check {
	return func(ctx context.Context) error {
		for _, node := range nodes {
			status, err := c.MemberStatus(ctx, node)
			if err != nil {
				return err
			}
			if status.DbSize > 100<<20 != want {
				return fmt.Errorf("the database of %s takes %d MiB", node, status.DbSize>>20)
			}
		}
		return nil
	}
}

func (c *cluster) switchDefrag(on bool) {
	c.t.Helper()
	if on {
		c.oc("delete", "configmap", "-n", lab.OperatorNamespace, "etcd-disable-defrag")
		return
	}
	c.oc("create", "configmap", "-n", lab.OperatorNamespace, "etcd-disable-defrag")
	c.awaitStatus("DefragControllerDisabled", "etcd-disable-defrag")
}

func (c *cluster) copying(node string) bool {
	return len(c.files(node, dataDir+"/member/snap/*tmp*")) > 0
}

func (c *cluster) oneCopyAtATime() (finish func()) {
	nodes := c.nodes()
	return c.always("one defragmentation at a time", func(context.Context) error {
		if busy := slices.DeleteFunc(slices.Clone(nodes), func(node string) bool { return !c.copying(node) }); len(busy) > 1 {
			return fmt.Errorf("%q are all at it", busy)
		}
		return nil
	})
}

func defragSwitch(c *cluster) {
	nodes := c.nodes()
	c.switchDefrag(false)
	c.fragment()
	drained := c.bystanders()[0]
	members, alone, writes, monitor := c.undisturbed(nodes...), c.oneCopyAtATime(), c.write(), c.StartMonitor(c.ctx)
	c.keep(glance, "no defragmentation while it is off", c.fragmented(true, nodes...))
	c.drain(drained)
	c.switchDefrag(true)
	c.await("the drain to hold it back", c.condition("DefragControllerDegraded", operatorv1.ConditionFalse, "is drained"))
	c.must(c.fragmented(true, nodes...)(c.ctx))
	c.uncordon(drained)
	c.await("every member to be defragmented", c.fragmented(false, nodes...))
	c.recovered()
	if changes := monitor.Stop().LeaderChanges; changes != 1 {
		c.fatalf("Leadership moved %d times.", changes)
	}
	alone()
	c.must(members(c.ctx))
	writes.failedOnlyAtHandover()
}

// slowly runs work that writes 30 MiB through a process whose disk makes that last, until done passes.
func (c *cluster) slowly(node string, process lab.Process, start func(), done check) {
	c.t.Helper()
	period, others := hold(150*time.Second), without(c.nodes(), node)
	undisturbed := all(c.running(others...), c.serve(others...))
	c.must(c.ThrottleDisk(process, int64(30<<20/period.Seconds())))
	start()
	c.await("the slow work to begin", func(context.Context) error {
		if !c.copying(node) {
			return errors.New("there is no temporary file")
		}
		return nil
	})
	c.keep(period*5/6, node+" to be unready, and everything to be left alone", all(undisturbed, func(ctx context.Context) error {
		if !process.Alive() || len(c.files(node, dataDir+"/member/snap/*tmp*")) > 1 || c.CheckMember(ctx, node) == nil {
			return errors.New("it was killed, piles up files or serves")
		}
		return nil
	}))
	c.must(c.ThrottleDisk(process, 0))
	c.await("it to finish", done)
	c.recovered()
	if !process.Alive() || c.copying(node) {
		c.fatalf("%s was restarted, or has temporary files left.", node)
	}
}

func slowDefragmentation(c *cluster) {
	c.switchDefrag(false)
	c.fragment()
	// Followers go first, in the order of their names.
	node, alone, writes := c.bystanders()[0], c.oneCopyAtATime(), c.write()
	started := func() int {
		return strings.Count(c.oc("get", "events", "-n", lab.OperatorNamespace), "Defragmenting "+node+", which")
	}
	before := started()
	c.slowly(node, c.etcdProcess(node), func() { c.switchDefrag(true) }, c.fragmented(false, c.nodes()...))
	if times := started() - before; times != 1 {
		c.fatalf("%s was defragmented %d times.", node, times)
	}
	alone()
	writes.noneLost()
}

func slowCatchUp(c *cluster) {
	c.must(c.Fill(c.ctx, 30<<20))
	record, writes := c.recordMembers(), c.write()
	node, thaw := c.stalledNode()
	launcher := fetch(c, func(context.Context) (lab.Process, error) { return c.helper(node, "launch") })
	// Under cgroup v1, pages that someone else flushes escape the limit. Synchronous files leave none.
	c.sh(node, "chattr +S "+dataDir)
	c.slowly(node, launcher, func() { c.pause(""); thaw() }, c.votersAre(c.nodes()...))
	c.joinedOnce(record(), node)
	writes.noneLost()
}
