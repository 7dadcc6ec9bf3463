//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// ownObjects are those that the operator writes, but for the signers, whose loss has cases of its own.
var ownObjects = []string{
	"configmap/etcd-members", "configmap/etcd-turn", "configmap/etcd-endpoints", "configmap/etcd-view", "configmap/etcd-image",
	"configmap/etcd-scripts", "configmap/etcd-pod", "configmap/etcd-ca-bundle", "configmap/etcd-metrics-ca-bundle", "configmap/etcd-all-bundles",
	"secret/etcd-client", "secret/etcd-metric-client", "secret/etcd-delivery-master-0", "secret/etcd-peer-master-0", "pdb/etcd-guard-pdb",
}

func TestObjectsDeleted(t *testing.T) {
	t.Parallel()
	eachObject(install(t, lab.Options{}), (*cluster).remove)
}

func TestObjectsGarbled(t *testing.T) {
	t.Parallel()
	eachObject(install(t, lab.Options{}), (*cluster).garble)
}

func eachObject(c *cluster, harm func(*cluster, string)) {
	for _, object := range ownObjects {
		c.run(strings.ReplaceAll(object, "/", "-"), func(c *cluster) {
			_, victim, other := c.trio()
			harm(c, object)
			c.staysSharp(victim, other)
			// These may be a newer release's, so it is the admin who deletes them.
			if c.condition("EtcdObjectsDegraded", "True", strings.TrimPrefix(object, "configmap/"), "delete it")(c.ctx) == nil {
				c.remove(object)
			}
			c.recovered()
		})
	}
}

func (c *cluster) remove(object string) {
	c.t.Helper()
	c.oc("delete", "-n", lab.EtcdNamespace, object, "--ignore-not-found", "--wait=false")
}

// garble overwrites each value, and makes a turn where there is none.
func (c *cluster) garble(object string) {
	c.t.Helper()
	kind, name, _ := strings.Cut(object, "/")
	const garbage = "{garbage"
	core, update := c.Kube.CoreV1(), metav1.UpdateOptions{}
	c.retry(func(ctx context.Context) (err error) {
		switch {
		case name == "etcd-turn":
			_, err = core.ConfigMaps(lab.EtcdNamespace).Create(ctx, &corev1.ConfigMap{
				ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{"turn.json": garbage},
			}, metav1.CreateOptions{})
		case kind == "configmap":
			configMap := c.configMap(lab.EtcdNamespace, name)
			for key := range configMap.Data {
				configMap.Data[key] = garbage
			}
			_, err = core.ConfigMaps(lab.EtcdNamespace).Update(ctx, configMap, update)
		case kind == "secret":
			secret := c.secret(lab.EtcdNamespace, name)
			for key := range secret.Data {
				secret.Data[key] = []byte(garbage)
			}
			_, err = core.Secrets(lab.EtcdNamespace).Update(ctx, secret, update)
		default:
			_, err = c.OC(ctx, "patch", "-n", lab.EtcdNamespace, object, "--type=merge", "-p", `{"spec":{"minAvailable":0,"selector":{"matchLabels":{"app":"garbage"}}}}`)
		}
		return err
	})
}

// staysSharp freezes a member, which status must name, while the drain of another is held.
func (c *cluster) staysSharp(victim, other string) {
	c.t.Helper()
	guard := c.guard(other).Name
	thaw := c.freeze(c.etcdProcess(victim))
	c.soon(victim+" to be named", c.namedUnhealthy(victim))
	c.soon("the drain of "+other+" to be held", func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		return c.evictionAnswers(lab.EtcdNamespace, guard, http.StatusTooManyRequests)(ctx)
	})
	thaw()
}

// namedUnhealthy reads from the API server's cache, which a silent member does not hold up.
func (c *cluster) namedUnhealthy(node string) check {
	return func(ctx context.Context) error {
		etcd, err := c.Operator.OperatorV1().Etcds().Get(ctx, "cluster", metav1.GetOptions{ResourceVersion: "0"})
		if err != nil {
			return err
		}
		for _, condition := range etcd.Status.Conditions {
			if condition.Type == "EtcdMembersDegraded" {
				return contains(describe(condition), "=True", node+" is unhealthy")
			}
		}
		return fmt.Errorf("no condition speaks of %s", node)
	}
}

// returns deletes a ConfigMap, and waits for an operator to write it again.
func (c *cluster) returns(name string) {
	c.t.Helper()
	configMaps := c.Kube.CoreV1().ConfigMaps(lab.EtcdNamespace)
	c.retry(func(ctx context.Context) error {
		return lab.IgnoreNotFound(configMaps.Delete(ctx, name, metav1.DeleteOptions{}))
	})
	c.await(name+" to return", func(ctx context.Context) error {
		_, err := configMaps.Get(ctx, name, metav1.GetOptions{})
		return err
	})
}

func (c *cluster) restartOperator() {
	c.t.Helper()
	_, old := c.operator()
	c.oc("delete", "pod", "-n", lab.OperatorNamespace, "-l", "app=etcd-operator", "--wait=false")
	c.await("the operator to end", ended(old))
}

// oneObjectStopsAll starts an operator that can read neither its ledger, nor its turn, nor the Machines.
func oneObjectStopsAll(c *cluster) {
	c.machineAPI()
	assignment := func() string {
		text, _, _ := strings.Cut(string(c.readFile(c.nodes()[0], certsDir+"/node.json")), `"digest"`)
		return text
	}
	members, delivered := all(c.undisturbed(c.nodes()...), c.sameMembers()), assignment()
	c.garble("configmap/etcd-members")
	c.garble("configmap/etcd-turn")
	restore, err := c.WithholdFromOperator(c.ctx, "machines")
	c.must(err)
	c.restartOperator()
	c.awaitStatus("EtcdObjectsDegraded", "etcd-members", "etcd-turn", "may not list machines")
	c.returns("etcd-endpoints")
	c.await("a new leaf", all(c.deleteSecrets(leafSecrets(c.nodes()[0])...), c.servesSecrets(c.nodes()[0])))
	_, victim, other := c.trio()
	c.staysSharp(victim, other)
	if now := assignment(); now != delivered {
		c.fatalf("The node was told\n%s\nin place of\n%s", now, delivered)
	}
	c.must(restore(c.ctx))
	c.remove("configmap/etcd-members")
	c.remove("configmap/etcd-turn")
	c.recovered()
	c.must(members(c.ctx))
}
