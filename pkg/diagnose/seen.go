package diagnose

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// blindSpots are what a source of evidence cannot show, however whole it is.
type blindSpots struct {
	// isolation is whether masters that do not answer are off, or the observer is cut off from them.
	isolation bool
	// conditions are the operator's.
	conditions bool
	// restarts are when each member last got a new pod.
	restarts bool
	// newcomers are the masters that have yet to join.
	newcomers bool
}

// blindSpotsOf has none for what came through an API server.
func blindSpotsOf(e *evidence.Evidence) blindSpots {
	if e.Node != "" {
		return blindSpots{isolation: true, conditions: true, restarts: true, newcomers: true}
	}
	return blindSpots{}
}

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
	switch {
	case healthOf(q.e, m) != nil:
		return true
	case q.e.Account != nil:
		recorded, _ := q.e.Account.View.Member(m.ID)
		return recordStands(q.e, recorded.Health)
	}
	return !operatorDown(q.e) && condition(q.e, "EtcdMembersDegraded").Status != ""
}

// counted reports whether the members come from a whole list, and not from whichever pods were sent.
func counted(e *evidence.Evidence) bool {
	return e.Account != nil || len(e.Etcdctl.Members) > 0 || e.Endpoints != nil || e.Listed[evidence.OperandPods]
}

// credible drops health checks that all failed while most members' pods run. The API server answered, so it was etcdctl's own pod that was cut off.
func credible(e *evidence.Evidence) *evidence.Evidence {
	if len(e.Etcdctl.Health) == 0 || slices.ContainsFunc(e.Etcdctl.Health, evidence.EndpointHealth.Serves) {
		return e
	}
	running := pods(e, func(pod *corev1.Pod) bool {
		return evidence.IsMember(pod) && (convert.Ready(pod) || unreported(pod, e.Nodes[pod.Spec.NodeName]))
	})
	if len(running) < cluster.Quorum(len(e.Etcdctl.Health)) {
		return e
	}
	doubted := *e
	doubted.Etcdctl.Health, doubted.Damaged = nil, true
	doubted.Gaps = append(slices.Clone(e.Gaps), "Every health check failed although the API server answered, so the members are judged by their pods")
	return &doubted
}

// unplaced reports whether a health check failed that fits no member, as when all addresses have become the same text.
func (q *inquiry) unplaced() bool {
	failed := cluster.Filter(q.e.Etcdctl.Health, func(h evidence.EndpointHealth) bool { return !h.Serves() })
	return len(failed) > len(cluster.Filter(q.Members, func(m cluster.Member) bool { return m.Health != cluster.Healthy || m.Learner }))
}
