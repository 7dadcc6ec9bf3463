package etcdclient

import (
	"context"
	"net/netip"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// changeTimeout is just over etcd's own request timeout at the slower speed.
const changeTimeout = 11 * time.Second

// Via changes the cluster through one member. After an error the outcome is
// unknown: the caller looks again.
type Via struct {
	Pool    *Pool
	Address netip.Addr
}

func change[T any](ctx context.Context, v Via, do func(context.Context, *grpc.ClientConn) (T, error)) (result T, err error) {
	ctx, cancel := context.WithTimeout(ctx, changeTimeout)
	defer cancel()
	ctx, end, err := v.Pool.Fenced(ctx)
	if err != nil {
		return result, err
	}
	defer func() { end(err) }()
	return call(ctx, v.Pool, v.Address, func(c *grpc.ClientConn) (T, error) { return do(ctx, c) })
}

func peerURLs(address netip.Addr) []string { return []string{settings.URL(address, names.PeerPort)} }

// AddLearner registers a learner at an address.
func (v Via) AddLearner(ctx context.Context, address netip.Addr) error {
	_, err := change(ctx, v, func(ctx context.Context, c *grpc.ClientConn) (*pb.MemberAddResponse, error) {
		return pb.NewClusterClient(c).MemberAdd(ctx, &pb.MemberAddRequest{PeerURLs: peerURLs(address), IsLearner: true})
	})
	return err
}

// Promote makes a learner a voter.
func (v Via) Promote(ctx context.Context, id cluster.ID) error {
	_, err := change(ctx, v, func(ctx context.Context, c *grpc.ClientConn) (*pb.MemberPromoteResponse, error) {
		return pb.NewClusterClient(c).MemberPromote(ctx, &pb.MemberPromoteRequest{ID: uint64(id)})
	})
	return err
}

// Remove drops a member for good.
func (v Via) Remove(ctx context.Context, id cluster.ID) error {
	_, err := change(ctx, v, func(ctx context.Context, c *grpc.ClientConn) (*pb.MemberRemoveResponse, error) {
		return pb.NewClusterClient(c).MemberRemove(ctx, &pb.MemberRemoveRequest{ID: uint64(id)})
	})
	return err
}

// Readdress changes a member's peer URL.
func (v Via) Readdress(ctx context.Context, id cluster.ID, address netip.Addr) error {
	_, err := change(ctx, v, func(ctx context.Context, c *grpc.ClientConn) (*pb.MemberUpdateResponse, error) {
		return pb.NewClusterClient(c).MemberUpdate(ctx, &pb.MemberUpdateRequest{ID: uint64(id), PeerURLs: peerURLs(address)})
	})
	return err
}

// MoveLeader hands leadership to a voter. It must go through the leader.
func (v Via) MoveLeader(ctx context.Context, to cluster.ID) error {
	_, err := change(ctx, v, func(ctx context.Context, c *grpc.ClientConn) (*pb.MoveLeaderResponse, error) {
		return pb.NewMaintenanceClient(c).MoveLeader(ctx, &pb.MoveLeaderRequest{TargetID: uint64(to)})
	})
	return err
}

// Corrupt lists the members that a CORRUPT alarm names. Zero means that etcd found no culprit.
func (v Via) Corrupt(ctx context.Context) (ids []cluster.ID, err error) {
	r, err := v.alarm(ctx, &pb.AlarmRequest{Action: pb.AlarmRequest_GET, Alarm: pb.AlarmType_CORRUPT})
	if err != nil {
		return nil, err
	}
	for _, alarm := range r.Alarms {
		ids = append(ids, cluster.ID(alarm.MemberID))
	}
	return ids, nil
}

// DisarmCorrupt clears the CORRUPT alarm of one member.
func (v Via) DisarmCorrupt(ctx context.Context, id cluster.ID) error {
	_, err := v.alarm(ctx, &pb.AlarmRequest{Action: pb.AlarmRequest_DEACTIVATE, Alarm: pb.AlarmType_CORRUPT, MemberID: uint64(id)})
	return err
}

func (v Via) alarm(ctx context.Context, request *pb.AlarmRequest) (*pb.AlarmResponse, error) {
	return change(ctx, v, func(ctx context.Context, c *grpc.ClientConn) (*pb.AlarmResponse, error) {
		return pb.NewMaintenanceClient(c).Alarm(ctx, request)
	})
}
