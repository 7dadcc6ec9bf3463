package bench

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certutil "k8s.io/client-go/util/cert"

	"github.com/quorate-io/quorate/test/lab"
)

// apiServerStart is how long the lab's API server may take to come up with new certificates.
const apiServerStart = 15 * time.Second

var memberPorts = []uint16{lab.ClientPort, lab.PeerPort}

// newAddress runs from attaching a NIC to both ports serving its address.
func newAddress(ctx context.Context, r *run) error {
	node, err := r.follower(ctx)
	if err != nil {
		return err
	}
	m, err := r.Machine(node)
	if err != nil {
		return err
	}
	return r.measure(ctx, func() error {
		addr, err := r.AddIP(node)
		if err != nil {
			return err
		}
		for _, port := range memberPorts {
			if err := lab.Eventually(ctx, func(ctx context.Context) error {
				state, err := r.Handshake(ctx, m.IP(), port)
				if err != nil {
					return err
				}
				return state.PeerCertificates[0].VerifyHostname(addr.String())
			}); err != nil {
				return err
			}
		}
		r.stopClock()
		return r.WaitSettled(ctx)
	})
}

// rotateSigner runs from deleting the signer to every member serving leaves of
// the new one. Its revisions are the rollouts that this took.
func rotateSigner(ctx context.Context, r *run) error {
	old, err := signer(ctx, r.Lab)
	if err != nil {
		return err
	}
	// Quorate would wait half an hour for consumers that the lab does not have. Other operators ignore the key.
	grace := r.Options.CertDelay + apiServerStart
	if err := r.PatchEtcd(ctx, fmt.Sprintf(`{"spec":{"unsupportedConfigOverrides":{"quorate":{"certificates":{"consumerGrace":%q}}}}}`, grace)); err != nil {
		return err
	}
	r.result.Details["consumerGraceSeconds"] = grace.Seconds()
	return r.measure(ctx, func() error {
		if err := r.Kube.CoreV1().Secrets(lab.EtcdNamespace).Delete(ctx, "etcd-signer", metav1.DeleteOptions{}); err != nil {
			return err
		}
		if err := lab.Eventually(ctx, func(ctx context.Context) error { return checkLeaves(ctx, r.Lab, old) }); err != nil {
			return err
		}
		r.stopClock()
		return r.WaitSettled(ctx)
	})
}

func checkLeaves(ctx context.Context, l *lab.Lab, old *x509.Certificate) error {
	current, err := signer(ctx, l)
	if err != nil {
		return err
	}
	if bytes.Equal(current.RawSubjectPublicKeyInfo, old.RawSubjectPublicKeyInfo) {
		return errors.New("etcd-signer still holds the old key")
	}
	onlyNew := x509.NewCertPool()
	onlyNew.AddCert(current)
	machines, err := l.Machines()
	if err != nil {
		return err
	}
	for _, m := range machines {
		for _, port := range memberPorts {
			if _, err := l.Handshake(ctx, m.IP(), port, func(c *tls.Config) { c.RootCAs = onlyNew }); err != nil {
				return fmt.Errorf("%s serves no leaf of the new signer: %w", m.Name, err)
			}
		}
	}
	return nil
}

func signer(ctx context.Context, l *lab.Lab) (*x509.Certificate, error) {
	secret, err := l.Kube.CoreV1().Secrets(lab.EtcdNamespace).Get(ctx, "etcd-signer", metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	certs, err := certutil.ParseCertsPEM(secret.Data[corev1.TLSCertKey])
	if err != nil {
		return nil, fmt.Errorf("etcd-signer: %w", err)
	}
	return certs[0], nil
}
