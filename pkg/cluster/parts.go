package cluster

import "time"

// Part is a piece of the view that can be unknown while the rest is known.
type Part string

// The parts.
const (
	PartHealth     Part = "health"
	PartLedger     Part = "ledger"
	PartTurn       Part = "turn"
	PartMachines   Part = "machines"
	PartNetwork    Part = "network"
	PartAPIServers Part = "api-servers"
	// PartConfig is etcd/cluster and the Infrastructure.
	PartConfig Part = "config"
)

// Lacks says why the first of these parts that is unknown is so, or returns nil.
func (v View) Lacks(parts ...Part) *Wait {
	for _, part := range parts {
		if why, unknown := v.Unknown[part]; unknown {
			return &why
		}
	}
	return nil
}

// Age is how long ago a part was last known to be current.
func (v View) Age(part Part) time.Duration { return v.Now.Sub(v.AsOf[part]) }
