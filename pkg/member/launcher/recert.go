package launcher

import (
	"context"
	"log"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
)

// traces are what recert changes on a single node. It does not know the assignment,
// and no new one can be delivered before etcd runs.
type traces struct {
	// holders are the nodes that the peer certificates on disk are named for.
	holders []string
	// registered is the address in the member's own peer URL, and local are the host's.
	registered netip.Addr
	local      []netip.Addr
	// alone is true if its data lists no other member. The assignment may still name the bootstrap member.
	alone bool
}

func (t traces) renamed(a disk.Assignment) bool {
	return len(t.holders) == 1 && names.PeerSecret(t.holders[0]) != names.PeerSecret(a.Node)
}

func (t traces) moved(a disk.Assignment) bool { return !slices.Contains(t.local, a.Address) }

// follow returns the assignment under the name and address that the node now has.
func (t traces) follow(a disk.Assignment) (_ disk.Assignment, changed bool) {
	if len(a.Peers) > 0 && !t.alone {
		return a, false
	}
	if t.renamed(a) {
		a.Node, changed = t.holders[0], true
	}
	if t.moved(a) && slices.Contains(t.local, t.registered) {
		a.Address, changed = t.registered, true
	}
	if changed {
		// It is no longer what the operator sent.
		a.Digest, a.Peers = "", nil
	}
	return a, changed
}

// followRecert mends the assignment on disk, so that the agent and the scripts follow too.
func (l *launcher) followRecert(ctx context.Context) error {
	outdated := func() (disk.Assignment, bool) {
		a, err := l.root.Assignment().Read()
		if err != nil {
			return a, false
		}
		return l.traces(a).follow(a)
	}
	if _, changed := outdated(); !changed {
		return nil
	}
	// The courier writes under the same lock.
	return l.root.Learn(ctx, cluster.Restore{}, func(*disk.Fence) error {
		a, changed := outdated()
		if !changed {
			return nil
		}
		log.Printf("this node has become %s at %s", a.Node, a.Address)
		return l.root.Assignment().Write(a)
	})
}

// traces leaves out what cannot be read, which then changes nothing.
func (l *launcher) traces(a disk.Assignment) (t traces) {
	pattern := l.root.Leaf(names.PeerSecret("*")).Cert
	before, after, _ := strings.Cut(filepath.Base(pattern), "*")
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		t.holders = append(t.holders, strings.TrimSuffix(strings.TrimPrefix(filepath.Base(path), before), after))
	}
	t.local, _ = host.Addresses()
	// An ordinary start is spared the reading of its data.
	if !t.renamed(a) && !t.moved(a) {
		return t
	}
	if data, err := l.dir.Inspect(); err == nil && data.State == cluster.DataIntact {
		members, _, _ := l.dir.Members()
		own, listed := cluster.View{Members: members}.Member(data.Member)
		t.registered, t.alone = own.Address, listed && len(members) == 1
	}
	return t
}
