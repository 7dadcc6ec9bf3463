package etcdclient

import (
	"context"
	"net/netip"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/keepalive"

	"github.com/quorate-io/quorate/pkg/names"
)

// LongLimit bounds work that goes through the whole database. It allows for a full quota on a poor disk.
const LongLimit = time.Hour

// Defragment rewrites one member's database, and returns when that is done.
// etcd carries on if the caller gives up.
func (v Via) Defragment(ctx context.Context) error {
	// Only the start can be fenced. The turn keeps a later operator waiting for the end.
	_, end, err := v.Pool.Fenced(ctx)
	if err != nil {
		return err
	}
	end(nil)
	return v.long(ctx, func(ctx context.Context, c *grpc.ClientConn) error {
		_, err := pb.NewMaintenanceClient(c).Defragment(ctx, &pb.DefragmentRequest{})
		return err
	})
}

// long runs a call on a connection of its own: the pool drops its connection to
// a member that is too busy to answer probes. Pings, which even a busy member
// answers, end the call if the machine dies.
func (v Via) long(ctx context.Context, do func(context.Context, *grpc.ClientConn) error) error {
	config := v.Pool.TLS()
	if config == nil {
		return errNoCertificate
	}
	conn, err := grpc.NewClient("passthrough:///"+netip.AddrPortFrom(v.Address, names.ClientPort).String(), grpc.WithNoProxy(),
		grpc.WithTransportCredentials(credentials.NewTLS(config)),
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: 10 * time.Second, Timeout: 20 * time.Second}))
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	ctx, cancel := context.WithTimeout(ctx, LongLimit)
	defer cancel()
	return do(ctx, conn)
}
