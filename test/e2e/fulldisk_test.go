//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/pkg/diagnose"
	"github.com/quorate-io/quorate/test/lab"
)

const noRoom = "free some space"

// withVolume gives a follower a small disk at dir.
func withVolume(t *testing.T, dir string) (c *cluster, node string) {
	t.Helper()
	c = install(t, lab.Options{})
	node = c.bystanders()[0]
	c.must(c.AttachVolume(c.ctx, node, dir, 3<<29))
	c.powerOn(node)
	c.recovered()
	return c, node
}

// fill leaves so many bytes free on a volume, until free.
func (c *cluster) fill(node, dir string, leave int64) (free func()) {
	c.t.Helper()
	c.must(c.FillVolume(node, dir, leave))
	return func() { c.must(c.FreeVolume(node, dir)) }
}

func TestFullDataDisk(t *testing.T) {
	t.Parallel()
	c, node := withVolume(t, dataDir)
	c.run("data-disk-full", func(c *cluster) { dataDiskFull(c, node) })
	c.run("no-room-to-rejoin", func(c *cluster) { noRoomToRejoin(c, node) })
	c.run("backup-fills-disk", func(c *cluster) {
		c.run("reserve", func(c *cluster) { backupLeavesReserve(c, node) })
		c.run("keep", backupsPruned)
	})
}

func dataDiskFull(c *cluster, node string) {
	c.bystanders()
	members, others, client := c.sameMembers(), c.undisturbed(without(c.nodes(), node)...), c.clientCredentials()
	writes, etcd := c.write(), c.etcdProcess(node)
	c.sh(node, fmt.Sprintf("mkdir -p %s && head -c 20M /dev/zero >%[1]s/db", asideDir+"/2020-01-01_000000.000-damaged/snap"))
	free := c.fill(node, dataDir, 0)
	// The log's files are allocated ahead, so it is the database that hits the end.
	var ballast int64
	c.soon("the full disk to end etcd", func(ctx context.Context) error {
		ballast += 2 << 20
		if err := ended(etcd)(ctx); err != nil {
			return errors.Join(err, c.Fill(ctx, min(ballast, 200<<20)))
		}
		return nil
	})
	said := c.note(all(c.condition("EtcdMembersDegraded", operatorv1.ConditionTrue, "is full", "set-aside"),
		c.agentSays(client, node, "DiskFull"), c.diagnosesFullDisk))
	c.agreed(node, "DiskFull", node)
	if status := c.explain(); strings.Contains(status, "It may be rebooting") {
		said = errors.Join(said, errors.New(status))
	}
	c.keep(glance, "the member to be kept", members)

	free()
	c.await(node+" to resume", c.serve(node))
	c.recovered()
	c.must(all(members, others)(c.ctx))
	writes.noneLost()
	c.must(said)
}

func (c *cluster) diagnosesFullDisk(context.Context) error {
	_, out, progress := c.plugin("diagnose", "-o", "json")
	var d diagnose.Diagnosis
	if err := json.Unmarshal([]byte(out), &d); err != nil {
		return fmt.Errorf("%w: %s", err, progress)
	}
	if !slices.ContainsFunc(d.Findings, func(f diagnose.Finding) bool { return f.Kind == "DiskFull" }) ||
		slices.ContainsFunc(d.Findings, func(f diagnose.Finding) bool { return strings.Contains(f.Fix, "replace-member") }) {
		return fmt.Errorf("diagnose finds %+v", d.Findings)
	}
	return nil
}

func noRoomToRejoin(c *cluster, node string) {
	c.must(c.Fill(c.ctx, 64<<20))
	members := all(c.sameMembers(), c.running(c.nodes()...))
	free := c.fill(node, dataDir, 32<<20)
	// Time for the operator to hear the figure.
	time.Sleep(glance)
	status, out, progress := c.plugin("replace-member", node, "--timeout=45s")
	c.t.Logf("$ oc etcd replace-member %s\n%s%s", node, progress, out)
	c.keep(glance, "the healthy voter to stay", members)
	if status == 0 {
		c.fatalf("The request was accepted.")
	}
	c.must(contains(progress+out, "free in "+dataDir))
	free()
	c.recovered()
}

func backupLeavesReserve(c *cluster, node string) {
	const beside, elsewhere = dataDir + "/backups", "/var/tmp/small"
	members := c.running(c.nodes()...)
	size := fetch(c, func(ctx context.Context) (int64, error) {
		status, err := c.MemberStatus(ctx, node)
		return status.GetDbSize(), err
	})
	// The backup fits, but would leave less than 256 MiB.
	room := size + 128<<20
	free := c.fill(node, dataDir, room)
	c.refused(node, "cluster-backup.sh "+beside)
	c.sh(node, fmt.Sprintf(`test -z "$(ls -A %s 2>/dev/null)" && rm -rf %[1]s`, beside))
	c.sh(node, fmt.Sprintf("mkdir %s && mount -t tmpfs -o size=%d small %[1]s", elsewhere, room))
	c.sh(node, "cluster-backup.sh "+elsewhere)
	c.sh(node, "umount "+elsewhere)
	free()
	c.recovered()
	c.must(members(c.ctx))
}

func backupsPruned(c *cluster) {
	const folder = "/var/lib/etcd-auto-backup"
	stored := func() (backups []string) {
		for _, node := range c.nodes() {
			for _, path := range c.files(node, folder+"/backup-*") {
				backups = append(backups, node+":"+path)
			}
		}
		return backups
	}
	c.asked(folder, "backup")
	c.asked(folder, "backup")
	if backups := stored(); len(backups) != 2 {
		c.fatalf("Two backups left %q.", backups)
	}
	// Any master may run the Job, and within three runs one that has a backup does.
	for range 3 {
		before := stored()
		c.asked(folder, "backup", "--keep", "1")
		now := stored()
		fresh := without(now, before...)
		if len(fresh) != 1 {
			c.fatalf("The backups went from %q to %q.", before, now)
		}
		node, _, _ := strings.Cut(fresh[0], ":")
		if left := c.files(node, folder+"/backup-*"); len(left) != 1 {
			c.fatalf("%s keeps %q.", node, left)
		}
		if len(without(before, now...)) > 0 {
			return
		}
	}
	c.fatalf("No backup was pruned.")
}

func TestScratchDir(t *testing.T) {
	t.Parallel()
	c, node := withVolume(t, dataDir)
	c.run("no-room-to-rejoin", func(c *cluster) { replayOnAnotherDisk(c, node) })
}

func replayOnAnotherDisk(c *cluster, survivor string) {
	const scratch, size = "/var/tmp/scratch", 150 << 20
	c.must(c.Fill(c.ctx, size))
	c.must(c.MoveLeader(c.ctx, survivor))
	writes, member := c.witness(survivor), c.running(survivor)
	for _, node := range without(c.nodes(), survivor) {
		c.freeze(c.etcdProcess(node))
	}
	c.sh(survivor, "mkdir "+scratch)

	c.fill(survivor, dataDir, size/2)
	c.refused(survivor, quorumDryRun, noRoom)
	c.refused(survivor, quorumRestore+" --scratch-dir "+scratch, noRoom)
	// Room for one more copy of the database and a new member's log, but not for two.
	free := c.fill(survivor, dataDir, size*3/2+256<<20)
	c.refused(survivor, fmt.Sprintf("unshare -m sh -c 'mount -t tmpfs -o size=10m small %s && %s --scratch-dir %[1]s'", scratch, quorumDryRun), noRoom)
	c.must(member(c.ctx))

	c.sh(survivor, quorumRestore+" --scratch-dir "+scratch)
	free()
	writes.kept(c.nodes()...)
	c.recoveredFromOutage()
}

func TestFullStateDisk(t *testing.T) {
	t.Parallel()
	c, node := withVolume(t, resourcesDir)
	c.run("restore-fails-after-fence", func(c *cluster) { restoreFailsAfterFence(c, node) })
	c.run("full-disk-blinds-agent", func(c *cluster) { fullDiskBlindsAgent(c, node) })
}

func restoreFailsAfterFence(c *cluster, node string) {
	c.backUp(node)
	members, writes := all(c.running(c.nodes()...), c.sameMembers()), c.write()
	free := c.fill(node, resourcesDir, 1<<20)
	dryOut, dryErr := c.try(node, restoreDryRun)
	out, err := c.try(node, restore)
	c.keep(glance/2, "every member to run on", members)
	writes.noneLost()
	if err == nil || dryErr == nil {
		c.fatalf("The restore or its dry run was not refused.")
	}
	c.must(errors.Join(contains(out, noRoom), contains(dryOut, noRoom)))
	free()
	c.recovered()
}

func fullDiskBlindsAgent(c *cluster, victim string) {
	node := without(c.nodes(), victim)[0]
	restored := c.backUp(node)
	// A record that is deleted would free a block for the next. On a full disk, others take that first.
	c.sh(victim, fmt.Sprintf("mkdir %[1]s/pinned && find %[2]s -maxdepth 1 -name '*.json' -exec ln {} %[1]s/pinned \\;", resourcesDir, stateDir))
	free := c.fill(victim, resourcesDir, 0)
	c.crash(c.etcdProcess(victim))
	c.soon(victim+" to serve on a full disk", c.serve(victim))
	etcd, old := c.etcdProcess(victim), c.member(victim).ID

	c.sh(node, restore)
	c.awaitFor(glance, "the old member on "+victim+" to be stopped", ended(etcd))
	c.keep(2*glance, "it to stay stopped, though no fence can be written", c.neverRunsAs(victim, old))
	free()
	c.recoveredFromOutage()
	c.retry(restored)
}
