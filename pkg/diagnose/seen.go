package diagnose

import (
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
)

// realID is false for a member that was only inferred, and is merely numbered.
func realID(id cluster.ID) bool { return id > 1<<16 }

// serves reports whether an endpoint is a member's. It does not need the address to be one, so that it outlasts obfuscation.
func serves(e *evidence.Evidence, m cluster.Member, endpoint string) bool {
	if m.Address.IsValid() {
		return evidence.HostOf(endpoint) == m.Address
	}
	owners := cluster.Filter(e.Etcdctl.Members, func(listed evidence.ListedMember) bool { return slices.Contains(listed.ClientURLs, endpoint) })
	return len(owners) == 1 && cluster.ID(owners[0].ID) == m.ID
}

// healthOf is etcdctl's check of a member, or nil.
func healthOf(e *evidence.Evidence, m cluster.Member) *evidence.EndpointHealth {
	if at := slices.IndexFunc(e.Etcdctl.Health, func(h evidence.EndpointHealth) bool { return serves(e, m, h.Endpoint) }); at >= 0 {
		return &e.Etcdctl.Health[at]
	}
	return nil
}

func allServe(e *evidence.Evidence) bool {
	return !slices.ContainsFunc(e.Etcdctl.Health, func(h evidence.EndpointHealth) bool { return !h.Serves() })
}

// quorumSeenLost needs etcd's own word: a majority failed the check, and no member passed it, which takes a quorum.
func quorumSeenLost(e *evidence.Evidence, v cluster.View) bool {
	failed := cluster.Filter(v.Voters(), func(m cluster.Member) bool { return healthOf(e, m) != nil })
	return len(v.Voters())-len(failed) < cluster.Quorum(len(v.Voters())) && !slices.ContainsFunc(e.Etcdctl.Health, evidence.EndpointHealth.Serves)
}

// seen reports whether a member's health comes from a probe of etcd, by etcdctl or an operator that runs. A pod's readiness is an inference.
func (q *inquiry) seen(m cluster.Member) bool {
	return healthOf(q.e, m) != nil || !operatorDown(q.e) && (q.e.Account != nil || condition(q.e, "EtcdMembersDegraded").Status != "")
}
