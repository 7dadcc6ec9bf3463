package disk

import (
	"context"
	"errors"
	"io/fs"
	"net/netip"
	"path/filepath"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Holders of the fence's lock only write a few small files.
const fenceLockLimit = 30 * time.Second

// Fence is the newest restore that a node has heard of. Nothing of an earlier
// epoch runs etcd, installs a revision or is delivered there.
type Fence struct {
	cluster.Restore
	// Replaced are the clusters that this node belonged to before. Their data is stale, not foreign.
	Replaced []cluster.ID `json:"replaced,omitempty"`
	// Untold are the old members that the restored node still tries to reach, until GiveUp.
	Untold []netip.Addr `json:"untold,omitempty"`
	GiveUp time.Time    `json:"giveUp,omitzero"`
}

// Learn returns the fence of a node that hears of a restore while it is assigned to a cluster.
func (f Fence) Learn(news cluster.Restore, assigned cluster.ID) Fence {
	if !news.After(f.Restore) {
		return f
	}
	replaced := slices.Concat(f.Replaced, []cluster.ID{f.ClusterID, assigned})
	slices.Sort(replaced)
	return Fence{Restore: news, Replaced: cluster.Filter(slices.Compact(replaced), func(id cluster.ID) bool { return id != 0 && id != news.ClusterID })}
}

func (r Root) fence() Record[Fence] { return Record[Fence](filepath.Join(r.State(), "fence.json")) }

// Fence reads the node's fence, which is zero until a first restore.
func (r Root) Fence() (Fence, error) {
	fence, err := r.fence().Read()
	if errors.Is(err, fs.ErrNotExist) {
		return Fence{}, nil
	}
	return fence, err
}

// Learn moves the fence up to a restore, if that is news. It then runs work, if
// any, while nobody else can move the fence, and stores what work changes in it.
func (r Root) Learn(ctx context.Context, news cluster.Restore, work func(*Fence) error) error {
	ctx, cancel := context.WithTimeout(ctx, fenceLockLimit)
	defer cancel()
	lock, err := Lock(filepath.Join(r.State(), "fence.lock")).Take(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	fence, err := r.Fence()
	if err != nil {
		return err
	}
	store := func() error {
		if fence.Epoch == 0 {
			return nil
		}
		return r.fence().Write(fence)
	}
	assignment, _ := r.Assignment().Read()
	fence = fence.Learn(news, assignment.ClusterID)
	if err := store(); err != nil || work == nil {
		return err
	}
	if err := work(&fence); err != nil {
		return err
	}
	return store()
}

// Entered is the epoch that Probation and Failure belong to. It is written under InstallLock.
func (r Root) Entered() Record[cluster.Epoch] {
	return Record[cluster.Epoch](filepath.Join(r.State(), "entered.json"))
}
