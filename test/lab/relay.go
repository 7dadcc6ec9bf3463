package lab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/netip"
	"os"
	"sync/atomic"
	"time"
)

var loopback = netip.MustParseAddr("127.0.0.1")

const (
	connectTimeout = 10 * time.Second
	apiDelayFile   = "apiserver/delay.json"
	// undelayedPort is the load balancer once more, for the handle's own clients.
	undelayedPort = 444
	// A kubelet gives up a heartbeat after 10 s, and then every Node turns NotReady whatever the operator does.
	// A real API server has a queue for heartbeats alone; the relay cannot tell them from a kubelet's other calls.
	maxKubeletDelay = 8 * time.Second
)

// DelayAPI holds back each call to the API by so long, on open connections too. Zero ends that.
func (l *Lab) DelayAPI(delay time.Duration) error {
	switch {
	case delay < 0:
		return fmt.Errorf("the delay %s is negative", delay)
	case delay > 0:
		return writeJSON(l.path(apiDelayFile), delay)
	}
	if err := os.Remove(l.path(apiDelayFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (l *Lab) dialUndelayed(ctx context.Context, network, _ string) (net.Conn, error) {
	return l.Dial(ctx, network, hostPort(l.Options.IP.primary(gatewayHost), undelayedPort))
}

// lateness gives the present delay for a client's address.
type lateness func(client netip.Addr) time.Duration

func noDelay(netip.Addr) time.Duration { return 0 }

// balancerDelay is for the load balancer, where only kubelets call from outside the hub.
func (l *Lab) balancerDelay(client netip.Addr) time.Duration {
	if client == l.Options.IP.primary(gatewayHost) {
		return l.apiDelay(client)
	}
	return min(l.apiDelay(client), maxKubeletDelay)
}

func (l *Lab) apiDelay(netip.Addr) (delay time.Duration) {
	_ = readJSON(l.path(apiDelayFile), &delay) // Without the file there is none.
	return delay
}

func dialTCP(ctx context.Context, address netip.AddrPort) (net.Conn, error) {
	return (&net.Dialer{Timeout: connectTimeout}).DialContext(ctx, "tcp", address.String())
}

// relay passes each TCP connection on address to whatever dial reaches, and closes it if that is nothing.
func relay(ctx context.Context, address string, dial func(context.Context) (net.Conn, error), delay lateness) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	for {
		client, err := listener.Accept()
		if err != nil {
			return err
		}
		go func() {
			defer client.Close()
			if server, err := dial(ctx); err == nil {
				from := client.RemoteAddr().(*net.TCPAddr).AddrPort().Addr().Unmap()
				splice(client, server, func() time.Duration { return delay(from) })
			}
		}()
	}
}

// splice delays what the client sends once the server has spoken. That spares the TLS
// handshake, so a call takes one delay longer on a new connection as on an old one.
func splice(client, server net.Conn, delay func() time.Duration) {
	var greeted atomic.Bool
	// However one direction ends, both peers learn of it by the close.
	go func() {
		defer server.Close()
		copyLate(server, client, func() time.Duration {
			if !greeted.Load() {
				return 0
			}
			return delay()
		})
	}()
	first := make([]byte, 1)
	if _, err := io.ReadFull(server, first); err != nil {
		return
	}
	greeted.Store(true)
	if _, err := client.Write(first); err == nil {
		_, _ = io.Copy(client, server)
	}
}

// copyLate goes on reading while earlier bytes wait, so that calls on one connection do not queue behind each other.
func copyLate(to io.Writer, from io.Reader, delay func() time.Duration) {
	type chunk struct {
		data []byte
		due  time.Time
	}
	chunks, done := make(chan chunk, 4096), make(chan struct{})
	defer close(done)
	go func() {
		defer close(chunks)
		buffer := make([]byte, 32<<10)
		for {
			n, err := from.Read(buffer)
			select {
			case chunks <- chunk{append([]byte(nil), buffer[:n]...), time.Now().Add(delay())}:
			case <-done:
				return
			}
			if err != nil {
				return
			}
		}
	}()
	for c := range chunks {
		time.Sleep(time.Until(c.due))
		if _, err := to.Write(c.data); err != nil {
			return
		}
	}
}
