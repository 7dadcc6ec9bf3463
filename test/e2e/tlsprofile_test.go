//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/quorate-io/quorate/test/lab"
)

func TestTLSProfileEtcdRejects(t *testing.T) {
	t.Parallel()
	c := install(t, lab.Options{})
	const (
		// Go, and so etcd, has no DHE ciphers.
		mixed  = `{"type":"Custom","modern":null,"custom":{"minTLSVersion":"VersionTLS12","ciphers":["DHE-RSA-AES128-GCM-SHA256","ECDHE-RSA-AES128-GCM-SHA256"]}}`
		none   = `{"type":"Custom","modern":null,"custom":{"minTLSVersion":"VersionTLS12","ciphers":["DHE-RSA-AES128-GCM-SHA256"]}}`
		aes128 = tls.TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
		aes256 = tls.TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
	)
	c.run("modern", func(c *cluster) {
		c.handshakes(true, tls.VersionTLS12, aes128)
		c.revise(func() { c.tlsProfile(`{"type":"Modern","modern":{}}`) })
		c.settle()
		c.handshakes(true, tls.VersionTLS13)
		c.handshakes(false, tls.VersionTLS12, aes128, aes256)
	})
	c.run("mixed-ciphers", func(c *cluster) {
		c.revise(func() { c.tlsProfile(mixed) })
		c.settle()
		c.handshakes(true, tls.VersionTLS12, aes128)
		c.handshakes(false, tls.VersionTLS12, aes256)
	})
	c.run("no-supported-cipher", func(c *cluster) {
		members := c.undisturbed(c.nodes()...)
		c.tlsProfile(none)
		c.awaitStatus("TargetConfigControllerDegraded", "SettingRefused", "cipher")
		c.keep(glance, "no revision and no restart", members)
		c.tlsProfile(mixed)
		c.recovered()
	})
}

func (c *cluster) tlsProfile(profile string) {
	c.t.Helper()
	c.retry(func(ctx context.Context) error {
		patch := []byte(`{"spec":{"tlsSecurityProfile":` + profile + `}}`)
		_, err := c.Config.ConfigV1().APIServers().Patch(ctx, "cluster", types.MergePatchType, patch, metav1.PatchOptions{})
		return err
	})
}

// handshakes offers every listener one version and these ciphers.
func (c *cluster) handshakes(accepted bool, version uint16, ciphers ...uint16) {
	c.t.Helper()
	metrics := c.metricsCredentials()
	for _, node := range c.nodes() {
		for _, port := range []uint16{lab.ClientPort, lab.PeerPort, lab.MetricsPort, lab.ReadyzPort} {
			addr := c.address(node)
			c.retry(func(ctx context.Context) error {
				_, err := c.Handshake(ctx, addr, port, func(config *tls.Config) {
					config.MinVersion, config.MaxVersion, config.CipherSuites = version, version, ciphers
					if port == lab.MetricsPort {
						metrics.apply(config)
					}
				})
				switch {
				case accepted:
					return err
				case err == nil:
					c.fatalf("Port %d of %s accepted %s with the ciphers %x.", port, node, tls.VersionName(version), ciphers)
				}
				return contains(err.Error(), "remote error")
			})
		}
	}
}
