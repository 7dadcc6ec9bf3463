package recovery

import (
	"context"
	"errors"
	"fmt"
	"os"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"

	"github.com/quorate-io/quorate/pkg/internal/archive/fold"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// drill starts a throwaway etcd on the backup. It stamps no epoch, and speaks to no member.
func (b *fromBackup) drill(ctx context.Context) error {
	for _, note := range b.notes {
		if note.Level != rebuild.Remark {
			b.Log.Sayf("WARNING: %s", note.Message)
		}
	}
	need := room.Needs(room.Defragment, b.stored.Size) + room.Needs(room.Run, 0)
	if err := errors.Join(os.MkdirAll(b.scratch(), 0o700), disk.Room(b.scratch(), need)); err != nil {
		return err
	}
	if err := b.Log.Step("Building a member in scratch space", func() error {
		_, err := build(b.database, b.replayDir(), b.assignment, 0)
		return err
	}); err != nil {
		return err
	}
	var served *pb.HashKVResponse
	if err := b.throwaway(ctx, b.image, "Starting a throwaway etcd on it", func() {}, func(conn *grpc.ClientConn) (err error) {
		client := pb.NewMaintenanceClient(conn)
		// Some versions refuse a revision by number if they were compacted at it.
		served, err = client.HashKV(ctx, &pb.HashKVRequest{})
		if err == nil && served.Header.Revision != b.stored.Revision {
			served, err = client.HashKV(ctx, &pb.HashKVRequest{Revision: b.stored.Revision})
		}
		return err
	}); err != nil {
		return err
	}
	sum, err := fold.Sum(b.database, fold.Hash{Revision: b.stored.Revision, Compacted: served.CompactRevision})
	if err != nil {
		return err
	}
	if sum != served.Hash {
		return fmt.Errorf("the drill failed: at revision %d the backup has hash %d, and the etcd that was started on it %d",
			b.stored.Revision, sum, served.Hash)
	}
	b.Log.Sayf("The drill passed: etcd served revision %d with the backup's hash. Nothing was changed", b.stored.Revision)
	return nil
}
