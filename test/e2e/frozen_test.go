//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/netip"
	"os"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// TestFrozenMember shows that clients are sent away from an etcd that hangs, and from no other.
func TestFrozenMember(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.run("under-its-agent", func(c *cluster) { shedsClients(c, func(string) {}) })
	c.run("before-its-agent-starts", func(c *cluster) {
		shedsClients(c, func(node string) { c.crash(must(c.helper(node, "agent"))) })
	})
}

func shedsClients(c *cluster, meanwhile func(node string)) {
	nodes := c.bystanders()
	victim, other := nodes[0], nodes[1]
	etcd, shed, kept := c.etcdProcess(victim), c.idleClient(victim), c.idleClient(other)
	thaw := c.freeze(etcd)
	meanwhile(victim)
	c.await("the client of the frozen member to be sent away", shed)
	if !etcd.Alive() {
		c.fatalf("The client left only because etcd was killed.")
	}
	if kept(c.ctx) == nil {
		c.fatalf("The client of %s, which serves, was sent away too.", other)
	}
	thaw()
	c.settle()
}

// idleClient connects to a member and then only listens, as a watch does. Its check passes once the connection is closed.
func (c *cluster) idleClient(node string) check {
	c.t.Helper()
	raw, err := c.Dial(c.ctx, "tcp", netip.AddrPortFrom(c.address(node), lab.ClientPort).String())
	c.must(err)
	config := must(c.EtcdTLSConfig())
	config.ServerName, config.NextProtos = c.address(node).String(), []string{"h2"}
	conn := tls.Client(raw, config)
	c.must(conn.SetDeadline(time.Now().Add(time.Minute)))
	c.t.Cleanup(func() { _ = conn.Close() })
	// HTTP/2's greeting, with no settings.
	_, err = io.WriteString(conn, "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\x00\x00\x00\x04\x00\x00\x00\x00\x00")
	c.must(err)
	return func(context.Context) error {
		c.must(conn.SetReadDeadline(time.Now().Add(100 * time.Millisecond)))
		if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
			return errors.New("the connection is still open")
		}
		return nil
	}
}
