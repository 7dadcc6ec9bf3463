package bootstrap

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/vishvananda/netlink"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Host is the machine that bootstraps.
type Host struct {
	Name      string
	Addresses []netip.Addr
	// Networks are the same addresses, each with the length of its subnet.
	Networks []netip.Prefix
	// Routed are the addresses behind its default routes, the preferred first.
	Routed []netip.Addr
}

// ThisHost describes the machine that we run on.
func ThisHost() (Host, error) {
	name, nameErr := os.Hostname()
	addresses, addressErr := net.InterfaceAddrs()
	host := Host{Name: strings.ToLower(name), Networks: prefixes(addresses)}
	for _, network := range host.Networks {
		host.Addresses = append(host.Addresses, network.Addr().Unmap())
	}
	// Routes only break a tie, so a host that cannot list them does without.
	routes, _ := netlink.RouteList(nil, syscall.AF_UNSPEC)
	host.Routed = routed(routes, linkNetworks)
	return host, errors.Join(nameErr, addressErr)
}

func linkNetworks(index int) (networks []netip.Prefix) {
	link, err := net.InterfaceByIndex(index)
	if err != nil {
		return nil
	}
	addresses, _ := link.Addrs()
	return prefixes(addresses)
}

func prefixes(addresses []net.Addr) (networks []netip.Prefix) {
	for _, a := range addresses {
		if prefix, err := netip.ParsePrefix(a.String()); err == nil {
			networks = append(networks, prefix)
		}
	}
	return networks
}

// routed lists, for each default route by its metric, the source that it names,
// then its link's addresses in the gateway's subnet, and then that link's others.
func routed(routes []netlink.Route, networksOf func(link int) []netip.Prefix) (addresses []netip.Addr) {
	routes = cluster.Filter(routes, func(r netlink.Route) bool { return r.Dst == nil || strings.HasSuffix(r.Dst.String(), "/0") })
	slices.SortStableFunc(routes, func(a, b netlink.Route) int { return cmp.Compare(a.Priority, b.Priority) })
	for _, route := range routes {
		if source, ok := netip.AddrFromSlice(route.Src); ok {
			addresses = append(addresses, source.Unmap())
		}
		for _, hop := range append(route.MultiPath, &netlink.NexthopInfo{LinkIndex: route.LinkIndex, Gw: route.Gw}) {
			gateway, _ := netip.AddrFromSlice(hop.Gw)
			// A link has addresses of both families, and a route serves one.
			networks := cluster.Filter(networksOf(hop.LinkIndex), func(p netip.Prefix) bool { return p.Addr().Is4() == (route.Family == syscall.AF_INET) })
			near := cluster.Filter(networks, func(p netip.Prefix) bool { return p.Contains(gateway.Unmap()) })
			for _, network := range append(near, networks...) {
				if !slices.Contains(addresses, network.Addr()) {
					addresses = append(addresses, network.Addr())
				}
			}
		}
	}
	return addresses
}

// address picks the bootstrap member's address, and says why if that is a guess.
// A VIP moves to a master later, so it is never one.
func (in input) address(host Host) (address netip.Addr, guess string, err error) {
	usable := cluster.Filter(host.Addresses, func(a netip.Addr) bool {
		return in.family.Has(a) && a.IsGlobalUnicast() && !slices.Contains(in.install.VIPs(), a)
	})
	if len(usable) == 0 {
		return address, "", fmt.Errorf("none of this host's addresses %v is global, in the family of the service network, and no VIP; "+
			"give it one in install-config's machineNetwork", host.Addresses)
	}
	for _, network := range in.install.MachineNetworks() {
		if at := slices.IndexFunc(usable, network.Contains); at >= 0 {
			return usable[at], "", nil
		}
	}
	// User-provisioned installs often leave machineNetwork at its default.
	if len(usable) == 1 {
		return usable[0], "it is this host's only usable address", nil
	}
	for _, a := range host.Routed {
		if slices.Contains(usable, a) {
			return a, "it is the address of this host's default route", nil
		}
	}
	return usable[0], fmt.Sprintf("it is the first of this host's usable addresses %v", usable), nil
}
