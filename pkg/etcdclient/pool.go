// Package etcdclient talks to etcd members one by one. A client that balances
// over several would hide which member answered, and wait on one that hangs.
package etcdclient

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/grpclog"

	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
)

const (
	// linger lets calls finish on a connection that has been replaced.
	linger = 15 * time.Second
	// idleLimit closes connections to addresses that nobody asks for any more.
	idleLimit = time.Minute
)

var errNoCertificate = errors.New("no etcd client certificate yet")

// QuietDials stops gRPC logging each failed dial, several a second while a member
// is away. Call it from main: libraries set their own logger in init.
func QuietDials() { grpclog.SetLoggerV2(grpclog.NewLoggerV2(io.Discard, io.Discard, os.Stderr)) }

// Pool keeps one connection for each address. Its zero value needs only Use.
type Pool struct {
	// Fence, if set before the first call, bounds or refuses each change to the cluster. End is told its outcome.
	Fence func(context.Context) (_ context.Context, end func(error), _ error)
	// Passive, if set, says that the asker cannot act now. An agent then does not count on it to promote a learner.
	Passive func() bool

	patience    atomic.Int64
	mu          sync.Mutex
	credentials []byte
	tls         *tls.Config
	connections map[netip.Addr]*connection
}

type connection struct {
	client *clientv3.Client
	used   time.Time
}

// Use sets the credentials, and reconnects if they are new. On an error the last good ones stay.
func (p *Pool) Use(certPEM, keyPEM, caPEM []byte) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	credentials := bytes.Join([][]byte{certPEM, keyPEM, caPEM}, []byte{0})
	if bytes.Equal(credentials, p.credentials) {
		return nil
	}
	pair, err := pki.ParsePair(certPEM, keyPEM)
	if err != nil {
		return fmt.Errorf("client certificate: %w", err)
	}
	cert, err := tls.X509KeyPair(pair.CertPEM, pair.KeyPEM)
	if err != nil {
		return fmt.Errorf("client certificate: %w", err)
	}
	roots, err := pki.ParseBundle(caPEM)
	if err != nil {
		return fmt.Errorf("CA bundle: %w", err)
	}
	p.credentials = credentials
	p.tls = &tls.Config{Certificates: []tls.Certificate{cert}, RootCAs: roots.Pool(), MinVersion: tls.VersionTLS12}
	for address := range p.connections {
		p.drop(address)
	}
	return nil
}

// SetPatience gives each question longer than Timeout.
func (p *Pool) SetPatience(limit time.Duration) { p.patience.Store(int64(limit)) }

// question bounds one question to one member.
func (p *Pool) question(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, max(Timeout, time.Duration(p.patience.Load())))
}

// Fenced applies the Fence, if there is one.
func (p *Pool) Fenced(ctx context.Context) (context.Context, func(error), error) {
	if p.Fence == nil {
		return ctx, func(error) {}, nil
	}
	return p.Fence(ctx)
}

// TLS returns the present client configuration, or nil. It is replaced, never changed.
func (p *Pool) TLS() *tls.Config {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.tls
}

func (p *Pool) drop(address netip.Addr) {
	client := p.connections[address].client
	delete(p.connections, address)
	time.AfterFunc(linger, func() { _ = client.Close() })
}

func (p *Pool) connect(address netip.Addr) (*clientv3.Client, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.tls == nil {
		return nil, errNoCertificate
	}
	for other, c := range p.connections {
		if time.Since(c.used) > idleLimit {
			p.drop(other)
		}
	}
	if c, ok := p.connections[address]; ok {
		c.used = time.Now()
		return c.client, nil
	}
	client, err := clientv3.New(clientv3.Config{
		Endpoints: []string{settings.URL(address, names.ClientPort)},
		TLS:       p.tls.Clone(),
		Logger:    zap.NewNop(),
		// gRPC's own back-off would notice a restarted member up to two minutes late.
		DialOptions: []grpc.DialOption{grpc.WithNoProxy(), grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: 100 * time.Millisecond, Multiplier: 1.5, MaxDelay: 300 * time.Millisecond},
			MinConnectTimeout: 2 * time.Second,
		})},
	})
	if err != nil {
		return nil, err
	}
	if p.connections == nil {
		p.connections = map[netip.Addr]*connection{}
	}
	p.connections[address] = &connection{client: client, used: time.Now()}
	return client, nil
}

// call makes one attempt. clientv3's wrappers would wait for a connection and
// retry until the deadline; the bare stubs say at once that a member is away.
func call[T any](ctx context.Context, p *Pool, address netip.Addr, do func(*grpc.ClientConn) (T, error)) (result T, err error) {
	client, err := p.connect(address)
	if err != nil {
		return result, err
	}
	conn := client.ActiveConnection()
	result, err = do(conn)
	if err == nil {
		return result, nil
	}
	// A machine that lost power leaves a connection that looks alive for minutes.
	if errors.Is(ctx.Err(), context.DeadlineExceeded) && conn.GetState() == connectivity.Ready {
		p.mu.Lock()
		if c, ok := p.connections[address]; ok && c.client == client {
			p.drop(address)
		}
		p.mu.Unlock()
	}
	return result, fmt.Errorf("%s: %w", address, err)
}
