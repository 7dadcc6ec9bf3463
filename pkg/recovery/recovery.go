// Package recovery brings etcd back on a node, with no API server: from a backup,
// from a survivor's data, or after its certificates have expired. Every command
// checks before it changes anything, deletes no data, and can be run again.
package recovery

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/progress"
)

// Node is a machine to recover, and what its admin has said.
type Node struct {
	Root disk.Root
	// Hostname and Networks describe the machine. Name and Address override what is made of them.
	Hostname string
	Networks []netip.Prefix
	Name     string
	Address  netip.Addr
	// Binary is the quorate-member that a restored member runs.
	Binary    string
	EtcdImage string
	// EncryptionConfig and SignerDir supply keys that cannot be found.
	EncryptionConfig, SignerDir string
	// ScratchDir, if set, takes what is unpacked or replayed, in place of etcd's disk.
	ScratchDir string
	// Peers are the present addresses of old members that have moved.
	Peers []netip.Addr

	DryRun bool
	// Confirm asks whether to go on despite a risk. If nil, the risk is only printed.
	Confirm func() bool
	Log     *progress.Log
}

// ErrDeclined means that the admin answered no.
var ErrDeclined = errors.New("not confirmed; nothing was changed")

func (n Node) data() datadir.Dir { return datadir.Dir(n.Root.Data()) }

// alone runs work unless another recovery command is running here.
func (n Node) alone(work func() error) error {
	if n.DryRun {
		return work()
	}
	lock, err := disk.Lock(filepath.Join(n.Root.State(), "recovery.lock")).Try()
	if errors.Is(err, disk.ErrLocked) {
		return errors.New("another recovery command is running on this node")
	} else if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	return work()
}

func (n Node) addresses() (addresses []netip.Addr) {
	for _, network := range n.Networks {
		if network.Addr().IsGlobalUnicast() {
			addresses = append(addresses, network.Addr())
		}
	}
	return addresses
}

// identify settles the member's name and address. A blank node takes the address
// on the old members' subnet, which rules out pod bridges and single-address VIPs.
func (n Node) identify(members []netip.Addr) (disk.Assignment, error) {
	// The plan refuses a node whose assignment cannot be read.
	known, _ := n.Root.Assignment().Read()
	name := cmp.Or(strings.ToLower(strings.TrimSpace(n.Name)), known.Node, n.Hostname)
	a := disk.Assignment{Node: name, Address: n.Address, Paused: known.Paused}
	if problems := validation.IsDNS1123Subdomain(a.Node); len(problems) > 0 {
		return a, fmt.Errorf("%.80q is not a node name; give --node", a.Node)
	}
	own := n.addresses()
	near := cluster.Filter(n.Networks, func(p netip.Prefix) bool { return slices.ContainsFunc(members, p.Contains) })
	switch {
	case a.Address.IsValid() && !slices.Contains(own, a.Address):
		return a, fmt.Errorf("--address %s is none of this host's addresses %v", a.Address, own)
	case a.Address.IsValid():
	case slices.Contains(own, known.Address):
		a.Address = known.Address
	case len(near) == 1:
		a.Address = near[0].Addr()
	case len(own) == 1:
		a.Address = own[0]
	default:
		return a, fmt.Errorf("cannot tell which of %v is this node's InternalIP; give --address", own)
	}
	return a, nil
}
