package archiver

import (
	"cmp"
	"context"
	"os"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// allowance is the size that the spool may have, or 0. What etcd needs comes first.
func allowance(limit, spooled, free, database int64) int64 {
	if spare := spooled + free - room.Needs(room.Archive, database); spare >= archive.MinSpool {
		return min(limit, spare)
	}
	return 0
}

// budget remembers the database's size, for when it is gone and has to be fetched again.
type budget struct{ database int64 }

func (b *budget) allow(n node, limit, spooled int64) (int64, reason.Reason) {
	b.database = cmp.Or(n.databaseSize(), b.database)
	free, err := disk.Free(n.root.Data())
	if err != nil {
		return 0, health.SpoolFull.Saying("the free space of %s is unknown, so nothing is captured: %v", n.root.Data(), err)
	}
	// The launcher may know of a need that we do not, such as a larger database on its way.
	launch, _ := n.root.Launch().Read()
	waitsForRoom := launch.Waiting != "" && launch.Reason == reason.DiskFull
	if allowed := allowance(limit, spooled, free, b.database); allowed > 0 && !waitsForRoom {
		return allowed, reason.Reason{}
	}
	return 0, health.SpoolFull.Saying("etcd needs all that is free in %s, so nothing is captured; free some space there", n.root.Data())
}

func (n node) databaseSize() int64 {
	info, err := os.Stat(datadir.Dir(n.root.Data()).Database())
	if err != nil {
		return 0
	}
	return info.Size()
}

// withRoom ends work in scratch space before that would cost the spool, or etcd, their room.
func (n node) withRoom(ctx context.Context) (context.Context, context.CancelFunc) {
	keep := room.Needs(room.Archive, n.databaseSize()) + 4*archive.MinSpool
	return files.WhileFree(ctx, n.root.Data(), keep,
		health.SpoolFull.Saying("%s lacks the room for a copy of the database, beside the %s that are kept for etcd; free some space there",
			n.root.Data(), cluster.Bytes(keep>>26<<26)))
}
