package lab

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"time"
)

var (
	loopback   = netip.MustParseAddr("127.0.0.1")
	anyAddress = netip.IPv4Unspecified() // Go listens on both families for this.
)

// relayPatience is how long a caller is held while nothing answers. It matches
// the least time that gRPC allows for connecting.
const relayPatience = 20 * time.Second

// relay passes each TCP connection on address to whatever dial reaches. The
// end of ctx closes the port and every connection.
func relay(ctx context.Context, address string, dial func(context.Context) (net.Conn, error)) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	defer listener.Close()
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	for {
		client, err := listener.Accept()
		if err != nil {
			return err
		}
		go func() {
			defer client.Close()
			defer context.AfterFunc(ctx, func() { client.Close() })()
			ctx, cancel := context.WithTimeout(ctx, relayPatience)
			defer cancel()
			var server net.Conn
			if Eventually(ctx, func(ctx context.Context) (err error) {
				server, err = dial(ctx)
				return err
			}) != nil {
				return
			}
			// However one direction ends, both peers learn of it by the close.
			go func() {
				_, _ = io.Copy(server, client)
				server.Close()
			}()
			_, _ = io.Copy(client, server)
		}()
	}
}

// dialAnyMember backs the API server's localhost endpoint. gRPC backs off for up
// to two minutes from an address that has been failing, and no flag shortens
// that. This endpoint does not fail while any member listens, so a rollout or
// the end of bootstrap never leaves the API server with no connection.
func (l *Lab) dialAnyMember(ctx context.Context) (net.Conn, error) {
	addrs, err := l.memberAddrs()
	if err != nil {
		return nil, err
	}
	dialer := net.Dialer{Timeout: 500 * time.Millisecond}
	for _, addr := range addrs {
		if conn, err := dialer.DialContext(ctx, "tcp", hostPort(addr, ClientPort)); err == nil {
			return conn, nil
		}
	}
	return nil, errors.New("no member listens")
}
