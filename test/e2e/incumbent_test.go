//go:build e2e

package e2e

// This file stands in for cluster-etcd-operator. Its Deployment only sleeps, and the test takes its steps.

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	lastRevision = 16
	resourcesDir = "/etc/kubernetes/static-pod-resources"
)

const incumbentManifests = `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:openshift:operator:etcd-operator
  annotations: {include.release.openshift.io/self-managed-high-availability: "true"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: etcd-operator, namespace: openshift-etcd-operator}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: etcd-operator
  namespace: openshift-etcd-operator
  annotations: {include.release.openshift.io/self-managed-high-availability: "true"}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: etcd-operator}}
  template:
    metadata: {labels: {app: etcd-operator}}
    spec:
      serviceAccountName: etcd-operator
      tolerations:
      - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
      securityContext: {runAsNonRoot: true, runAsUser: 65534, seccompProfile: {type: RuntimeDefault}}
      containers:
      - name: etcd-operator
        image: quorate.invalid/etcd:latest
        imagePullPolicy: IfNotPresent
        command: [sh, -c, "trap exit TERM; sleep 86400 & wait"]
        securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
`

// incumbentConditions are all that it reports, besides those of gated features.
const incumbentConditions = `BackingResourceControllerDegraded BootstrapTeardownDegraded ClusterMemberControllerDegraded
	ClusterMemberRemovalControllerDegraded ConfigObservationDegraded DefragControllerDegraded DefragControllerDisabled EnvVarControllerDegraded
	EtcdBootstrapMemberRemoved EtcdCertSignerControllerDegraded EtcdEndpointsDegraded EtcdMembersAvailable EtcdMembersControllerDegraded
	EtcdMembersDegraded EtcdMembersProgressing EtcdRunningInCluster EtcdStaticResourcesDegraded FSyncControllerDegraded GuardControllerDegraded
	InstallerControllerDegraded InstallerPodContainerWaitingDegraded InstallerPodNetworkingDegraded InstallerPodPendingDegraded
	MachineDeletionHooksControllerDegraded MissingStaticPodControllerDegraded NodeControllerDegraded NodeInstallerDegraded NodeInstallerProgressing
	ResourceSyncControllerDegraded RevisionControllerDegraded ScriptControllerDegraded StaticPodsAvailable StaticPodsDegraded
	TargetConfigControllerDegraded UnsupportedConfigOverridesUpgradeable`

// incumbentRelease writes its release folder, which outlives the case that applies it.
func (c *cluster) incumbentRelease() (dir string) {
	dir = c.t.TempDir()
	c.must(errors.Join(
		os.Mkdir(filepath.Join(dir, "manifests"), 0o700),
		os.WriteFile(filepath.Join(dir, "manifests", "operator.yaml"), []byte(incumbentManifests), 0o600),
		os.Symlink(filepath.Join(c.Release.Dir, "manifests", "image-references"), filepath.Join(dir, "manifests", "image-references")),
		os.Symlink(c.Release.OperatorArchive, filepath.Join(dir, "operator.tar")),
		os.Symlink(c.Release.EtcdArchive, filepath.Join(dir, "etcd.tar")),
	))
	return dir
}

func (c *cluster) applyPayload(dir string) {
	c.t.Helper()
	c.must(c.PrepareUpgrade(c.ctx, lab.UpgradeOptions{Release: dir}))
	c.must(c.StartUpgrade(c.ctx))
}

func (c *cluster) quorateStopped(context.Context) error {
	if _, process, err := c.OperatorProcess(); err == nil {
		return fmt.Errorf("process %d runs", process.PID)
	}
	return nil
}

// becomeIncumbents leaves the cluster as cluster-etcd-operator does. Only etcd's data and the certificates remain of ours.
func (c *cluster) becomeIncumbents(release string) {
	c.applyPayload(release)
	// Made anew, it has nothing of ours merged in. The garbage collector can miss a deletion that a namesake follows.
	c.oc("delete", "deployment", "-n", lab.OperatorNamespace, "etcd-operator", "--cascade=foreground")
	c.must(c.StartUpgrade(c.ctx))
	c.await("the operator to stop", c.quorateStopped)
	in := []string{"-n", lab.EtcdNamespace, "delete", "--ignore-not-found"}
	c.oc(append(in, "daemonsets", "--all", "--cascade=foreground")...)
	c.oc(append(in, "pods", "-l", "app!=etcd")...)
	c.oc(append(in, "configmaps", "etcd-members", "etcd-image", "etcd-view", "etcd-pod-1", "etcd-all-bundles-1", "revision-status-1")...)
	secrets := []string{"secrets", "etcd-signer-issuing", "etcd-metric-signer-issuing"}
	for _, node := range c.nodes() {
		secrets = append(secrets, "etcd-delivery-"+node)
	}
	c.oc(append(in, secrets...)...)
	c.oc("annotate", "secrets", "--all", "-n", lab.EtcdNamespace, "quorate.io/node-uid-")
	for _, name := range leafSecrets("bootstrap") {
		c.must(c.Apply(c.ctx, &corev1.Secret{
			TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, ObjectMeta: metav1.ObjectMeta{Namespace: lab.EtcdNamespace, Name: name},
			Type: corev1.SecretTypeTLS, Data: c.secret(lab.EtcdNamespace, "etcd-peer-"+c.nodes()[0]).Data,
		}))
	}
	c.patch(`{"metadata":{"managedFields":[{}]}}`)
	c.incumbentRollsOut(lastRevision, "rm -r etcd-pod-1 etcd-state etcd-certs /usr/local/bin/*")
	c.incumbentReports("etcd-Node", incumbentCondition("NodeControllerDegraded", "False"))
	c.incumbentReports("GuardController-reportDegraded", incumbentCondition("GuardControllerDegraded", "True"))
	// Of an older release.
	c.incumbentReports("EtcdCertCleanerController-reportDegraded", incumbentCondition("EtcdCertCleanerControllerDegraded", "False"))
}

// incumbentJoins adds a node as a learner and promotes it, with no revision and no word to its agent.
func (c *cluster) incumbentJoins(via, node string, promoteAfter time.Duration) {
	c.t.Helper()
	client := c.client(via)
	added := fetch(c, func(ctx context.Context) (*clientv3.MemberAddResponse, error) {
		return client.MemberAddAsLearner(ctx, []string{"https://" + netip.AddrPortFrom(c.address(node), lab.PeerPort).String()})
	})
	c.await(node+" to start as a learner", func(ctx context.Context) error {
		status, err := c.MemberStatus(ctx, node)
		if err == nil && status.Header.MemberId != added.Member.ID {
			err = fmt.Errorf("it runs member %x", status.Header.MemberId)
		}
		return err
	})
	if promoteAfter > 0 {
		c.keep(promoteAfter, "the learner to run on", c.running(node))
	}
	c.retry(func(ctx context.Context) error { _, err := client.MemberPromote(ctx, added.Member.ID); return err })
	c.await(node+" to serve", c.serve(node))
}

// incumbentRollsOut makes a revision and installs it, once all members vote. Each stopped node runs the command, if any.
func (c *cluster) incumbentRollsOut(revision int32, command string) {
	c.await("all members to vote", c.votersAre(c.nodes()...))
	keys, bundles := c.secret(lab.EtcdNamespace, "etcd-all-certs").Data, c.configMap(lab.EtcdNamespace, "etcd-all-bundles").Data
	pod := map[string]string{"pod.yaml": c.incumbentPod("NODE_NAME", "NODE_IP", revision), "version": "4.21.0", "forceRedeploymentReason": ""}
	meta := func(name string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: lab.EtcdNamespace, Name: strings.ReplaceAll(name, "N", fmt.Sprint(revision)), Annotations: map[string]string{"operator.openshift.io/revision-ready": "true"}}
	}
	c.oc("-n", lab.EtcdNamespace, "delete", "configmaps", "etcd-pod", "etcd-scripts")
	c.must(c.Apply(c.ctx, &corev1.Secret{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, ObjectMeta: meta("etcd-all-certs-N"), Data: keys}))
	for name, data := range map[string]map[string]string{
		"etcd-pod": pod, "etcd-pod-N": pod, "restore-etcd-pod": pod, "etcd-all-bundles-N": bundles, "etcd-scripts": {"etcd.env": ""},
		"etcd-endpoints-N": c.configMap(lab.EtcdNamespace, "etcd-endpoints").Data, "revision-status-N": {"revision": fmt.Sprint(revision), "reason": ""},
	} {
		c.must(c.Apply(c.ctx, &corev1.ConfigMap{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, ObjectMeta: meta(name), Data: data}))
	}
	for _, account := range []string{"etcd-sa", "guard-sa", "etcd-backup-sa"} {
		c.apply(fmt.Sprintf(`{"apiVersion":"v1","kind":"ServiceAccount","metadata":{"name":%q,"namespace":"openshift-etcd"}}`, account))
	}
	const binding = `{"apiVersion":"rbac.authorization.k8s.io/v1","kind":"ClusterRoleBinding","metadata":{"name":"system:openshift:operator:%s"},
"roleRef":{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":%q},"subjects":[{"kind":"ServiceAccount","name":%q,"namespace":"openshift-etcd"}]}`
	c.apply(fmt.Sprintf(binding, "openshift-etcd-installer", "cluster-admin", "installer-sa"))
	c.apply(fmt.Sprintf(binding, "etcd-backup-crb", "system:openshift:operator:etcd-backup-role", "etcd-backup-sa"))
	c.oc("-n", lab.EtcdNamespace, "delete", "pods", "-l", "app=guard", "--force")
	var statuses []string
	for _, node := range c.nodes() {
		c.incumbentInstalls(node, revision, command, keys, bundles, pod)
		statuses = append(statuses, fmt.Sprintf(`{"nodeName":%q,"currentRevision":%d}`, node, revision))
	}
	c.incumbentReports("etcd-RevisionController", fmt.Sprintf(`"latestAvailableRevision":%d`, revision))
	c.incumbentReports("etcd-Installer", `"nodeStatuses":[`+strings.Join(statuses, ",")+`],`+incumbentCondition("NodeInstallerProgressing", "False"))
	c.await("its guards", c.budgetIs(2, 1))
}

func (c *cluster) incumbentInstalls(node string, revision int32, command string, keys map[string][]byte, bundles, pod map[string]string) {
	c.whileStopped(node, func() {
		if command != "" {
			c.sh(node, "cd "+resourcesDir+" && "+command)
		}
		folder, text := fmt.Sprintf("%s/etcd-pod-%d", resourcesDir, revision), []byte(c.incumbentPod(node, c.address(node).String(), revision))
		files := map[string][]byte{parkedManifest: text, folder + "/etcd-pod.yaml": text, dataDir + "/revision.json": []byte("{}")}
		for _, dir := range []string{folder, certsDir} {
			for name, content := range keys {
				files[dir+"/secrets/etcd-all-certs/"+name] = content
			}
			for name, content := range bundles {
				files[dir+"/configmaps/etcd-all-bundles/"+name] = []byte(content)
			}
		}
		for name, content := range pod {
			files[folder+"/configmaps/etcd-pod/"+name], files[certsDir+"/configmaps/restore-etcd-pod/"+name] = []byte(content), []byte(content)
		}
		for path, content := range files {
			c.must(c.WriteNodeFile(node, path, content, 0o600))
		}
	})
	c.await(node+" to serve", c.serve(node))
	c.apply(fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"etcd-guard-%[1]s","namespace":"openshift-etcd","labels":{"app":"guard"}},
"spec":{"nodeName":%[1]q,"hostNetwork":true,"serviceAccountName":"guard-sa","terminationGracePeriodSeconds":1,"containers":[{"name":"guard","image":%[2]q,
"command":["sleep","86400"],"readinessProbe":{"periodSeconds":1,"httpGet":{"host":"127.0.0.1","port":9980,"path":"/readyz"}}}]}}`, node, c.Release.EtcdImage))
}

// incumbentPod runs etcd straight from the shared certificates. etcd itself stands in for the readiness sidecar.
func (c *cluster) incumbentPod(node, address string, revision int32) string {
	return strings.NewReplacer("NODE", node, "ADDRESS", address, "IMAGE", c.Release.EtcdImage, "REVISION", fmt.Sprint(revision),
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

// incumbentReports applies fields of the status under one of that operator's managers.
func (c *cluster) incumbentReports(manager, fields string) {
	c.retry(func(ctx context.Context) error {
		_, err := c.Operator.OperatorV1().Etcds().Patch(ctx, "cluster", types.ApplyPatchType,
			[]byte(`{"apiVersion":"operator.openshift.io/v1","kind":"Etcd","metadata":{"name":"cluster"},"status":{`+fields+`}}`),
			metav1.PatchOptions{FieldManager: manager, Force: new(true)}, "status")
		return err
	})
}

func incumbentCondition(name, status string) string {
	return fmt.Sprintf(`"conditions":[{"type":%q,"status":%q,"lastTransitionTime":"2026-01-01T00:00:00Z"}]`, name, status)
}
