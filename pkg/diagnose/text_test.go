package diagnose

import (
	"strings"
	"testing"
	"unicode"

	configv1 "github.com/openshift/api/config/v1"
)

func FuzzPlain(f *testing.F) {
	f.Add("two\r\nlines\t\x1b[2J\u202e\xff")
	f.Add(strings.Repeat("é", maxText))
	f.Fuzz(func(t *testing.T, text string) {
		const overrun = len(`\U0010ffff...`)
		if out := Plain(text); len(out) > maxText+overrun || strings.ContainsFunc(out, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Fatalf("%q", out)
		}
	})
}

func FuzzOperatorMessage(f *testing.F) {
	f.Add("EtcdMembersDegraded: one\nEtcdMembersDegraded: two\nno type: three")
	f.Add(strings.Repeat("ADegraded: a\nBDegraded: b\n", maxConditions))
	f.Fuzz(func(t *testing.T, message string) {
		all := unfold([]configv1.ClusterOperatorStatusCondition{{Type: configv1.OperatorDegraded, Status: configv1.ConditionTrue, Message: message}})
		if len(all) == 0 || len(all) > maxConditions {
			t.Fatalf("%d conditions", len(all))
		}
		for i, c := range all {
			if !strings.HasSuffix(c.Type, "Degraded") || i > 0 && all[i-1].Type == c.Type {
				t.Fatalf("condition %d of %+v", i, all)
			}
		}
	})
}
