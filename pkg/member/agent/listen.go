package agent

import (
	"bytes"
	"crypto/tls"
	"errors"
	"net/http"
	"net/netip"
	"os"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
)

// listen serves with one of the node's leaves, read afresh for each handshake.
func (a *agent) listen(port uint16, routes http.Handler, secret func(node string) string, clients pki.Bundle, auth tls.ClientAuthType) error {
	var last leaf
	config := a.settings.TLS.Config()
	config.ClientCAs, config.ClientAuth = clients.Pool(), auth
	config.GetCertificate = func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		assignment, err := a.root.Assignment().Read()
		if err != nil {
			return nil, err
		}
		pair := a.root.Leaf(secret(assignment.Node))
		cert, err := last.read(pair)
		if err != nil {
			// A delivery may have come between the two reads.
			cert, err = last.read(pair)
		}
		return cert, err
	}
	var protocols http.Protocols
	protocols.SetHTTP1(true)
	server := &http.Server{
		Addr: netip.AddrPortFrom(netip.IPv4Unspecified(), port).String(), Handler: routes, TLSConfig: config, Protocols: &protocols,
		ReadHeaderTimeout: 5 * time.Second, IdleTimeout: time.Minute,
	}
	return server.ListenAndServeTLS("", "")
}

// leaf parses a pair only when its files have changed, since checking an RSA key costs as much as a handshake.
type leaf struct {
	mu              sync.Mutex
	certPEM, keyPEM []byte
	parsed          *tls.Certificate
}

func (l *leaf) read(pair settings.Pair) (*tls.Certificate, error) {
	certPEM, certErr := os.ReadFile(pair.Cert)
	keyPEM, keyErr := os.ReadFile(pair.Key)
	if err := errors.Join(certErr, keyErr); err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.parsed == nil || !bytes.Equal(certPEM, l.certPEM) || !bytes.Equal(keyPEM, l.keyPEM) {
		parsed, err := tls.X509KeyPair(certPEM, keyPEM)
		if err != nil {
			return nil, err
		}
		l.certPEM, l.keyPEM, l.parsed = certPEM, keyPEM, &parsed
	}
	return l.parsed, nil
}
