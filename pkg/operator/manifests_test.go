package operator

import (
	"os"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/names"
)

func shipped[T any](t *testing.T, file string) (objects []T) {
	t.Helper()
	text, err := os.ReadFile("../../manifests/0000_20_etcd-operator_" + file + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	for document := range strings.SplitSeq(string(text), "\n---\n") {
		var object T
		if err := yaml.UnmarshalStrict([]byte(document), &object); err != nil {
			t.Fatal(err)
		}
		objects = append(objects, object)
	}
	return objects
}

func TestKeptTolerations(t *testing.T) {
	ours := shipped[appsv1.Deployment](t, "06_deployment")[0].Spec.Template.Spec.Tolerations
	if !slices.Equal(shortened(ours), ours) {
		t.Error("the pod of a plain install is changed")
	}
	first := func(tolerations []corev1.Toleration, taint string) int64 {
		return *tolerations[slices.IndexFunc(tolerations, func(t corev1.Toleration) bool { return t.Key == taint })].TolerationSeconds
	}
	taints := []string{corev1.TaintNodeUnreachable, corev1.TaintNodeNotReady}
	rapid.Check(t, func(t *rapid.T) {
		// With an override on the Deployment, ours are never added.
		merged := slices.Clone(ours[:rapid.SampledFrom([]int{0, len(ours)}).Draw(t, "ours")])
		for _, taint := range taints {
			seconds := rapid.SampledFrom([]*int64{new(int64(120)), nil}).Draw(t, "seconds")
			merged = append(merged, corev1.Toleration{Key: taint, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: seconds})
		}
		merged = rapid.Permutation(merged).Draw(t, "order")
		got := shortened(merged)
		for _, taint := range taints {
			if first(got, taint) != first(ours, taint) {
				t.Fatalf("%s is tolerated for %d s", taint, first(got, taint))
			}
		}
		if !slices.EqualFunc(got, merged, func(a, b corev1.Toleration) bool { return a.MatchToleration(&b) }) || !slices.Equal(shortened(got), got) {
			t.Fatalf("more than the times changed, or they change again: %v", got)
		}
	})
}

// Our policies outlive us, and cluster-etcd-operator's helpers reach the API server over the pod network.
func TestWayBack(t *testing.T) {
	policies := shipped[networkingv1.NetworkPolicy](t, "04_networkpolicies")
	for app, want := range map[string]bool{"guard": true, "installer": true, "pruner": true, "cluster-backup-cronjob": true, "other": false} {
		if got := slices.ContainsFunc(policies, func(p networkingv1.NetworkPolicy) bool {
			selector, err := metav1.LabelSelectorAsSelector(&p.Spec.PodSelector)
			return err == nil && p.Namespace == names.Namespace && selector.Matches(labels.Set{names.AppLabel: app}) &&
				slices.Contains(p.Spec.PolicyTypes, networkingv1.PolicyTypeEgress) &&
				slices.ContainsFunc(p.Spec.Egress, func(rule networkingv1.NetworkPolicyEgressRule) bool { return len(rule.To)+len(rule.Ports) == 0 })
		}); got != want {
			t.Errorf("%s may send: %t", app, got)
		}
	}
}
