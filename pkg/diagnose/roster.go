package diagnose

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/evidence"
	"github.com/quorate-io/quorate/pkg/names"
)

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
	}
	if e.Account != nil {
		return slices.Clone(v.Members)
	}
	if all = membersByEndpoints(e); len(all) == 0 {
		all = membersByPods(e)
	}
	// The annotation alone proves nothing: some releases never removed it.
	if removed := condition(e, "EtcdBootstrapMemberRemoved"); e.Endpoints != nil && removed.Status == "False" {
		if addr, err := netip.ParseAddr(e.Endpoints.Annotations[names.BootstrapAddressAnnotation]); err == nil {
			all = append(all, cluster.Member{ID: cluster.ID(len(all) + 1), Name: names.BootstrapMember, Address: addr})
		}
	}
	return all
}

// membersByEndpoints gives none if an entry can be tied to neither a pod nor an address.
func membersByEndpoints(e *evidence.Evidence) (all []cluster.Member) {
	if e.Endpoints == nil || len(e.Endpoints.Data) > maxNodes {
		return nil
	}
	for i, key := range slices.Sorted(maps.Keys(e.Endpoints.Data)) {
		host := e.Endpoints.Data[key]
		m := cluster.Member{Name: fmt.Sprintf("%.64s", host), Address: evidence.HostOf(host)}
		if addr, err := netip.ParseAddr(host); err == nil {
			m.Address = addr
		}
		// An obfuscated address is still the same text everywhere.
		on := pods(e, func(pod *corev1.Pod) bool { return evidence.IsMember(pod) && pod.Status.HostIP == host })
		if len(on) == 1 {
			m.Name = on[0].Spec.NodeName
		} else if !m.Address.IsValid() {
			return nil
		}
		// Older releases key an address by its base64.
		if m.ID.UnmarshalText([]byte(key)) != nil {
			m.ID = cluster.ID(i + 1)
		}
		all = append(all, m)
	}
	return all
}

func membersByPods(e *evidence.Evidence) (all []cluster.Member) {
	for _, pod := range pods(e, evidence.IsMember) {
		if len(all) < maxNodes && !slices.ContainsFunc(all, func(m cluster.Member) bool { return m.Name == pod.Spec.NodeName }) {
			all = append(all, cluster.Member{ID: cluster.ID(len(all) + 1), Name: pod.Spec.NodeName})
		}
	}
	return all
}
