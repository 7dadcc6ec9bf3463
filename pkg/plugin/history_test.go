package plugin

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/quorate-io/quorate/pkg/backup/backuptest"
	"github.com/quorate-io/quorate/pkg/internal/archive"
)

func TestHistoryOfABackup(t *testing.T) {
	stored := func(path, apiVersion, kind string, object interface{ Marshal() ([]byte, error) }) backuptest.Put {
		raw, _ := object.Marshal()
		wrapped, _ := (&runtime.Unknown{TypeMeta: runtime.TypeMeta{APIVersion: apiVersion, Kind: kind}, Raw: raw}).Marshal()
		return backuptest.Put{Key: "/kubernetes.io/" + path, Value: append([]byte("k8s\x00"), wrapped...)}
	}
	meta := metav1.ObjectMeta{Namespace: "shop", Name: "web", UID: "old", Labels: map[string]string{"app": "web"}}
	secret := func(value string) backuptest.Put {
		s := &corev1.Secret{ObjectMeta: meta, Data: map[string][]byte{"key": []byte(value)}}
		s.Annotations = map[string]string{corev1.LastAppliedConfigAnnotation: value, "kapp.k14s.io/original": `{"stringData":{"key":"` + value + `"}}`}
		return stored("secrets/shop/web", "v1", "Secret", s)
	}
	deployment := func(replicas, ready int32) backuptest.Put {
		return stored("deployments/shop/web", "apps/v1", "Deployment",
			&appsv1.Deployment{ObjectMeta: meta, Spec: appsv1.DeploymentSpec{Replicas: &replicas}, Status: appsv1.DeploymentStatus{ReadyReplicas: ready}})
	}
	dir := filepath.Join(t.TempDir(), "a backup")
	backuptest.Snapshot(t, filepath.Join(dir, "snapshot_2026-03-01_140500.db"),
		secret("hunter"), secret("hunter2"), deployment(1, 0), deployment(2, 0), deployment(2, 2),
		stored("priorityclasses/urgent", "scheduling.k8s.io/v1", "PriorityClass", &schedulingv1.PriorityClass{Value: 7}),
		backuptest.Put{Key: "/kubernetes.io/configmaps/yard/sealed", Value: []byte("k8s:enc:aescbc:v1:9:x")},
		backuptest.Put{Key: "/kubernetes.io/apiextensions.k8s.io/customresourcedefinitions/geese.farm.io", Value: []byte(`{"apiVersion":"apiextensions.k8s.io/v1beta1",` +
			`"kind":"CustomResourceDefinition","metadata":{},"spec":{"group":"farm.io","version":"v1","names":{"plural":"geese","kind":"Goose","shortNames":["gs"]}}}`)},
		backuptest.Put{Key: "/kubernetes.io/farm.io/geese/shop/g", Value: []byte(`{"apiVersion":"farm.io/v1","kind":"Goose","metadata":{"name":"g"},"spec":{"cry":"\u001b[2J\u202e"}}`)},
	)
	for _, c := range []struct {
		args       string
		status     int
		has, lacks string
	}{
		{"history deploy/web -n shop", 0, "changed: spec.replicas", "secrets"},
		{"history Deployments.v1.apps web -n SHOP -o json", 0, `"status"`, "secrets"},
		{"history deploy/web", 1, "looked for in namespace default", "created"},
		{"history -A -l app=web", 0, "secrets/web in shop", "geese"},
		{"history secret/web -A --diff", 0, "(hidden, changed)", "hunter"},
		{"history secret/web -A --diff", 0, "data.key", "aHVudGVy"},
		{"history secret/web -A --at latest --show-secrets", 0, "aHVudGVyMg==", "uid"},
		{"history -n shop --all -o yaml", 0, "kind: Goose", "hunter"},
		{"history -n shop --all -o json", 0, `"replicas": 2`, "readyReplicas"},
		{"history gs/g -n shop --diff", 0, "cry", "\x1b"},
		{"history goose/g -n shop --diff", 0, "cry", "\u202e"},
		{"history crd/geese.farm.io --all", 0, "apiextensions.k8s.io/v1\n", "v1beta1"},
		{"history pc/urgent", 0, "created", "Error"},
		{"history pc/urgent --all", 1, "only an API server can decode", "kind:"},
		{"history cm/sealed -n yard", 0, `encrypted with aescbc key "9"`, "Error"},
		{"history deploy/web -n shop --at 10m", 2, "one moment", "kind:"},
		{"history a/b/c", 2, "give KIND/NAME", "kind:"},
		{"changes --diff", 0, "deployments/web", "readyReplicas"},
		{"__complete history -n shop", 0, "deployments", "Error"},
	} {
		args := append(strings.Fields(c.args), "--from", dir)
		if args[0] == "__complete" {
			args = append(args, "")
		}
		if status, out, said := run(t, args...); status != c.status || !strings.Contains(out+said, c.has) || strings.Contains(out+said, c.lacks) {
			t.Errorf("%s exits with %d:\n%s%s", c.args, status, out, said)
		}
	}
}

func TestAMasterWhoseMemberIsDownIsAskedLast(t *testing.T) {
	nodes := make([]archive.Node, 3)
	for i := range nodes {
		nodes[i].Now, nodes[i].At, nodes[i].Spool.First.Time = time.Unix(100, 0), time.Unix(100, 0), time.Unix(int64(i), 0)
	}
	if best := bestWitness([]archiver{{}, {ready: true}, {ready: true}}, nodes); best != 1 {
		t.Errorf("got %d", best)
	}
}
