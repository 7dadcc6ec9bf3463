// Package host loads a node's state for the planner in package node, and applies its steps.
package host

import (
	"context"
	"net/netip"
	"sync"
	"syscall"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// Host is one program's hold on its node. It is safe for concurrent use.
type Host struct {
	Root disk.Root
	// Epoch is that of the member pod.
	Epoch   cluster.Epoch
	Disk    files.Disk
	Store   Store
	Kernel  Kernel
	Network Network
	Now     func() time.Time
	// Log, if set, is told of each step that changes something.
	Log func(node.Step)

	mu     sync.Mutex
	memory node.Memory
	// The last conflict over a restore: the one that this node has refused, and who refuses its own.
	refusing  cluster.Restore
	refusedAt time.Time
	spurnedBy []netip.Addr
}

// Store reads etcd's own files.
type Store interface {
	// Identity and LogEnd also work while etcd runs.
	Identity() fact.Of[node.Identity]
	LogEnd() fact.Of[cluster.LogEnd]
	Inspect() fact.Of[node.Identity]
	Roster() fact.Of[[]cluster.Member]
	Verify(context.Context) (outcome node.Outcome, fault string)
}

// Kernel finds and ends etcd, and sees what the kubelet would run.
type Kernel interface {
	// Etcd is absent if none runs.
	Etcd() fact.Of[int]
	Signal(pid int, signal syscall.Signal) error
	Twins() ([]string, error)
}

// Network asks members and agents.
type Network interface {
	// Connect takes the node's newest credentials.
	Connect() error
	Status(context.Context, netip.Addr) (etcdclient.Status, error)
	Serves(context.Context, netip.Addr) (etcdclient.Status, error)
	List(ctx context.Context, addresses []netip.Addr, want cluster.ID) (etcdclient.List, error)
	Restore(context.Context, netip.Addr) (cluster.Restore, error)
	Silent(ctx context.Context, list etcdclient.List, self cluster.ID) []cluster.Member
	// Tell leaves out the agents that do not answer.
	Tell(ctx context.Context, addresses []netip.Addr, news cluster.Restore) map[netip.Addr]agents.Standing
}

// Plan loads what the planner needs, and returns its step without taking it.
func (h *Host) Plan(ctx context.Context, ask node.Ask) (node.State, node.Step) {
	return h.plan(ctx, h.Load(), ask)
}

// plan ends, because each part is loaded once.
func (h *Host) plan(ctx context.Context, s node.State, ask node.Ask) (node.State, node.Step) {
	for {
		step := node.Next(s, ask)
		if step.Do != node.Look {
			return s, step
		}
		s = h.look(ctx, s, step.Part)
	}
}

// Step plans and takes one step.
func (h *Host) Step(ctx context.Context, ask node.Ask) (node.State, node.Step, error) {
	s, step := h.Plan(ctx, ask)
	return h.apply(ctx, s, ask, step)
}

// Exited tells the launcher's host how the pod's last etcd ended.
func (h *Host) Exited(exit node.Exit) { h.remember(func(m *node.Memory) { m.Exit = exit }) }

// Folder is the data directory.
func (h *Host) Folder() aside.Folder { return aside.Folder{Disk: h.Disk, Path: h.Root.Data()} }

func (h *Host) remember(change func(*node.Memory)) node.Memory {
	h.mu.Lock()
	defer h.mu.Unlock()
	if change != nil {
		change(&h.memory)
	}
	return h.memory
}

func (h *Host) obey(r cluster.Restore) node.Memory {
	return h.remember(func(m *node.Memory) { m.Obeyed = lineage.Newest(m.Obeyed, r) })
}
