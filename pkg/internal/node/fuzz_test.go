package node

import (
	"bytes"
	"net/netip"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
	"github.com/quorate-io/quorate/pkg/internal/doc"
	"github.com/quorate-io/quorate/pkg/internal/fact"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/lineage"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// decoded fails for a document that is accepted and does not survive being stored again.
func decoded[T any](t *testing.T, text []byte) fact.Of[T] {
	d := doc.Of[T]()
	value, err := d.Decode(text)
	if err != nil {
		return fact.Of[T]{Is: fact.Damaged, Err: err}
	}
	again, err := d.Decode(d.Encode(value))
	if err != nil || !bytes.Equal(d.Encode(again), d.Encode(value)) {
		t.Fatalf("%+v reads back as %+v: %v", value, again, err)
	}
	return fact.Known(value)
}

// Whatever its records hold, a node that hears no quorum keeps its data, and does not resume what was replaced.
func FuzzRecords(f *testing.F) {
	address := netip.MustParseAddr("10.0.0.1")
	restore := cluster.Restore{Epoch: 5, ClusterID: 9, Node: "b", Address: address.Next()}
	assignment := doc.Of[disk.Assignment]().Encode(disk.Assignment{Node: "a", Address: address, ClusterID: 7, Peers: []netip.Addr{address.Next()}})
	marks := doc.Of[Marks]().Encode(Marks{{ClusterID: 7, Member: 1, Voter: true, Index: 10}})
	f.Add(assignment, doc.Of[fencing.Fence]().Encode(fencing.Fence{}), marks)
	f.Add(assignment, doc.Of[fencing.Fence]().Encode(fencing.Fence{Restore: restore, Replaced: []cluster.ID{7}}), marks)
	f.Fuzz(func(t *testing.T, assignment, fence, marks []byte) {
		s := State{
			Assignment: decoded[disk.Assignment](t, assignment),
			Fence:      decoded[fencing.Fence](t, fence),
			Marks:      decoded[Marks](t, marks),
			Data:       fact.Known(Identity{Member: 1, ClusterID: 7}),
			Log:        fact.Known(cluster.LogEnd{ClusterID: 7, Term: 2, Index: 10}),
			Roster:     fact.Known([]cluster.Member{{ID: 1, Address: address}}),
		}
		s.Verdict.Is, s.Peers.Err = fact.Absent, etcdclient.ErrNoAnswer
		switch step := Next(s, Start{}); step.Do {
		case Wait, Fence:
		case Resume:
			if s.kin(7) == lineage.Replaced {
				t.Fatal("replaced data resumes")
			}
		default:
			t.Fatalf("%s: %s", step.Do, step.Why.Message)
		}
	})
}
