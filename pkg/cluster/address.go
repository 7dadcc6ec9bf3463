package cluster

import (
	"net/netip"
	"net/url"
	"strings"
)

// HostOf finds the first IP among URLs, with or without a scheme. Old releases also list DNS names and Unix sockets.
func HostOf(urls ...string) netip.Addr {
	for _, text := range urls {
		if !strings.Contains(text, "://") {
			text = "https://" + text
		}
		if u, err := url.Parse(text); err == nil {
			if addr, err := netip.ParseAddr(u.Hostname()); err == nil {
				return addr.Unmap()
			}
		}
	}
	return netip.Addr{}
}
