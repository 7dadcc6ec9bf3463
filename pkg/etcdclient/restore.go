package etcdclient

import (
	"context"
	"fmt"
	"net/netip"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/names"
)

// Restore reads the restore that founded a member's cluster. It is zero if none did.
func (p *Pool) Restore(ctx context.Context, address netip.Addr) (cluster.Restore, error) {
	ctx, cancel := p.question(ctx)
	defer cancel()
	r, err := call(ctx, p, address, func(c *grpc.ClientConn) (*pb.RangeResponse, error) {
		return pb.NewKVClient(c).Range(ctx, &pb.RangeRequest{Key: []byte(names.RestoreKey)})
	})
	if err != nil || len(r.Kvs) == 0 {
		return cluster.Restore{}, err
	}
	restore, err := format.Decode[cluster.Restore](r.Kvs[0].Value)
	if err != nil {
		return restore, fmt.Errorf("etcd's key %s: %w", names.RestoreKey, err)
	}
	// Other tools restore the key with the rest, into a cluster that it does not describe.
	if restore.ClusterID != cluster.ID(r.Header.ClusterId) {
		return cluster.Restore{}, nil
	}
	return restore, nil
}

// Tell gives a node's agent news of a restore, and returns what it then knows. A zero restore only asks.
//
// Deprecated: the agents and the recovery commands tell each other.
func (w *Web) Tell(ctx context.Context, address netip.Addr, news cluster.Restore) (cluster.Standing, error) {
	standing, err := agents.Client{Pool: w.Pool, Pages: &w.pages}.Order(ctx, address, news)
	return standing.Standing, err
}

// LogEnd asks a node's agent how far its member's log goes. etcd need not run.
//
// Deprecated: the answer does not say whether the log can be trusted.
func (w *Web) LogEnd(ctx context.Context, address netip.Addr) (cluster.LogEnd, error) {
	log, err := agents.Client{Pool: w.Pool, Pages: &w.pages}.Log(ctx, address)
	return log.LogEnd, err
}
