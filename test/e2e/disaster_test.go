//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/quorate-io/quorate/test/lab"
)

func TestLostQuorum(t *testing.T) {
	t.Parallel()
	lostQuorum(install(t, lab.Options{}))
}

func lostQuorum(c *cluster) {
	lost := c.bystanders()
	survivor := without(c.nodes(), lost...)[0]
	c.refused(survivor, quorumRestore, "has a quorum")

	// The survivor is in every majority from here on, so it has each acknowledged write.
	c.freeze(c.etcdProcess(lost[0]))
	writes := c.write()
	c.retry(func(context.Context) error {
		if n := writes.writer.Stats().Acknowledged; n < 100 {
			return fmt.Errorf("only %d writes so far", n)
		}
		return nil
	})
	c.must(c.Terminate(c.ctx, lost[1]))
	writes.writer.Stop()
	c.refused(lost[0], quorumRestore, c.address(survivor).String()+" is furthest ahead")
	c.sh(survivor, quorumDryRun, "has every acknowledged write", "Nothing was changed")

	c.must(c.Terminate(c.ctx, lost[0]))
	// After a reboot with no API server, its kubelet stops no pod.
	c.powerOff(survivor)
	c.powerOnWithoutAPI(survivor)
	c.sh(survivor, quorumRestore, "no other log could be compared", "The old data is kept")
	c.must(c.AddNodes(c.ctx, lab.NodeSpec{Name: c.newName()}, lab.NodeSpec{Name: c.newName()}))
	c.recoveredElsewhere()
	writes.noneLost()
}

// TestAllDestroyed needs the API server that the backup holds, since no other knows the new addresses.
func TestAllDestroyed(t *testing.T) {
	t.Parallel()
	for _, encryption := range []string{"aescbc", "aesgcm"} {
		t.Run(encryption, func(t *testing.T) { allDestroyed(onMasters(t, lab.Options{Encryption: encryption})) })
	}
}

func allDestroyed(c *cluster) {
	old := c.nodes()
	c.oc("create", "secret", "generic", "precious", "--from-literal=key=precious-value")
	restored := c.backUp(old[0])
	saved := map[string][]byte{}
	for _, file := range c.files(old[0], backupDir+"/*") {
		if saved[file] = c.readFile(old[0], file); bytes.Contains(saved[file], []byte("precious-value")) {
			c.fatalf("The Secret is not encrypted at rest.")
		}
	}
	c.powerOff(old...)
	for _, node := range old {
		c.must(c.Terminate(c.ctx, node))
	}
	// One keeps its name, and two do not.
	node := c.newName()
	c.must(c.AddNodes(c.ctx, lab.NodeSpec{Name: node}, lab.NodeSpec{Name: c.newName()}, lab.NodeSpec{Name: old[0]}))
	for file, content := range saved {
		c.must(c.WriteNodeFile(node, file, content, 0o600))
		if strings.HasSuffix(file, ".db") {
			c.must(c.WriteNodeFile(node, "/home/core/bare.db", content, 0o600))
		}
	}
	c.sh(node, makeDataDir)
	bare := strings.Replace(restoreBlank, backupDir, "--dry-run --etcd-image="+c.Release.EtcdImage+" /home/core/bare.db", 1)
	c.must(contains(c.podman(node, bare), "WARNING: the snapshot is encrypted", c.Options.Encryption, "a new CA"))

	c.must(contains(c.podman(node, restoreBlank), "new ones from the cluster's signer"))
	c.recoveredElsewhere()
	c.retry(restored)
	if got := string(c.secret("default", "precious").Data["key"]); got != "precious-value" {
		c.fatalf("The Secret holds %q.", got)
	}
}

func TestExpiry(t *testing.T) {
	t.Parallel()
	// Each has a lab of its own: an API server that starts during the outage would count as locked out in the next.
	t.Run("certs-expire-while-shut-down", func(t *testing.T) {
		t.Run("leaves", func(t *testing.T) {
			c := rotating(t)
			c.knobsAndWait(`{"certificates":{"leafLife":"70s","leafRefresh":"60s"}}`)
			secrets := []string{"etcd-client"}
			for _, node := range c.nodes() {
				secrets = append(secrets, leafSecrets(node)...)
			}
			c.await("short leaves", all(c.deleteSecrets(secrets...), c.servesSecrets(c.nodes()...), c.apiServerFollows))
			offUntilExpiry(c, secrets, "from the cluster's signer")
		})
		t.Run("signer", func(t *testing.T) {
			c := rotating(t)
			// Up to two rollouts must fit into this life.
			c.knobsAndWait(`{"certificates":{"signerLife":"240s","signerRefresh":"235s"}}`)
			c.await("a short signer", c.deleteSecrets("etcd-signer"))
			// Leaves end with their CA, so status rightly warns of them from here on.
			c.await("leaves of the short CA", all(c.servesUnder("etcd-signer", lab.ClientPort, lab.PeerPort), c.apiServerFollows))
			c.awaitStatus("EtcdCertificateExpiryDegraded", "ExpiringSoon")
			c.settle()
			offUntilExpiry(c, []string{"etcd-signer"}, "has expired and is extended")
			c.await("leaves of a new CA", c.servesUnder("etcd-signer", lab.ClientPort))
		})
	})
}

func offUntilExpiry(c *cluster, secrets []string, words string) {
	nodes, members, writes := c.nodes(), c.sameMembers(), c.write()
	// The usual lifetimes return, for the certificates after these.
	c.pauseAndWait("certificates")
	c.knobs(`{"certificates":{"leafLife":null,"leafRefresh":null,"signerLife":null,"signerRefresh":null}}`)
	var last time.Time
	for _, secret := range secrets {
		last = slices.MaxFunc([]time.Time{last, c.certificate(secret).NotAfter}, time.Time.Compare)
	}
	c.powerOff(nodes...)
	writes.writer.Stop()
	time.Sleep(min(time.Until(last)+time.Second, patience))
	c.powerOnWithoutAPI(nodes...)
	c.refused(nodes[0], quorumRestore, "certificates have expired")
	c.sh(nodes[0], renewCertificates+" --dry-run", "Would stop")
	for _, node := range nodes {
		c.sh(node, renewCertificates, words)
	}
	c.equipAPIServer(nodes[0])
	c.await("the members to serve", c.serve(nodes...))
	c.pause("")
	c.awaitOperator()
	c.await("the operator's own certificates", all(c.condition("EtcdCertificatesProgressing", operatorv1.ConditionFalse), c.servesSecrets(nodes...)))
	c.recovered()
	c.must(members(c.ctx))
	writes.noneLost()
}
