//go:build e2e

package e2e

import (
	"context"
	"os"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/quorate-io/quorate/test/lab"
)

// TestReplayedUpgrade restarts members whose logs are so short that they still hold etcd 3.5's cluster version.
func TestReplayedUpgrade(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Etcd: "3.5", QuickRestarts: true})
	c.startUpgrade("3.6")
	c.upgraded("3.6")
	if !strings.Contains(c.replayLogs(), "shelved raft snapshot") {
		c.fatalf("No member wrote the snapshot that this case is about.")
	}
	c.run("survivor", lostQuorum)
}

// TestLongReplay upgrades members that have logged more entries since their last
// snapshot than etcd 3.6 would between two, with a change of members at the end.
func TestLongReplay(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Etcd: "3.5", QuickRestarts: true})
	rebuilt := c.bystanders()[0]
	c.lengthenLog(25_000)
	c.rebuilds(rebuilt, func(uint64) { c.wipe(rebuilt) })
	c.startUpgrade("3.6")
	c.upgraded("3.6")
	c.replayLogs()
	// A member with the voters of before would not follow this one.
	c.must(c.MoveLeader(c.ctx, rebuilt))
	c.await("all to serve under "+rebuilt, all(c.leads(rebuilt), c.serve(c.nodes()...)))
}

func (c *cluster) lengthenLog(entries int) {
	c.t.Helper()
	client := c.client(c.nodes()[0])
	group, ctx := errgroup.WithContext(c.ctx)
	group.SetLimit(32)
	for n := 0; n < entries && ctx.Err() == nil; n++ {
		group.Go(func() error {
			return lab.Eventually(ctx, func(ctx context.Context) error {
				_, err := client.Put(ctx, lab.BallastPrefix+"entry", "")
				return err
			})
		})
	}
	c.must(group.Wait())
}

// replayLogs kills each etcd three times, checks that none lost track of the members, and returns what they wrote.
func (c *cluster) replayLogs() (logs string) {
	c.t.Helper()
	writes := c.write()
	for _, node := range c.nodes() {
		for range 3 {
			c.crash(c.etcdProcess(node))
			c.await(node+" to serve again", c.serve(c.nodes()...))
			for _, file := range c.files(node, "/var/log/pods/*/etcd/*.log") {
				text, _ := os.ReadFile(c.NodePath(node, file)) // The kubelet deletes old ones.
				logs += string(text)
			}
			if strings.Contains(logs, `"Validation on configuration change failed","shouldApplyV3":false`) {
				c.fatalf("%s refused a change of members that it replayed.", node)
			}
		}
	}
	c.recovered()
	writes.noneLost()
	return logs
}
