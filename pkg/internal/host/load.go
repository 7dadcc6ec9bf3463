package host

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/settings"
)

// Load reads the cheap parts of the state. It dials nobody.
func (h *Host) Load() node.State {
	s := node.State{
		Now: h.Now(), Epoch: h.Epoch, Memory: h.remember(nil),
		Held:       h.Disk.Held(string(h.Root.HoldLock())) || h.Disk.Held(h.LeaseLock()),
		Assignment: files.Load[disk.Assignment](h.Disk, string(h.Root.Assignment())),
		Fence:      fencing.Load(h.Disk, h.Root.State()),
		Marks:      files.Load[node.Marks](h.Disk, h.marks()),
		Verdict:    h.verdict(),
		// Without these a learner runs, or a peer tells of them again.
		Resting: files.Load[cluster.ID](h.Disk, string(h.Root.Resting())).Value,
	}
	s.Refused = merge(files.Load[[]cluster.Restore](h.Disk, h.refused()).Value, s.Refused)
	s.Accused = merge(files.Load[[]cluster.ID](h.Disk, h.accused()).Value, s.Accused)
	// Credentials that cannot be read show in each call.
	_ = h.Network.Connect()
	pid := h.Kernel.Etcd()
	s.Etcd = fact.Of[node.Process]{Is: pid.Is, Err: pid.Err}
	if pid.Is == fact.Present {
		s.Etcd.Value = node.Process{PID: pid.Value, Runs: h.Store.Identity()}
	}
	return s
}

func (h *Host) look(ctx context.Context, s node.State, part node.Part) node.State {
	switch part {
	case node.Self:
		s.Self = fact.From(h.Network.Status(ctx, settings.Loopback))
	case node.Serves:
		status, err := h.Network.Serves(ctx, settings.Loopback)
		s.Serves, s.Self = fact.From(true, err), fact.From(status, err)
		if status.Member != 0 {
			s.Self = fact.Known(status)
		}
	case node.Data:
		s.Data = h.Store.Inspect()
	case node.Log:
		s.Log = h.Store.LogEnd()
	case node.Roster:
		s.Roster = h.Store.Roster()
	case node.Stock:
		s.Stock = fact.From(h.Folder().Stock())
	case node.Peers:
		return h.list(ctx, s)
	case node.Serving:
		silent := h.Network.Silent(ctx, s.Peers.Value, 0)
		s.Serving.Is = fact.Present
		for _, m := range s.Peers.Value.Members {
			if !m.Learner && !slices.Contains(silent, m) {
				s.Serving.Value = append(s.Serving.Value, m.ID)
			}
		}
	case node.Size:
		status, err := h.Network.Status(ctx, s.Peers.Value.Via)
		s.Size = fact.From(status.Size, err)
	case node.Twins:
		s.Twins = fact.From(h.Kernel.Twins())
	}
	return s
}

// list asks for the member list, and for what else the one who answers knows.
func (h *Host) list(ctx context.Context, s node.State) node.State {
	a, line := s.Assignment.Value, s.Line()
	addresses := append(slices.Clone(a.Peers), settings.Loopback)
	// cluster-etcd-operator delivers no assignment, so the restore itself has to say where to ask.
	if line.Outdates(a.Restore) {
		addresses = append(addresses, line.Head.Address)
	}
	s.Peers = fact.From(h.Network.List(ctx, addresses, s.Cluster()))
	// Its member pods have no agent either, so a node that was away hears the news from etcd.
	if other := (*etcdclient.ForeignError)(nil); errors.As(s.Peers.Err, &other) {
		if news, err := h.Network.Restore(ctx, other.Address); err == nil {
			s.Heard = lineage.Newest(s.Heard, news)
		}
	}
	if s.Etcd.Is != fact.Absent {
		return s
	}
	// A member that was away must hear its verdict before it resumes, which a quorum holds.
	// And the node's own agent may have obeyed a restore that a full disk could not store.
	informed := []netip.Addr{settings.Loopback}
	if s.Peers.Is == fact.Present {
		informed = append(informed, s.Peers.Value.Via)
	}
	answers := h.Network.Tell(ctx, informed, cluster.Restore{})
	own, peer := answers[settings.Loopback], answers[s.Peers.Value.Via]
	s.Accused = merge(merge(s.Accused, own.Accused), peer.Accused)
	s.Obeyed = h.obey(own.Restore).Obeyed
	return s
}

// ReadLog says how far the member's log goes, and what speaks against it.
func (h *Host) ReadLog() (agents.Log, error) {
	// The mark is read first, since a running agent moves it on.
	s := h.Load()
	who, end := h.Store.Identity(), h.Store.LogEnd()
	if who.Is != fact.Present || end.Is != fact.Present {
		return agents.Log{}, cmp.Or(who.Err, end.Err, etcdlog.ErrNone)
	}
	return agents.Log{LogEnd: end.Value, Member: who.Value.Member, Doubt: s.Doubt(who.Value.Member, end.Value)}, nil
}
