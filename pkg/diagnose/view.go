package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/observe/convert"
)

// View is the operator's own view, corrected by whatever was seen more directly:
// the operator cannot write while it is down or etcd is full. Under another
// operator it is built from that evidence alone.
func View(e *evidence.Evidence) cluster.View {
	v := cluster.View{Topology: cluster.HighlyAvailable, Grace: cluster.DefaultGrace}
	if e.Account != nil {
		v = e.Account.View
	}
	v.Now = e.Taken
	if e.Infrastructure != nil {
		v.Topology = cmp.Or(cluster.Topology(e.Infrastructure.Status.ControlPlaneTopology), v.Topology)
	}
	if e.Etcd != nil {
		v.Latest = cluster.Revision(e.Etcd.Status.LatestAvailableRevision)
	}
	if e.Budget != nil {
		v.Budget = cmp.Or(convert.Budget(e.Budget), &cluster.Budget{MinAvailable: int(e.Budget.Status.DesiredHealthy), Open: e.Budget.Status.DisruptionsAllowed > 0})
	}
	if e.Listed[evidence.OperandPods] || e.Account == nil {
		v.Guards = nil
		for _, pod := range pods(e, isGuard) {
			v.Guards = append(v.Guards, convert.Guard(pod))
		}
	}
	if len(e.Machines) > 0 {
		v.Machines = nil
		for _, name := range slices.Sorted(maps.Keys(e.Machines)) {
			v.Machines = append(v.Machines, convert.Machine(e.Machines[name]))
		}
	}
	v.Nodes = nodes(e, v.Nodes)
	v.Members = members(e, v)
	v = v.Match()
	for i, m := range v.Members {
		v.Members[i] = examine(e, v, m)
	}
	// The API server answered, so a quorum served. What says otherwise without etcd's own word is out of date.
	if v.Spare() < 0 && !quorumSeenLost(e, v) {
		for i, m := range v.Members {
			if ailing(m) && !m.Learner && healthOf(e, m) == nil {
				v.Members[i].Health = cluster.Unknown
			}
		}
	}
	if e.Account == nil && e.Infrastructure == nil && len(v.Members) == 1 && len(v.Nodes) == 1 {
		v.Topology = cluster.SingleReplica
	}
	v.Listed = len(v.Members) > 0 && v.Spare() >= 0
	v.ListError = cmp.Or(v.ListError, "too few members are known to serve")
	slices.SortStableFunc(v.Members, func(a, b cluster.Member) int { return cmp.Compare(v.NameOf(a), v.NameOf(b)) })
	return v
}

func pods(e *evidence.Evidence, keep func(*corev1.Pod) bool) []*corev1.Pod {
	kept := cluster.Filter(slices.Collect(maps.Values(e.Pods)), keep)
	slices.SortFunc(kept, func(a, b *corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	return kept
}

func isGuard(pod *corev1.Pod) bool {
	return pod.Labels[names.AppLabel] == names.GuardApp || pod.Labels["k8s-app"] == "etcd-quorum-guard"
}

func isOperator(pod *corev1.Pod) bool {
	return pod.Namespace == names.OperatorNamespace && slices.Contains([]string{names.Operator, names.Standby}, pod.Labels[names.AppLabel])
}

func memberPod(e *evidence.Evidence, node string) *corev1.Pod {
	return cmp.Or(pods(e, func(pod *corev1.Pod) bool { return evidence.IsMember(pod) && pod.Spec.NodeName == node })...)
}

// operatorDown is true only if the evidence shows it.
func operatorDown(e *evidence.Evidence) bool {
	return e.Listed[evidence.OperatorPods] &&
		!slices.ContainsFunc(pods(e, isOperator), func(pod *corev1.Pod) bool { return convert.Ready(pod) && pod.DeletionTimestamp == nil })
}

func nodes(e *evidence.Evidence, known []cluster.Node) []cluster.Node {
	byName := map[string]cluster.Node{}
	for _, n := range known {
		if e.Nodes[n.Name] != nil || !e.Listed[evidence.Nodes] {
			byName[n.Name] = n
		}
	}
	for name, object := range e.Nodes {
		n := convert.Node(object)
		if was := byName[name]; was.UID == n.UID {
			was.Addresses, was.Ready, was.Cordoned = n.Addresses, n.Ready, n.Cordoned
			n = was
		}
		byName[name] = n
	}
	if e.Account == nil {
		inferNodes(e, byName)
	}
	var all []cluster.Node
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		n := byName[name]
		n.UID = cmp.Or(n.UID, cluster.NodeUID(name))
		if pod := memberPod(e, name); pod != nil {
			revision, _ := strconv.ParseInt(pod.Labels[names.RevisionLabel], 10, 32)
			n.PodRevision, n.PodImage = cluster.Revision(revision), pod.Spec.Containers[0].Image
		}
		if n.Report != nil && operatorDown(e) && n.PodRevision > 0 {
			report := *n.Report
			report.Revision, report.Installing = n.PodRevision, false
			n.Report = &report
		}
		all = append(all, n)
	}
	return all
}

// inferNodes does without Node objects, which `oc adm inspect co/etcd` does not collect. A pod does not outlive its Node.
func inferNodes(e *evidence.Evidence, byName map[string]cluster.Node) {
	if e.Etcd != nil && !e.Listed[evidence.Nodes] {
		for _, s := range e.Etcd.Status.NodeStatuses[:min(len(e.Etcd.Status.NodeStatuses), 64)] {
			if _, known := byName[s.NodeName]; !known {
				byName[s.NodeName] = cluster.Node{Name: s.NodeName, Ready: true, PodRevision: cluster.Revision(s.CurrentRevision)}
			}
		}
	}
	for _, pod := range pods(e, evidence.IsMember) {
		if e.Nodes[pod.Spec.NodeName] != nil || len(byName) > 64 {
			continue
		}
		n := cluster.Node{Name: pod.Spec.NodeName, Ready: true}
		for _, host := range append(slices.Clone(pod.Status.HostIPs), corev1.HostIP{IP: pod.Status.HostIP}) {
			if addr, err := netip.ParseAddr(host.IP); err == nil && !slices.Contains(n.Addresses, addr) {
				n.Addresses = append(n.Addresses, addr)
			}
		}
		byName[n.Name] = n
	}
}

// members lists them from the best source there is.
func members(e *evidence.Evidence, v cluster.View) (all []cluster.Member) {
	for _, listed := range e.Etcdctl.Members {
		m, _ := v.Member(cluster.ID(listed.ID))
		// Releases before 4.4 put a prefix before the node's name.
		m.ID, m.Name, m.Learner = cluster.ID(listed.ID), strings.TrimPrefix(listed.Name, "etcd-member-"), listed.IsLearner
		m.Address = evidence.HostOf(slices.Concat(listed.PeerURLs, listed.ClientURLs)...)
		all = append(all, m)
	}
	if len(all) > 0 {
		return all
	} else if e.Account != nil {
		return slices.Clone(v.Members)
	}
	if e.Endpoints != nil && len(e.Endpoints.Data) <= 64 {
		for i, key := range slices.Sorted(maps.Keys(e.Endpoints.Data)) {
			m := cluster.Member{Name: fmt.Sprintf("%.64s", e.Endpoints.Data[key]), Address: evidence.HostOf(e.Endpoints.Data[key])}
			if addr, err := netip.ParseAddr(e.Endpoints.Data[key]); err == nil {
				m.Address = addr
			}
			// An obfuscated address is still the same text everywhere.
			if on := pods(e, func(pod *corev1.Pod) bool {
				return evidence.IsMember(pod) && pod.Status.HostIP == e.Endpoints.Data[key]
			}); len(on) == 1 {
				m.Name = on[0].Spec.NodeName
			} else if !m.Address.IsValid() {
				all = nil
				break
			}
			// Older releases key an address by its base64.
			if m.ID.UnmarshalText([]byte(key)) != nil {
				m.ID = cluster.ID(i + 1)
			}
			all = append(all, m)
		}
	}
	if len(all) == 0 {
		for i, n := range v.Nodes {
			if memberPod(e, n.Name) != nil {
				all = append(all, cluster.Member{ID: cluster.ID(i + 1), Name: n.Name})
			}
		}
	}
	// The annotation alone proves nothing: some releases never removed it.
	if removed := condition(e, "EtcdBootstrapMemberRemoved"); e.Endpoints != nil && removed.Status == "False" {
		if addr, err := netip.ParseAddr(e.Endpoints.Annotations[names.BootstrapAddressAnnotation]); err == nil {
			all = append(all, cluster.Member{ID: cluster.ID(len(all) + 1), Name: names.BootstrapMember, Address: addr})
		}
	}
	return all
}

// examine fills in a member's health, version and leadership.
func examine(e *evidence.Evidence, v cluster.View, m cluster.Member) cluster.Member {
	name, before := v.NameOf(m), m.Health
	pod := memberPod(e, name)
	var since time.Time
	if e.Account == nil || operatorDown(e) || before == cluster.Unknown && e.Account.View.Listed || before != cluster.Healthy && blind(e.Account.View) {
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
	checked := healthOf(e, m)
	switch {
	case !m.Started():
		m.Health = cluster.Unseen
	case m.Learner && answers:
		// A learner refuses the health check, so only the operator knows whether it has caught up.
		if m.Health != cluster.Healthy {
			m.Health = cluster.Slow
		}
	case checked == nil:
		// Where every address has become the same text, only its ID shows that it failed to answer.
		if !answers && len(e.Etcdctl.Statuses) > 0 && !m.Address.IsValid() && !m.Learner && !allServe(e) {
			m.Health = cluster.Unseen
		}
	case checked.Serves():
		m.Health = cluster.Healthy
	case answers:
		m.Health = cluster.Slow
	case m.Health != cluster.Slow:
		m.Health = cluster.Unseen
	}
	if m.Health != before {
		m.Since = since
	}
	return m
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

// elections merges what all members logged, the oldest first.
func elections(e *evidence.Evidence) (all []evidence.Election) {
	terms := map[uint64]evidence.Election{}
	for _, pod := range slices.Sorted(maps.Keys(e.Logs)) {
		for term, seen := range e.Logs[pod].Elections {
			have := terms[term]
			handover := have.Handover || seen.Handover
			if have.Leader == 0 || seen.Leader != 0 && seen.At.Before(have.At) {
				have = seen
			}
			have.Handover = handover
			terms[term] = have
		}
	}
	for _, term := range slices.Sorted(maps.Keys(terms)) {
		if terms[term].Leader != 0 {
			all = append(all, terms[term])
		}
	}
	slices.SortStableFunc(all, func(a, b evidence.Election) int { return a.At.Compare(b.At) })
	return all
}

func lastLeader(e *evidence.Evidence) cluster.ID {
	if all := elections(e); len(all) > 0 {
		return all[len(all)-1].Leader
	}
	return 0
}
