//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"

	"github.com/quorate-io/quorate/test/lab"
)

const corruptLine = "CORRUPT:"

func TestCorruptAlarm(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.knobs(`{"grace":{"rebuild":"1s"}}`)
	c.run("corrupt-alarm-stays", func(c *cluster) {
		c.run("nobody-accused", nobodyAccused)
		c.run("accused-is-off", accusedIsOff)
		c.run("no-majority", noMajorityOfHashes)
	})
}

// accuse raises CORRUPT as the leader does. Member 0 means that no majority of hashes agrees.
func (c *cluster) accuse(via string, member uint64) {
	c.t.Helper()
	maintenance := pb.NewMaintenanceClient(c.client(via).ActiveConnection())
	raised := fetch(c, func(ctx context.Context) (*pb.AlarmResponse, error) {
		return maintenance.Alarm(ctx, &pb.AlarmRequest{Action: pb.AlarmRequest_ACTIVATE, MemberID: member, Alarm: pb.AlarmType_CORRUPT})
	})
	if len(raised.Alarms) == 0 {
		c.fatalf("etcd raised no alarm.")
	}
}

func nobodyAccused(c *cluster) {
	leader, _, _ := c.trio()
	members, start := all(c.running(c.nodes()...), c.sameMembers()), time.Now()
	c.accuse(leader, 0)
	c.soon("writes to be accepted", c.CheckWritable)
	c.recoveredFromOutage()
	c.must(all(members, c.logged(start, leader, "etcd-agent", corruptLine))(c.ctx))
}

func accusedIsOff(c *cluster) {
	leader, victim, other := c.trio()
	others, named, start := c.running(leader, other), c.overhear(victim, "DataCorrupt"), time.Now()
	c.rebuilds(victim, func(old uint64) {
		c.powerCycle(victim, func() {
			c.accuse(leader, old)
			c.soon("writes to be accepted", c.CheckWritable)
		})
		c.awaitRemoval(victim, old)
	})
	c.must(all(others, named, c.logged(start, leader, "etcd-agent", corruptLine))(c.ctx))
}

// noMajorityOfHashes has one member differ while another is silent, so that it is one against one.
func noMajorityOfHashes(c *cluster) {
	leader, silent, victim := c.trio()
	others, start := c.running(leader, silent), time.Now()
	var healed check
	var said error
	c.rebuilds(victim, func(uint64) {
		both, thaw := c.running(leader, victim), c.freeze(c.etcdProcess(silent))
		_, healed = c.rot(victim)
		c.accuse(leader, 0)
		c.keep(glance, "the alarm to stay, and nobody to be stopped", all(both, func(ctx context.Context) error {
			if c.CheckWritable(ctx) == nil {
				return errors.New("a write was accepted")
			}
			return nil
		}))
		said = c.logged(start, leader, "etcd-agent", corruptLine, "no majority")(c.ctx)
		thaw()
		c.soon("writes to be accepted", c.CheckWritable)
	})
	c.retry(healed)
	c.must(errors.Join(others(c.ctx), said))
}

func TestNoSpaceLearner(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.revise(func() { c.knobs(`{"quotaBytes":50000000}`) })
	c.settle()
	c.run("nospace-learner", noSpaceLearner)
}

func noSpaceLearner(c *cluster) {
	voters := c.running(c.nodes()...)
	node, thaw := c.stalledNode()
	c.pause("")
	c.awaitLearner(node)
	c.pauseAndWait("member-join")
	thaw()
	c.soon("the learner to follow", func(ctx context.Context) error {
		status, err := c.MemberStatus(ctx, node)
		if err == nil && !status.IsLearner {
			err = fmt.Errorf("%s is no learner", node)
		}
		return err
	})
	learner, named := c.etcdProcess(node), c.overhear(node, "LearnerOverQuota")

	c.must(c.Overflow(c.ctx, false))
	c.await("writes to be accepted", c.CheckWritable)
	// Small writes could still fit under the learner's quota.
	client, value := c.client(without(c.nodes(), node)[0]), string(make([]byte, 128<<10))
	c.keep(glance, "the alarm to stay cleared", func(ctx context.Context) error {
		_, err := client.Put(ctx, lab.BallastPrefix+"overflow", value)
		return err
	})
	c.must(ended(learner)(c.ctx))
	c.pause("")
	c.recoveredFromOutage()
	c.must(all(voters, named)(c.ctx))
}
