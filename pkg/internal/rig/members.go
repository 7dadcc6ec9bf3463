package rig

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"sync"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/settings"
)

// ClusterID is that of the rig's members.
const ClusterID cluster.ID = 0xc1

// Member answers for an etcd and its agent, on a loopback address of its own.
type Member struct {
	pb.UnimplementedClusterServer
	pb.UnimplementedKVServer
	pb.UnimplementedMaintenanceServer

	ID      cluster.ID
	Name    string
	Address netip.Addr

	etcd  *Etcd
	state State
}

// State is how a member behaves.
type State struct {
	// Gone fails each call, Frozen answers none, and Behind fails those that need a quorum.
	Gone, Frozen, Behind bool
	Learner              bool
	Cluster, Leader      cluster.ID
	Report               cluster.Report
}

// Etcd is the members together.
type Etcd struct {
	Members []*Member

	mu      sync.Mutex
	changes []string
}

// Set changes how a member behaves.
func (m *Member) Set(change func(*State)) {
	m.etcd.mu.Lock()
	defer m.etcd.mu.Unlock()
	change(&m.state)
}

func (m *Member) now() (s State) {
	m.Set(func(state *State) { s = *state })
	return s
}

// Changes lists the calls that would have changed a real cluster.
func (e *Etcd) Changes() []string {
	e.mu.Lock()
	defer e.mu.Unlock()
	return append([]string{}, e.changes...)
}

func (m *Member) changed(format string, args ...any) {
	m.Set(func(*State) { m.etcd.changes = append(m.etcd.changes, m.Name+": "+fmt.Sprintf(format, args...)) })
}

func (m *Member) serve(t T, config *tls.Config) {
	listen := func(port uint16) net.Listener {
		listener, err := net.Listen("tcp", netip.AddrPortFrom(m.Address, port).String())
		if err != nil {
			t.Fatal(err)
		}
		return listener
	}
	server := grpc.NewServer(grpc.Creds(credentials.NewTLS(config)), grpc.UnaryInterceptor(m.intercept))
	pb.RegisterClusterServer(server, m)
	pb.RegisterKVServer(server, m)
	pb.RegisterMaintenanceServer(server, m)
	clients := listen(names.ClientPort)
	go func() { _ = server.Serve(clients) }() // It ends with the test.
	t.Cleanup(server.Stop)
	for _, port := range []uint16{names.AgentPort, names.PeerPort} {
		web := &httptest.Server{Listener: listen(port), Config: &http.Server{Handler: m, ReadHeaderTimeout: time.Minute}, TLS: config}
		web.StartTLS()
		t.Cleanup(web.Close)
	}
}

func (m *Member) intercept(ctx context.Context, request any, info *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
	switch s := m.now(); {
	case s.Frozen:
		<-ctx.Done()
		return nil, ctx.Err()
	case s.Gone, s.Behind && info.FullMethod != "/etcdserverpb.Maintenance/Status":
		return nil, errors.New("unavailable")
	}
	return handle(ctx, request)
}

func (m *Member) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	report := m.now().Report
	switch report.Now = time.Now(); r.URL.Path {
	case "/status":
		must(w.Write(must(json.Marshal(report))))
	case "/version":
		must(w.Write([]byte(`{"etcdcluster":"3.6.0"}`)))
	case "/lead":
		m.changed("lead")
		must(w.Write([]byte("{}")))
	default:
		http.NotFound(w, r)
	}
}

func (m *Member) header() *pb.ResponseHeader {
	return &pb.ResponseHeader{ClusterId: uint64(m.now().Cluster), MemberId: uint64(m.ID)}
}

// Status implements etcd's call, as do the methods that follow.
func (m *Member) Status(context.Context, *pb.StatusRequest) (*pb.StatusResponse, error) {
	s := m.now()
	return &pb.StatusResponse{Header: m.header(), Version: "3.6.17", Leader: uint64(s.Leader), IsLearner: s.Learner}, nil
}

// Range finds nothing.
func (m *Member) Range(context.Context, *pb.RangeRequest) (*pb.RangeResponse, error) {
	return &pb.RangeResponse{Header: m.header()}, nil
}

// MemberList lists them all.
func (m *Member) MemberList(context.Context, *pb.MemberListRequest) (*pb.MemberListResponse, error) {
	list := &pb.MemberListResponse{Header: m.header()}
	for _, other := range m.etcd.Members {
		list.Members = append(list.Members, &pb.Member{
			ID: uint64(other.ID), Name: other.Name, IsLearner: other.now().Learner, PeerURLs: []string{settings.URL(other.Address, names.PeerPort)},
		})
	}
	return list, nil
}

// MemberPromote is only recorded.
func (m *Member) MemberPromote(_ context.Context, r *pb.MemberPromoteRequest) (*pb.MemberPromoteResponse, error) {
	m.changed("promote %d", r.ID)
	return &pb.MemberPromoteResponse{}, nil
}

// MoveLeader is only recorded.
func (m *Member) MoveLeader(_ context.Context, r *pb.MoveLeaderRequest) (*pb.MoveLeaderResponse, error) {
	m.changed("move leader to %d", r.TargetID)
	return &pb.MoveLeaderResponse{}, nil
}

// Defragment is only recorded.
func (m *Member) Defragment(context.Context, *pb.DefragmentRequest) (*pb.DefragmentResponse, error) {
	m.changed("defragment")
	return &pb.DefragmentResponse{}, nil
}
