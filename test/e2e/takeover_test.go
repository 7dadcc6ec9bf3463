//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/labtest"
)

const (
	lastRevision = 16
	resourcesDir = "/etc/kubernetes/static-pod-resources"
)

func TestTakeover(t *testing.T) {
	t.Parallel()
	c := &cluster{labtest.Up(t, lab.Options{}), t, t.Context()}
	c.becomeIncumbents()
	nodes, signer, budget := c.nodes(), c.certificate("etcd-signer"), fetch(c, c.budget).UID
	members, oneDown, writes, monitor := c.sameMembers(), c.neverTwoDown(), c.write(), c.StartMonitor(c.ctx)

	c.must(c.Upgrade(c.ctx, lab.UpgradeOptions{}))
	c.recovered()
	c.await("the leftovers to go", func(context.Context) error {
		left := c.oc("get", "secrets,configmaps,clusterrolebindings", "-n", lab.EtcdNamespace, "-o", "name") + c.oc("get", "etcd", "cluster", "-o", "jsonpath={.status.conditions[*].type}")
		if found := regexp.MustCompile(`etcd-all-certs-\d+|etcd-endpoints-\d+|restore-etcd-pod|etcd-installer|etcd-backup-crb|CertCleaner`).FindString(left); found != "" {
			return fmt.Errorf("%s is still there", found)
		}
		return nil
	})
	if restarts := monitor.Stop().TotalRestarts(); c.revision() != lastRevision+1 || restarts != len(nodes) {
		c.fatalf("The takeover ended at revision %d, after %d restarts.", c.revision(), restarts)
	}
	if !c.certificate("etcd-signer").Equal(signer) || fetch(c, c.budget).UID != budget {
		c.fatalf("The signer or the budget was replaced.")
	}
	c.must(members(c.ctx))
	oneDown()
	writes.failedOnlyAtHandover()
	contractConditions(c)
	ownKeysOnly(c)
}

// becomeIncumbents leaves the cluster as cluster-etcd-operator does, with that operator stopped.
// Only etcd's data and the certificates remain of ours.
func (c *cluster) becomeIncumbents() {
	c.must(c.ScaleOperator(c.ctx, 0))
	c.await("the operator to stop", func(context.Context) error {
		if _, process, err := c.OperatorProcess(); err == nil {
			return fmt.Errorf("process %d runs", process.PID)
		}
		return nil
	})
	in := []string{"-n", lab.EtcdNamespace, "delete", "--ignore-not-found"}
	c.oc(append(in, "daemonsets", "--all", "--cascade=foreground")...)
	c.oc(append(in, "pods", "-l", "app!=etcd")...)
	c.oc(append(in, "configmaps", "etcd-members", "etcd-image", "etcd-pod", "etcd-pod-1", "etcd-all-bundles-1", "revision-status-1", "etcd-scripts")...)
	secrets := []string{"secrets", "etcd-signer-issuing", "etcd-metric-signer-issuing"}
	for _, node := range c.nodes() {
		secrets = append(secrets, "etcd-delivery-"+node)
	}
	c.oc(append(in, secrets...)...)
	c.oc("annotate", "secrets", "--all", "-n", lab.EtcdNamespace, "quorate.io/node-uid-")

	keys, bundles := c.secret(lab.EtcdNamespace, "etcd-all-certs").Data, c.configMap(lab.EtcdNamespace, "etcd-all-bundles").Data
	pod := map[string]string{"pod.yaml": c.incumbentPod("NODE_NAME", "NODE_IP"), "version": "4.21.0", "forceRedeploymentReason": ""}
	meta := func(name string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: lab.EtcdNamespace, Name: strings.ReplaceAll(name, "N", fmt.Sprint(lastRevision)), Annotations: map[string]string{"operator.openshift.io/revision-ready": "true"}}
	}
	c.must(c.Apply(c.ctx, &corev1.Secret{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, ObjectMeta: meta("etcd-all-certs-N"), Data: keys}))
	for name, data := range map[string]map[string]string{
		"etcd-pod": pod, "etcd-pod-N": pod, "restore-etcd-pod": pod, "etcd-all-bundles-N": bundles, "etcd-scripts": {"etcd.env": ""},
		"etcd-endpoints-N": c.configMap(lab.EtcdNamespace, "etcd-endpoints").Data, "revision-status-N": {"revision": fmt.Sprint(lastRevision), "reason": ""},
	} {
		c.must(c.Apply(c.ctx, &corev1.ConfigMap{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, ObjectMeta: meta(name), Data: data}))
	}
	c.oc("create", "clusterrolebinding", "system:openshift:operator:openshift-etcd-installer", "--clusterrole=cluster-admin", "--serviceaccount=openshift-etcd:installer-sa")
	c.oc("create", "clusterrolebinding", "system:openshift:operator:etcd-backup-crb", "--clusterrole=system:openshift:operator:etcd-backup-role", "--serviceaccount=openshift-etcd:etcd-backup-sa")
	for _, node := range c.nodes() {
		c.becomeIncumbentsNode(node, keys, bundles, pod)
	}
	c.incumbentStatus()
	c.await("its guards", c.budgetIs(2, 1))
}

func (c *cluster) becomeIncumbentsNode(node string, keys map[string][]byte, bundles, pod map[string]string) {
	c.whileStopped(node, func() {
		c.sh(node, "cd "+resourcesDir+" && rm -r etcd-pod-1 etcd-state etcd-certs /usr/local/bin/*")
		revision, text := fmt.Sprintf("%s/etcd-pod-%d", resourcesDir, lastRevision), []byte(c.incumbentPod(node, c.address(node).String()))
		files := map[string][]byte{parkedManifest: text, revision + "/etcd-pod.yaml": text, dataDir + "/revision.json": []byte("{}")}
		for _, dir := range []string{revision, certsDir} {
			for name, content := range keys {
				files[dir+"/secrets/etcd-all-certs/"+name] = content
			}
			for name, content := range bundles {
				files[dir+"/configmaps/etcd-all-bundles/"+name] = []byte(content)
			}
		}
		for name, content := range pod {
			files[revision+"/configmaps/etcd-pod/"+name], files[certsDir+"/configmaps/restore-etcd-pod/"+name] = []byte(content), []byte(content)
		}
		for path, content := range files {
			c.must(c.WriteNodeFile(node, path, content, 0o600))
		}
	})
	c.await(node+" to serve", c.serve(node))
	c.apply(fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"etcd-guard-%[1]s","namespace":"openshift-etcd","labels":{"app":"guard"}},
"spec":{"nodeName":%[1]q,"hostNetwork":true,"serviceAccountName":"installer-sa","terminationGracePeriodSeconds":1,"containers":[{"name":"guard","image":%[2]q,
"command":["sleep","86400"],"readinessProbe":{"periodSeconds":1,"httpGet":{"host":"127.0.0.1","port":9980,"path":"/readyz"}}}]}}`, node, c.Release.EtcdImage))
}

// incumbentPod runs etcd straight from the shared certificates. etcd itself stands in for the readiness sidecar.
func (c *cluster) incumbentPod(node, address string) string {
	return strings.NewReplacer("NODE", node, "ADDRESS", address, "IMAGE", c.Release.EtcdImage, "REVISION", fmt.Sprint(lastRevision),
		"CERTS", "/etc/kubernetes/static-pod-certs/secrets/etcd-all-certs", "TRUST", "/etc/kubernetes/static-pod-certs/configmaps/etcd-all-bundles/server-ca-bundle.crt",
	).Replace(`apiVersion: v1
kind: Pod
metadata:
  name: etcd
  namespace: openshift-etcd
  labels: {app: etcd, k8s-app: etcd, etcd: "true", revision: "REVISION"}
spec:
  hostNetwork: true
  tolerations: [{operator: Exists}]
  volumes:
  - {name: cert-dir, hostPath: {path: ` + certsDir + `}}
  - {name: resource-dir, hostPath: {path: ` + resourcesDir + `/etcd-pod-REVISION}}
  - {name: data-dir, hostPath: {path: /var/lib/etcd}}
  containers:
  - name: etcd
    image: IMAGE
    volumeMounts: [{name: cert-dir, mountPath: /etc/kubernetes/static-pod-certs}, {name: data-dir, mountPath: /var/lib/etcd}]
    command: [etcd, --name=NODE, --data-dir=/var/lib/etcd, --client-cert-auth, --peer-client-cert-auth,
      "--listen-client-urls=https://0.0.0.0:2379", "--listen-client-http-urls=https://0.0.0.0:2381", "--advertise-client-urls=https://ADDRESS:2379",
      "--listen-peer-urls=https://0.0.0.0:2380", "--listen-metrics-urls=http://127.0.0.1:9980",
      --cert-file=CERTS/etcd-serving-NODE.crt, --key-file=CERTS/etcd-serving-NODE.key, --trusted-ca-file=TRUST,
      --peer-cert-file=CERTS/etcd-peer-NODE.crt, --peer-key-file=CERTS/etcd-peer-NODE.key, --peer-trusted-ca-file=TRUST]
`)
}

// incumbentStatus hands every field to that operator's managers, and adds a stale condition of an older release.
func (c *cluster) incumbentStatus() {
	etcds := c.Operator.OperatorV1().Etcds()
	c.patch(`{"metadata":{"managedFields":[{}]}}`)
	apply := func(manager, status string) {
		c.retry(func(ctx context.Context) error {
			_, err := etcds.Patch(ctx, "cluster", types.ApplyPatchType, []byte(`{"apiVersion":"operator.openshift.io/v1","kind":"Etcd","metadata":{"name":"cluster"},"status":`+status+`}`),
				metav1.PatchOptions{FieldManager: manager, Force: new(true)}, "status")
			return err
		})
	}
	condition := func(name, status string) string {
		return fmt.Sprintf(`"conditions":[{"type":%q,"status":%q,"lastTransitionTime":"2026-01-01T00:00:00Z"}]`, name, status)
	}
	var statuses []string
	for _, node := range c.nodes() {
		statuses = append(statuses, fmt.Sprintf(`{"nodeName":%q,"currentRevision":%d}`, node, lastRevision))
	}
	apply("etcd-RevisionController", fmt.Sprintf(`{"latestAvailableRevision":%d}`, lastRevision))
	apply("etcd-Installer", `{"nodeStatuses":[`+strings.Join(statuses, ",")+`],`+condition("NodeInstallerProgressing", "False")+`}`)
	apply("etcd-Node", `{`+condition("NodeControllerDegraded", "False")+`}`)
	apply("GuardController-reportDegraded", `{`+condition("GuardControllerDegraded", "True")+`}`)
	apply("EtcdCertCleanerController-reportDegraded", `{`+condition("EtcdCertCleanerControllerDegraded", "False")+`}`)
}
