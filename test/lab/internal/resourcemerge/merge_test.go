package resourcemerge

import (
	"fmt"
	"reflect"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
)

func TestMerge(t *testing.T) {
	pod := func(spec string) string { return fmt.Sprintf("spec: {template: {spec: {%s}}}", spec) }
	for _, tc := range []struct{ name, kind, live, manifest, want string }{
		{
			"labels and annotations are only added or overwritten", "ServiceAccount",
			"metadata: {uid: u, labels: {a: old, b: kept}, annotations: {c: kept}}, secrets: [{name: s}]",
			"metadata: {creationTimestamp: null, labels: {a: new, d: added}}",
			"metadata: {uid: u, labels: {a: new, b: kept, d: added}, annotations: {c: kept}}, secrets: [{name: s}]",
		},
		{"so are ConfigMap keys", "ConfigMap", "data: {a: old, b: kept}", "data: {a: new}", "data: {a: new, b: kept}"},
		{"an empty map adds nothing", "ConfigMap", "metadata: {uid: u}", "metadata: {labels: {}}, data: {}", "metadata: {uid: u}"},
		{"so are node selectors", "Deployment", pod("nodeSelector: {a: kept}"), pod("nodeSelector: {b: ''}"), pod("nodeSelector: {a: kept, b: ''}")},
		{
			"a toleration with other seconds comes after the old one", "Deployment",
			pod("tolerations: [{key: a, tolerationSeconds: 120}, {key: b}, {key: c}]"),
			pod("tolerations: [{key: a, tolerationSeconds: 5}, {key: b}]"),
			pod("tolerations: [{key: a, tolerationSeconds: 120}, {key: b}, {key: c}, {key: a, tolerationSeconds: 5}]"),
		},
		{
			"commands, env, volumes and probes are replaced", "Deployment",
			pod("dnsPolicy: kept, volumes: [{name: old}], containers: [{name: extra}, {name: a, image: old, terminationMessagePath: kept," +
				" command: [old], args: [old], env: [{name: OLD}], livenessProbe: {periodSeconds: 1}, readinessProbe: {periodSeconds: 1}}]"),
			pod("volumes: [{name: new}], containers: [{name: a, image: new, command: [new], env: [{name: NEW}], readinessProbe: {timeoutSeconds: 2}}]"),
			pod("dnsPolicy: kept, volumes: [{name: new}], containers: [{name: a, image: new, terminationMessagePath: kept," +
				" command: [new], env: [{name: NEW}], readinessProbe: {timeoutSeconds: 2}}]"),
		},
		{
			"scaling is undone, and status kept", "Deployment",
			"spec: {replicas: 0, revisionHistoryLimit: 10}, status: {replicas: 0}", "spec: {replicas: 1}, status: {}",
			"spec: {replicas: 1, revisionHistoryLimit: 10}, status: {replicas: 0}",
		},
		{
			"a Service keeps its address", "Service",
			"spec: {clusterIP: kept, ports: [{port: 1}], selector: {a: old}}", "spec: {ports: [{port: 2}], selector: {b: new}}",
			"spec: {clusterIP: kept, ports: [{port: 2}], selector: {b: new}}",
		},
		{"rules are replaced", "ClusterRole", "rules: [{verbs: [a]}, {verbs: [b]}]", "rules: [{verbs: [b]}]", "rules: [{verbs: [b]}]"},
		{"any other spec is replaced", "NetworkPolicy", "spec: {egress: [{}]}", "spec: {podSelector: {}}", "spec: {podSelector: {}}"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			parse := func(text string) *unstructured.Unstructured {
				object := &unstructured.Unstructured{}
				if err := yaml.Unmarshal(fmt.Appendf(nil, "--- \n{kind: %s, %s}", tc.kind, text), object); err != nil {
					t.Fatal(err)
				}
				return object
			}
			live, manifest := parse(tc.live), parse(tc.manifest)
			got := Merge(live, manifest)
			if want := parse(tc.want); !reflect.DeepEqual(got, want) {
				t.Errorf("got  %v\nwant %v", got, want)
			}
			if again := Merge(got, manifest); !reflect.DeepEqual(again, got) {
				t.Errorf("a second merge made %v of %v", again, got)
			}
			if !reflect.DeepEqual(live, parse(tc.live)) || !reflect.DeepEqual(manifest, parse(tc.manifest)) {
				t.Error("the merge changed its arguments")
			}
		})
	}
}
