package etcdclient

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Timeout is each member's own deadline for one question.
const Timeout = 2 * time.Second

// Status is a member's account of itself.
type Status struct {
	Member, Leader     cluster.ID
	Learner            bool
	Committed, Applied uint64
	Size, InUse        int64
	Alarmed            bool
	ClusterID          cluster.ID
	Term               uint64
	Revision           int64
	Version            cluster.Version
	// Full is true under a NOSPACE alarm, and Corrupt under a CORRUPT one.
	Full, Corrupt bool
}

// Status asks one member. It needs no quorum.
func (p *Pool) Status(ctx context.Context, address netip.Addr) (Status, error) {
	ctx, cancel := p.question(ctx)
	defer cancel()
	r, err := call(ctx, p, address, func(c *grpc.ClientConn) (*pb.StatusResponse, error) {
		return pb.NewMaintenanceClient(c).Status(ctx, &pb.StatusRequest{})
	})
	if err != nil {
		return Status{}, err
	}
	return Status{
		Member: cluster.ID(r.Header.MemberId), Leader: cluster.ID(r.Leader), Learner: r.IsLearner,
		Committed: r.RaftIndex, Applied: r.RaftAppliedIndex, Size: r.DbSize, Alarmed: r.Leader != 0 && len(r.Errors) > 0,
		ClusterID: cluster.ID(r.Header.ClusterId), Term: r.RaftTerm, Revision: r.Header.Revision,
		InUse: r.DbSizeInUse, Version: cluster.ParseVersion(r.Version),
		Full:    strings.Contains(strings.Join(r.Errors, " "), pb.AlarmType_NOSPACE.String()),
		Corrupt: strings.Contains(strings.Join(r.Errors, " "), pb.AlarmType_CORRUPT.String()),
	}, nil
}

// Serves returns a member's status, and an error unless it votes, has a leader
// and has applied all that was committed. A linearizable read proves the last
// two, and still works when the database is full.
func (p *Pool) Serves(ctx context.Context, address netip.Addr) (Status, error) {
	status, err := p.Status(ctx, address)
	switch {
	case err != nil:
		return status, err
	case status.Leader == 0:
		return status, errors.New("the member has no leader")
	case status.Learner:
		return status, errors.New("the member is a learner")
	}
	ctx, cancel := p.question(ctx)
	defer cancel()
	_, err = call(ctx, p, address, func(c *grpc.ClientConn) (*pb.RangeResponse, error) {
		return pb.NewKVClient(c).Range(ctx, &pb.RangeRequest{Key: []byte("health"), CountOnly: true})
	})
	return status, err
}

// List is a member list that a quorum has confirmed.
type List struct {
	ClusterID cluster.ID
	// Members are sorted by name, then ID. They carry no health.
	Members []cluster.Member
	// PeerURLs are as registered; a joining member must repeat them exactly.
	PeerURLs map[cluster.ID][]string
	// Via is the address that answered.
	Via netip.Addr
}

// List asks several addresses at once and returns the first answer from the
// wanted cluster, or from any if want is zero.
func (p *Pool) List(ctx context.Context, addresses []netip.Addr, want cluster.ID) (List, error) {
	ctx, cancel := p.question(ctx)
	defer cancel()
	type answer struct {
		list List
		err  error
	}
	answers := make(chan answer, len(addresses))
	for _, address := range addresses {
		go func() {
			list, err := p.members(ctx, address, true)
			if err == nil && want != 0 && list.ClusterID != want {
				err = &ForeignError{Address: address, Found: list.ClusterID, Want: want}
			}
			answers <- answer{list, err}
		}()
	}
	errs := []error{ErrNoAnswer}
	for range addresses {
		a := <-answers
		if a.err == nil {
			return a.list, nil
		}
		errs = append(errs, a.err)
	}
	return List{}, errors.Join(errs...)
}

// ErrNoAnswer means that no address gave a member list.
var ErrNoAnswer = errors.New("no member confirmed the member list")

// ForeignError means that an address serves another cluster.
type ForeignError struct {
	Address     netip.Addr
	Found, Want cluster.ID
}

func (e *ForeignError) Error() string {
	return fmt.Sprintf("%s serves cluster %s, not %s", e.Address, e.Found, e.Want)
}

func (p *Pool) members(ctx context.Context, address netip.Addr, confirmed bool) (List, error) {
	r, err := call(ctx, p, address, func(c *grpc.ClientConn) (*pb.MemberListResponse, error) {
		return pb.NewClusterClient(c).MemberList(ctx, &pb.MemberListRequest{Linearizable: confirmed})
	})
	if err != nil {
		return List{}, err
	}
	list := List{ClusterID: cluster.ID(r.Header.ClusterId), PeerURLs: map[cluster.ID][]string{}, Via: address}
	for _, m := range r.Members {
		id := cluster.ID(m.ID)
		list.PeerURLs[id] = m.PeerURLs
		list.Members = append(list.Members, cluster.Member{ID: id, Name: m.Name, Learner: m.IsLearner, Address: Host(m.PeerURLs...)})
	}
	slices.SortFunc(list.Members, func(a, b cluster.Member) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return list, nil
}

// Host is the first IP among some URLs, or the zero address.
func Host(urls ...string) netip.Addr { return cluster.HostOf(urls...) }

// Silent returns the voters of a list, other than self, that do not serve now.
func (p *Pool) Silent(ctx context.Context, list List, self cluster.ID) []cluster.Member {
	others := cluster.Filter(list.Members, func(m cluster.Member) bool { return !m.Learner && m.ID != self })
	answers := make(chan cluster.ID, len(others))
	for _, m := range others {
		go func() {
			status, err := p.Serves(ctx, m.Address)
			if err != nil {
				status.Member = 0
			}
			answers <- status.Member
		}()
	}
	serving := map[cluster.ID]bool{}
	for range others {
		serving[<-answers] = true
	}
	return cluster.Filter(others, func(m cluster.Member) bool { return !serving[m.ID] })
}
