package host

import (
	"context"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

// conflictShows is how long a conflict is reported after the other side was last heard.
const conflictShows = 30 * time.Second

// Gossip tells the node's peers, and old members that have not heard yet, of the newest restore,
// and learns what they know. That stops old members even where they still have a quorum.
func (h *Host) Gossip(ctx context.Context, limit time.Duration) error {
	s := h.Load()
	head, peers := s.Line().Head, s.Assignment.Value.Peers
	var untold []netip.Addr
	if s.Now.Before(s.Fence.Value.GiveUp) && s.Fence.Value.Restore == head {
		untold = s.Fence.Value.Untold
	}
	asking, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	answers := h.Network.Tell(asking, slices.Concat(peers, untold), head)

	var heard, refused []cluster.Restore
	var accused []cluster.ID
	var told, spurnedBy []netip.Addr
	for _, address := range slices.SortedFunc(maps.Keys(answers), netip.Addr.Compare) {
		answer := answers[address]
		heard = append(heard, answer.Restore)
		switch {
		case answer.Restore == head:
			refused, accused = merge(refused, answer.Refused), merge(accused, answer.Accused)
			told = append(told, address)
		case slices.Contains(answer.Refused, head):
			spurnedBy = append(spurnedBy, address)
		}
	}
	h.mu.Lock()
	h.spurnedBy = spurnedBy
	h.mu.Unlock()
	err := errors.Join(h.refuse(refused), h.Accuse(accused))
	for _, news := range cluster.Filter(heard, s.Line().News) {
		_, hearErr := h.Hear(ctx, node.Hear{News: news})
		err = errors.Join(err, hearErr)
	}
	left := cluster.Filter(untold, func(a netip.Addr) bool { return !slices.Contains(told, a) })
	if len(left) < len(untold) {
		err = errors.Join(err, h.stillUntold(ctx, head, left))
	}
	return err
}

func (h *Host) stillUntold(ctx context.Context, head cluster.Restore, left []netip.Addr) error {
	post, err := fencing.Open(ctx, h.Disk, h.Root.State())
	if err != nil {
		return err
	}
	defer func() { _ = post.Close() }()
	if post.Fence.Restore != head {
		return nil
	}
	post.Fence.Untold = left
	return post.Save()
}

// Hear acts on news of a restore. The answer holds even with an error, which says that it could not be stored.
func (h *Host) Hear(ctx context.Context, news node.Hear) (agents.Standing, error) {
	s, step, err := h.Step(ctx, news)
	if step.Why.Code == reason.RestoreConflict {
		h.mu.Lock()
		h.refusing, h.refusedAt = news.News, s.Now
		h.mu.Unlock()
	}
	if step.Do != node.Wait {
		s = h.Load()
	}
	return Standing(s), err
}

// Standing is what a node tells others of itself.
func Standing(s node.State) agents.Standing {
	head := s.Line().Head
	return agents.Standing{
		Standing: cluster.Standing{Restore: head, Running: s.Etcd.Is != fact.Absent},
		// A delivery or an order settles a refusal.
		Refused: cluster.Filter(s.Refused, s.Line().News), Accused: s.Accused,
	}
}

func (h *Host) refuse(restores []cluster.Restore) error {
	h.remember(func(m *node.Memory) { m.Refused = merge(m.Refused, restores) })
	return keep(h.Disk, h.refused(), restores)
}

// Accuse remembers a majority's verdict, for the members that it names to hear.
func (h *Host) Accuse(members []cluster.ID) error {
	h.remember(func(m *node.Memory) { m.Accused = merge(m.Accused, members) })
	return keep(h.Disk, h.accused(), members)
}

// Conflicts words the disagreements over a restore that still go on.
func (h *Host) Conflicts() (conflicts []reason.Reason) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.Now().Sub(h.refusedAt) < conflictShows && h.memory.Obeyed != h.refusing {
		conflicts = append(conflicts, node.Conflict(h.refusing))
	}
	if len(h.spurnedBy) > 0 {
		conflicts = append(conflicts, node.Spurned(h.spurnedBy))
	}
	return conflicts
}
