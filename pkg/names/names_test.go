package names

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// subdomain is the API server's rule for the names of Secrets and pods.
var subdomain = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`)

func TestNamesThatOpenShiftReliesOn(t *testing.T) {
	for _, tc := range [][2]string{
		{PeerSecret("master-0"), "etcd-peer-master-0"},
		{ServingSecret("master-0"), "etcd-serving-master-0"},
		{MetricsSecret("ip-10-0-0-1.ec2.internal"), "etcd-serving-metrics-ip-10-0-0-1.ec2.internal"},
		{Revisioned(PodConfig, int32(12)), "etcd-pod-12"},
	} {
		if tc[0] != tc[1] {
			t.Errorf("got %q, want %q", tc[0], tc[1])
		}
	}
}

func TestEveryNodeHasValidNamesOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// A shared stem makes long names differ only past the cut, which may fall on a dot or a dash.
		stem := strings.Repeat(rapid.SampledFrom([]string{"aa", "a.", "a-"}).Draw(t, "unit"), rapid.IntRange(0, 120).Draw(t, "length"))
		owners := map[string]string{}
		for _, prefix := range []string{"", "a", "metrics-"} {
			for _, suffix := range []string{"x", "y"} {
				node := prefix + stem + suffix
				for _, name := range append(LeafSecrets(node), Delivery(node)) {
					if len(name) > maxName || !subdomain.MatchString(name) {
						t.Fatalf("node %q gets the invalid name %q", node, name)
					}
					if owner, taken := owners[name]; taken {
						t.Fatalf("nodes %q and %q share the name %q", owner, node, name)
					}
					owners[name] = node
				}
			}
		}
	})
}
