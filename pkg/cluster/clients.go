package cluster

import (
	"slices"
	"time"
)

// redialLimit is how long a gRPC client may leave a failed address alone: two minutes, and a fifth for jitter.
const redialLimit = 144 * time.Second

// Redialling reports whether clients may still be waiting out the back-off from a member's last absence.
func (v View) Redialling(m Member) bool {
	return m.Health == Healthy && v.Now.Sub(m.Since) < redialLimit
}

// clientsCanMove says why a member's clients would have nowhere to go. API servers outlive an outage, so
// after a restore they are connected to the restored member alone for minutes, whatever the quorum.
func (v View) clientsCanMove(m Member) *Wait {
	// Some clients dial just one member.
	enough := m.Clients - max(m.Clients/10, 8)
	if slices.ContainsFunc(v.Without(m).Voters(), func(other Member) bool {
		return !v.Redialling(other) || other.Clients == 0 || other.Clients >= enough
	}) {
		return nil
	}
	return Waitf("AwaitingAPIServers", "the API servers reach etcd only through %s, and take up to two minutes to connect to the members that have returned", v.NameOf(m))
}
