package view

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// Cuts finds the pairs of running voters of which one lacks its link to the other, while a third has both.
// We may sit at one end, and hear only from that.
func Cuts(v cluster.View, links map[cluster.ID][]cluster.ID) (cuts []cluster.Cut) {
	running := cluster.Filter(v.Voters(), func(m cluster.Member) bool { return m.Health == cluster.Healthy || m.Health == cluster.Slow })
	lacks := func(from, to cluster.ID) bool {
		peers, ok := links[from]
		return ok && !slices.Contains(peers, to)
	}
	for i, a := range running {
		for _, b := range running[i+1:] {
			bridged := slices.ContainsFunc(running, func(m cluster.Member) bool {
				return slices.Contains(links[m.ID], a.ID) && slices.Contains(links[m.ID], b.ID)
			})
			if bridged && (lacks(a.ID, b.ID) || lacks(b.ID, a.ID)) {
				cuts = append(cuts, cluster.Cut{a.ID, b.ID})
			}
		}
	}
	return cuts
}
