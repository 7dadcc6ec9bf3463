package host

import (
	"context"
	"errors"
	"syscall"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/aside"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/node"
)

// This is the one file that signals etcd, or moves or deletes its data.

// apply returns the state and step that it went by, or a Look if those no longer hold.
// Resume and Join leave the start to the launcher.
func (h *Host) apply(ctx context.Context, s node.State, ask node.Ask, step node.Step) (node.State, node.Step, error) {
	var post *fencing.Post
	switch step.Do {
	case node.SetAside, node.Delete, node.Join, node.Condemn, node.Acquit:
		var err error
		if post, err = fencing.Open(ctx, h.Disk, h.Root.State()); err != nil {
			return s, step, err
		}
		defer func() { _ = post.Close() }()
	}
	// Asking the peers took a while, in which a restore, a hold or a mount may have come.
	// A resume takes no lock, since that may need a write.
	if planned := step.Do; post != nil || planned == node.Resume {
		if s, step = h.plan(ctx, h.reload(s), ask); step.Do != planned {
			return s, node.Step{Do: node.Look}, nil
		}
	}
	if post != nil {
		if err := saveFence(post, s); err != nil {
			return s, step, err
		}
	}
	if h.Log != nil && step.Do != node.Wait && step.Why.Code != "" {
		h.Log(step)
	}
	return s, step, h.do(ctx, s, step)
}

// reload reads the node afresh, and keeps what the network has answered.
func (h *Host) reload(s node.State) node.State {
	fresh := h.Load()
	fresh.Self, fresh.Peers, fresh.Serving, fresh.Size = s.Self, s.Peers, s.Serving, s.Size
	fresh.Heard = s.Heard
	fresh.Accused = merge(fresh.Accused, s.Accused)
	return fresh
}

func (h *Host) do(ctx context.Context, s node.State, step node.Step) error {
	if step.Marks != nil {
		if err := files.Store(h.Disk, h.marks(), step.Marks); err != nil {
			return err
		}
	}
	switch step.Do {
	case node.Stop:
		return h.Kernel.Signal(step.PID, syscall.SIGTERM)
	case node.Kill:
		return h.Kernel.Signal(step.PID, syscall.SIGKILL)
	case node.Rest:
		if err := files.Store(h.Disk, string(h.Root.Resting()), step.Member); err != nil {
			return err
		}
		return h.Kernel.Signal(step.PID, syscall.SIGTERM)
	case node.Verify:
		outcome, fault := h.Store.Verify(ctx)
		h.remember(func(m *node.Memory) {
			m.Check = node.Check{At: h.Now(), Outcome: outcome, Fault: fault, Second: step.Second}
		})
	case node.Condemn:
		// The code goes first: the words alone pass for a verdict that can be lifted.
		if err := files.Store(h.Disk, h.verdictCode(), step.Why); err != nil {
			return err
		}
		h.forgetData()
		return files.Store(h.Disk, h.verdictWords(), step.Why.Message)
	case node.Acquit:
		if err := files.Remove(h.Disk, h.verdictWords()); err != nil {
			return err
		}
		return files.Remove(h.Disk, h.verdictCode())
	case node.SetAside:
		h.forgetData()
		return h.Folder().Put(step.Label, s.Now)
	case node.Delete:
		return h.Folder().Delete(step.Copies)
	case node.Refuse:
		return h.refuse([]cluster.Restore{step.Restore})
	case node.Fence:
		return h.fence(ctx, s, step)
	}
	return nil
}

// forgetData keeps what was found of some data from being held against the next.
func (h *Host) forgetData() {
	h.remember(func(m *node.Memory) { m.Check, m.Exit = node.Check{}, node.Exit{} })
}

// fence kills before it writes: a full or slow disk must not keep an old member running.
func (h *Host) fence(ctx context.Context, s node.State, step node.Step) (err error) {
	s.Memory = h.obey(step.Restore)
	if step.PID != 0 {
		err = h.Kernel.Signal(step.PID, syscall.SIGKILL)
	}
	// Without it the old cluster's data would pass for a stranger's. Tend stores the fence later.
	if s.Assignment.Is == fact.Unknown {
		return errors.Join(err, s.Assignment.Err)
	}
	post, openErr := fencing.Open(context.WithoutCancel(ctx), h.Disk, h.Root.State())
	if openErr != nil {
		return errors.Join(err, openErr)
	}
	defer func() { _ = post.Close() }()
	return errors.Join(err, saveFence(post, s))
}

func saveFence(post *fencing.Post, s node.State) error {
	a := s.Assignment.Value
	post.Learn(a.ClusterID, a.Restore, s.Obeyed)
	return post.Save()
}

// Swap puts a recovery's data in the place of the stopped member's. The caller holds the fence and the member.
func (h *Host) Swap(swap aside.Swap) error {
	if !h.Disk.Held(string(h.Root.HoldLock())) || h.Disk.Held(string(h.Root.RunLock())) {
		return errors.New("the member is not stopped")
	}
	return swap.Do()
}
