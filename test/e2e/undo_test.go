//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

func TestUndo(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{Encryption: "aescbc", Store: true})
	c.openShop()
	c.run("history", objectHistory)
	c.run("namespace", func(c *cluster) { undoNamespace(c, func() {}) })
	c.run("owned", undoOwned)
	c.run("definition", undoDefinition)
	c.run("no-go-type", undoWithoutType)
	c.run("obstacles", undoObstacles)
	c.run("interrupted", undoInterrupted)
	c.run("logins", onlyAdministrators)
	c.run("after-a-replaced-leader", func(c *cluster) {
		undoNamespace(c, func() {
			leader := c.bystanders()[0]
			c.must(c.MoveLeader(c.ctx, leader))
			c.must(c.Terminate(c.ctx, leader))
			added := c.addNode()
			c.recovered()
			c.must(c.MoveLeader(c.ctx, added))
		})
	})
	// This comes last, since the manifests that it applies name no owners.
	c.run("backup-and-store", undoFromFiles)
}

// ocApply goes through oc, as an admin's objects do.
func (c *cluster) ocApply(text string) {
	c.t.Helper()
	path := filepath.Join(c.t.TempDir(), "objects.yaml")
	c.must(os.WriteFile(path, []byte(text), 0o600))
	fetch(c, func(ctx context.Context) (string, error) { return c.OC(ctx, "apply", "-f", path) })
}

func (c *cluster) field(object, path string) string {
	c.t.Helper()
	return c.oc("get", "-n", "shop", object, "-o", "jsonpath={"+path+"}")
}

func (c *cluster) has(object, path, want string) check {
	return func(ctx context.Context) error {
		got, err := c.OC(ctx, "get", "-n", "shop", object, "-o", "jsonpath={"+path+"}")
		if err == nil && got != want {
			err = fmt.Errorf("%s of %s is %q, and should be %q", path, object, got, want)
		}
		return err
	}
}

func (c *cluster) openShop() {
	c.ocApply(strings.Replace(string(must(os.ReadFile("testdata/shop.yaml"))), "IMAGE", c.Release.EtcdImage, 1))
	c.ocApply(`{apiVersion: farm.example.com/v1, kind: Goose, metadata: {name: gertrude, namespace: shop}, spec: {eggs: 3}}`)
	c.ocApply(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: nest, namespace: shop, `+
		`ownerReferences: [{apiVersion: farm.example.com/v1, kind: Goose, name: gertrude, uid: %s, controller: true}]}}`, c.field("goose/gertrude", ".metadata.uid")))
	c.await("the shop to open", c.shopIsOpen())
}

func (c *cluster) shopIsOpen() check {
	return all(
		c.has("deploy/web", ".status.readyReplicas", "1"), c.has("pvc/data", ".status.phase", "Bound"), c.has("pvc/data", ".spec.volumeName", "shop-data"),
		c.has("secret/password", ".data.password", "aHVudGVyMg=="), c.has("cm/settings", ".data.colour", "blue"), c.has("rolebinding/reader", ".roleRef.name", "reader"),
		c.has("goose/gertrude", ".spec.eggs", "3"), c.has("ns/shop", `.metadata.annotations.openshift\.io/sa\.scc\.uid-range`, "1000650000/10000"),
		func(ctx context.Context) error {
			uid, _ := c.OC(ctx, "get", "-n", "shop", "goose/gertrude", "-o", "jsonpath={.metadata.uid}")
			return c.has("cm/nest", ".metadata.ownerReferences[0].uid", uid)(ctx)
		})
}

func lacks(c *cluster, text string, words ...string) {
	c.t.Helper()
	for _, word := range words {
		if strings.Contains(text, word) {
			c.fatalf("%q is in:\n%s", word, text)
		}
	}
}

func objectHistory(c *cluster) {
	time.Sleep(time.Second)
	before := time.Now().Format(time.RFC3339Nano)
	time.Sleep(time.Second)
	c.oc("patch", "-n", "shop", "cm/settings", "-p", `{"data":{"colour":"red\u001b[2J"}}`)
	c.oc("patch", "-n", "shop", "secret/password", "-p", `{"stringData":{"password":"other"}}`)
	lacks(c, c.asked("changed: data.colour", "history", "cm/settings", "-n", "shop", "--diff"), "\x1b")
	c.asked("kubectl-patch", "history", "ConfigMap", "settings", "-n", "shop")
	c.asked("created", "history", "gs/gertrude", "-n", "shop")
	c.asked("existed", "history", "ns/kube-system")
	c.asked("cm/settings", "__complete", "history", "-n", "shop", "cm/")
	changes := c.asked("(hidden, changed)", "changes", "--since", before, "--diff")
	lacks(c, changes, "aHVudGVyMg", "hunter2", "b3RoZXI", "leases", "events", "nodes/")
	lacks(c, c.asked("configmaps/settings", "changes", "--since", before, "-l", "app=web"), "secrets/")
	lacks(c, c.asked("(hidden)", "history", "secret/password", "-n", "shop", "--at", before), "aHVudGVyMg", "hunter2")
	c.ocApply(c.asked("aHVudGVyMg==", "history", "secret/password", "-n", "shop", "--at", before, "--show-secrets"))
	c.pluginSays(1, "give --overwrite", "undo", "cm/settings", "-n", "shop", "--to", before, "--yes")
	c.asked("Came back", "undo", "cm/settings", "-n", "shop", "--to", before, "--overwrite", "--yes")
	c.must(c.shopIsOpen()(c.ctx))
}

func undoNamespace(c *cluster, meanwhile func()) {
	writes, address := c.write(), c.field("svc/web", ".spec.clusterIP")
	c.oc("create", "configmap", "-n", "shop", "unwanted")
	c.oc("delete", "configmap", "-n", "shop", "unwanted")
	c.oc("delete", "namespace", "shop")
	elsewhere := c.mark()
	meanwhile()
	c.asked("deployments/web", "changes", "-n", "shop")
	c.asked("Nothing was changed", "undo", "ns/shop", "--dry-run")
	c.pluginSays(1, "not confirmed", "undo", "ns/shop")
	c.pluginSays(1, "undo namespace/shop", "undo", "deploy/web", "-n", "shop", "--yes")
	lacks(c, c.asked("Controllers will make again", "undo", "namespace/shop", "--yes"), "unwanted")
	open := all(c.shopIsOpen(), c.has("svc/web", ".spec.clusterIP", address))
	c.await("the shop to open", open)
	lacks(c, c.asked("Already there", "undo", "namespace/shop", "--yes"), "Came back")
	c.keep(time.Minute, "nothing to be collected", open)
	c.oc("get", "configmap", elsewhere)
	writes.noneLost()
}

func undoOwned(c *cluster) {
	c.oc("delete", "-n", "shop", "goose/gertrude", "--cascade=foreground")
	c.oc("delete", "-n", "shop", "deploy/web")
	c.asked("configmaps in shop: nest", "undo", "goose/gertrude", "-n", "shop", "--yes")
	c.asked("deployments in shop: web", "undo", "deployment.apps/web", "-n", "shop", "--yes")
	c.await("the shop to open", c.shopIsOpen())
}

func undoDefinition(c *cluster) {
	c.oc("delete", "crd", "geese.farm.example.com")
	c.pluginSays(1, "undo crd/geese.farm.example.com", "undo", "gs/gertrude", "-n", "shop", "--yes")
	c.asked("gertrude", "undo", "crd/geese.farm.example.com", "--yes")
	c.await("the shop to open", c.shopIsOpen())
}

func undoWithoutType(c *cluster) {
	c.oc("create", "priorityclass", "urgent", "--value=1234")
	c.oc("patch", "priorityclass", "urgent", "-p", `{"description":"first"}`)
	c.asked("changed: description", "history", "pc/urgent")
	c.oc("delete", "priorityclass", "urgent")
	c.asked("Came back", "undo", "priorityclass/urgent", "--yes")
	c.must(c.has("priorityclass/urgent", ".value", "1234")(c.ctx))
	c.asked("value: 1234", "history", "pc/urgent", "--at", "latest")
}

// refuse has a webhook turn down the objects with a label.
func (c *cluster) refuse(label string) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		if json.NewDecoder(r.Body).Decode(&review) == nil {
			review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Result: &metav1.Status{Message: "not on a Sunday"}}
			_ = json.NewEncoder(w).Encode(review)
		}
	}))
	c.must(server.Listener.Close())
	server.Listener = must(c.Listen())
	server.StartTLS()
	c.t.Cleanup(server.Close)
	c.ocApply(fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: picky}, webhooks: [{
name: picky.example.com, admissionReviewVersions: [v1], sideEffects: None, objectSelector: {matchLabels: {%s: "yes"}}, clientConfig: {url: %q, caBundle: %s},
rules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE]}]}]}`,
		label, server.URL, must(json.Marshal(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))))
}

func undoObstacles(c *cluster) {
	c.oc("create", "namespace", "yard")
	for _, name := range []string{"again", "refused", "plain", "stuck"} {
		c.ocApply(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: yard, labels: {%[1]s: "yes"}}, data: {life: first}}`, name))
	}
	life := func(name string) string { return c.oc("get", "-n", "yard", "cm", name, "-o", "jsonpath={.data.life}") }
	c.oc("patch", "-n", "yard", "cm/stuck", "-p", `{"metadata":{"finalizers":["example.com/hold"]}}`)
	c.oc("delete", "namespace", "yard", "--wait=false")
	c.pluginSays(1, "still terminating", "undo", "ns/yard", "--yes")
	c.oc("patch", "-n", "yard", "cm/stuck", "-p", `{"metadata":{"finalizers":null}}`)
	c.oc("wait", "--for=delete", "namespace/yard", "--timeout=2m")
	c.pluginSays(1, "is older than the history", "undo", "ns/yard", "--to", "3d", "--yes")

	c.refuse("refused")
	c.oc("create", "namespace", "yard")
	c.oc("create", "configmap", "-n", "yard", "again", "--from-literal=life=second")
	c.must(contains(c.pluginSays(1, "not on a Sunday", "undo", "ns/yard", "--yes"), "configmaps/again in yard: it has been created again"))
	if life("again") != "second" || life("plain") != "first" {
		c.fatalf("The objects hold %q and %q.", life("again"), life("plain"))
	}
	c.oc("delete", "validatingwebhookconfiguration", "picky")
	c.await("the rest to come back", func(context.Context) error {
		if status, out, _ := c.plugin("undo", "ns/yard", "--yes", "--overwrite"); status != 0 {
			return fmt.Errorf("it said %s", out)
		}
		return contains(life("again")+life("refused"), "firstfirst")
	})
}

func undoInterrupted(c *cluster) {
	const many = 300
	c.oc("create", "namespace", "crowd")
	owner := must(c.Kube.CoreV1().Services("crowd").Create(c.ctx, &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: "owner"}, Spec: corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone},
	}, metav1.CreateOptions{}))
	owned := metav1.ObjectMeta{GenerateName: "owned-", Labels: map[string]string{"owned": ""}, OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Service", Name: owner.Name, UID: owner.UID}}}
	for range many {
		must(c.Kube.CoreV1().ConfigMaps("crowd").Create(c.ctx, &corev1.ConfigMap{ObjectMeta: owned}, metav1.CreateOptions{}))
	}
	c.oc("delete", "namespace", "crowd")
	watch := must(c.Kube.CoreV1().ConfigMaps("crowd").Watch(c.ctx, metav1.ListOptions{LabelSelector: "owned", TimeoutSeconds: new(int64(patience.Seconds()))}))
	defer watch.Stop()
	cmd := must(c.Command(c.ctx, "oc", "etcd", "undo", "ns/crowd", "--yes"))
	c.must(cmd.Start())
	<-watch.ResultChan()
	if err := errors.Join(cmd.Process.Kill(), cmd.Wait()); err == nil {
		c.fatalf("It had ended already.")
	}
	c.must(contains(c.asked("Already there", "undo", "ns/crowd", "--yes"), "Came back"))
	owner = must(c.Kube.CoreV1().Services("crowd").Get(c.ctx, owner.Name, metav1.GetOptions{}))
	back := must(c.Kube.CoreV1().ConfigMaps("crowd").List(c.ctx, metav1.ListOptions{LabelSelector: "owned"})).Items
	if len(back) != many || slices.ContainsFunc(back, func(m corev1.ConfigMap) bool {
		return len(m.OwnerReferences) != 1 || m.OwnerReferences[0].UID != owner.UID
	}) {
		c.fatalf("%d are back, or one lacks its owner.", len(back))
	}
}

func onlyAdministrators(c *cluster) {
	c.oc("create", "clusterrolebinding", "viewer", "--clusterrole=view", "--user=viewer")
	c.oc("create", "rolebinding", "keeper", "-n", "shop", "--clusterrole=admin", "--user=keeper")
	for _, user := range []string{"viewer", "keeper"} {
		for _, command := range []string{"history secret/password", "changes", "undo cm/unwanted --yes", "top", "archive kit"} {
			c.pluginSays(2, "log in as a cluster administrator", append(strings.Fields(command), "-n", "shop", "--as", user)...)
		}
	}
}

func undoFromFiles(c *cluster) {
	// The master that was added has no API server yet, and so none of its keys. They must outlast its lead.
	node, added := c.nodes()[0], fetch(c, c.Leader)
	c.must(c.MoveLeader(c.ctx, node))
	kit := c.enableArchive(c.StoreURL())
	sent := func() int {
		return len(slices.DeleteFunc(must(c.StorePuts()), func(put lab.StorePut) bool { return !strings.Contains(put.Path, "/files/") }))
	}
	before := sent()
	c.must(c.MoveLeader(c.ctx, added))
	c.await("the new leader's files", func(context.Context) error {
		if sent() == before {
			return errors.New("it has sent none")
		}
		return nil
	})
	c.sh(node, backUp)
	from := c.NodePath(node, backupDir)
	c.oc("delete", "-n", "shop", "secret/password", "goose/gertrude")
	c.archived()
	offline := func(words string, args ...string) string {
		return c.asked(words, append(args, "-n", "shop", "--kubeconfig", os.DevNull)...)
	}
	extracted := offline("aHVudGVyMg==", "history", "--from", from, "--all", "-o", "yaml", "--show-secrets")
	c.must(contains(extracted, "kind: Namespace", "kind: Deployment", "kind: Goose"))
	lacks(c, extracted, "kind: ReplicaSet", " uid:")
	offline("secrets/password", "changes", "--kit", kit)
	offline("colour: blue", "history", "cm/settings", "--kit", kit, "--at", "latest")
	c.asked("Came back", "undo", "secret/password", "-n", "shop", "--kit", kit, "--yes")
	c.asked("nest", "undo", "goose/gertrude", "-n", "shop", "--from", from, "--yes")
	c.await("the shop to open", c.shopIsOpen())
	c.ocApply(extracted)
}

func TestTop(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	c.revise(func() { c.knobs(`{"quotaBytes":50000000}`) })
	c.settle()
	c.oc("create", "namespace", "noisy")
	flood := func(ctx context.Context, size int) error {
		event := &corev1.Event{
			ObjectMeta:     metav1.ObjectMeta{GenerateName: "flood-", Annotations: map[string]string{"ballast": strings.Repeat("x", size)}},
			InvolvedObject: corev1.ObjectReference{Namespace: "noisy"},
		}
		_, err := c.Kube.CoreV1().Events("noisy").Create(ctx, event, metav1.CreateOptions{})
		return err
	}
	c.run("a-flood-of-events", func(c *cluster) {
		for start := time.Now(); time.Since(start) < 20*time.Second; time.Sleep(20 * time.Millisecond) {
			c.must(flood(c.ctx, 100))
		}
		var top struct {
			Groups []struct {
				Resource, Namespace string
				Objects             int
			}
		}
		c.must(json.Unmarshal([]byte(c.asked("{", "top", "-o", "json")), &top))
		events := must(c.Kube.CoreV1().Events("noisy").List(c.ctx, metav1.ListOptions{})).Items
		if first := top.Groups[0]; first.Resource != "events" || first.Namespace != "noisy" || first.Objects != len(events) {
			c.fatalf("After %d Events the first is %+v.", len(events), first)
		}
		c.asked("the quota is reached in", "top")
		metrics := c.metricsCredentials()
		c.await("the metric that the alerts quote", func(ctx context.Context) error {
			page, err := c.get(ctx, metrics, c.address(c.nodes()[0]), lab.MetricsPort, "/metrics")
			return errors.Join(err, flood(ctx, 2000), contains(page, `quorate_filler{kind="events",object_namespace="noisy"} 1`))
		})
	})
	c.run("nospace", func(c *cluster) {
		c.await("live data to fill the quota", func(ctx context.Context) error {
			for flood(ctx, 200<<10) == nil {
				time.Sleep(time.Millisecond)
			}
			return contains(c.agentLogs(), "etcd-quota.sh SIZE")
		})
		c.asked("NOSPACE is raised", "top", "events", "-n", "noisy")
		c.pluginSays(1, "What grows fastest is events in namespace noisy", "diagnose")
	})
}
