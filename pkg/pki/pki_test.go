package pki_test

import (
	"bytes"
	"crypto/rsa"
	"crypto/x509"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

const day = 24 * time.Hour

var now = time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)

func TestIssue(t *testing.T) {
	signer, err := pki.NewSigner("etcd-signer", now, 10*day)
	if err != nil {
		t.Fatal(err)
	}
	if want := fmt.Sprint("openshift-etcd_etcd-signer@", now.Unix()); signer.Cert.Subject.CommonName != want {
		t.Errorf("the signer is %s, want %s", signer.Cert.Subject.CommonName, want)
	}
	id := pki.NodeIdentity([]netip.Addr{netip.MustParseAddr("fd00::5"), netip.MustParseAddr("10.0.0.5")})
	node, nodeErr := signer.Issue(id, now, 99*day)
	client, clientErr := signer.Issue(pki.ClientIdentity, now, day)
	if nodeErr != nil || clientErr != nil {
		t.Fatal(nodeErr, clientErr)
	}
	verify := func(leaf *pki.Pair, name string, at time.Time, usage x509.ExtKeyUsage) error {
		_, err := leaf.Cert.Verify(x509.VerifyOptions{Roots: pki.Bundle{signer.Cert}.Pool(), DNSName: name, CurrentTime: at, KeyUsages: []x509.ExtKeyUsage{usage}})
		return err
	}
	for _, name := range strings.Fields(`localhost 127.0.0.1 ::1 10.0.0.5 fd00::5 etcd.kube-system.svc
		etcd.kube-system.svc.cluster.local etcd.openshift-etcd.svc etcd.openshift-etcd.svc.cluster.local`) {
		if err := verify(node, name, now, x509.ExtKeyUsageServerAuth); err != nil {
			t.Error(err)
		}
	}
	for _, leaf := range []*pki.Pair{node, client} {
		if err := verify(leaf, "", now.Add(-59*time.Minute), x509.ExtKeyUsageClientAuth); err != nil {
			t.Errorf("to a slow clock: %v", err)
		}
		if bits := leaf.Cert.PublicKey.(*rsa.PublicKey).N.BitLen(); bits != 2048 {
			t.Errorf("the key has %d bits", bits)
		}
	}
	if verify(client, "", now, x509.ExtKeyUsageServerAuth) == nil {
		t.Error("the client certificate can serve")
	}
	if !node.Cert.NotAfter.Equal(signer.Cert.NotAfter) || !client.Cert.NotAfter.Equal(now.Add(day)) {
		t.Errorf("the leaves end at %s and %s", node.Cert.NotAfter, client.Cert.NotAfter)
	}
	if node.Cert.Subject.CommonName != "10.0.0.5" || client.Cert.Subject.CommonName != "etcd-client" ||
		!slices.Equal(slices.Sorted(slices.Values(client.Cert.Subject.Organization)), []string{"etcd-client", "system:etcd"}) {
		t.Errorf("the subjects are %s and %s", node.Cert.Subject, client.Cert.Subject)
	}
	if !id.Fits(node.Cert) || !pki.ClientIdentity.Fits(client.Cert) || id.Fits(client.Cert) || pki.MetricsIdentity.Fits(client.Cert) {
		t.Error("a leaf must fit its own identity and no other")
	}
}

func TestFitsIgnoresOrderAndSpelling(t *testing.T) {
	signer := pkitest.Signer("ca", now, day)
	// Each group spells one address.
	groups := [][]string{{"10.0.0.1", "::ffff:10.0.0.1"}, {"10.0.0.2"}, {"fd00::1"}, {"fe80::1", "fe80::1%eth0"}}
	draw := func(t *rapid.T) (id pki.Identity, set int) {
		var addresses []netip.Addr
		for _, group := range rapid.SliceOfN(rapid.IntRange(0, len(groups)-1), 1, 5).Draw(t, "addresses") {
			addresses, set = append(addresses, netip.MustParseAddr(rapid.SampledFrom(groups[group]).Draw(t, "spelling"))), set|1<<group
		}
		return pki.NodeIdentity(addresses), set
	}
	rapid.Check(t, func(t *rapid.T) {
		issued, a := draw(t)
		wanted, b := draw(t)
		cert := pkitest.Leaf(signer, issued, now, day).Cert
		if !issued.Fits(cert) || wanted.Fits(cert) != (a == b) {
			t.Fatalf("a leaf of %v fits itself: %t, and %v: %t", issued.Addresses, issued.Fits(cert), wanted.Addresses, wanted.Fits(cert))
		}
	})
}

func TestDue(t *testing.T) {
	lifetime := pki.Lifetime{Life: 30 * day, Refresh: 22 * day}
	for life, want := range map[time.Duration]time.Duration{30 * day: 22 * day, 50 * day: 22 * day, 10 * day: 2 * day} {
		if got := lifetime.Due(pkitest.Signer("ca", now, life).Cert).Sub(now); got != want {
			t.Errorf("with a life of %s it is due after %s, want %s", life, got, want)
		}
	}
}

func TestParseBundle(t *testing.T) {
	first, second := pkitest.Signer("a", now, day), pkitest.Signer("b", now, day)
	a, b := string(first.CertPEM), string(second.CertPEM)
	for name, tc := range map[string]struct{ text, fault string }{
		"plain":           {text: a + b},
		"from Windows":    {text: "\ufeff" + strings.ReplaceAll(a+b, "\n", "\r\n")},
		"with other text": {text: "# old\n" + a + string(first.KeyPEM) + "\n# new\n" + b},
		"empty":           {"", "no PEM certificate"},
		"only a key":      {string(first.KeyPEM), "no PEM certificate"},
		"cut short":       {a + b[:200], "damaged"},
		"head lost":       {a[200:] + b, "damaged"},
		"not base64":      {a[:100] + "!" + a[101:] + b, "damaged"},
		"not DER":         {a + b[:28] + "AAAA" + b[32:], "damaged"},
	} {
		bundle, err := pki.ParseBundle([]byte(tc.text))
		if tc.fault == "" && string(bundle.PEM()) != a+b || tc.fault != "" && !strings.Contains(fmt.Sprint(err), tc.fault) {
			t.Errorf("%s: got %d certificates and %v", name, len(bundle), err)
		}
	}
}

func TestSignedGoesByKey(t *testing.T) {
	signer, namesake := pkitest.Signer("ca", now, day), pkitest.Signer("ca", now, day)
	leaf := pkitest.Leaf(signer, pki.ClientIdentity, now, day).Cert
	if !(pki.Bundle{namesake.Cert, signer.Cert}).Signed(leaf) || (pki.Bundle{namesake.Cert}).Signed(leaf) {
		t.Error("only the CA's own key signs a leaf")
	}
}

func TestParsePair(t *testing.T) {
	own, other := pkitest.Signer("a", now, day), pkitest.Signer("b", now, day)
	for name, key := range map[string][]byte{"missing": nil, "another's": other.KeyPEM, "cut short": own.KeyPEM[:60]} {
		if _, err := pki.ParsePair(own.CertPEM, key); fmt.Sprint(err) != "the key is missing, damaged or not the certificate's" {
			t.Errorf("%s key: %v", name, err)
		}
	}
	// etcd reads what we deliver, and does not skip a mark.
	bom := []byte("\ufeff")
	pair, err := pki.ParsePair(slices.Concat(bom, own.CertPEM), slices.Concat(bom, own.KeyPEM))
	if err != nil || !bytes.Equal(pair.CertPEM, own.CertPEM) || !bytes.Equal(pair.KeyPEM, own.KeyPEM) {
		t.Errorf("the byte order mark was not dropped: %v", err)
	}
}
