//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// history is what the member list went through.
type history struct {
	// voters has an entry for each change in their number.
	voters []int
	// newcomers maps the ID of each added member to whether it was seen as a learner.
	newcomers map[uint64]bool
}

// recordMembers samples the member list until finish.
func (c *cluster) recordMembers() (finish func() history) {
	c.t.Helper()
	h, first := history{newcomers: map[uint64]bool{}}, fetch(c, c.Members)
	note := func(members []*lab.Member) {
		voters := 0
		for _, m := range members {
			if !m.IsLearner {
				voters++
			}
			if !hasMember(first, m.ID) {
				h.newcomers[m.ID] = h.newcomers[m.ID] || m.IsLearner
			}
		}
		h.voters = slices.Compact(append(h.voters, voters))
	}
	note(first)
	stop := c.always("a record of the members", func(ctx context.Context) error {
		// An election costs a sample, and is no failure.
		if members, err := c.Members(ctx); err == nil {
			note(members)
		}
		return nil
	})
	return func() history {
		c.t.Helper()
		stop()
		note(fetch(c, c.Members))
		c.t.Logf("The voters went %v.", h.voters)
		return h
	}
}

func hasMember(members []*lab.Member, id uint64) bool {
	return slices.ContainsFunc(members, func(m *lab.Member) bool { return m.ID == id })
}

// joinedOnce demands that the one member added is the node's, and began as a learner.
func (c *cluster) joinedOnce(h history, node string) {
	c.t.Helper()
	if id := c.member(node).ID; !maps.Equal(h.newcomers, map[uint64]bool{id: true}) {
		c.fatalf("Expected %s to join once, as learner %d. The new IDs, and whether each was a learner: %v", node, id, h.newcomers)
	}
}

func (c *cluster) votersWent(h history, want ...int) {
	c.t.Helper()
	if !slices.Equal(h.voters, want) {
		c.fatalf("The voters went %v, not %v.", h.voters, want)
	}
}

func (c *cluster) neverBelow(h history, voters int) {
	c.t.Helper()
	if slices.Min(h.voters) < voters {
		c.fatalf("The voters went %v, which is below %d.", h.voters, voters)
	}
}

// sameMembers passes for as long as the member list has the IDs that it has now.
func (c *cluster) sameMembers() check {
	c.t.Helper()
	before := c.memberIDs()
	return func(context.Context) error {
		if now := c.memberIDs(); !maps.Equal(now, before) {
			return fmt.Errorf("the members went from %x to %x", before, now)
		}
		return nil
	}
}

func (c *cluster) removed(id uint64) check {
	return func(ctx context.Context) error {
		members, err := c.Members(ctx)
		if err == nil && hasMember(members, id) {
			err = fmt.Errorf("member %x is still listed", id)
		}
		return err
	}
}

// votersAre asks etcd alone, for when the operator still has something to wait for.
func (c *cluster) votersAre(nodes ...string) check {
	return func(ctx context.Context) error {
		_, err := c.CheckVoters(ctx, nodes...)
		return err
	}
}

// listenFor watches the CR. Its check passes once a condition has held the words, however briefly.
func (c *cluster) listenFor(words ...string) check {
	c.t.Helper()
	var heard atomic.Bool
	c.eachCondition("readable versions of etcd/cluster", func(condition operatorv1.OperatorCondition) error {
		if contains(describe(condition), words...) == nil {
			heard.Store(true)
		}
		return nil
	})
	return func(context.Context) error {
		if !heard.Load() {
			return fmt.Errorf("no condition has said %q", words)
		}
		return nil
	}
}

// neverStop demands an acknowledged write in every five seconds, which outlasts an election.
func (w writes) neverStop() (finish func()) {
	last, since := 0, time.Now()
	return w.c.always("writes to go on", func(context.Context) error {
		if now := w.writer.Stats().Acknowledged; now != last {
			last, since = now, time.Now()
		}
		if time.Since(since) > 5*time.Second {
			return fmt.Errorf("none has been acknowledged since %s", since.Format(time.TimeOnly))
		}
		return nil
	})
}
