// Package pki issues and reads etcd's certificates.
package pki

import (
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/names"
)

// Backdate is how long before its making a certificate is valid. It is the
// clock skew that a cluster tolerates.
const Backdate = time.Hour

const (
	keyBits = 2048
	year    = 365 * 24 * time.Hour
)

// Lifetime says how long a certificate lasts, and at what age it is replaced.
type Lifetime struct{ Life, Refresh time.Duration }

// Lifetimes covers both kinds of certificate.
type Lifetimes struct{ Signer, Leaf Lifetime }

// The usual lifetimes, and those under the gate ShortCertRotation.
var (
	Default = Lifetimes{Signer: Lifetime{5 * year, 4 * year}, Leaf: Lifetime{3 * year, year * 22 / 10}}
	Short   = Lifetimes{Signer: Lifetime{4 * time.Hour, 3 * time.Hour}, Leaf: Lifetime{2 * time.Hour, 90 * time.Minute}}
)

// Due is when a certificate is to be replaced: at its refresh age, or sooner if
// it was made with a shorter life.
func (l Lifetime) Due(cert *x509.Certificate) time.Time {
	byAge, byRest := cert.NotBefore.Add(Backdate+l.Refresh), cert.NotAfter.Add(l.Refresh-l.Life)
	if byAge.Before(byRest) {
		return byAge
	}
	return byRest
}

// Pair is a certificate with its key.
type Pair struct {
	Cert            *x509.Certificate
	CertPEM, KeyPEM []byte
	key             crypto.PrivateKey
}

// ParsePair reads a certificate and checks that the key is its own. Errors never quote the input.
func ParsePair(certPEM, keyPEM []byte) (*Pair, error) {
	certPEM, keyPEM = format.TrimBOM(certPEM), format.TrimBOM(keyPEM)
	if _, err := ParseBundle(certPEM); err != nil {
		return nil, err
	}
	pair, err := tls.X509KeyPair(certPEM, keyPEM)
	if err != nil {
		return nil, errors.New("the key is missing, damaged or not the certificate's")
	}
	return &Pair{Cert: pair.Leaf, CertPEM: certPEM, KeyPEM: keyPEM, key: pair.PrivateKey}, nil
}

// Identity is who a leaf certificate speaks for.
type Identity struct {
	CommonName    string
	Organizations []string
	DNSNames      []string
	// Addresses are sorted. A leaf with none is for clients only.
	Addresses []netip.Addr
}

// The client identities.
var (
	ClientIdentity  = Identity{CommonName: "etcd-client", Organizations: []string{"system:etcd", "etcd-client"}}
	MetricsIdentity = Identity{CommonName: "etcd-metric", Organizations: []string{"system:etcd", "etcd-metric"}}
)

// NodeIdentity is the identity of a node with these addresses, in any order.
func NodeIdentity(addresses []netip.Addr) Identity {
	id := Identity{
		DNSNames: []string{
			"etcd.kube-system.svc", "etcd.kube-system.svc.cluster.local",
			"etcd.openshift-etcd.svc", "etcd.openshift-etcd.svc.cluster.local", "localhost",
		},
		Addresses: []netip.Addr{netip.MustParseAddr("127.0.0.1"), netip.IPv6Loopback()},
	}
	// As a certificate holds them, or none would ever fit.
	for _, a := range addresses {
		id.Addresses = append(id.Addresses, a.Unmap().WithZone(""))
	}
	slices.SortFunc(id.Addresses, netip.Addr.Compare)
	id.Addresses = slices.Compact(id.Addresses)
	id.CommonName = id.DNSNames[0]
	for _, a := range id.Addresses {
		id.CommonName = min(id.CommonName, a.String())
	}
	return id
}

// Fits reports whether a certificate has every name of this identity, and no other address.
func (id Identity) Fits(cert *x509.Certificate) bool {
	var have []netip.Addr
	for _, ip := range cert.IPAddresses {
		a, _ := netip.AddrFromSlice(ip)
		have = append(have, a.Unmap())
	}
	slices.SortFunc(have, netip.Addr.Compare)
	lacks := func(name string) bool { return !slices.Contains(cert.DNSNames, name) }
	return slices.Equal(slices.Compact(have), id.Addresses) && !slices.ContainsFunc(id.DNSNames, lacks) &&
		(len(id.Addresses) > 0 || cert.Subject.CommonName == id.CommonName)
}

// NewSigner makes the CA for a signer Secret.
func NewSigner(secret string, now time.Time, life time.Duration) (*Pair, error) {
	return sign(nil, &x509.Certificate{
		Subject:   pkix.Name{CommonName: fmt.Sprintf("%s_%s@%d", names.Namespace, secret, now.Unix())},
		NotBefore: now.Add(-Backdate),
		NotAfter:  now.Add(life),
		KeyUsage:  x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature | x509.KeyUsageKeyEncipherment,
		IsCA:      true,
	})
}

// Reprieve is how long an expired CA is made to last: enough for a rotation.
const Reprieve = 30 * 24 * time.Hour

// Extend certifies an expired CA's key and name again. Nodes that do this one by
// one, with no way to talk, still accept each other's leaves.
func (p *Pair) Extend(now time.Time) (*Pair, error) {
	template := *p.Cert
	template.SerialNumber, template.NotBefore, template.NotAfter = nil, now.Add(-Backdate), now.Add(Reprieve)
	der, err := x509.CreateCertificate(rand.Reader, &template, &template, p.Cert.PublicKey, p.key)
	if err != nil {
		return nil, fmt.Errorf("extending %s: %w", p.Cert.Subject.CommonName, err)
	}
	return ParsePair(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), p.KeyPEM)
}

// Issue makes a leaf that does not outlive its signer.
func (p *Pair) Issue(id Identity, now time.Time, life time.Duration) (*Pair, error) {
	template := &x509.Certificate{
		Subject:     pkix.Name{CommonName: id.CommonName, Organization: id.Organizations},
		NotBefore:   now.Add(-Backdate),
		NotAfter:    now.Add(min(life, p.Cert.NotAfter.Sub(now))),
		KeyUsage:    x509.KeyUsageDigitalSignature | x509.KeyUsageKeyEncipherment,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
		DNSNames:    id.DNSNames,
	}
	for _, a := range id.Addresses {
		template.IPAddresses = append(template.IPAddresses, net.IP(a.AsSlice()))
	}
	if len(id.Addresses) > 0 {
		template.ExtKeyUsage = append(template.ExtKeyUsage, x509.ExtKeyUsageServerAuth)
	}
	return sign(p, template)
}

func sign(signer *Pair, template *x509.Certificate) (*Pair, error) {
	key, err := rsa.GenerateKey(rand.Reader, keyBits)
	if err != nil {
		return nil, fmt.Errorf("generating a key: %w", err)
	}
	if signer == nil {
		signer = &Pair{Cert: template, key: key}
	}
	template.BasicConstraintsValid = true
	der, err := x509.CreateCertificate(rand.Reader, template, signer.Cert, &key.PublicKey, signer.key)
	if err != nil {
		return nil, fmt.Errorf("signing %s: %w", template.Subject.CommonName, err)
	}
	return ParsePair(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}),
		pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)}))
}

// Fingerprint identifies a certificate.
func Fingerprint(cert *x509.Certificate) cluster.Fingerprint {
	sum := sha256.Sum256(cert.Raw)
	return cluster.Fingerprint(hex.EncodeToString(sum[:16]))
}
