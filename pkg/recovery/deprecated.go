package recovery

import (
	"net/netip"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
)

// Survivor is an old member, and how far its log goes.
//
// Deprecated: it goes with Compare.
type Survivor struct {
	Address netip.Addr
	// End is nil if it cannot be reached.
	End *cluster.LogEnd
}

// Comparison says how a survivor stands among the others.
//
// Deprecated: it goes with Compare.
type Comparison struct {
	// Ahead is the reachable survivor with the furthest log, if that is another.
	Ahead *Survivor
	// Unreached may hold acknowledged writes that no reachable survivor has.
	Unreached []netip.Addr
	// Complete is true if every acknowledged write is provably in the furthest log.
	Complete bool
}

// Compare weighs the local log against those of the other voters, and trusts each.
//
// Deprecated: a dry run of Node.RestoreQuorum also knows which logs are old copies.
func Compare(own cluster.LogEnd, others []Survivor) Comparison {
	o := rebuild.Origin{Log: agents.Log{LogEnd: own, Member: 1}, Members: []cluster.Member{{ID: 1}}}
	var peers []rebuild.Peer
	for i, s := range others {
		m := cluster.Member{ID: cluster.ID(i + 2), Address: s.Address}
		if o.Members = append(o.Members, m); s.End != nil {
			peers = append(peers, rebuild.Peer{Address: s.Address, Log: &agents.Log{LogEnd: *s.End, Member: m.ID}})
		}
	}
	c := rebuild.Compare(o, peers)
	result := Comparison{Unreached: c.Unreached, Complete: c.Complete}
	if c.Ahead != nil {
		result.Ahead = &Survivor{Address: c.Ahead.Address, End: &c.Ahead.Log.LogEnd}
	}
	return result
}
