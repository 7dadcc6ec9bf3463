package etcdclient

import (
	"context"
	"errors"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
)

const (
	// A page of keys aims at this size, and may not exceed maxPageBytes.
	pageBytes    = 4 << 20
	maxPageBytes = 32 << 20
	maxPageKeys  = 10_000
)

// Compact drops the history before a revision, and returns when this member has freed its pages.
func (v Via) Compact(ctx context.Context, revision int64) error {
	return v.long(ctx, func(ctx context.Context, c *grpc.ClientConn) error {
		_, err := pb.NewKVClient(c).Compact(ctx, &pb.CompactionRequest{Revision: revision, Physical: true})
		if errors.Is(rpctypes.Error(err), rpctypes.ErrCompacted) {
			return nil
		}
		return err
	})
}

// DisarmNoSpace clears the NOSPACE alarms of all members, past ones too.
func (v Via) DisarmNoSpace(ctx context.Context) error {
	r, err := v.alarm(ctx, &pb.AlarmRequest{Action: pb.AlarmRequest_GET, Alarm: pb.AlarmType_NOSPACE})
	for _, alarm := range r.GetAlarms() {
		if err == nil {
			_, err = v.alarm(ctx, &pb.AlarmRequest{Action: pb.AlarmRequest_DEACTIVATE, Alarm: pb.AlarmType_NOSPACE, MemberID: alarm.MemberID})
		}
	}
	return err
}

// Walk shows every live key of one member, and the size of its record, in bounded memory.
func (v Via) Walk(ctx context.Context, visit func(key []byte, size int)) error {
	return v.long(ctx, func(ctx context.Context, c *grpc.ClientConn) error {
		request := &pb.RangeRequest{Key: []byte{0}, RangeEnd: []byte{0}, Limit: 16, Serializable: true}
		for {
			page, err := pb.NewKVClient(c).Range(ctx, request, grpc.MaxCallRecvMsgSize(maxPageBytes))
			if grpcstatus.Code(err) == codes.ResourceExhausted && request.Limit > 1 {
				request.Limit = max(request.Limit/8, 1)
				continue
			} else if err != nil {
				return err
			}
			for _, kv := range page.Kvs {
				visit(kv.Key, kv.Size())
			}
			if !page.More {
				return nil
			}
			request.Key = append(page.Kvs[len(page.Kvs)-1].Key, 0)
			request.Limit = max(1, min(request.Limit*pageBytes/int64(page.Size()), 2*request.Limit, maxPageKeys))
		}
	})
}

// Hash digests one member's keys up to a revision, and says from which compaction on.
func (v Via) Hash(ctx context.Context, revision int64) (sum uint32, compacted int64, err error) {
	err = v.long(ctx, func(ctx context.Context, c *grpc.ClientConn) error {
		r, err := pb.NewMaintenanceClient(c).HashKV(ctx, &pb.HashKVRequest{Revision: revision})
		sum, compacted = r.GetHash(), r.GetCompactRevision()
		return err
	})
	return sum, compacted, err
}
