package etcdclient

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
)

// stallLimit bounds silence, not the transfer: a large database takes as long as it takes.
const stallLimit = 30 * time.Second

// Snapshot streams a member's database, followed by its SHA-256.
func (p *Pool) Snapshot(ctx context.Context, address netip.Addr, to io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stall := time.AfterFunc(stallLimit, func() { cancel(fmt.Errorf("nothing arrived for %s", stallLimit)) })
	defer stall.Stop()
	stream, err := call(ctx, p, address, func(c *grpc.ClientConn) (pb.Maintenance_SnapshotClient, error) {
		return pb.NewMaintenanceClient(c).Snapshot(ctx, &pb.SnapshotRequest{})
	})
	if err != nil {
		return err
	}
	for {
		part, err := stream.Recv()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case ctx.Err() != nil:
			return fmt.Errorf("%s: %w", address, context.Cause(ctx))
		case err != nil:
			return fmt.Errorf("%s: %w", address, err)
		}
		stall.Stop()
		if _, err := to.Write(part.Blob); err != nil {
			return err
		}
		stall.Reset(stallLimit)
	}
}
