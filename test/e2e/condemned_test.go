//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	onlyNode    = "master-0"
	verdictFile = memberDir + "/condemned.json"
)

func TestCondemned(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Topology: lab.Single})
	c.run("condemned-for-good", func(c *cluster) {
		c.run("check-crashes", checkCrashes)
		c.run("one-bad-read", oneBadRead)
	})
}

// resumes runs a fault, after which the only member has to come back as it was, unaided.
func (c *cluster) resumes(fault func()) {
	c.t.Helper()
	members, writes := c.sameMembers(), c.witness(onlyNode)
	fault()
	// The kubelet's back-off has grown to 40 s at most.
	c.soon("the sound data to run again", func(ctx context.Context) error {
		err := c.CheckMember(ctx, onlyNode)
		if verdict, readErr := os.ReadFile(c.NodePath(onlyNode, verdictFile)); err != nil && readErr == nil {
			return fmt.Errorf("it is condemned: %s", verdict)
		}
		return err
	})
	writes.kept(onlyNode)
	c.recoveredFromOutage()
	c.must(members(c.ctx))
}

var caughtSignals = regexp.MustCompile(`SigCgt:\s+(\w+)`)

// handles reports whether a process has come far enough to crash as Go does, with status 2.
func handles(p lab.Process, signal syscall.Signal) bool {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.PID)) // It may have ended.
	match := caughtSignals.FindSubmatch(status)
	if match == nil {
		return false
	}
	mask, err := strconv.ParseUint(string(match[1]), 16, 64)
	return err == nil && mask&(1<<(signal-1)) != 0
}

func checkCrashes(c *cluster) {
	// A long log makes both etcd's start and the check last long enough to be hit.
	c.must(c.Fill(c.ctx, 100<<20))
	c.resumes(func() {
		c.crash(c.etcdProcess(onlyNode))
		c.crash(c.catch(onlyNode, "etcd again", func(p lab.Process) bool {
			return p.Program() == "etcd" && !slices.Contains(p.Args, "--version")
		}))
		verify := c.catch(onlyNode, "a check of its data", func(p lab.Process) bool {
			return slices.Contains(p.Args, "verify-data") && handles(p, syscall.SIGABRT)
		})
		c.must(verify.Signal(syscall.SIGABRT))
		// Time for a verdict to be written.
		time.Sleep(time.Second)
	})
}

func oneBadRead(c *cluster) {
	const verdict = `{"version": 1, "data": "member/wal is unreadable: read /var/lib/etcd/member/wal: input/output error"}`
	c.resumes(func() {
		c.crashWith(onlyNode, func() { c.must(c.WriteNodeFile(onlyNode, verdictFile, []byte(verdict), 0o600)) })
	})
}

func TestCondemnedForced(t *testing.T) {
	t.Parallel()
	install(t, lab.Options{Topology: lab.Single}).run("condemned-for-good", corruptVerdictForced)
}

// corruptVerdictForced leaves the one verdict that no local check can lift.
func corruptVerdictForced(c *cluster) {
	const verdict = `{"version": 1, "data": "etcd found its data to differ from the majority's"}`
	id, writes := c.member(onlyNode).ID, c.witness(onlyNode)
	c.crashWith(onlyNode, func() { c.must(c.WriteNodeFile(onlyNode, verdictFile, []byte(verdict), 0o600)) })
	c.keep(glance, "the verdict to hold", c.neverRunsAs(onlyNode, id))
	c.refused(onlyNode, quorumRestore)
	c.sh(onlyNode, acceptLoss)
	writes.kept(onlyNode)
	c.recoveredFromOutage()
}
