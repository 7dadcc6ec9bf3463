package pki

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
)

// Bundle is a list of trusted CAs.
type Bundle []*x509.Certificate

// ParseBundle reads one or more PEM certificates.
func ParseBundle(text []byte) (Bundle, error) {
	var bundle Bundle
	for block, rest := pem.Decode(format.TrimBOM(text)); block != nil; block, rest = pem.Decode(rest) {
		if block.Type != "CERTIFICATE" {
			continue
		}
		cert, err := x509.ParseCertificate(block.Bytes)
		if err != nil {
			return nil, errors.New("a certificate is damaged")
		}
		bundle = append(bundle, cert)
	}
	// pem.Decode passes over a block that is garbled or cut short, which would drop a CA unnoticed.
	if len(bundle) < max(bytes.Count(text, []byte("-BEGIN CERTIFICATE-")), bytes.Count(text, []byte("-END CERTIFICATE-"))) {
		return nil, errors.New("a certificate is damaged")
	}
	if len(bundle) == 0 {
		return nil, errors.New("it holds no PEM certificate")
	}
	return bundle, nil
}

// PEM renders the bundle.
func (b Bundle) PEM() (text []byte) {
	for _, cert := range b {
		text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert.Raw})...)
	}
	return text
}

// Has reports whether a CA is in the bundle.
func (b Bundle) Has(ca *x509.Certificate) bool { return slices.ContainsFunc(b, ca.Equal) }

// Signed reports whether a CA of the bundle signed a leaf.
func (b Bundle) Signed(leaf *x509.Certificate) bool {
	return slices.ContainsFunc(b, func(ca *x509.Certificate) bool { return leaf.CheckSignatureFrom(ca) == nil })
}

// Pool is the bundle as crypto/tls takes it.
func (b Bundle) Pool() *x509.CertPool {
	pool := x509.NewCertPool()
	for _, cert := range b {
		pool.AddCert(cert)
	}
	return pool
}

// Fingerprints identifies each CA.
func (b Bundle) Fingerprints() (prints []cluster.Fingerprint) {
	for _, cert := range b {
		prints = append(prints, Fingerprint(cert))
	}
	return prints
}

// ReadBundle reads a file of PEM certificates.
func ReadBundle(path string) (Bundle, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	bundle, err := ParseBundle(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return bundle, nil
}

// With returns the bundle with those of the CAs that it lacks.
func (b Bundle) With(cas ...*x509.Certificate) Bundle {
	b = slices.Clone(b)
	for _, ca := range cas {
		if !b.Has(ca) {
			b = append(b, ca)
		}
	}
	return b
}
