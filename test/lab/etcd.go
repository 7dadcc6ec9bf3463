package lab

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"time"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
)

// A member's ports.
const (
	ClientPort  = 2379
	PeerPort    = 2380
	MetricsPort = 9979
	ReadyzPort  = 9980
)

const probeTimeout = 2 * time.Second

// Member is an entry of etcd's member list.
type Member = etcdserverpb.Member

// EtcdClient returns a client of the member on one machine. It belongs to the
// Lab: do not close it.
func (l *Lab) EtcdClient(node string) (*clientv3.Client, error) {
	m, err := l.Machine(node)
	if err != nil {
		return nil, err
	}
	return l.clientAt(m.IP())
}

// NewClusterClient returns a client that balances over the present voters. The
// caller closes it.
func (l *Lab) NewClusterClient(ctx context.Context) (*clientv3.Client, error) {
	endpoints, err := l.voterEndpoints(ctx)
	if err != nil {
		return nil, err
	}
	return l.newEtcdClient(endpoints...)
}

// Members returns the member list, as a quorum confirms it.
func (l *Lab) Members(ctx context.Context) ([]*Member, error) {
	return askAny(ctx, l, func(ctx context.Context, client *clientv3.Client) ([]*Member, error) {
		list, err := client.MemberList(ctx)
		if err != nil {
			return nil, err
		}
		return list.Members, nil
	})
}

// Member returns the member with the given name.
func (l *Lab) Member(ctx context.Context, name string) (*Member, error) {
	members, err := l.Members(ctx)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(members, func(m *Member) bool { return m.Name == name }); i >= 0 {
		return members[i], nil
	}
	return nil, fmt.Errorf("no member is named %s", name)
}

// Versions reads from etcd's history each value that a key was given after a revision, the oldest first.
// After 0 it is the present value alone.
func (l *Lab) Versions(ctx context.Context, key string, after int64) ([]*mvccpb.KeyValue, error) {
	return askAny(ctx, l, func(ctx context.Context, client *clientv3.Client) (versions []*mvccpb.KeyValue, err error) {
		for at := int64(0); at == 0 || after > 0 && at > after; at = versions[0].ModRevision - 1 {
			got, err := client.Get(ctx, key, clientv3.WithRev(at))
			if err != nil {
				return nil, err
			}
			if len(got.Kvs) == 0 {
				return nil, fmt.Errorf("etcd has no key %s", key)
			}
			if got.Kvs[0].ModRevision <= after {
				break
			}
			versions = slices.Insert(versions, 0, got.Kvs[0])
		}
		return versions, nil
	})
}

// Leader names the leading member.
func (l *Lab) Leader(ctx context.Context) (string, error) {
	return askAny(ctx, l, func(ctx context.Context, client *clientv3.Client) (string, error) {
		list, err := client.MemberList(ctx)
		if err != nil {
			return "", err
		}
		status, err := statusOf(ctx, client)
		if err != nil {
			return "", err
		}
		for _, member := range list.Members {
			if member.ID == status.Leader {
				return member.Name, nil
			}
		}
		return "", errors.New("there is no leader")
	})
}

// MoveLeader makes the node's member the leader.
func (l *Lab) MoveLeader(ctx context.Context, node string) error {
	return Eventually(ctx, func(ctx context.Context) error {
		leader, err := l.Leader(ctx)
		if err != nil || leader == node {
			return err
		}
		target, err := l.Member(ctx, node)
		if err != nil {
			return err
		}
		if leader == "etcd-bootstrap" {
			leader = BootstrapNode
		}
		client, err := l.EtcdClient(leader)
		if err != nil {
			return err
		}
		_, err = client.MoveLeader(ctx, target.ID)
		return err
	})
}

// MemberStatus asks a node's member, voter or learner, about itself.
func (l *Lab) MemberStatus(ctx context.Context, node string) (*etcdserverpb.StatusResponse, error) {
	client, err := l.EtcdClient(node)
	if err != nil {
		return nil, err
	}
	return statusOf(ctx, client)
}

// CheckMember returns nil if the node's member serves a linearizable read.
func (l *Lab) CheckMember(ctx context.Context, node string) error {
	_, err := l.readFrom(ctx, node)
	return err
}

// readFrom returns who answered a read on the node.
func (l *Lab) readFrom(ctx context.Context, node string) (*etcdserverpb.ResponseHeader, error) {
	client, err := l.EtcdClient(node)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	answer, err := client.Get(ctx, "health")
	if err != nil {
		return nil, fmt.Errorf("the member on %s does not serve: %w", node, err)
	}
	return answer.Header, nil
}

// statusOf reuses the client's connection, where Client.Status would dial anew.
func statusOf(ctx context.Context, client *clientv3.Client) (*etcdserverpb.StatusResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	return etcdserverpb.NewMaintenanceClient(client.ActiveConnection()).Status(ctx, &etcdserverpb.StatusRequest{})
}

// askAny asks every reachable machine at once, and returns the first answer.
func askAny[T any](ctx context.Context, l *Lab, ask func(context.Context, *clientv3.Client) (T, error)) (T, error) {
	var none T
	addrs, err := l.memberAddrs()
	if err != nil {
		return none, err
	}
	ctx, cancel := context.WithTimeout(ctx, 2*probeTimeout)
	defer cancel()
	type answer struct {
		value T
		err   error
	}
	answers := make(chan answer, len(addrs))
	for _, addr := range addrs {
		client, err := l.clientAt(addr)
		if err != nil {
			return none, err
		}
		go func() {
			value, err := ask(ctx, client)
			answers <- answer{value, err}
		}()
	}
	err = errors.New("no machine is running")
	for range addrs {
		a := <-answers
		if err = a.err; err == nil {
			return a.value, nil
		}
	}
	return none, fmt.Errorf("no member answered: %w", err)
}

// memberAddrs lists where members may listen, the bootstrap machine last.
func (l *Lab) memberAddrs() ([]netip.Addr, error) {
	machines, err := l.Machines()
	var nodes, others []netip.Addr
	for _, m := range machines {
		switch {
		case !m.Running() || m.Isolated:
		case m.IsNode():
			nodes = append(nodes, m.IP())
		default:
			others = append(others, m.IP())
		}
	}
	return append(nodes, others...), err
}

func (l *Lab) voterEndpoints(ctx context.Context) ([]string, error) {
	members, err := l.Members(ctx)
	var endpoints []string
	for _, member := range members {
		if addr, err := MemberAddr(member); err == nil && !member.IsLearner {
			endpoints = append(endpoints, hostPort(addr, ClientPort))
		}
	}
	slices.Sort(endpoints)
	return endpoints, err
}

// MemberAddr is the address in a member's first peer URL.
func MemberAddr(member *Member) (netip.Addr, error) {
	if len(member.PeerURLs) > 0 {
		if rest, ok := strings.CutPrefix(member.PeerURLs[0], "https://"); ok {
			addrPort, err := netip.ParseAddrPort(rest)
			return addrPort.Addr(), err
		}
	}
	return netip.Addr{}, fmt.Errorf("member %x has no https peer URL: %v", member.ID, member.PeerURLs)
}

func (l *Lab) clientAt(addr netip.Addr) (*clientv3.Client, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	endpoint := hostPort(addr, ClientPort)
	if client, ok := l.members[endpoint]; ok {
		return client, nil
	}
	client, err := l.newEtcdClient(endpoint)
	if err != nil {
		return nil, err
	}
	if l.members == nil {
		l.members = map[string]*clientv3.Client{}
	}
	l.members[endpoint] = client
	return client, nil
}

// newEtcdClient does TLS in its dialer, so that every connection uses the
// credentials of the moment and the client outlives a rotation.
func (l *Lab) newEtcdClient(endpoints ...string) (*clientv3.Client, error) {
	return clientv3.New(clientv3.Config{
		Endpoints: endpoints, Logger: zap.NewNop(),
		DialKeepAliveTime: 10 * time.Second, DialKeepAliveTimeout: 3 * time.Second,
		DialOptions: []grpc.DialOption{
			grpc.WithContextDialer(func(ctx context.Context, address string) (net.Conn, error) {
				config, err := l.EtcdTLSConfig()
				if err != nil {
					return nil, err
				}
				config.NextProtos = []string{"h2"}
				return l.dialTLS(ctx, address, config)
			}),
			grpc.WithConnectParams(grpc.ConnectParams{
				Backoff:           backoff.Config{BaseDelay: 100 * time.Millisecond, Multiplier: 1.5, MaxDelay: 500 * time.Millisecond},
				MinConnectTimeout: 5 * time.Second,
			}),
		},
	})
}

// EtcdTLSConfig holds the present etcd-client certificate and CA bundle.
func (l *Lab) EtcdTLSConfig() (*tls.Config, error) {
	pem, pemErr := os.ReadFile(l.path(adminCredentials, "client.pem"))
	bundle, bundleErr := os.ReadFile(l.path(adminCredentials, "ca.crt"))
	if err := errors.Join(pemErr, bundleErr); err != nil {
		return nil, err
	}
	pair, err := tls.X509KeyPair(pem, pem)
	if err != nil {
		return nil, fmt.Errorf("etcd-client: %w", err)
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(bundle) {
		return nil, errors.New("etcd-serving-ca holds no certificate")
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}, RootCAs: roots}, nil
}

// Handshake connects to a member's port as etcd-client, and verifies it for that
// address against etcd-serving-ca. PeerCertificates[0] is the leaf it served.
// Adjust may limit versions and ciphers, or swap in the metrics credentials.
func (l *Lab) Handshake(ctx context.Context, addr netip.Addr, port uint16, adjust ...func(*tls.Config)) (tls.ConnectionState, error) {
	config, err := l.EtcdTLSConfig()
	if err != nil {
		return tls.ConnectionState{}, err
	}
	for _, change := range adjust {
		change(config)
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	conn, err := l.dialTLS(ctx, hostPort(addr, port), config)
	if err != nil {
		return tls.ConnectionState{}, err
	}
	defer conn.Close()
	return conn.ConnectionState(), nil
}

func (l *Lab) dialTLS(ctx context.Context, address string, config *tls.Config) (conn *tls.Conn, err error) {
	if config.ServerName == "" {
		if config.ServerName, _, err = net.SplitHostPort(address); err != nil {
			return nil, err
		}
	}
	raw, err := l.Dial(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	conn = tls.Client(raw, config)
	if err := conn.HandshakeContext(ctx); err != nil {
		raw.Close()
		return nil, fmt.Errorf("handshake with %s: %w", address, err)
	}
	return conn, nil
}
