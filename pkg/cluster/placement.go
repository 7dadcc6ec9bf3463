package cluster

import (
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/names"
)

// What makes a member a poor leader: a slow disk, or a peer that it cannot reach.

const (
	// tolerableSync is what etcd asks of a disk, and muchSlower how far one must be behind its peers.
	tolerableSync = 10 * time.Millisecond
	muchSlower    = 4
	// leastSyncs make an average.
	leastSyncs = 3
	// readingLife allows for one reading that fails.
	readingLife = 25 * time.Second
)

// Syncs is a reading of a member's log syncs since it started.
type Syncs struct {
	At time.Time
	// Stalled are those of Count that took over a second.
	Count, Stalled float64
	Total          time.Duration
}

// syncTime is a member's average between two readings, of which ago 0 are the last two.
func (v View) syncTime(m Member, ago int) (mean time.Duration, known bool) {
	readings := v.Syncs[m.ID]
	last := len(readings) - 1 - ago
	if last < 1 || v.Now.Sub(readings[len(readings)-1].At) > readingLife {
		return 0, false
	}
	from, to := readings[last-1], readings[last]
	if to.Count-from.Count < leastSyncs {
		return 0, false
	}
	return time.Duration(float64(to.Total-from.Total) / (to.Count - from.Count)), true
}

// Lag compares a member's log syncs with those of the slowest peer that a quorum without it would wait for.
type Lag struct{ Own, Peers time.Duration }

// SlowDisk reports whether a member's disk was much slower than its peers' in both of the last two
// intervals, and gives the figures of the later one. One stall, or disks that are alike, prove nothing.
func (v View) SlowDisk(m Member) (lag Lag, slow bool) {
	for _, ago := range []int{1, 0} {
		var peers []time.Duration
		for _, other := range v.Without(m).Voters() {
			if mean, known := v.syncTime(other, ago); known {
				peers = append(peers, mean)
			}
		}
		own, _ := v.syncTime(m, ago)
		need := Quorum(len(v.Voters()))
		slices.Sort(peers)
		if len(peers) < need || own < tolerableSync || own < muchSlower*peers[need-1] {
			return Lag{}, false
		}
		lag = Lag{own, peers[need-1]}
	}
	return lag, true
}

// Cut is two running voters that cannot reach each other, while a third reaches both.
type Cut [2]ID

// CutOff reports whether a member is one end of a cut.
func (v View) CutOff(m Member) bool {
	return slices.ContainsFunc(v.Cuts, func(c Cut) bool { return c[0] == m.ID || c[1] == m.ID })
}

// Severed words the cuts, or returns nil.
func (v View) Severed() *Wait {
	var pairs []string
	for _, c := range v.Cuts {
		a, _ := v.Member(c[0])
		b, _ := v.Member(c[1])
		pairs = append(pairs, v.NameOf(a)+" and "+v.NameOf(b))
	}
	if len(pairs) == 0 {
		return nil
	}
	return Waitf("LinkDown", "%s cannot reach each other on port %d, so the quorum may hang on a single member; "+
		"check the network and firewalls between them", strings.Join(pairs, ", and "), names.PeerPort)
}

// Successor picks the member that a leader should hand over to: a healthy voter that
// reaches all, has a sound disk and stays, on the newest revision. Those count in that order.
func (v View) Successor(leader Member) (best Member, found bool) {
	rank := func(m Member) []int {
		n, ok := v.NodeOf(m)
		_, slow := v.SlowDisk(m)
		return []int{one(!v.CutOff(m)), one(!slow), one(ok && !v.Leaving(n)), int(n.Revision()), one(!n.Cordoned)}
	}
	for _, m := range v.Without(leader).HealthyVoters() {
		if !found || slices.Compare(rank(m), rank(best)) > 0 {
			best, found = m, true
		}
	}
	return best, found
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
