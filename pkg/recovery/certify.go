package recovery

import (
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/staging"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
)

// leastLife is what a leaf must have left to be kept: enough for the operator to return and renew it.
const leastLife = time.Minute

// material is what was found of one authority.
type material struct {
	// Signer is nil if no key could be read.
	Signer  *pki.Pair
	Trusted pki.Bundle
	// Leaves are the node's present ones, by Secret. A missing or damaged one is nil.
	Leaves map[string]*pki.Pair
}

// fits reports whether a leaf can be kept.
func (m material) fits(leaf *pki.Pair, address netip.Addr, now time.Time) bool {
	if leaf == nil {
		return false
	}
	valid := now.After(leaf.Cert.NotBefore) && now.Add(leastLife).Before(leaf.Cert.NotAfter)
	named := leaf.Cert.VerifyHostname(address.String()) == nil
	bySigner := m.Signer == nil || leaf.Cert.CheckSignatureFrom(m.Signer.Cert) == nil
	return valid && named && bySigner && m.Trusted.Signed(leaf.Cert)
}

// certified is material that works now.
type certified struct {
	material
	// Reissued is true if the leaves are new. Founded is true if the CA is too, and Extended if it had expired.
	Reissued, Founded, Extended bool
}

// certify keeps the node's leaves if they still do, and otherwise issues new ones.
func certify(m material, a pki.Authority, address netip.Addr, all []netip.Addr, now time.Time) (c certified, err error) {
	c.material = m
	fit := true
	for _, leaf := range m.Leaves {
		fit = fit && m.fits(leaf, address, now)
	}
	switch {
	case fit:
		return c, nil
	case m.Signer == nil:
		c.Founded = true
		c.Signer, err = pki.NewSigner(a.Signer, now, pki.Default.Signer.Life)
	case now.Add(leastLife).After(m.Signer.Cert.NotAfter):
		c.Extended = true
		c.Signer, err = m.Signer.Extend(now)
	}
	if err != nil {
		return c, err
	}
	c.Reissued = true
	c.Trusted = m.Trusted.With(c.Signer.Cert)
	c.Leaves = map[string]*pki.Pair{}
	for secret := range m.Leaves {
		if c.Leaves[secret], err = c.Signer.Issue(pki.NodeIdentity(all), now, pki.Default.Leaf.Life); err != nil {
			return c, err
		}
	}
	return c, nil
}

// certificates is a node's working set, of both authorities.
type certificates struct{ server, metrics certified }

// certificates trusts the CAs of the database, the archive and the node alike: the
// API servers may be of any of those times, until the operator's next rollout.
func (n Node) certificates(s stored, archive backup.Archive, a disk.Assignment) (c certificates, err error) {
	find := func(authority pki.Authority, secrets ...string) material {
		m := material{Signer: s.signer(authority), Leaves: map[string]*pki.Pair{}}
		onNode, _ := os.ReadFile(n.Root.Bundle(authority.BundleKey))
		for _, text := range [][]byte{
			[]byte(s.configMap(authority.Bundle)[names.BundleKey]), onNode,
			archive.Find(backup.Etcd, path.Join("configmaps", names.AllBundles, authority.BundleKey)),
		} {
			bundle, _ := pki.ParseBundle(text)
			m.Trusted = m.Trusted.With(bundle...)
		}
		for _, secret := range secrets {
			m.Leaves[secret], _ = readPair(n.Root.Leaf(secret))
		}
		return m
	}
	server := find(pki.Server, names.PeerSecret(a.Node), names.ServingSecret(a.Node))
	if n.SignerDir != "" {
		if server.Signer, err = readPair(pairIn(n.SignerDir)); err == nil && !server.Signer.Cert.IsCA {
			err = errors.New("its certificate is not a CA")
		}
		if err != nil {
			return c, fmt.Errorf("--signer %s: %w", n.SignerDir, err)
		}
	}
	if c.server, err = certify(server, pki.Server, a.Address, n.addresses(), time.Now()); err != nil {
		return c, err
	}
	c.metrics, err = certify(find(pki.Metrics, names.MetricsSecret(a.Node)), pki.Metrics, a.Address, n.addresses(), time.Now())
	return c, err
}

func pairIn(dir string) settings.Pair {
	return settings.Pair{Cert: filepath.Join(dir, corev1.TLSCertKey), Key: filepath.Join(dir, corev1.TLSPrivateKeyKey)}
}

func readPair(pair settings.Pair) (*pki.Pair, error) {
	cert, certErr := files.ReadSmall(pair.Cert)
	key, keyErr := files.ReadSmall(pair.Key)
	if err := errors.Join(certErr, keyErr); err != nil {
		return nil, err
	}
	return pki.ParsePair(cert, key)
}

func (c certificates) describe() string {
	switch {
	case c.server.Founded:
		return "new ones from a new CA, since the signer's key cannot be read"
	case c.server.Extended:
		return "new ones from the signer, which has expired and is extended until the operator has replaced it"
	case c.server.Reissued:
		return "new ones from the cluster's signer"
	}
	return "the node's own, which are still good"
}

func (c certificates) bundles() map[string]pki.Bundle {
	return map[string]pki.Bundle{names.ServerBundleKey: c.server.Trusted, names.MetricsBundleKey: c.metrics.Trusted}
}

// install stages the node's own files, in the courier's order.
func (n Node) install(set *staging.Set, c certificates, a disk.Assignment, archive backup.Archive) (err error) {
	// The API server's go first: a second run would find the node's leaves good, and skip them.
	if c.server.Reissued {
		err = n.equipAPIServer(set, c.server, archive)
	}
	for key, bundle := range c.bundles() {
		err = errors.Join(err, set.Put(n.Root.Bundle(key), bundle.PEM(), 0o600))
	}
	leaves := map[string][]byte{}
	for _, authority := range []certified{c.server, c.metrics} {
		for secret, leaf := range authority.Leaves {
			leaves[secret+".crt"], leaves[secret+".key"] = leaf.CertPEM, leaf.KeyPEM
		}
	}
	a.Digest = ""
	return errors.Join(err, set.PutFolder(n.Root.Leaves(), leaves), set.Put(string(n.Root.Assignment()), format.Encode(a), 0o600))
}
