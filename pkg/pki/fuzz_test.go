package pki_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/pki/pkitest"
)

func FuzzParseBundle(f *testing.F) {
	one, other := pkitest.Signer("one", now, day), pkitest.Signer("other", now, day)
	f.Add(one.CertPEM)
	f.Add(slices.Concat([]byte("\ufeff"), one.CertPEM, one.KeyPEM, other.CertPEM))
	f.Add(slices.Concat(one.CertPEM, other.CertPEM[:100]))
	f.Fuzz(func(t *testing.T, text []byte) {
		bundle, err := pki.ParseBundle(text)
		if err != nil {
			return
		}
		if len(bundle) == 0 || len(bundle) < bytes.Count(text, []byte("-----BEGIN CERTIFICATE-----")) {
			t.Fatalf("only %d certificates were read", len(bundle))
		}
		if again, err := pki.ParseBundle(bundle.PEM()); err != nil || !slices.Equal(again.Fingerprints(), bundle.Fingerprints()) {
			t.Fatalf("%v came back as %v, %v", bundle.Fingerprints(), again.Fingerprints(), err)
		}
	})
}

func FuzzParsePair(f *testing.F) {
	one, other := pkitest.Signer("one", now, day), pkitest.Signer("other", now, day)
	f.Add(one.CertPEM, one.KeyPEM)
	f.Add(one.CertPEM, other.KeyPEM)
	f.Add(one.KeyPEM, one.CertPEM)
	f.Fuzz(func(t *testing.T, cert, key []byte) {
		pair, err := pki.ParsePair(cert, key)
		if err != nil {
			// Errors reach conditions, so they have no room for a key.
			if len(err.Error()) > 60 {
				t.Fatalf("the error may quote its input: %v", err)
			}
			return
		}
		if again, err := pki.ParsePair(pair.CertPEM, pair.KeyPEM); err != nil || !again.Cert.Equal(pair.Cert) {
			t.Fatalf("the pair does not come back: %v", err)
		}
	})
}
