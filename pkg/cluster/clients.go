package cluster

import (
	"slices"
	"time"
)

const (
	// redialLimit is how long a gRPC client may leave a failed address alone: two minutes, and a fifth for jitter.
	redialLimit = 144 * time.Second
	// briefAbsence is an ordinary restart. Clients are back about when the guard is Ready, so no turn waits for them.
	briefAbsence = 9 * time.Second
	// apiServerRolloutLimit is time for two rollouts of the API servers. One that is stuck must not hold etcd's for good.
	apiServerRolloutLimit = 30 * time.Minute
)

// Returned gives a member that serves again its RedialBy. A client's next try is never further off than the outage was long.
func (m Member) Returned(now time.Time, away time.Duration) Member {
	if by := now.Add(min(away, redialLimit)); away > briefAbsence && by.After(m.RedialBy) {
		m.RedialBy = by
	}
	return m
}

// Redialling reports whether clients may still be waiting out the back-off from a member's last absence.
func (v View) Redialling(m Member) bool {
	return m.Health == Healthy && v.Now.Sub(m.Since) < redialLimit
}

// addressKnown reports whether every API server has a member's address, or cannot tell, or has had time enough.
// Counting clients does not show it: after a restore at new addresses, each server dials only its own node.
func (v View) addressKnown(m Member) bool {
	if !v.APIServers.Managed || m.Bootstrap || v.Lacks(PartAPIServers) != nil {
		return true
	}
	return slices.Contains(v.APIServers.Endpoints, m.Address) || v.Now.Sub(m.Since) >= apiServerRolloutLimit
}

// clientsCanMove says why a member's clients would have nowhere to go. API servers outlive an outage, so
// after a restore they are connected to the restored member alone for minutes, whatever the quorum.
func (v View) clientsCanMove(m Member) *Wait {
	others := v.Without(m).Voters()
	if !slices.ContainsFunc(others, v.addressKnown) {
		return Waitf("AwaitingAPIServers",
			"not every kube-apiserver has been rolled out with the address of a member besides %s; see oc get co kube-apiserver", v.NameOf(m))
	}
	if !slices.ContainsFunc(others, func(other Member) bool { return !v.Redialling(other) || other.Matches(m) }) {
		return Waitf("AwaitingAPIServers",
			"the API servers reach etcd only through %s, and take up to two minutes to connect to the members that have returned", v.NameOf(m))
	}
	// With one that they shun, the API servers would hang on a single member.
	if late, found := find(others, func(other Member) bool { return v.Now.Before(other.RedialBy) && !other.Matches(m) }); found {
		return Waitf("AwaitingAPIServers", "the API servers have not connected to %s again, and will have by %s", v.NameOf(late), Clock(late.RedialBy))
	}
	return nil
}

// Matches reports whether a member has about as many clients as another, or cannot tell. Some clients dial just one member.
func (m Member) Matches(other Member) bool {
	return m.Clients == 0 || m.Clients >= other.Clients-max(other.Clients/10, 8)
}
