package lab

import (
	"fmt"
	"net"
	"net/netip"
)

// Host numbers on the machine network.
const (
	gatewayHost   = 1
	bootstrapHost = 9
	firstPoolHost = 10
	// Addresses are reused, oldest first.
	poolSize = 12
	// Machines may list addresses from here up that nothing answers on.
	firstUnusedHost = 100
)

// family is the address plan of one IP family.
type family struct {
	machines, pods, services netip.Prefix
	podSubnetFormat          string
	defaultRoute             netip.Prefix
}

var (
	family4 = family{
		machines:        netip.MustParsePrefix("10.77.0.0/24"),
		pods:            netip.MustParsePrefix("10.128.0.0/14"),
		services:        netip.MustParsePrefix("172.30.0.0/16"),
		podSubnetFormat: "10.128.%d.0/24",
		defaultRoute:    netip.MustParsePrefix("0.0.0.0/0"),
	}
	family6 = family{
		machines:        netip.MustParsePrefix("fd77::/64"),
		pods:            netip.MustParsePrefix("fd01::/48"),
		services:        netip.MustParsePrefix("fd02::/112"),
		podSubnetFormat: "fd01:0:0:%x::/64",
		defaultRoute:    netip.MustParsePrefix("::/0"),
	}
)

// families lists the stack's families, the primary one first.
func (s IPStack) families() []family {
	switch s {
	case IPv6:
		return []family{family6}
	case Dual:
		return []family{family4, family6}
	default:
		return []family{family4}
	}
}

// addrs lists the hosts' addresses in every family.
func (s IPStack) addrs(hosts ...int) []netip.Addr {
	var addrs []netip.Addr
	for _, host := range hosts {
		for _, f := range s.families() {
			addrs = append(addrs, f.host(host))
		}
	}
	return addrs
}

func (s IPStack) primary(host int) netip.Addr { return s.families()[0].host(host) }

func (f family) host(n int) netip.Addr { return nth(f.machines, n) }

func (f family) apiService() netip.Addr { return nth(f.services, 1) }

func (f family) podSubnet(slot int) netip.Prefix {
	return netip.MustParsePrefix(fmt.Sprintf(f.podSubnetFormat, slot))
}

func nth(prefix netip.Prefix, n int) netip.Addr {
	addr := prefix.Addr()
	for range n {
		addr = addr.Next()
	}
	return addr
}

func allHosts() []int {
	hosts := []int{bootstrapHost}
	for i := range poolSize {
		hosts = append(hosts, firstPoolHost+i)
	}
	return hosts
}

func ipNet(addr netip.Addr, bits int) *net.IPNet {
	return &net.IPNet{IP: addr.AsSlice(), Mask: net.CIDRMask(bits, addr.BitLen())}
}

func hostPort(addr netip.Addr, port uint16) string { return netip.AddrPortFrom(addr, port).String() }

func texts[T fmt.Stringer](values []T) []string {
	var out []string
	for _, value := range values {
		out = append(out, value.String())
	}
	return out
}
