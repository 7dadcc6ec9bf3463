//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certutil "k8s.io/client-go/util/cert"

	"github.com/quorate-io/quorate/test/lab"
)

const certsDir = "/etc/kubernetes/static-pod-resources/etcd-certs"

// secretOfPort gives the start of the name of the Secret that each port serves.
var secretOfPort = map[uint16]string{
	lab.ClientPort: "etcd-serving-", lab.PeerPort: "etcd-peer-", lab.ReadyzPort: "etcd-serving-", lab.MetricsPort: "etcd-serving-metrics-",
}

func leafSecrets(node string) []string {
	return []string{"etcd-peer-" + node, "etcd-serving-" + node, "etcd-serving-metrics-" + node}
}

// certificateIn reads one of the operand's Secrets.
func (c *cluster) certificateIn(ctx context.Context, name string) (*x509.Certificate, error) {
	secret, err := c.Kube.CoreV1().Secrets(lab.EtcdNamespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	certs, err := certutil.ParseCertsPEM(secret.Data[corev1.TLSCertKey])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return certs[0], nil
}

// served is a leaf that a handshake showed.
type served struct {
	node string
	addr netip.Addr
	port uint16
	leaf *x509.Certificate
}

// eachLeaf passes if every port at every address of the nodes verifies as its
// consumers would have it, and shows a leaf that the judge accepts.
func (c *cluster) eachLeaf(nodes []string, judge func(context.Context, served) error) check {
	return func(ctx context.Context) error {
		metrics := c.metricsCredentials()
		for _, node := range nodes {
			m, err := c.Machine(node)
			if err != nil {
				return err
			}
			for _, addr := range m.IPs() {
				for port := range secretOfPort {
					state, err := c.Handshake(ctx, addr, port, func(config *tls.Config) {
						if port == lab.MetricsPort {
							metrics.apply(config)
						}
					})
					if err == nil {
						err = judge(ctx, served{node, addr, port, state.PeerCertificates[0]})
					}
					if err != nil {
						return fmt.Errorf("port %d of %s: %w", port, node, err)
					}
				}
			}
		}
		return nil
	}
}

func (c *cluster) verifies(nodes ...string) check {
	return c.eachLeaf(nodes, func(context.Context, served) error { return nil })
}

// servesSecrets passes if handshakes show what the nodes' Secrets hold now.
func (c *cluster) servesSecrets(nodes ...string) check {
	return c.eachLeaf(nodes, func(ctx context.Context, s served) error {
		want, err := c.certificateIn(ctx, secretOfPort[s.port]+s.node)
		if err == nil && !want.Equal(s.leaf) {
			err = fmt.Errorf("it serves serial %x, and its Secret holds %x", s.leaf.SerialNumber, want.SerialNumber)
		}
		return err
	})
}

// disowns passes if no leaf of the node is good for the address.
func (c *cluster) disowns(node string, addr netip.Addr) check {
	return c.eachLeaf([]string{node}, func(_ context.Context, s served) error {
		if s.leaf.VerifyHostname(addr.String()) == nil {
			return fmt.Errorf("its leaf is still good for %s", addr)
		}
		return nil
	})
}
