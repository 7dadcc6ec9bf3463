package disk

import (
	"context"
	"net/netip"
	"path/filepath"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/files"
)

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

// Fence reads the node's fence, which is zero until a first restore.
func (r Root) Fence() (Fence, error) {
	f := fencing.Load(files.OS, r.State())
	if f.Is == fact.Absent {
		return Fence{}, nil
	}
	return Fence(f.Value), f.Err
}

// Learn moves the fence up to a restore, if that is news. It then runs work, if
// any, while nobody else can move the fence, and stores what work changes in it.
func (r Root) Learn(ctx context.Context, news cluster.Restore, work func(*Fence) error) error {
	post, err := fencing.Open(ctx, files.OS, r.State())
	if err != nil {
		return err
	}
	defer func() { _ = post.Close() }()
	// Without it the old cluster's data would pass for a stranger's.
	assignment := files.Load[Assignment](files.OS, string(r.Assignment()))
	if assignment.Is == fact.Unknown {
		return assignment.Err
	}
	a := assignment.Value
	post.Learn(a.ClusterID, a.Restore, news)
	if err := post.Save(); err != nil || work == nil {
		return err
	}
	if err := work((*Fence)(&post.Fence)); err != nil {
		return err
	}
	return post.Save()
}

// Entered is the epoch that Probation and Failure belong to. It is written under InstallLock.
func (r Root) Entered() Record[cluster.Epoch] {
	return Record[cluster.Epoch](filepath.Join(r.State(), "entered.json"))
}
