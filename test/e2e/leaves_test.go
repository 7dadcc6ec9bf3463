//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/test/lab"
)

func TestLeaves(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{EnableGates: []string{"ShortCertRotation"}, CertDelay: 5 * time.Second})
	c.run("own-keys-only", ownKeysOnly)
	c.run("deleted-and-damaged", leavesDeletedAndDamaged)
	c.run("expiry-is-shown", expiryIsShown)
	c.run("client-certificate", clientCertificateReplaced)
	c.run("clock-skew-not-yet-valid", clockSkew)
	c.run("garbled-signer", garbledSigner)
	c.run("during-a-rollout", deliveryDuringRollout)
	c.run("node-was-away", nodeWasAway)
	c.run("departed-node", departedNode)
}

func ownKeysOnly(c *cluster) {
	secrets := fetch(c, func(ctx context.Context) (*corev1.SecretList, error) {
		return c.Kube.CoreV1().Secrets(lab.EtcdNamespace).List(ctx, metav1.ListOptions{})
	})
	for _, node := range c.nodes() {
		var held []string
		// Through the machine's own mounts, to see its pods' volumes too.
		root := fmt.Sprintf("/proc/%d/root", fetch(c, func(context.Context) (lab.Machine, error) { return c.Machine(node) }).Init.PID)
		for _, top := range []string{"/etc/kubernetes", "/var/lib/kubelet/pods", "/var/log"} {
			c.must(filepath.WalkDir(root+top, func(path string, entry fs.DirEntry, err error) error {
				if err != nil || !entry.Type().IsRegular() {
					return ignoreMissing(err)
				}
				content, readErr := os.ReadFile(path)
				info, statErr := entry.Info()
				if err := errors.Join(readErr, statErr); err != nil {
					return ignoreMissing(err)
				}
				for _, secret := range secrets.Items {
					// Its second line, which a log would quote whatever it does to line ends.
					if key := bytes.Split(secret.Data[corev1.TLSPrivateKeyKey], []byte("\n")); len(key) > 2 && bytes.Contains(content, key[2]) {
						if held = append(held, secret.Name); info.Mode().Perm()&0o077 != 0 {
							c.t.Errorf("%s on %s has mode %s.", path, node, info.Mode())
						}
					}
				}
				return nil
			}))
		}
		slices.Sort(held)
		if want := slices.Sorted(slices.Values(leafSecrets(node))); !slices.Equal(slices.Compact(held), want) {
			c.fatalf("%s holds the keys of %q, not of %q.", node, held, want)
		}
	}
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (c *cluster) certificate(secret string) *x509.Certificate {
	c.t.Helper()
	return fetch(c, func(ctx context.Context) (*x509.Certificate, error) { return c.certificateIn(ctx, secret) })
}

// reissued passes once each Secret holds another certificate than it does now.
func (c *cluster) reissued(secrets ...string) check {
	c.t.Helper()
	var checks []check
	for _, name := range secrets {
		old := c.certificate(name)
		checks = append(checks, func(ctx context.Context) error {
			now, err := c.certificateIn(ctx, name)
			if err == nil && now.Equal(old) {
				err = fmt.Errorf("%s has not been reissued", name)
			}
			return err
		})
	}
	return all(checks...)
}

// deleteSecrets returns the check that they have been reissued.
func (c *cluster) deleteSecrets(names ...string) (reissued check) {
	c.t.Helper()
	reissued = c.reissued(names...)
	for _, name := range names {
		old := metav1.NewUIDPreconditions(string(c.secret(lab.EtcdNamespace, name).UID))
		c.must(c.Kube.CoreV1().Secrets(lab.EtcdNamespace).Delete(c.ctx, name, metav1.DeleteOptions{Preconditions: old}))
	}
	return reissued
}

func (c *cluster) setSecretKey(name, key string, value []byte) {
	c.t.Helper()
	c.retry(func(ctx context.Context) error {
		secret := c.secret(lab.EtcdNamespace, name)
		secret.Data[key] = value
		_, err := c.Kube.CoreV1().Secrets(lab.EtcdNamespace).Update(ctx, secret, metav1.UpdateOptions{})
		return err
	})
}

func leavesDeletedAndDamaged(c *cluster) {
	nodes := c.nodes()
	members, calm, writes := c.undisturbed(nodes...), c.neverDegraded(), c.write()
	client, addr := c.clientCredentials(), c.address(nodes[0])
	paired := c.always("every handshake to succeed", func(ctx context.Context) error {
		_, err := c.Handshake(ctx, addr, lab.ClientPort, client.apply)
		return err
	})
	c.await("deleted leaves to be served anew", all(c.deleteSecrets(leafSecrets(nodes[0])...), c.servesSecrets(nodes[0])))

	peer, serving := "etcd-peer-"+nodes[0], "etcd-serving-"+nodes[0]
	reissued := c.reissued(peer, serving)
	c.setSecretKey(peer, corev1.TLSCertKey, []byte("garbled"))
	c.setSecretKey(serving, corev1.TLSPrivateKeyKey, c.secret(lab.EtcdNamespace, "etcd-serving-"+nodes[1]).Data[corev1.TLSPrivateKeyKey])
	c.await("damaged leaves to be served anew", all(reissued, c.servesSecrets(nodes[0])))
	if left := time.Until(c.certificate(peer).NotAfter); left.Round(10*time.Minute) != 2*time.Hour {
		c.fatalf("Under ShortCertRotation a new leaf has %s left.", left)
	}
	c.settle()
	paired()
	calm()
	c.must(members(c.ctx))
	writes.noneFailed()
}

func (c *cluster) operatorAddress(ctx context.Context) (netip.Addr, error) {
	pods, err := c.Kube.CoreV1().Pods(lab.OperatorNamespace).List(ctx, metav1.ListOptions{LabelSelector: "app=etcd-operator", FieldSelector: "status.phase=Running"})
	if err != nil || len(pods.Items) != 1 {
		return netip.Addr{}, errors.Join(err, errors.New("no single operator pod runs"))
	}
	return netip.ParseAddr(pods.Items[0].Status.PodIP)
}

func (c *cluster) hasMetrics(words ...string) check {
	return func(ctx context.Context) error {
		metrics, err := c.OperatorPage(ctx, "/metrics")
		if err != nil {
			return err
		}
		return contains(metrics, words...)
	}
}

func expiryIsShown(c *cluster) {
	c.retry(all(
		c.condition("EtcdCertificateExpiryDegraded", operatorv1.ConditionFalse, "The next certificate to expire"),
		c.hasMetrics(`openshift_etcd_operator_signer_expiration_days{name="signer-ca"} 1824.9`,
			`openshift_etcd_operator_signer_expiration_days{name="metrics-signer-ca"} 1824.9`,
			`openshift_etcd_operator_certificate_expiration_timestamp_seconds{secret="etcd-client"}`)))
}

// apiServerFollows passes once the API server runs with the present client certificate and bundle.
func (c *cluster) apiServerFollows(context.Context) error {
	stats, err := c.APIServerStats()
	switch {
	case err != nil:
		return err
	case stats.Failures > 0:
		c.fatalf("The API server was locked out of etcd %d times.", stats.Failures)
	case !bytes.Equal(stats.Credentials.Cert, c.secret(lab.EtcdNamespace, "etcd-client").Data[corev1.TLSCertKey]):
		return errors.New("the API server has an older client certificate")
	case string(stats.Credentials.CA) != c.configMap(lab.EtcdNamespace, "etcd-ca-bundle").Data["ca-bundle.crt"]:
		return errors.New("the API server has an older bundle")
	}
	return nil
}

func clientCertificateReplaced(c *cluster) {
	_, operator := c.operator()
	members, writes := c.undisturbed(c.nodes()...), c.write()
	c.await("the API server to use a new client certificate", all(c.deleteSecrets("etcd-client"), c.apiServerFollows))
	c.recovered()
	c.must(members(c.ctx))
	writes.noneFailed()
	if !operator.Alive() {
		c.fatalf("The operator restarted.")
	}
}

func clockSkew(c *cluster) {
	node := c.nodes()[0]
	members, writes := c.undisturbed(c.nodes()...), c.write()
	c.knobsAndWait(`{"certificates":{"clockOffset":"10m"}}`)
	c.await("leaves from a clock ten minutes ahead to be served", all(c.deleteSecrets(leafSecrets(node)...), c.servesSecrets(node)))

	c.knobs(`{"certificates":{"clockOffset":"70m"}}`)
	c.awaitStatus("EtcdCertSignerControllerDegraded", "ClockSkew", node)
	reissued := c.deleteSecrets("etcd-peer-" + node)
	c.keep(glance, "the old leaves to stay in use", all(members, c.verifies(c.nodes()...)))
	c.knobs(`{"certificates":{"clockOffset":null}}`)
	c.await("the leaf to be served once the clocks agree", all(reissued, c.servesSecrets(node)))
	c.recovered()
	c.must(members(c.ctx))
	writes.noneFailed()
}

func garbledSigner(c *cluster) {
	members, writes := c.undisturbed(c.nodes()...), c.write()
	good := c.secret(lab.EtcdNamespace, "etcd-signer").Data[corev1.TLSPrivateKeyKey]
	garbled := good[:len(good)/2]
	c.setSecretKey("etcd-signer", corev1.TLSPrivateKeyKey, garbled)
	c.awaitStatus("EtcdCertSignerControllerDegraded", "SignerDamaged", "etcd-signer")
	c.keep(glance, "the signer to be left alone", all(members, func(context.Context) error {
		if !bytes.Equal(c.secret(lab.EtcdNamespace, "etcd-signer").Data[corev1.TLSPrivateKeyKey], garbled) {
			return errors.New("it was replaced")
		}
		return nil
	}))
	if said := c.oc("get", "etcd,events", "-A", "-o", "yaml"); strings.Contains(said, strings.Split(string(good), "\n")[2]) {
		c.fatalf("Status or an event quotes the key.")
	}
	c.setSecretKey("etcd-signer", corev1.TLSPrivateKeyKey, good)
	c.recovered()
	c.must(members(c.ctx))
	writes.noneFailed()
}

func deliveryDuringRollout(c *cluster) {
	writes := c.write()
	first := c.firstStop(func() { c.redeploy() })
	revision := c.revision()
	c.await("a restarting node to serve new leaves", all(c.deleteSecrets(leafSecrets(first)...), c.servesSecrets(first)))
	c.settle()
	if c.revision() != revision {
		c.fatalf("The leaves made a revision.")
	}
	writes.failedOnlyAtHandover()
}

func nodeWasAway(c *cluster) {
	node := c.bystanders()[0]
	others := c.undisturbed(without(c.nodes(), node)...)
	c.powerOff(node)
	c.await("its leaves to be reissued", c.deleteSecrets(leafSecrets(node)...))
	c.powerOn(node)
	c.await(node+" to catch up", c.servesSecrets(node))
	c.recovered()
	c.must(others(c.ctx))
}

func departedNode(c *cluster) {
	c.knobs(`{"certificates":{"departedRetention":"5s"}}`)
	node := c.bystanders()[0]
	c.must(c.Terminate(c.ctx, node))
	c.await("the Secrets of "+node+" to go", func(ctx context.Context) error {
		secrets, err := c.Kube.CoreV1().Secrets(lab.EtcdNamespace).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		for _, secret := range secrets.Items {
			if strings.HasSuffix(secret.Name, node) || secret.Data["etcd-peer-"+node+".key"] != nil {
				return fmt.Errorf("%s still holds a key of %s", secret.Name, node)
			}
		}
		return nil
	})
	c.addNode()
	c.recovered()
	ownKeysOnly(c)
}
