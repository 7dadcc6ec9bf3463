package launcher

import (
	"errors"
	"net/netip"
	"os"
	"path/filepath"
	"testing"

	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

func TestRecert(t *testing.T) {
	old, now := netip.MustParseAddr("10.0.0.1"), netip.MustParseAddr("fd00::2")
	only := func(addresses ...netip.Addr) []netip.Addr { return addresses }
	for name, tc := range map[string]struct {
		traces
		peers   []netip.Addr
		node    string
		address netip.Addr
	}{
		"untouched":                   {traces{[]string{"seed"}, old, only(old), false}, nil, "seed", old},
		"renamed and moved":           {traces{[]string{"edge"}, now, only(now), false}, nil, "edge", now},
		"renamed":                     {traces{[]string{"edge"}, old, only(old), false}, nil, "edge", old},
		"moved":                       {traces{[]string{"seed"}, now, only(now), false}, nil, "seed", now},
		"moved without recert":        {traces{[]string{"seed"}, old, only(now), false}, nil, "seed", old},
		"it has both addresses":       {traces{[]string{"seed"}, now, only(old, now), false}, nil, "seed", old},
		"leaves of several nodes":     {traces{[]string{"a", "b"}, old, only(old), false}, nil, "seed", old},
		"nothing could be read":       {traces{}, nil, "seed", old},
		"its last peer has just left": {traces{[]string{"edge"}, now, only(now), true}, only(old), "edge", now},
		"a member that has others":    {traces{[]string{"edge"}, now, only(now), false}, only(netip.MustParseAddr("10.0.0.3")), "seed", old},
	} {
		got, changed := tc.follow(disk.Assignment{Node: "seed", Address: old, Peers: tc.peers, Digest: "sent"})
		if got.Node != tc.node || got.Address != tc.address || changed != (tc.node != "seed" || tc.address != old) || changed != (got.Digest == "") {
			t.Errorf("%s: got %+v, %t", name, got, changed)
		}
	}
}

func TestRecertMendsTheAssignment(t *testing.T) {
	root := disk.Root(t.TempDir())
	l := &launcher{root: root, dir: datadir.Dir(root.Data())}
	err := errors.Join(root.Assignment().Write(disk.Assignment{Node: "seed", ClusterID: 7}),
		disk.Write(root.Leaf(names.PeerSecret("edge.example.com")).Cert, nil, 0o600), l.followRecert(t.Context()))
	if a, _ := root.Assignment().Read(); err != nil || a.Node != "edge.example.com" || a.ClusterID != 7 {
		t.Errorf("got %+v, %v", a, err)
	}
}

func TestLeavesAreReadWithOrWithoutTheLink(t *testing.T) {
	l, link := &launcher{root: disk.Root(t.TempDir())}, filepath.Join(t.TempDir(), "certs")
	leaf := l.linkCerts(link)("x")
	if target, _ := os.Readlink(link); target != l.root.Certs() || leaf != staticpod.Leaf("x") {
		t.Errorf("the link leads to %q, and etcd reads %v", target, leaf)
	}
	if leaf := l.linkCerts(t.TempDir())("x"); leaf != l.root.Leaf("x") {
		t.Errorf("with no link etcd reads %v", leaf)
	}
}
