//go:build e2e

package e2e

import (
	"context"
	"encoding/binary"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/test/lab"
)

func TestAddresses(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{IP: lab.Dual})
	c.run("dual-stack", func(c *cluster) {
		// Members are registered in the primary family, and serve in both.
		c.retry(all(c.undegraded, c.endpointsAre(c.nodes()...), c.servesSecrets(c.nodes()...)))
	})
	c.run("node-ip-change", nodeIPChange)
	c.run("second-nic", secondNIC)
	c.run("traffic-leaves-by-new-nic", trafficLeavesByNewNIC)
	c.run("address-removed", addressRemoved)
}

func nodeIPChange(c *cluster) {
	node := c.bystanders()[0]
	old, others, members, writes := c.address(node), c.undisturbed(without(c.nodes(), node)...), c.sameMembers(), c.write()
	c.powerOff(node)
	_, err := c.SetIP(c.ctx, node)
	c.must(err)
	c.keep(glance, "no restart while "+node+" is down", others)
	c.powerOn(node)
	c.recovered()
	c.await("certificates and endpoints to follow", all(c.servesSecrets(node), c.disowns(node, old), c.endpointsAre(c.nodes()...)))
	c.await("the client URL to follow", func(ctx context.Context) error {
		return contains(fmt.Sprint(c.member(node).ClientURLs), netip.AddrPortFrom(c.address(node), lab.ClientPort).String())
	})
	c.settle()
	c.must(all(others, members)(c.ctx))
	writes.noneLost()
}

// addNIC returns once the node serves every address.
func (c *cluster) addNIC(node string) netip.Addr {
	c.t.Helper()
	addr, err := c.AddIP(node)
	c.must(err)
	c.await(fmt.Sprintf("%s to serve %s as well", node, addr), c.servesSecrets(node))
	return addr
}

func secondNIC(c *cluster) {
	node := c.bystanders()[0]
	members, endpoints := all(c.undisturbed(c.nodes()...), c.sameMembers()), c.endpointsAre(c.nodes()...)
	finish, writes := c.neverDegraded(), c.write()
	c.addNIC(node)
	c.keep(glance, "no restart", members)
	c.settle()
	c.retry(endpoints)
	finish()
	writes.noneFailed()
}

// trafficLeavesByNewNIC looks at connections: a member whose calls are refused
// still serves, through the calls that its peers make.
func trafficLeavesByNewNIC(c *cluster) {
	node := c.bystanders()[1]
	peers := without(c.nodes(), node)
	others, members, writes := c.undisturbed(peers...), c.sameMembers(), c.write()
	addr := c.addNIC(node)
	m, err := c.Machine(node)
	c.must(err)
	c.must(c.RouteVia(node, len(m.Hosts)-1))
	// An open connection keeps its source address.
	c.whileStopped(node, func() {})
	c.recovered()
	before := c.peerConnections(node, addr)
	c.keep(glance, "no further restart", c.running(node))
	after := c.peerConnections(node, addr)
	for _, peer := range peers {
		if !slices.ContainsFunc(before[c.address(peer)], func(local string) bool { return slices.Contains(after[c.address(peer)], local) }) {
			c.fatalf("%s keeps no connection from %s open: there were %v, and then %v.", peer, addr, before, after)
		}
	}
	c.must(c.RouteVia(node, 0))
	c.settle()
	c.must(all(others, members)(c.ctx))
	writes.noneLost()
}

// peerConnections lists, by peer, the local ends of a node's open connections from an IPv4 address.
func (c *cluster) peerConnections(node string, from netip.Addr) map[netip.Addr][]string {
	c.t.Helper()
	table, err := os.ReadFile(fmt.Sprintf("/proc/%d/net/tcp", c.etcdProcess(node).PID))
	c.must(err)
	addrOf := func(word uint32) netip.Addr {
		return netip.AddrFrom4([4]byte(binary.NativeEndian.AppendUint32(nil, word)))
	}
	connections := map[netip.Addr][]string{}
	for line := range strings.Lines(string(table)) {
		const established = 1
		var slot, local, localPort, remote, remotePort, state uint32
		_, err := fmt.Sscanf(strings.TrimSpace(line), "%d: %x:%x %x:%x %x", &slot, &local, &localPort, &remote, &remotePort, &state)
		if err == nil && state == established && remotePort == lab.PeerPort && addrOf(local) == from {
			connections[addrOf(remote)] = append(connections[addrOf(remote)], fmt.Sprintf("%s:%d", from, localPort))
		}
	}
	return connections
}

func addressRemoved(c *cluster) {
	node := c.bystanders()[0]
	members, writes := all(c.undisturbed(c.nodes()...), c.sameMembers()), c.write()
	addr := c.addNIC(node)
	c.must(c.RemoveIP(node))
	c.await("the address to leave the certificates", all(c.disowns(node, addr), c.servesSecrets(node)))
	c.recovered()
	c.must(members(c.ctx))
	writes.noneLost()
}
