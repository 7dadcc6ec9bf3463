// Package pkitest makes certificates for tests. Their keys are Ed25519, which
// takes microseconds where RSA takes a tenth of a second.
package pkitest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"time"

	"github.com/quorate-io/quorate/pkg/pki"
)

// Signer stands in for pki.NewSigner.
func Signer(name string, now time.Time, life time.Duration) *pki.Pair {
	return sign(nil, &x509.Certificate{
		Subject: pkix.Name{CommonName: name}, NotBefore: now.Add(-pki.Backdate), NotAfter: now.Add(life),
		IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	})
}

// Leaf stands in for pki.Pair.Issue.
func Leaf(signer *pki.Pair, id pki.Identity, now time.Time, life time.Duration) *pki.Pair {
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: id.CommonName}, DNSNames: id.DNSNames,
		NotBefore: now.Add(-pki.Backdate), NotAfter: now.Add(min(life, signer.Cert.NotAfter.Sub(now))),
	}
	for _, a := range id.Addresses {
		template.IPAddresses = append(template.IPAddresses, a.AsSlice())
	}
	return sign(signer, template)
}

func sign(signer *pki.Pair, template *x509.Certificate) *pki.Pair {
	seed := make([]byte, ed25519.SeedSize)
	must(rand.Read(seed))
	key := ed25519.NewKeyFromSeed(seed)
	parent := tls.Certificate{Leaf: template, PrivateKey: key}
	if signer != nil {
		parent = must(tls.X509KeyPair(signer.CertPEM, signer.KeyPEM))
	}
	der := must(x509.CreateCertificate(rand.Reader, template, parent.Leaf, key.Public(), parent.PrivateKey))
	return must(pki.ParsePair(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(key))})))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
