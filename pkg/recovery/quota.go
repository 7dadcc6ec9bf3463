package recovery

import (
	"context"
	"errors"
	"fmt"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/staging"
	"github.com/quorate-io/quorate/pkg/member/space"
	"github.com/quorate-io/quorate/pkg/settings"
)

// maxQuota is the most that the CR accepts, so that the cluster's setting can follow.
const maxQuota = 32 << 30

// ShowSpace says what fills the local member's database.
func (n Node) ShowSpace(ctx context.Context) error {
	pool := n.ownPool()
	status, err := pool.Status(ctx, settings.Loopback)
	if err != nil {
		return fmt.Errorf("this node's member does not answer: %w", err)
	}
	launch, _ := n.Root.Launch().Read()
	n.Log.Sayf("The database takes %s of a quota of %s. NOSPACE alarm: %t", cluster.Bytes(status.Size), cluster.Bytes(launch.Quota), status.Full)
	return n.Log.Step("Counting the keys", func() error {
		usage, err := space.Count(ctx, etcdclient.Via{Pool: pool, Address: settings.Loopback})
		if err == nil {
			n.Log.Sayf("%s", usage)
		}
		return err
	})
}

// ResetQuota makes the member follow the CR again from its next start.
func (n Node) ResetQuota() error {
	n.Log.Sayf("From its next start this node's member takes the quota of etcd/cluster")
	if n.DryRun {
		return nil
	}
	return n.Root.Quota().Remove()
}

// RaiseQuota restarts the local member with a larger quota. Force does so although another member is away.
func (n Node) RaiseQuota(ctx context.Context, quota int64, force bool) error {
	return n.alone(func() error {
		launch, err := n.Root.Launch().Read()
		switch {
		case err != nil:
			return fmt.Errorf("this node runs no member: %w", err)
		case quota > maxQuota:
			return fmt.Errorf("the quota can be at most %s", cluster.Bytes(maxQuota))
		case quota < launch.Quota:
			return fmt.Errorf("the quota is %s already, and is never lowered", cluster.Bytes(launch.Quota))
		case quota == launch.Quota:
			n.Log.Sayf("The quota is %s already", cluster.Bytes(quota))
			return nil
		}
		if _, step := n.host().Plan(ctx, node.Command{}); step.Do != node.Allow && !force {
			return fmt.Errorf("%w, so a restart here could cost the quorum. Wait for it, or give --force", step.Why)
		}
		if n.DryRun {
			n.Log.Sayf("Would restart this node's member with a quota of %s", cluster.Bytes(quota))
			return nil
		}
		if err := n.restartWithQuota(ctx, quota); err != nil {
			return err
		}
		if err := n.awaitServing(ctx, launch.ClusterID); err != nil {
			return err
		}
		n.Log.Sayf("This node's quota is %s. Go on with the next node. "+
			"Once writes work, set spec.backendQuotaGiB of etcd/cluster to match", cluster.Bytes(quota))
		return nil
	})
}

func (n Node) restartWithQuota(ctx context.Context, quota int64) error {
	return n.stopped(func(stop *rebuild.Stopping) error {
		set := &staging.Set{Disk: files.OS}
		err := errors.Join(set.Put(string(n.Root.Quota()), format.Encode(quota), 0o600), n.unpark(set))
		if err == nil {
			err = stop.Hold(ctx)
		}
		if err == nil {
			err = set.Commit()
		}
		return errors.Join(err, set.Discard())
	})
}
