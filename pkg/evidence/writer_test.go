package evidence

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

func TestOnlyTheRunningOperatorsViewIsUsed(t *testing.T) {
	pod := func(namespace, app, meta, container string) string {
		return fmt.Sprintf("metadata: {name: %s-%d, namespace: %s, labels: {app: %[1]s}, %[4]s}\nspec: {nodeName: a, containers: [{name: c, %s}]}", app, len(meta), namespace, meta, container)
	}
	operator := func(image string) string { return pod("openshift-etcd-operator", "etcd-operator", "", "image: "+image) }
	var (
		ours     = pod("openshift-etcd", "etcd", "annotations: {quorate.io/operator-image: first}", "image: etcd")
		theirs   = pod("openshift-etcd", "etcd", "", "image: etcd")
		courier  = pod("openshift-etcd", "etcd-delivery", "", "image: first")
		leaving  = pod("openshift-etcd-operator", "etcd-operator", `deletionTimestamp: "2021-01-01T00:00:00Z"`, "image: first")
		mirrored = pod("openshift-etcd-operator", "etcd-operator", "", "image: mirror, env: [{name: OPERATOR_IMAGE, value: first}]")
	)
	for name, tc := range map[string]struct {
		writer             string
		operators, operand []string
		used               bool
	}{
		"the first release":             {"", []string{operator("first")}, []string{ours}, true},
		"the first release, mirrored":   {"", []string{mirrored}, []string{ours}, true},
		"the first release takes over":  {"", []string{operator("first")}, []string{theirs, courier}, true},
		"back to the first release":     {"next", []string{operator("first")}, []string{courier}, true},
		"an upgrade begins":             {"next", []string{operator("next")}, []string{ours, courier}, true},
		"the operator is down":          {"next", nil, []string{ours}, true},
		"no pod tells":                  {"", nil, nil, true},
		"the way back begins":           {"first", []string{operator("ceo"), leaving}, []string{ours, courier}, false},
		"it begins, from the first":     {"", []string{operator("ceo")}, []string{ours, courier}, false},
		"it has ended":                  {"first", []string{operator("ceo")}, []string{theirs}, false},
		"it has ended, from the first":  {"", []string{operator("ceo")}, []string{theirs}, false},
		"it has ended, and that's down": {"first", nil, []string{theirs}, false},
	} {
		view := `{"version":1,"data":{"view":{}}}`
		if tc.writer != "" {
			view = fmt.Sprintf(`{"version":1,"data":{"view":{},"writer":%q}}`, tc.writer)
		}
		files := evidencetest.Healthy().Collect()
		files["namespaces/openshift-etcd/core/pods.yaml"] = evidencetest.List(tc.operand...)
		files["namespaces/openshift-etcd-operator/core/pods.yaml"] = evidencetest.List(tc.operators...)
		files["namespaces/openshift-etcd/core/configmaps.yaml"] = evidencetest.List(fmt.Sprintf("metadata: {name: etcd-view}\ndata: {view.json: %q}", view))
		e, err := Read(files.Write(t))
		if err != nil {
			t.Fatal(err)
		}
		if said := strings.Contains(fmt.Sprint(e.Gaps), "etcd-view is ignored"); (e.Account != nil) != tc.used || said == tc.used || e.Damaged {
			t.Errorf("%s: the view is %v; %q", name, e.Account, e.Gaps)
		}
	}
}
