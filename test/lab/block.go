package lab

import (
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"slices"

	"github.com/vishvananda/netlink"

	"github.com/quorate-io/quorate/test/lab/tools"
)

const (
	// Blocked packets are routed by this table to this host number, which no machine has.
	blockTable = 77
	voidHost   = 254
	// Servers listen up to here, and the kernel gives clients the ports above.
	lastServerPort = 32767
)

// Block silently drops what one machine and its pods send on connections that they
// open to another and its pods, present connections included. Connections that the
// other opens keep working, replies and all: dropping every packet of one direction
// would end TCP in both. It lasts through reboots, until Rejoin of either machine.
func (l *Lab) Block(from, to string) error {
	for _, name := range []string{from, to} {
		if _, err := l.Machine(name); err != nil {
			return err
		}
	}
	if from == to {
		return fmt.Errorf("cannot block %s from itself", from)
	}
	if err := writeFile(l.path("blocks", from, to), nil, 0o644); err != nil {
		return err
	}
	return l.enforceBlocks()
}

// unblock ends the blocks from and to a machine.
func (l *Lab) unblock(node string) error {
	marks, err := filepath.Glob(l.path("blocks", "*", node))
	for _, mark := range append(marks, l.path("blocks", node)) {
		err = errors.Join(err, os.RemoveAll(mark))
	}
	return errors.Join(err, l.enforceBlocks())
}

// enforceBlocks brings the running machines' rules in step with the blocks and with the present addresses.
func (l *Lab) enforceBlocks() error {
	if !exists(l.path("blocks")) {
		return nil
	}
	unlock, err := tools.Lock(l.path("blocks.lock"))
	if err != nil {
		return err
	}
	defer unlock()
	machines, err := l.Machines()
	if err != nil {
		return err
	}
	for _, from := range machines {
		if !from.Running() {
			continue
		}
		for _, f := range l.Options.IP.families() {
			var targets []netip.Prefix
			for _, to := range machines {
				if !exists(l.path("blocks", from.Name, to.Name)) {
					continue
				}
				targets = append(targets, f.podSubnet(to.Slot))
				for _, host := range to.Hosts {
					targets = append(targets, netip.PrefixFrom(f.host(host), f.host(host).BitLen()))
				}
			}
			if err := inNetwork(from.Init, func() error { return divert(f, targets) }); err != nil && from.Running() {
				return fmt.Errorf("blocking traffic of %s: %w", from.Name, err)
			}
		}
	}
	return nil
}

// divert makes exactly these targets' servers unreachable from the current network.
// A blackhole route would not do, as it tells the sender at once.
func divert(f family, targets []netip.Prefix) error {
	void, ipFamily := f.host(voidHost), netlink.FAMILY_V4
	if void.Is6() {
		ipFamily = netlink.FAMILY_V6
	}
	ruleFor := func(target netip.Prefix) *netlink.Rule {
		rule := netlink.NewRule()
		rule.Family, rule.Table, rule.Priority = ipFamily, blockTable, blockTable
		rule.Dst, rule.Dport = ipNet(target.Addr(), target.Bits()), netlink.NewRulePortRange(1, lastServerPort)
		return rule
	}
	rules, err := netlink.RuleListFiltered(ipFamily, &netlink.Rule{Table: blockTable}, netlink.RT_FILTER_TABLE)
	if err != nil {
		return err
	}
	for _, rule := range rules {
		target, err := netip.ParsePrefix(rule.Dst.String())
		if err != nil {
			return err
		}
		if i := slices.Index(targets, target); i >= 0 {
			targets = slices.Delete(targets, i, i+1)
		} else if err := netlink.RuleDel(ruleFor(target)); err != nil {
			return err
		}
	}
	if len(targets) == 0 {
		return nil
	}
	err = withLink("eth0", func(link netlink.Link) error {
		index := link.Attrs().Index
		return errors.Join(
			netlink.NeighSet(&netlink.Neigh{LinkIndex: index, State: netlink.NUD_PERMANENT, IP: void.AsSlice(), HardwareAddr: macOf(voidHost)}),
			netlink.RouteReplace(&netlink.Route{LinkIndex: index, Table: blockTable, Dst: ipNet(f.defaultRoute.Addr(), 0), Gw: void.AsSlice()}),
		)
	})
	// A machine that is being powered on or off has no NIC, and gets its rules with the next.
	if errors.As(err, &netlink.LinkNotFoundError{}) {
		return nil
	}
	for _, target := range targets {
		err = errors.Join(err, netlink.RuleAdd(ruleFor(target)))
	}
	return err
}
