//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	oldCopy      = "is an old copy"
	acceptLoss   = quorumRestore + " --force"
	reasonBehind = "DataBehind"
)

func TestStalePair(t *testing.T) {
	t.Parallel()
	install(t, lab.Options{}).run("stale-pair-outvotes", stalePairOutvotes)
}

func stalePairOutvotes(c *cluster) {
	ahead, away, reverted := c.trio()
	id, client, putBack := c.member(ahead).ID, c.clientCredentials(), c.copyOf(reverted, memberDir)
	c.powerOff(away)
	writes := c.witness(ahead)
	time.Sleep(markDelay)
	c.powerOff(ahead, reverted)
	putBack()

	start := time.Now()
	c.boot(away, reverted)
	c.awaitMemberPod(away, reverted)
	c.keep(glance, "no quorum without "+ahead, all(writes.neverMissed(away, reverted), func(ctx context.Context) error {
		if c.CheckMember(ctx, away) == nil {
			return fmt.Errorf("%s serves: %w", away, writes.read(ctx, away))
		}
		return nil
	}))
	c.soon(reverted+" to say why it waits", all(
		c.logged(start, reverted, "etcd", oldCopy, acceptLoss), c.agentSays(client, reverted, oldCopy, acceptLoss, reasonBehind)))

	c.boot(ahead)
	writes.kept(ahead, away, reverted)
	c.recoveredFromOutage()
	if c.member(ahead).ID != id {
		c.fatalf("The member that was ahead was replaced.")
	}
}

func TestRevertedFollower(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	// The cases wreck the same disk again and again.
	c.knobs(`{"grace":{"rebuild":"1s"}}`)
	c.run("old-copy-resumed", oldCopyOnFollower)
	c.run("vm-snapshot-revert", vmSnapshotRevert)
	c.run("db-older-than-snapshot", databaseOlderThanSnapshot)
}

// votesAgain logs the time from a boot on reverted data.
func (c *cluster) votesAgain(node string, booted time.Time) {
	c.t.Helper()
	c.await(node+" to vote", all(c.votersAre(c.nodes()...), c.serve(node)))
	c.t.Logf("%s votes again %.1f s after its boot.", node, time.Since(booted).Seconds())
}

func oldCopyOnFollower(c *cluster) {
	leader, victim, other := c.trio()
	others, named, start := c.undisturbed(leader, other), c.overhear(victim, oldCopy, reasonBehind), time.Now()
	putBack := c.copyOf(victim, memberDir)
	c.rebuilds(victim, func(old uint64) {
		time.Sleep(markDelay)
		c.powerCycle(victim, func() {
			putBack()
			// A new leader does not know how far the victim had come, so etcd itself would notice nothing.
			c.must(c.MoveLeader(c.ctx, other))
		})
		booted := time.Now()
		c.awaitRemoval(victim, old)
		c.votesAgain(victim, booted)
	})
	c.must(all(others, named, c.logged(start, victim, "etcd", oldCopy))(c.ctx))
}

func vmSnapshotRevert(c *cluster) {
	leader, other, victim := c.trio()
	others, named := c.undisturbed(leader, other), c.overhear(victim, "DataLost")
	putBack := c.copyOf(victim, dataDir, "/etc/kubernetes")
	c.rebuilds(victim, func(old uint64) {
		time.Sleep(markDelay)
		c.powerCycle(victim, putBack)
		booted := time.Now()
		c.soon("the reverted member to be removed", c.removed(old))
		c.votesAgain(victim, booted)
	})
	c.must(all(others, named)(c.ctx))
	c.newestSetAside(victim)
}

// outgrowLog writes until the node's member has taken a raft snapshot.
func (c *cluster) outgrowLog(node string) {
	c.t.Helper()
	const snapshots = memberDir + "/snap/*.snap"
	before, client := c.files(node, snapshots), c.client(node)
	c.await("a raft snapshot", func(ctx context.Context) error {
		var puts errgroup.Group
		puts.SetLimit(64)
		for range 2000 {
			puts.Go(func() error {
				_, err := client.Put(ctx, "/quorate-e2e/churn", "x")
				return err
			})
		}
		err := puts.Wait()
		if len(without(c.files(node, snapshots), before...)) == 0 {
			return errors.Join(err, errors.New("there is no new one"))
		}
		return nil
	})
}

func databaseOlderThanSnapshot(c *cluster) {
	leader, victim, other := c.trio()
	others, putBack := c.undisturbed(leader, other), c.copyOf(victim, database)
	c.outgrowLog(victim)
	copies := c.setAside(victim)
	c.rebuilds(victim, func(old uint64) {
		c.powerCycle(victim, putBack)
		c.soon("the member with the old database to be removed", c.removed(old))
	})
	c.must(others(c.ctx))
	if len(without(c.setAside(victim), copies...)) == 0 {
		c.fatalf("The data was not set aside.")
	}
}

func TestLateMount(t *testing.T) {
	t.Parallel()
	install(t, lab.Options{Topology: lab.Single}).run("old-copy-resumed", lateMount)
}

// waitsOnOldCopy demands that the only member does not serve without the writes, and says why.
func (c *cluster) waitsOnOldCopy(since time.Time, client credentials, writes witnesses) {
	c.t.Helper()
	c.keep(2*glance, "the old copy not to run", writes.neverMissed(onlyNode))
	c.soon("the node to say why it waits", all(
		c.logged(since, onlyNode, "etcd", oldCopy, acceptLoss), c.agentSays(client, onlyNode, oldCopy, acceptLoss, reasonBehind)))
}

// lateMount boots on what lies under the mount point, and mounts the right disk once the pod runs.
func lateMount(c *cluster) {
	const disk = "/var/lib/etcd-disk"
	members, client, putBack := c.sameMembers(), c.clientCredentials(), c.copyOf(onlyNode, dataDir)
	writes := c.witness(onlyNode)
	time.Sleep(markDelay)
	c.powerCycle(onlyNode, func() {
		c.must(os.Rename(c.NodePath(onlyNode, dataDir), c.NodePath(onlyNode, disk)))
		putBack()
	})
	start := time.Now()
	c.awaitMemberPod(onlyNode)
	c.waitsOnOldCopy(start, client, writes)
	c.sh(onlyNode, "mount --bind "+disk+" "+dataDir)
	c.soon("the member to resume", c.serve(onlyNode))
	writes.kept(onlyNode)
	c.recoveredFromOutage()
	c.must(members(c.ctx))
}

func TestLossAccepted(t *testing.T) {
	t.Parallel()
	install(t, lab.Options{Topology: lab.Single}).run("old-copy-resumed", lossAccepted)
}

func lossAccepted(c *cluster) {
	early := c.witness(onlyNode)
	client, putBack := c.clientCredentials(), c.copyOf(onlyNode, memberDir)
	late := c.witness(onlyNode)
	time.Sleep(markDelay)
	start := time.Now()
	c.crashWith(onlyNode, putBack)
	c.waitsOnOldCopy(start, client, late)
	c.refused(onlyNode, quorumRestore, "--force")
	out, err := c.try(onlyNode, acceptLoss)
	c.must(err)
	early.kept(onlyNode)
	c.claimsNoProof(out)
	c.recoveredFromOutage()
}
