//go:build e2e

package e2e

import (
	"context"
	"crypto/x509"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	certutil "k8s.io/client-go/util/cert"

	"github.com/quorate-io/quorate/test/lab"
)

// rotating gives the test a cluster whose consumers are seconds late, not minutes.
func rotating(t *testing.T) *cluster {
	t.Helper()
	c := install(t, lab.Options{CertDelay: 5 * time.Second})
	c.knobs(`{"certificates":{"consumerGrace":"25s"}}`)
	return c
}

func TestSignerRotation(t *testing.T) {
	t.Parallel()
	c := rotating(t)
	c.run("signer-rotation-while-node-joins", signerRotationWhileNodeJoins)
	c.run("drop-old-ca", dropOldCA)
	c.run("dead-master-mid-rotation", deadMasterMidRotation)
	c.run("metrics-signer", metricsSignerRotation)
}

// flagFile reads the certificates in the file that a flag of a running etcd names.
func (c *cluster) flagFile(node string, etcd lab.Process, flag string) []*x509.Certificate {
	for _, arg := range etcd.Args {
		if path, ok := strings.CutPrefix(arg, flag+"="); ok {
			// That link exists only in the container.
			path = strings.Replace(path, "/etc/kubernetes/static-pod-certs", certsDir, 1)
			// The machine may have been destroyed just now.
			certs, _ := certutil.CertsFromFile(c.NodePath(node, path))
			return certs
		}
	}
	return nil
}

func signedBy(leaf *x509.Certificate, cas ...*x509.Certificate) bool {
	return slices.ContainsFunc(cas, func(ca *x509.Certificate) bool { return leaf.CheckSignatureFrom(ca) == nil })
}

// mutualTrust demands that every running member, and the API server, trusts each certificate in use.
func (c *cluster) mutualTrust() (finish func()) {
	judged := map[string]bool{}
	stop := c.always("each certificate in use to be trusted by all", func(context.Context) error {
		nodes, err := c.Nodes()
		if err != nil {
			return err
		}
		servers, err := c.APIServers()
		if err != nil {
			return err
		}
		leaves, trust := map[string][]*x509.Certificate{}, map[string][]*x509.Certificate{}
		for _, s := range servers {
			name := fmt.Sprintf("API server %d %s", s.PID, s.Node)
			leaves[name], _ = certutil.ParseCertsPEM(s.Credentials.Cert)
			trust[name], _ = certutil.ParseCertsPEM(s.Credentials.CA)
		}
		for _, node := range nodes {
			if etcd, err := c.EtcdProcess(node); err == nil {
				leaves[node] = append(c.flagFile(node, etcd, "--cert-file"), c.flagFile(node, etcd, "--peer-cert-file")...)
				trust[node] = c.flagFile(node, etcd, "--trusted-ca-file")
				judged[node] = judged[node] || len(leaves[node]) >= 2 && len(trust[node]) > 0
			}
		}
		for holder, held := range leaves {
			for judge, cas := range trust {
				if len(cas) > 0 && slices.ContainsFunc(held, func(leaf *x509.Certificate) bool { return !signedBy(leaf, cas...) }) {
					return fmt.Errorf("%s does not trust a certificate of %s", judge, holder)
				}
			}
		}
		return nil
	})
	return func() {
		c.t.Helper()
		stop()
		for _, node := range c.nodes() {
			if !judged[node] {
				c.fatalf("The certificates of %s were never read.", node)
			}
		}
	}
}

// servesUnder passes once these ports of every node show a leaf of the signer.
func (c *cluster) servesUnder(signer string, ports ...uint16) check {
	return func(ctx context.Context) error {
		ca := c.certificate(signer)
		return c.eachLeaf(c.nodes(), func(_ context.Context, s served) error {
			if slices.Contains(ports, s.port) && !signedBy(s.leaf, ca) {
				return fmt.Errorf("its leaf is from %s", s.leaf.Issuer)
			}
			return nil
		})(ctx)
	}
}

func (c *cluster) awaitRotation() {
	c.t.Helper()
	c.await("leaves of the new CA to be served", c.servesUnder("etcd-signer", lab.ClientPort, lab.PeerPort))
	c.await("the API server to follow", all(c.condition("EtcdCertificatesProgressing", operatorv1.ConditionFalse), c.apiServerFollows))
	c.recovered()
}

func signerRotationWhileNodeJoins(c *cluster) {
	before, trusted, writes := c.revision(), c.mutualTrust(), c.write()
	c.rollOutToOne(func() { c.deleteSecrets("etcd-signer") })
	_, operator := c.operator()
	c.crash(operator)
	joiner := c.addNode()
	c.awaitOperator()
	c.awaitStatus("EtcdCertificatesProgressing", "AwaitingTrust")
	c.await("the new node to get its leaves", func(ctx context.Context) error {
		_, err := c.certificateIn(ctx, "etcd-peer-"+joiner)
		return err
	})
	if signedBy(c.certificate("etcd-peer-"+joiner), c.certificate("etcd-signer")) {
		c.fatalf("The new CA issues while only one member trusts it.")
	}
	c.pause("")
	c.awaitRotation()
	trusted()
	writes.noneLost()
	if now := c.revision(); now != before+1 {
		c.fatalf("The rotation took %d revisions.", now-before)
	}
}

func (c *cluster) trustedCAs() []*x509.Certificate {
	c.t.Helper()
	cas, err := certutil.ParseCertsPEM([]byte(c.configMap(lab.ConfigNamespace, "etcd-serving-ca").Data["ca-bundle.crt"]))
	c.must(err)
	return cas
}

func dropOldCA(c *cluster) {
	c.resize(3)
	if len(c.trustedCAs()) == 1 {
		c.await("a new signer", c.deleteSecrets("etcd-signer"))
		c.awaitRotation()
	}
	_, operator := c.operator()
	trusted, writes := c.mutualTrust(), c.write()
	c.revise(func() { c.patch(annotation("quorate.io/drop-old-signers", "true")) })
	c.awaitRotation()
	c.patch(annotation("quorate.io/drop-old-signers", ""))
	for _, node := range c.nodes() {
		if cas := c.flagFile(node, c.etcdProcess(node), "--trusted-ca-file"); len(cas) != 1 || len(c.trustedCAs()) != 1 {
			c.fatalf("%s trusts %d CAs, and the consumers %d.", node, len(cas), len(c.trustedCAs()))
		}
	}
	trusted()
	writes.noneLost()
	// Its first certificate opens nothing any more, so it has picked up the new one.
	if !operator.Alive() {
		c.fatalf("The operator restarted.")
	}
}

func deadMasterMidRotation(c *cluster) {
	c.resize(3)
	trusted, writes := c.mutualTrust(), c.write()
	first := c.rollOutToOne(func() { c.deleteSecrets("etcd-signer") })
	c.must(c.Terminate(c.ctx, without(c.bystanders(), first)[0]))
	c.pause("")
	c.addNode()
	c.awaitRotation()
	trusted()
	writes.noneLost()
}

func metricsSignerRotation(c *cluster) {
	writes := c.write()
	c.revise(func() { c.await("a new signer", c.deleteSecrets("etcd-metric-signer")) })
	c.await("leaves of the new CA to be served", c.servesUnder("etcd-metric-signer", lab.MetricsPort))
	c.await("Prometheus to have a new certificate that works", func(ctx context.Context) (err error) {
		as := c.metricsCredentials()
		if !signedBy(as.cert.Leaf, c.certificate("etcd-metric-signer")) {
			return fmt.Errorf("its certificate is from %s", as.cert.Leaf.Issuer)
		}
		for _, node := range c.nodes() {
			if _, err := c.get(ctx, as, c.address(node), lab.MetricsPort, "/metrics"); err != nil {
				return err
			}
		}
		return nil
	})
	c.recovered()
	writes.failedOnlyAtHandover()
}

func TestShortLifetimes(t *testing.T) {
	t.Parallel()
	c := rotating(t)
	c.run("renewals-and-rotations", renewalsAndRotations)
	c.run("certs-expire-while-shut-down", offInsideTheWindow)
}

func renewalsAndRotations(c *cluster) {
	node, trusted, writes := c.nodes()[0], c.mutualTrust(), c.write()
	_, operator := c.operator()
	c.knobs(`{"certificates":{"signerLife":"20m","signerRefresh":"100s","leafLife":"6m","leafRefresh":"45s"}}`)
	var last *x509.Certificate
	renewals, rotations := 0, 0
	c.awaitFor(3*patience, "three renewals and two rotations", func(ctx context.Context) error {
		state, err := c.Handshake(ctx, c.address(node), lab.ClientPort)
		if err != nil {
			return err
		}
		leaf := state.PeerCertificates[0]
		switch {
		case last == nil || leaf.Equal(last):
		case leaf.Issuer.CommonName == last.Issuer.CommonName:
			renewals++
		default:
			rotations++
		}
		if last = leaf; renewals < 3 || rotations < 2 {
			return fmt.Errorf("%s has shown %d renewals and %d rotations", node, renewals, rotations)
		}
		return nil
	})
	c.knobs(`{"certificates":{"signerRefresh":"19m","leafRefresh":"5m"}}`)
	c.awaitRotation()
	trusted()
	writes.noneLost()
	if !operator.Alive() {
		c.fatalf("The operator restarted.")
	}
}

func offInsideTheWindow(c *cluster) {
	const refresh = 30 * time.Second
	nodes, members := c.nodes(), c.sameMembers()
	c.knobsAndWait(fmt.Sprintf(`{"certificates":{"signerLife":"20m","signerRefresh":"19m","leafLife":"6m","leafRefresh":"%s"}}`, refresh))
	c.await("fresh leaves", all(c.deleteSecrets(leafSecrets(nodes[0])...), c.servesSecrets(nodes[0])))
	renewed, due, writes := c.reissued(leafSecrets(nodes[0])...), time.Now().Add(refresh), c.write()
	c.powerOff(nodes...)
	time.Sleep(time.Until(due))
	c.powerOn(nodes...)
	c.await("the leaves to be renewed unaided", all(renewed, c.servesSecrets(nodes...)))
	c.knobs(`{"certificates":{"leafRefresh":"5m"}}`)
	c.recovered()
	c.must(members(c.ctx))
	writes.noneLost()
}
