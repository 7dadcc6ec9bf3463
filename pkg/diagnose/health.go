package diagnose

import (
	"cmp"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// judge fills in the members' health, from the most direct source that there is.
func judge(e *evidence.Evidence, v cluster.View) []cluster.Member {
	judged := v
	judged.Members = nil
	for _, m := range v.Members {
		judged.Members = append(judged.Members, examine(e, v, m))
	}
	// The API server answered, so a quorum served. What says otherwise without etcd's own word is out of date.
	if judged.Spare() < 0 && !quorumSeenLost(e, judged) {
		for i, m := range judged.Members {
			if ailing(m) && !m.Learner && healthOf(e, m) == nil {
				judged.Members[i].Health = cluster.Unknown
			}
		}
	}
	return judged.Members
}

// examine fills in a member's health, version and leadership.
func examine(e *evidence.Evidence, v cluster.View, m cluster.Member) cluster.Member {
	name, before := v.NameOf(m), m.Health
	pod := memberPod(e, name)
	var since time.Time
	if !recordStands(e, before) {
		m.Health, since = indirectHealth(e, m, name, pod)
		if started, ok := logOf(e, pod).Latest(evidence.Start); ok {
			_, text, _ := strings.Cut(started.Text, `"etcd-version"`)
			m.Version = cmp.Or(cluster.ParseVersion(text), m.Version)
		}
		if leader := lastLeader(e); leader != 0 {
			m.Leader = m.ID == leader
		}
	}
	answers := false
	for _, s := range e.Etcdctl.Statuses {
		if _, ours := v.Member(cluster.ID(s.Status.Leader)); ours {
			m.Leader = cluster.ID(s.Status.Leader) == m.ID
		}
		if cluster.ID(s.Status.Header.MemberID) == m.ID {
			m.Version, answers = s.Status.Version, true
		}
	}
	m.Health = checkedHealth(e, m, answers)
	if m.Health != before {
		m.Since = since
	}
	return m
}

// checkedHealth corrects a member's health by etcdctl's check, and by whether it gave its status.
func checkedHealth(e *evidence.Evidence, m cluster.Member, answers bool) cluster.Health {
	switch checked := healthOf(e, m); {
	case !m.Started():
		return cluster.Unseen
	case m.Learner && answers:
		// A learner refuses the health check, so only the operator knows whether it has caught up.
		if m.Health == cluster.Healthy {
			return cluster.Healthy
		}
		return cluster.Slow
	case checked == nil:
		// Where every address has become the same text, only its ID shows that it failed to answer.
		silent := !answers && len(e.Etcdctl.Statuses) > 0
		if silent && !m.Address.IsValid() && !m.Learner && !allServe(e) {
			return cluster.Unseen
		}
		return m.Health
	case checked.Serves():
		return cluster.Healthy
	case answers, m.Health == cluster.Slow:
		return cluster.Slow
	}
	return cluster.Unseen
}

// recordStands reports whether the health that our operator recorded for a member can be taken as it is.
func recordStands(e *evidence.Evidence, recorded cluster.Health) bool {
	if e.Account == nil || operatorDown(e) {
		return false
	}
	unprobed := recorded == cluster.Unknown && e.Account.View.Listed
	return !unprobed && (recorded == cluster.Healthy || !blind(e.Account.View))
}

// blind reports whether the operator wrote that it sees no quorum. That write took one.
func blind(v cluster.View) bool {
	return v.Lacks(cluster.PartHealth) != nil || v.Listed && !v.HasQuorum()
}

// indirectHealth goes by the pod's readiness, and then by the operator's conditions.
func indirectHealth(e *evidence.Evidence, m cluster.Member, name string, pod *corev1.Pod) (cluster.Health, time.Time) {
	degraded := condition(e, "EtcdMembersDegraded")
	if degraded.Status == "True" && !operatorDown(e) && strings.Contains(" "+degraded.Message, " "+name+" is unhealthy") {
		return cluster.Unseen, degraded.LastTransitionTime.Time
	}
	silent := pod != nil && unreported(pod, e.Nodes[name])
	switch {
	case pod != nil && convert.Ready(pod):
		return cluster.Healthy, time.Time{}
	case pod != nil && !silent:
		for _, c := range pod.Status.Conditions {
			if c.Type == corev1.PodReady {
				return cluster.Unseen, c.LastTransitionTime.Time
			}
		}
		return cluster.Unseen, time.Time{}
	case degraded.Status == "False" && !operatorDown(e) && !m.Learner:
		return cluster.Healthy, time.Time{}
	case silent:
		return cluster.Unknown, time.Time{}
	case e.Listed[evidence.OperandPods] && !m.Bootstrap:
		return cluster.Unseen, time.Time{}
	}
	return m.Health, m.Since
}

func logOf(e *evidence.Evidence, pod *corev1.Pod) *evidence.Log {
	if pod == nil {
		return nil
	}
	return e.Logs[pod.Name]
}
