//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/labtest"
)

func TestInstall(t *testing.T) {
	t.Parallel()
	c := &cluster{labtest.Up(t, lab.Options{}), t, t.Context()}
	t.Logf("From deploying the operator to a settled cluster: %s", c.InstallTime.Round(time.Second))
	c.run("one-revision", func(c *cluster) {
		if revision := c.revision(); revision != 1 {
			c.fatalf("The install took %d revisions.", revision)
		}
	})
	c.run("conditions", contractConditions)
	c.run("cluster-operator", clusterOperator)
	c.run("copies", certificateCopies)
	c.run("endpoints", func(c *cluster) { c.must(c.endpointsAre(c.nodes()...)(c.ctx)) })
	c.run("inspect", inspect)
	c.run("rsh", func(c *cluster) {
		c.must(contains(c.oc("rsh", "-n", lab.EtcdNamespace, "etcd-master-0", "etcdctl", "member", "list"), c.nodes()...))
	})
	c.run("client-certificates", clientCertificatesRequired)
	c.run("least-privilege", leastPrivilege)
	c.run("no-writes-when-settled", noWritesWhenSettled)
	c.run("power-loss", powerLoss)
}

func contractConditions(c *cluster) {
	checks := []check{c.undegraded, c.condition("EtcdMembersAvailable", operatorv1.ConditionTrue, "EtcdQuorate", "3 members are available")}
	for _, name := range strings.Fields(`BootstrapTeardown ClusterMemberController ClusterMemberRemovalController
		EnvVarController EtcdCertSignerController EtcdEndpoints EtcdMembers EtcdMembersController EtcdStaticResources
		MachineDeletionHooksController TargetConfigController BackingResourceController ConfigObservation
		GuardController InstallerController InstallerPodContainerWaiting InstallerPodNetworking InstallerPodPending
		MissingStaticPodController NodeController NodeInstaller ResourceSyncController RevisionController StaticPods ScriptController FSyncController DefragController`) {
		checks = append(checks, c.condition(name+"Degraded", operatorv1.ConditionFalse))
	}
	for _, name := range []string{"EtcdMembersProgressing", "NodeInstallerProgressing", "DefragControllerDisabled"} {
		checks = append(checks, c.condition(name, operatorv1.ConditionFalse))
	}
	for _, name := range []string{"EtcdRunningInCluster", "EtcdBootstrapMemberRemoved", "StaticPodsAvailable", "UnsupportedConfigOverridesUpgradeable"} {
		checks = append(checks, c.condition(name, operatorv1.ConditionTrue))
	}
	c.retry(all(checks...))
}

func clusterOperator(c *cluster) {
	related := []configv1.ObjectReference{{Group: "operator.openshift.io", Resource: "etcds", Name: "cluster"}}
	for _, name := range []string{lab.EtcdNamespace, lab.OperatorNamespace, lab.ConfigNamespace, "openshift-config-managed"} {
		related = append(related, configv1.ObjectReference{Resource: "namespaces", Name: name})
	}
	c.retry(all(c.reports(configv1.OperatorUpgradeable, configv1.ConditionTrue), func(ctx context.Context) error {
		co, err := c.Config.ConfigV1().ClusterOperators().Get(ctx, "etcd", metav1.GetOptions{})
		if err != nil {
			return err
		}
		versions := map[string]string{}
		for _, version := range co.Status.Versions {
			versions[version.Name] = version.Version
		}
		if versions["operator"] != lab.ReleaseVersion || versions["raw-internal"] != lab.ReleaseVersion || versions["etcd"] == "" {
			return fmt.Errorf("co/etcd has the versions %v", versions)
		}
		for _, object := range related {
			if !slices.Contains(co.Status.RelatedObjects, object) {
				return fmt.Errorf("%v is not among the related objects %v", object, co.Status.RelatedObjects)
			}
		}
		return nil
	}))
}

func certificateCopies(c *cluster) {
	type copied struct{ source, namespace, name string }
	for _, s := range []copied{
		{"etcd-client", lab.ConfigNamespace, "etcd-client"},
		{"etcd-client", lab.OperatorNamespace, "etcd-client"},
		{"etcd-metric-client", lab.OperatorNamespace, "etcd-metric-client"},
	} {
		want := c.secret(lab.EtcdNamespace, s.source).Data
		if len(want["tls.key"]) == 0 || !reflect.DeepEqual(want, c.secret(s.namespace, s.name).Data) {
			c.t.Errorf("Secret %s/%s is no copy of %s.", s.namespace, s.name, s.source)
		}
	}
	for _, m := range []copied{
		{"etcd-ca-bundle", lab.ConfigNamespace, "etcd-serving-ca"},
		{"etcd-ca-bundle", lab.ConfigNamespace, "etcd-ca-bundle"},
		{"etcd-ca-bundle", lab.OperatorNamespace, "etcd-ca-bundle"},
		{"etcd-metrics-ca-bundle", lab.OperatorNamespace, "etcd-metric-serving-ca"},
	} {
		want := c.configMap(lab.EtcdNamespace, m.source).Data
		if want["ca-bundle.crt"] == "" || !maps.Equal(want, c.configMap(m.namespace, m.name).Data) {
			c.t.Errorf("ConfigMap %s/%s is no copy of %s.", m.namespace, m.name, m.source)
		}
	}
}

// endpointsAre passes if etcd-endpoints maps the nodes' member IDs to their bare addresses, and holds no more.
func (c *cluster) endpointsAre(nodes ...string) check {
	c.t.Helper()
	want := map[string]string{}
	for _, node := range nodes {
		want[fmt.Sprintf("%x", c.member(node).ID)] = c.address(node).String()
	}
	return func(ctx context.Context) error {
		endpoints, err := c.Kube.CoreV1().ConfigMaps(lab.EtcdNamespace).Get(ctx, "etcd-endpoints", metav1.GetOptions{})
		if err != nil {
			return err
		}
		got := map[string]string{}
		for id, addr := range endpoints.Data {
			got[strings.TrimLeft(id, "0")] = addr
		}
		if !maps.Equal(got, want) || endpoints.Annotations["alpha.installer.openshift.io/etcd-bootstrap"] != "" {
			return fmt.Errorf("etcd-endpoints holds %v and %v, not %v alone", endpoints.Data, endpoints.Annotations, want)
		}
		return nil
	}
}

func inspect(c *cluster) {
	dir := c.t.TempDir()
	c.oc("adm", "inspect", "co/etcd", "--dest-dir="+dir)
	for _, node := range c.nodes() {
		log, err := os.ReadFile(filepath.Join(dir, "namespaces", lab.EtcdNamespace, "pods", "etcd-"+node, "etcd/etcd/logs/current.log"))
		c.must(err)
		c.must(contains(string(log), fmt.Sprintf("%x", c.member(node).ID)))
	}
}

func noWritesWhenSettled(c *cluster) {
	// The last conditions of the install may still be on their way.
	last, since := fetch(c, c.Etcd), time.Now()
	c.retry(func(ctx context.Context) error {
		etcd, err := c.Etcd(ctx)
		if err != nil {
			return err
		}
		if etcd.ResourceVersion != last.ResourceVersion {
			last, since = etcd, time.Now()
		}
		if time.Since(since) < 5*time.Second {
			return fmt.Errorf("etcd/cluster keeps changing, last at %s", since.Format(time.TimeOnly))
		}
		return nil
	})
	c.keep(hold(time.Minute), "no write to etcd/cluster", func(ctx context.Context) error {
		etcd, err := c.Etcd(ctx)
		if err == nil && etcd.ResourceVersion != last.ResourceVersion {
			err = fmt.Errorf("its status went from\n%+v\nto\n%+v", last.Status, etcd.Status)
		}
		return err
	})
}

func powerLoss(c *cluster) {
	nodes, ids, revision, writes := c.nodes(), c.memberIDs(), c.revision(), c.write()
	c.powerOff(nodes...)
	c.powerOn(nodes...)
	c.awaitOperator()
	c.recovered()
	writes.noneLost()
	if now := c.memberIDs(); !maps.Equal(now, ids) || c.revision() != revision {
		c.fatalf("Members %x at revision %d came back as %x at revision %d.", ids, revision, now, c.revision())
	}
}
