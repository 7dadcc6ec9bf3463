package recovery

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/atrest"
	"github.com/quorate-io/quorate/pkg/internal/etcdlog"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/node"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// RestoreQuorum makes a new cluster from this survivor's data. Force goes ahead although
// another has more, or although that data is condemned or an old copy.
func (n Node) RestoreQuorum(ctx context.Context, force bool) error {
	return n.inScratch(ctx, func() error {
		source := &fromLog{founding: &founding{site: n.site()}}
		source.logs = true
		if err := source.read(force); err != nil {
			return err
		}
		job := n.job(rebuild.Regain, source, source.site)
		job.Force = force
		n.Log.Sayf("Looking for a quorum")
		if _, err := job.Run(ctx); err != nil {
			return err
		}
		if n.DryRun {
			n.Log.Sayf("The cluster can be rebuilt from this node. " +
				"Not checked: that its log replays, and which certificates it needs. Nothing was changed")
			return nil
		}
		return source.finish(ctx)
	})
}

// fromLog is this node's own log, replayed on a copy.
type fromLog struct {
	*founding
	ring     atrest.Keyring
	known    disk.Assignment
	replayed *agents.Log
}

func (l *fromLog) read(force bool) error {
	pod, err := l.memberPod()
	if err != nil {
		return err
	}
	l.image = pod.Spec.Containers[0].Image
	if l.known, err = l.Root.Connect(&etcdclient.Pool{}); err != nil {
		return fmt.Errorf("this node's own files cannot be read, so it is no survivor; use cluster-restore.sh: %w", err)
	}
	leaf, err := readPair(l.Root.Leaf(names.PeerSecret(l.known.Node)))
	if err == nil && time.Now().After(leaf.Cert.NotAfter) && !force {
		return errors.New("this node's certificates have expired, which may be all that is wrong. " +
			"Run etcd-certificates.sh on each node first, or give --force")
	}
	if l.ring, err = l.keys(nil); err != nil {
		return err
	}
	return l.settle(slices.Concat(l.known.Peers, l.Peers))
}

func (l *fromLog) Describe(ctx context.Context) (o rebuild.Origin, err error) {
	size := int64(l.data().Received())
	o = l.origin(size)
	if o.Log, err = l.host().ReadLog(); err != nil {
		return o, fmt.Errorf("this node has no data to rebuild from; use another survivor, or cluster-restore.sh: %w", err)
	}
	if l.replayed != nil && l.replayed.LogEnd != o.Log.LogEnd {
		return o, errors.New("this node's data has changed since it was copied; run this again")
	}
	o.Members, o.Unsettled = l.members(ctx)
	replay := size + l.data().LogSize()
	if l.ScratchDir == "" || files.SameDisk(l.ScratchDir, l.Root.Data()) {
		o.Needs[0].Bytes += replay
		o.Needs[0].Hint = ", or replay on another disk with --scratch-dir"
	} else {
		o.Needs = append(o.Needs, rebuild.Need{Dir: l.ScratchDir, Bytes: room.Needs(room.Copy, replay)})
	}
	if why, moved := node.Moved(l.known.Address, l.addresses()); moved {
		o.Notes = append(o.Notes, rebuild.Note{Reason: why, Level: rebuild.Warning})
	}
	o.Notes = append(o.Notes, l.describe()...)
	return o, nil
}

// members is who the data knows. A running etcd locks its database, but its peer port answers without a quorum.
func (l *fromLog) members(ctx context.Context) (members []cluster.Member, unsettled bool) {
	tail, err := etcdlog.ReadTail(l.data().Log())
	applied := tail.Committed
	if err == nil && l.data().InUse() {
		members, err = l.peerPortMembers(ctx)
	} else if err == nil {
		members, applied, err = l.data().Members()
	}
	if err != nil {
		applied = 0
	} else if tail.Changed <= applied {
		return members, false
	}
	// The log names those that the list lacks, or all who joined lately if etcd hangs. Nothing is claimed of an unsettled list.
	joined, _ := etcdlog.Joined(l.data().Log(), applied)
	return append(members, joined...), true
}

func (l *fromLog) peerPortMembers(ctx context.Context) ([]cluster.Member, error) {
	ctx, cancel := context.WithTimeout(ctx, etcdclient.Timeout)
	defer cancel()
	web := &etcdclient.Web{Pool: l.ownPool()}
	page, err := web.Get(ctx, settings.URL(settings.Loopback, names.PeerPort)+"/members")
	var records []etcdlog.Member
	if err == nil {
		err = json.Unmarshal(page, &records)
	}
	return etcdlog.Members(records), err
}

func (l *fromLog) Write(ctx context.Context) error {
	log, err := l.host().ReadLog()
	if err != nil {
		return err
	}
	l.replayed = &log
	if l.database, err = l.replay(ctx, l.image); err != nil {
		return err
	}
	if l.stored, err = readStored(l.database, l.ring); err != nil {
		return err
	}
	// The database may know better settings than the node did.
	if l.image, l.settings, err = l.revision(); err != nil {
		return err
	}
	return l.certify()
}

func (l *fromLog) Build(_ context.Context, p rebuild.Planned, staged *rebuild.Staged) error {
	return l.stage(p, staged, func() []record { return nil })
}
