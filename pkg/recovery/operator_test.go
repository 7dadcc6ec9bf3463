package recovery

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/backup/backuptest"
	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
	"github.com/quorate-io/quorate/pkg/progress"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

func TestARestoreSaysWhichOperatorWillRun(t *testing.T) {
	const theirs = `{"kind":"Pod","metadata":{"name":"etcd"}}`
	ours, now := string(must(yaml.Marshal(staticpod.Template("etcd", "")))), time.Now()
	ca, later := pkitest.Signer("ca", now, time.Hour), pkitest.Signer("later", now, time.Hour)
	configMap := func(name, key, value string) backuptest.Put {
		return backuptest.Put{Key: "/kubernetes.io/" + configMapPath(name), Value: must(json.Marshal(corev1.ConfigMap{
			TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, Data: map[string]string{key: value},
		}))}
	}
	for name, tc := range map[string]struct {
		stored, archived string
		signer           *pki.Pair
		disabled         bool
		want             string
		lines            int
	}{
		"ours":                    {ours, "", later, true, "Quorate (image:1) will run", 1},
		"before the takeover":     {theirs, "", ca, false, "cluster-etcd-operator (image:1) will run", 1},
		"on the way back":         {theirs, ours, ca, false, "cluster-etcd-operator", 1},
		"only the archive tells":  {"", theirs, ca, false, "cluster-etcd-operator", 1},
		"nothing tells":           {"", "", ca, false, "does not tell", 1},
		"theirs, member disabled": {theirs, "", ca, true, "manifests-stopped/etcd-pod.yaml", 2},
		"theirs, signer changed":  {theirs, "", later, false, "WARNING: the signer has changed", 2},
	} {
		var out strings.Builder
		n, path := Node{Root: disk.Root(t.TempDir()), Log: progress.To(&out)}, filepath.Join(t.TempDir(), "snapshot.db")
		backuptest.Snapshot(t, path, configMap(names.PodConfig, names.PodKey, tc.stored), configMap(names.Bundle, names.BundleKey, string(ca.CertPEM)), backuptest.Put{
			Key: "/kubernetes.io/" + operatorPath, Value: []byte(`{"apiVersion":"apps/v1","kind":"Deployment","spec":{"template":{"spec":{"containers":[{"image":"image:1"}]}}}}`),
		})
		leaf := pkitest.Leaf(tc.signer, pki.ClientIdentity, now, time.Hour)
		if err := disk.ReplaceDir(n.Root.Leaves(), map[string][]byte{"etcd-peer-a.crt": leaf.CertPEM, "etcd-peer-a.key": leaf.KeyPEM}); err != nil {
			t.Fatal(err)
		}
		f := founding{
			site: n.site(), stored: must(readStored(path, nil)), assignment: disk.Assignment{Node: "a"},
			archive: backup.Archive{"etcd-pod-3/configmaps/etcd-pod/pod.yaml": {Content: []byte(tc.archived)}},
		}
		facts := rebuild.Facts{State: n.host().Load(), Survey: rebuild.Survey{Others: []rebuild.Peer{{Closed: true, Standing: &agents.Standing{}}}}}
		if facts.Origin.Notes, facts.Origin.IfDisabled = f.operatorNotes(); tc.disabled {
			facts.Others[0].Standing = nil
		}
		plan, err := rebuild.Plan(facts, rebuild.Restore)
		for _, note := range plan.Notes {
			if note.Code != rebuild.OldMember {
				err = errors.Join(err, n.say(note))
			}
		}
		if err != nil || !strings.Contains(out.String(), tc.want) || strings.Count(out.String(), "\n") != tc.lines {
			t.Errorf("%s: %v:\n%s", name, err, &out)
		}
	}
}
