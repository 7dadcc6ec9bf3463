package archiver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"strings"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/fold"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	askLimit = 10 * time.Second
	// readLimit bounds a reading of the whole database.
	readLimit = 30 * time.Minute
)

// member is a connection to one etcd.
type member struct{ *grpc.ClientConn }

// get is a linearizable read, so its revision is the cluster's. The value is nil if there is none.
func (m member) get(ctx context.Context, key string) ([]byte, *pb.ResponseHeader, error) {
	ctx, cancel := context.WithTimeout(ctx, askLimit)
	defer cancel()
	r, err := pb.NewKVClient(m.ClientConn).Range(ctx, &pb.RangeRequest{Key: []byte(key)})
	if err != nil || len(r.Kvs) == 0 {
		return nil, r.GetHeader(), err
	}
	return r.Kvs[0].Value, r.Header, nil
}

// place says where the cluster is now.
func (m member) place(ctx context.Context) (timeline catalog.Timeline, revision int64, err error) {
	value, header, err := m.get(ctx, names.RestoreKey)
	if err != nil {
		return timeline, 0, err
	}
	timeline.ClusterID = cluster.ID(header.ClusterId)
	// Other tools restore the key with the rest, into a cluster that it does not describe.
	if restore, err := format.Decode[cluster.Restore](value); err == nil && restore.ClusterID == timeline.ClusterID {
		timeline.Epoch = restore.Epoch
	}
	return timeline, header.Revision, nil
}

// watch follows all keys from a revision on.
func (m member) watch(ctx context.Context, from int64) (pb.Watch_WatchClient, error) {
	// Without a leader a member would go on saying that nothing changes.
	ctx = metadata.AppendToOutgoingContext(ctx, rpctypes.MetadataRequireLeaderKey, rpctypes.MetadataHasLeader)
	stream, err := pb.NewWatchClient(m.ClientConn).Watch(ctx)
	if err != nil {
		return nil, err
	}
	return stream, stream.Send(&pb.WatchRequest{RequestUnion: &pb.WatchRequest_CreateRequest{CreateRequest: &pb.WatchCreateRequest{
		Key: []byte{0}, RangeEnd: []byte{0}, StartRevision: from, PrevKv: true, Fragment: true,
	}}})
}

func (m member) status(ctx context.Context) (*pb.StatusResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, askLimit)
	defer cancel()
	return pb.NewMaintenanceClient(m.ClientConn).Status(ctx, &pb.StatusRequest{})
}

func leads(status *pb.StatusResponse) bool { return status.Leader == status.Header.MemberId }

func alarmed(status *pb.StatusResponse, alarm pb.AlarmType) bool {
	return strings.Contains(strings.Join(status.GetErrors(), " "), alarm.String())
}

// address is zero for a member that is not listed.
func (m member) address(ctx context.Context, id uint64) (address netip.Addr, err error) {
	ctx, cancel := context.WithTimeout(ctx, askLimit)
	defer cancel()
	list, err := pb.NewClusterClient(m.ClientConn).MemberList(ctx, &pb.MemberListRequest{})
	for _, listed := range list.GetMembers() {
		if listed.ID == id {
			address = cluster.HostOf(listed.PeerURLs...)
		}
	}
	return address, err
}

// life is what a lease was granted, or 0 if it has expired.
func (m member) life(ctx context.Context, lease int64) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, askLimit)
	defer cancel()
	r, err := pb.NewLeaseClient(m.ClientConn).LeaseTimeToLive(ctx, &pb.LeaseTimeToLiveRequest{ID: lease})
	return r.GetGrantedTTL(), err
}

func (m member) hash(ctx context.Context, revision int64) (fold.Hash, error) {
	ctx, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	r, err := pb.NewMaintenanceClient(m.ClientConn).HashKV(ctx, &pb.HashKVRequest{Revision: revision})
	return fold.Hash{Revision: revision, Compacted: r.GetCompactRevision(), Sum: r.GetHash()}, err
}

// snapshot streams the database, which is at a revision from first to last.
func (m member) snapshot(ctx context.Context, to io.Writer) (first, last catalog.Moment, err error) {
	ctx, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	now := func() (catalog.Moment, error) {
		_, revision, err := m.place(ctx)
		return catalog.Moment{Revision: revision, Time: catalog.Stamp(time.Now())}, err
	}
	if first, err = now(); err != nil {
		return first, last, err
	}
	stream, err := pb.NewMaintenanceClient(m.ClientConn).Snapshot(ctx, &pb.SnapshotRequest{})
	for err == nil {
		var part *pb.SnapshotResponse
		part, err = stream.Recv()
		if errors.Is(err, io.EOF) && last.Revision != 0 {
			return first, last, nil
		}
		if err == nil && last.Revision == 0 {
			last, err = now()
		}
		if err == nil {
			_, err = to.Write(part.Blob)
		}
	}
	return first, last, err
}

// bystander dials a member that can be read whole: another than our own, which leads, if one serves without an alarm.
func (n node) bystander(ctx context.Context, timeline catalog.Timeline) (m member, err error) {
	// Without it our own member has to do.
	assignment, _ := n.root.Assignment().Read()
	for _, address := range slices.Concat(assignment.Peers, []netip.Addr{settings.Loopback}) {
		if m.ClientConn, err = n.dial(address); err != nil {
			return m, err
		}
		if err = m.fit(ctx, timeline); err == nil {
			return m, nil
		}
		_ = m.Close()
	}
	return m, err
}

func (m member) fit(ctx context.Context, timeline catalog.Timeline) error {
	on, _, err := m.place(ctx)
	if err != nil {
		return err
	} else if on != timeline {
		return fmt.Errorf("the member is on timeline %s", on)
	}
	status, err := m.status(ctx)
	if alarmed(status, pb.AlarmType_CORRUPT) {
		return errors.New("a CORRUPT alarm is raised")
	}
	return err
}
