//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/test/lab"
)

// credentials are the CAs that a client trusts and the certificate that it shows.
type credentials struct {
	roots *x509.CertPool
	cert  tls.Certificate
}

// credentialsIn reads a consumer's copies.
func (c *cluster) credentialsIn(namespace, secret, bundle string) credentials {
	c.t.Helper()
	data := c.secret(namespace, secret).Data
	cert, err := tls.X509KeyPair(data[corev1.TLSCertKey], data[corev1.TLSPrivateKeyKey])
	c.must(err)
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM([]byte(c.configMap(namespace, bundle).Data["ca-bundle.crt"])) {
		c.fatalf("%s/%s holds no certificate", namespace, bundle)
	}
	return credentials{roots, cert}
}

func (c *cluster) clientCredentials() credentials {
	c.t.Helper()
	return c.credentialsIn(lab.ConfigNamespace, "etcd-client", "etcd-serving-ca")
}

func (c *cluster) metricsCredentials() credentials {
	c.t.Helper()
	return c.credentialsIn(lab.OperatorNamespace, "etcd-metric-client", "etcd-metric-serving-ca")
}

// get returns the body of a 200 answer, over a connection of its own.
func (c *cluster) get(ctx context.Context, as credentials, addr netip.Addr, port uint16, path string) (string, error) {
	return getVia(ctx, c.Dial, as, addr, port, path)
}

type dialer = func(ctx context.Context, network, address string) (net.Conn, error)

func getVia(ctx context.Context, dial dialer, as credentials, addr netip.Addr, port uint16, path string) (string, error) {
	client := http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true, TLSClientConfig: &tls.Config{
		// The operator's certificate names its Service, which the lab cannot resolve.
		RootCAs: as.roots, InsecureSkipVerify: as.roots == nil,
		// Left to itself, Go withholds a certificate whose CA the server did not ask for.
		GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) { return &as.cert, nil },
	}}}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://"+netip.AddrPortFrom(addr, port).String()+path, nil)
	if err != nil {
		return "", err
	}
	response, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s answered %s: %.200s", request.URL, response.Status, body)
	}
	return string(body), err
}

func (as credentials) apply(config *tls.Config) {
	config.RootCAs, config.Certificates = as.roots, []tls.Certificate{as.cert}
}
