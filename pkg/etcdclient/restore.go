package etcdclient

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// logTimeout lets an agent read a whole log file from a slow disk.
const logTimeout = 15 * time.Second

// Restore reads the restore that founded a member's cluster. It is zero if none did.
func (p *Pool) Restore(ctx context.Context, address netip.Addr) (cluster.Restore, error) {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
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
func (w *Web) Tell(ctx context.Context, address netip.Addr, news cluster.Restore) (standing cluster.Standing, err error) {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	client, err := w.current()
	if err != nil {
		return standing, err
	}
	url := settings.URL(address, names.AgentPort) + "/epoch"
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(format.Encode(news)))
	if err != nil {
		return standing, err
	}
	response, err := client.Do(request)
	if err != nil {
		return standing, err
	}
	defer func() { _ = response.Body.Close() }()
	page, err := io.ReadAll(io.LimitReader(response.Body, maxPage))
	if err != nil {
		return standing, err
	}
	if response.StatusCode != http.StatusOK {
		return standing, fmt.Errorf("%s: %s: %.200s", url, response.Status, bytes.TrimSpace(page))
	}
	err = json.Unmarshal(page, &standing)
	return standing, err
}

// LogEnd asks a node's agent how far its member's log goes. etcd need not run.
func (w *Web) LogEnd(ctx context.Context, address netip.Addr) (end cluster.LogEnd, err error) {
	ctx, cancel := context.WithTimeout(ctx, logTimeout)
	defer cancel()
	page, err := w.Get(ctx, settings.URL(address, names.AgentPort)+"/log")
	if err != nil {
		return end, err
	}
	err = json.Unmarshal(page, &end)
	return end, err
}
