package membership

import (
	"slices"
	"strconv"
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
)

// crowdedFirst returns the voters, those that share a zone with another first.
// Removing one that is alone in its zone would leave two votes in the other.
func (p *planner) crowdedFirst() []cluster.Member {
	voters := p.Voters()
	crowded := func(m cluster.Member) bool {
		zone, known := p.zone(m)
		return known && slices.ContainsFunc(voters, func(other cluster.Member) bool {
			theirs, known := p.zone(other)
			return known && other.ID != m.ID && theirs == zone
		})
	}
	return append(cluster.Filter(voters, crowded), cluster.Filter(voters, func(m cluster.Member) bool { return !crowded(m) })...)
}

// zone is the index that ends a control plane Machine's name. A replacement gets that of the Machine it replaces.
func (p *planner) zone(m cluster.Member) (index int, known bool) {
	machine, _ := p.MachineOf(m)
	index, err := strconv.Atoi(machine.Name[strings.LastIndex(machine.Name, "-")+1:])
	return index, err == nil
}
