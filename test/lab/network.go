package lab

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"

	"github.com/vishvananda/netlink"
	"github.com/vishvananda/netns"
	"golang.org/x/sys/unix"
)

// The daemon's network namespace is the hub: it holds this bridge and the API
// server, routes between pod subnets, and has no way out.
const bridgeName = "lab0"

// Dial connects from inside the lab's network. The address must be an IP and port.
func (l *Lab) Dial(ctx context.Context, network, address string) (conn net.Conn, err error) {
	err = l.inHub(func() error {
		conn, err = (&net.Dialer{FallbackDelay: -1}).DialContext(ctx, network, address)
		return err
	})
	return conn, err
}

// DialOn is Dial from a machine, whose loopback it can reach.
func (l *Lab) DialOn(ctx context.Context, node, network, address string) (conn net.Conn, err error) {
	m, err := l.runningMachine(node)
	if err != nil {
		return nil, err
	}
	err = inNetwork(m.Init, func() error {
		conn, err = (&net.Dialer{FallbackDelay: -1}).DialContext(ctx, network, address)
		return err
	})
	return conn, err
}

// ListenOn takes a port of a node's, as another program there would.
func (l *Lab) ListenOn(node, address string) (listener net.Listener, err error) {
	m, err := l.runningMachine(node)
	if err != nil {
		return nil, err
	}
	err = inNetwork(m.Init, func() error {
		listener, err = net.Listen("tcp", address)
		return err
	})
	return listener, err
}

// Listen opens a port on the loopback address of the lab's network, where the one API server can reach it.
func (l *Lab) Listen() (listener net.Listener, err error) {
	err = l.inHub(func() error {
		listener, err = net.Listen("tcp", hostPort(loopback, 0))
		return err
	})
	return listener, err
}

func (l *Lab) inHub(do func() error) error {
	if err := l.checkRunning(); err != nil {
		return err
	}
	return inNetwork(l.record.Daemon, do)
}

func (l *Lab) checkRunning() error {
	if !l.record.Daemon.Alive() {
		return fmt.Errorf("lab %q has stopped (see %s): run `lab down`, then `lab up`", l.Name, l.path("logs", "daemon.log"))
	}
	return nil
}

// inNetwork runs do on a thread that is in owner's network namespace.
func inNetwork(owner ProcessID, do func() error) error {
	target, err := netns.GetFromPid(owner.PID)
	if err != nil {
		return fmt.Errorf("opening the network of process %d: %w", owner.PID, err)
	}
	defer target.Close()
	done := make(chan error, 1)
	go func() {
		runtime.LockOSThread()
		home, err := netns.Get()
		if err != nil {
			done <- err
			return
		}
		defer home.Close()
		if err = netns.Set(target); err == nil {
			err = do()
		}
		// A thread that cannot go home stays locked, and ends with the goroutine.
		if netns.Set(home) == nil {
			runtime.UnlockOSThread()
		}
		done <- err
	}()
	return <-done
}

// initNetwork makes the current, new namespace a router that tolerates
// asymmetric paths and uses IPv6 addresses at once.
func initNetwork(stack IPStack) error {
	settings := map[string]string{"ipv4/ip_forward": "1"}
	for _, scope := range []string{"all", "default"} {
		settings["ipv4/conf/"+scope+"/rp_filter"] = "0"
		settings["ipv4/conf/"+scope+"/send_redirects"] = "0"
		if stack != IPv4 {
			settings["ipv6/conf/"+scope+"/disable_ipv6"] = "0"
			settings["ipv6/conf/"+scope+"/accept_dad"] = "0"
			settings["ipv6/conf/"+scope+"/forwarding"] = "1"
		}
	}
	for name, value := range settings {
		if err := os.WriteFile("/proc/sys/net/"+name, []byte(value), 0); err != nil {
			return err
		}
	}
	return withLink("lo", netlink.LinkSetUp)
}

func (l *Lab) buildHub() error {
	return l.inHub(func() error {
		if err := initNetwork(l.Options.IP); err != nil {
			return err
		}
		bridge := &netlink.Bridge{LinkAttrs: netlink.NewLinkAttrs(), MulticastSnooping: new(false)}
		bridge.Name, bridge.HardwareAddr = bridgeName, macOf(gatewayHost)
		if err := netlink.LinkAdd(bridge); err != nil {
			return fmt.Errorf("making a bridge: %w", err)
		}
		for _, f := range l.Options.IP.families() {
			// With no kube-proxy, the API's Service address is simply the hub's own.
			service := f.apiService()
			if err := errors.Join(
				addAddress(bridgeName, ipNet(f.host(gatewayHost), f.machines.Bits()), 0),
				addAddress("lo", ipNet(service, service.BitLen()), 0),
			); err != nil {
				return err
			}
		}
		return netlink.LinkSetUp(bridge)
	})
}

// connectMachine gives a machine that is being powered on its NICs and routes.
func (l *Lab) connectMachine(m Machine) error {
	if err := inNetwork(m.Init, func() error { return initNetwork(l.Options.IP) }); err != nil {
		return err
	}
	for nic := range m.Hosts {
		if err := l.plugNIC(m, nic); err != nil {
			return err
		}
	}
	for _, f := range l.Options.IP.families() {
		out := &netlink.Route{Dst: ipNet(f.defaultRoute.Addr(), 0), Gw: f.host(gatewayHost).AsSlice()}
		if err := inNetwork(m.Init, func() error { return netlink.RouteAdd(out) }); err != nil {
			return fmt.Errorf("adding the default route: %w", err)
		}
		pods := f.podSubnet(m.Slot)
		in := &netlink.Route{Dst: ipNet(pods.Addr(), pods.Bits()), Gw: f.host(m.Hosts[0]).AsSlice()}
		if err := l.inHub(func() error { return netlink.RouteReplace(in) }); err != nil {
			return fmt.Errorf("routing %s: %w", pods, err)
		}
	}
	return nil
}

func (l *Lab) plugNIC(m Machine, nic int) error {
	host, name := m.Hosts[nic], fmt.Sprintf("eth%d", nic)
	if err := l.inHub(func() error {
		veth := netlink.NewVeth(netlink.NewLinkAttrs())
		veth.Name, veth.PeerName = portName(host), name
		veth.PeerHardwareAddr, veth.PeerNamespace = macOf(host), netlink.NsPid(m.Init.PID)
		if err := errors.Join(unplug(host), netlink.LinkAdd(veth)); err != nil {
			return fmt.Errorf("making NIC %s: %w", name, err)
		}
		return errors.Join(setBridged(host, !m.Isolated), netlink.LinkSetUp(veth))
	}); err != nil {
		return err
	}
	return inNetwork(m.Init, func() error {
		for _, f := range l.Options.IP.families() {
			if err := addAddress(name, ipNet(f.host(host), f.machines.Bits()), nic); err != nil {
				return err
			}
		}
		return withLink(name, netlink.LinkSetUp)
	})
}

// unplug removes a NIC now. The kernel would do so only some time after its
// machine's last process has gone.
func unplug(host int) error {
	err := withLink(portName(host), netlink.LinkDel)
	if errors.As(err, &netlink.LinkNotFoundError{}) || errors.Is(err, unix.ENODEV) {
		return nil
	}
	return err
}

// setBridged joins a port to the bridge or takes it off. The machine keeps its
// carrier, so its packets vanish as in a partition.
func setBridged(host int, bridged bool) error {
	return withLink(portName(host), func(port netlink.Link) error {
		if !bridged {
			return netlink.LinkSetNoMaster(port)
		}
		return withLink(bridgeName, func(bridge netlink.Link) error { return netlink.LinkSetMaster(port, bridge) })
	})
}

func addAddress(link string, address *net.IPNet, nic int) error {
	return withLink(link, func(link netlink.Link) error {
		if nic == 0 {
			return netlink.AddrAdd(link, &netlink.Addr{IPNet: address, Flags: unix.IFA_F_NODAD})
		}
		// Traffic keeps leaving by the first NIC until RouteVia says otherwise.
		return netlink.AddrAdd(link, &netlink.Addr{IPNet: address, Flags: unix.IFA_F_NODAD | unix.IFA_F_NOPREFIXROUTE})
	})
}

// RouteVia makes a running node's traffic to other machines leave by the given
// NIC, with that NIC's address as its source. NICs count from 0.
func (l *Lab) RouteVia(node string, nic int) error {
	m, err := l.runningMachine(node)
	if err != nil {
		return err
	}
	if nic < 0 || nic >= len(m.Hosts) {
		return fmt.Errorf("%s has no NIC %d", node, nic)
	}
	return inNetwork(m.Init, func() error {
		return withLink(fmt.Sprintf("eth%d", nic), func(link netlink.Link) error {
			for _, f := range l.Options.IP.families() {
				// One bit longer than the subnet's own route, so that it wins.
				if err := netlink.RouteReplace(&netlink.Route{
					LinkIndex: link.Attrs().Index, Scope: netlink.SCOPE_LINK,
					Dst: ipNet(f.machines.Addr(), f.machines.Bits()+1), Src: f.host(m.Hosts[nic]).AsSlice(),
				}); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

func withLink(name string, do func(netlink.Link) error) error {
	link, err := netlink.LinkByName(name)
	if err == nil {
		err = do(link)
	}
	if err != nil {
		return fmt.Errorf("link %s: %w", name, err)
	}
	return nil
}

func portName(host int) string { return fmt.Sprintf("port%d", host) }

// macOf ties a MAC to an address, so neighbour caches stay right over a reboot.
func macOf(host int) net.HardwareAddr { return net.HardwareAddr{0x02, 0x77, 0, 0, 0, byte(host)} }
