//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	dataDir  = "/var/lib/etcd"
	database = dataDir + "/member/snap/db"
	asideDir = dataDir + "/set-aside"
)

func TestDataRepair(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	// The cases wreck the same disk again and again.
	c.knobs(`{"grace":{"rebuild":"1s"}}`)
	c.run("member-data-lost", func(c *cluster) {
		c.run("emptied", dataEmptied)
		c.run("overwritten", dataOverwritten)
	})
	c.run("removed-member-keeps-data", removedMemberKeepsData)
	c.run("paused-and-repeated-data-loss", pausedAndRepeatedDataLoss)
	c.run("corrupt-member", corruptMember)
}

// helper finds a subcommand of quorate-member on a node.
func (c *cluster) helper(node, subcommand string) (lab.Process, error) {
	processes, err := c.Processes(node)
	for _, p := range processes {
		if p.Program() == "quorate-member" && len(p.Args) > 1 && p.Args[1] == subcommand {
			return p, nil
		}
	}
	return lab.Process{}, errors.Join(err, fmt.Errorf("%s runs no quorate-member %s", node, subcommand))
}

// whileStopped runs a change while nothing of the node's member pod runs.
func (c *cluster) whileStopped(node string, change func()) {
	c.t.Helper()
	c.stopEtcd(node)
	c.await("the member pod on "+node+" to stop", func(context.Context) error {
		if agent, err := c.helper(node, "agent"); err == nil {
			return fmt.Errorf("its agent, process %d, still runs", agent.PID)
		}
		return nil
	})
	change()
	c.startEtcd(node)
}

func (c *cluster) wipe(node string) {
	c.t.Helper()
	c.whileStopped(node, func() { c.must(c.EmptyData(node)) })
}

func (c *cluster) readDatabase(node string) []byte {
	c.t.Helper()
	content, err := os.ReadFile(c.NodePath(node, database))
	c.must(err)
	return content
}

// setAside lists a node's old copies of its data, the oldest first.
func (c *cluster) setAside(node string) []string {
	c.t.Helper()
	copies, err := filepath.Glob(c.NodePath(node, asideDir+"/*"))
	c.must(err)
	return copies
}

// newestSetAside returns the database that was set aside last.
func (c *cluster) newestSetAside(node string) []byte {
	c.t.Helper()
	copies := c.setAside(node)
	if len(copies) == 0 {
		c.fatalf("%s has set nothing aside.", node)
	}
	content, err := os.ReadFile(filepath.Join(copies[len(copies)-1], "snap/db"))
	c.must(err)
	return content
}

func (c *cluster) etcdctlRemove(id uint64) {
	c.t.Helper()
	c.retry(func(ctx context.Context) error {
		if c.removed(id)(ctx) == nil {
			return nil
		}
		_, err := c.Run(ctx, "etcdctl", "member", "remove", fmt.Sprintf("%x", id))
		return err
	})
}

// rebuilds runs a fault, after which the node has to rejoin this cluster once, as a learner under a new ID.
func (c *cluster) rebuilds(node string, fault func(old uint64)) {
	c.t.Helper()
	old, members, writes := c.member(node).ID, c.recordMembers(), c.write()
	var clusterID uint64
	c.retry(func(ctx context.Context) error {
		status, err := c.MemberStatus(ctx, node)
		clusterID = status.GetHeader().GetClusterId()
		return err
	})
	finish := c.always(node+" to found no cluster", func(ctx context.Context) error {
		if status, err := c.MemberStatus(ctx, node); err == nil && status.Header.ClusterId != clusterID {
			return fmt.Errorf("it serves cluster %x, not %x", status.Header.ClusterId, clusterID)
		}
		return nil
	})
	fault(old)
	c.await("the old member to go", c.removed(old))
	c.recovered()
	finish()
	c.joinedOnce(members(), node)
	writes.noneLost()
}

func dataEmptied(c *cluster) {
	victim := c.bystanders()[0]
	others, named := c.undisturbed(without(c.nodes(), victim)...), c.listenFor(victim, "its data is empty")
	c.rebuilds(victim, func(uint64) { c.wipe(victim) })
	c.must(all(others, named)(c.ctx))
}

func dataOverwritten(c *cluster) {
	victim := c.bystanders()[0]
	others, named := c.undisturbed(without(c.nodes(), victim)...), c.listenFor(victim, "its data is damaged")
	// As many copies as a node keeps, so that the oldest has to make room.
	for day := 1; day <= 3; day++ {
		c.must(os.MkdirAll(c.NodePath(victim, fmt.Sprintf("%s/2020-01-0%d_000000.000-damaged", asideDir, day)), 0o700))
	}
	oldest := c.setAside(victim)[0]
	var damaged []byte
	c.rebuilds(victim, func(uint64) {
		c.whileStopped(victim, func() {
			damaged = c.readDatabase(victim)
			copy(damaged, bytes.Repeat([]byte{0xff}, 2*os.Getpagesize()))
			c.must(os.WriteFile(c.NodePath(victim, database), damaged, 0o600))
		})
	})
	c.must(all(others, named)(c.ctx))
	if !bytes.Equal(c.newestSetAside(victim), damaged) {
		c.fatalf("The damaged database was not set aside as it was.")
	}
	if copies := c.setAside(victim); len(copies) != 3 || slices.Contains(copies, oldest) {
		c.fatalf("Expected the three newest copies, found %q.", copies)
	}
}

func removedMemberKeepsData(c *cluster) {
	victim := c.bystanders()[0]
	var stale []byte
	c.rebuilds(victim, func(old uint64) {
		c.stopEtcd(victim)
		c.etcdctlRemove(old)
		stale = c.readDatabase(victim)
		c.redeploy()
	})
	c.must(os.Remove(c.NodePath(victim, parkedManifest)))
	if !bytes.Equal(c.newestSetAside(victim), stale) {
		c.fatalf("The stale database was not set aside as it was.")
	}
}

func pausedAndRepeatedDataLoss(c *cluster) {
	victim := c.bystanders()[0]
	others := c.undisturbed(without(c.nodes(), victim)...)
	c.rebuilds(victim, func(uint64) {
		members := c.sameMembers()
		c.pauseAndWait("data-repair")
		c.wipe(victim)
		c.awaitStatus("EtcdMembersProgressing", "Not rebuilding "+victim, "data-repair is paused")
		c.keep(glance, "no repair while that is paused", members)
		c.pause("")
	})
	c.knobs(`{"grace":{"rebuild":"1h"}}`)
	c.rebuilds(victim, func(old uint64) {
		members := c.sameMembers()
		c.wipe(victim)
		c.awaitStatus("ClusterMemberRemovalControllerDegraded", "RepeatedDataLoss", victim, fmt.Sprintf("etcdctl member remove %x", old))
		c.keep(glance, "no second rebuild", members)
		c.etcdctlRemove(old)
	})
	c.knobs(`{"grace":{"rebuild":"1s"}}`)
	c.must(others(c.ctx))
}

// rot changes a value under a running member, and returns what its database then holds. The
// leader compares the members' hashes of the last compaction once a minute.
func (c *cluster) rot(victim string) (bad string, healed check) {
	const key = "/quorate-e2e/canary"
	client := c.client(victim)
	good := "GOOD" + rand.Text()
	bad = strings.ToLower(good)
	reads := func(want string) check {
		return func(ctx context.Context) error {
			got, err := client.Get(ctx, key)
			if err == nil && (len(got.Kvs) != 1 || string(got.Kvs[0].Value) != want) {
				err = fmt.Errorf("%s reads %v, not %s", victim, got.Kvs, want)
			}
			return err
		}
	}
	put := fetch(c, func(ctx context.Context) (*clientv3.PutResponse, error) { return client.Put(ctx, key, good) })
	c.await("the value to rot on disk", all(func(context.Context) error {
		defer c.freeze(c.etcdProcess(victim))()
		return replaceInPlace(c.NodePath(victim, database), []byte(good), []byte(bad))
	}, reads(bad)))
	_, err := client.Compact(c.ctx, put.Header.Revision)
	c.must(err)
	return bad, reads(good)
}

func corruptMember(c *cluster) {
	victim := c.bystanders()[0]
	others := c.undisturbed(without(c.nodes(), victim)...)
	var bad string
	var healed check
	c.rebuilds(victim, func(uint64) { bad, healed = c.rot(victim) })
	c.retry(healed)
	client := c.client(victim)
	if alarms := fetch(c, client.AlarmList).Alarms; len(alarms) > 0 {
		c.fatalf("The alarms %v are still raised.", alarms)
	}
	if !bytes.Contains(c.newestSetAside(victim), []byte(bad)) {
		c.fatalf("The corrupt database was not set aside.")
	}
	c.must(others(c.ctx))
}

// replaceInPlace writes into the file itself, so a process that has it mapped sees the change.
func replaceInPlace(path string, old, replacement []byte) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	for at := bytes.Index(content, old); at >= 0 && err == nil; at = bytes.Index(content, old) {
		copy(content[at:], replacement)
		_, err = file.WriteAt(replacement, int64(at))
	}
	return errors.Join(err, file.Close())
}
