package bootstrap

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"syscall"
	"testing"

	"github.com/vishvananda/netlink"
)

// The sample's machineNetwork is 10.0.0.0/24, and its VIPs are 10.0.0.2 and 10.0.0.3.
func TestRenderAddress(t *testing.T) {
	for name, tc := range map[string]struct{ addresses, routed, want, warning string }{
		"machineNetwork wins":       {"192.168.5.5 10.0.0.9", "192.168.5.5", "10.0.0.9", ""},
		"the default route":         {"192.168.5.5 192.168.6.6", "192.168.6.6", "192.168.6.6", "default route"},
		"no default route":          {"127.0.0.1 169.254.1.1 192.168.5.5 192.168.6.6", "", "192.168.5.5", "the first"},
		"a VIP on the route":        {"10.0.0.2 192.168.5.5 192.168.6.6", "10.0.0.2 192.168.6.6", "192.168.6.6", "default route"},
		"a route of another family": {"10.0.0.3 fd00::9 192.168.5.5 192.168.6.6", "fd00::9", "192.168.5.5", "the first"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := hostAt(tc.addresses)
			h.Routed = hostAt(tc.routed).Addresses
			var said strings.Builder
			if err := Render(options(t, swap()), h, &said); err != nil {
				t.Fatal(err)
			}
			if got := said.String(); !strings.HasSuffix(got, " at "+tc.want+"\n") || !strings.Contains(got, tc.warning) || strings.Contains(got, "Warning") != (tc.warning != "") {
				t.Errorf("it said %q", got)
			}
		})
	}
}

func TestRouted(t *testing.T) {
	links := map[int]string{1: "10.1.0.5/24 fd01::5/64", 2: "10.9.0.5/24 10.2.0.5/24 fd02::5/64"}
	networksOf := func(link int) (networks []netip.Prefix) {
		for _, text := range strings.Fields(links[link]) {
			networks = append(networks, netip.MustParsePrefix(text))
		}
		return networks
	}
	to := func(cidr string) *net.IPNet { _, network, _ := net.ParseCIDR(cidr); return network }
	const v4, v6 = syscall.AF_INET, syscall.AF_INET6
	for want, routes := range map[string][]netlink.Route{
		"[]":                  {{Family: v4, LinkIndex: 1, Dst: to("10.1.0.0/24")}},
		"[10.2.0.5 10.9.0.5]": {{Family: v4, LinkIndex: 2, Dst: to("0.0.0.0/0"), Gw: net.ParseIP("10.2.0.1")}},
		"[10.9.0.5 10.2.0.5]": {{Family: v4, LinkIndex: 2, Gw: net.ParseIP("10.2.0.1"), Src: net.ParseIP("10.9.0.5")}},
		"[fd02::5 fd01::5]":   {{Family: v6, LinkIndex: 1, Priority: 200}, {Family: v6, LinkIndex: 2, Priority: 100, Dst: to("::/0")}},
		"[10.1.0.5]":          {{Family: v4, MultiPath: []*netlink.NexthopInfo{{LinkIndex: 1}}}},
	} {
		if got := fmt.Sprint(routed(routes, networksOf)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
