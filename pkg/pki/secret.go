package pki

import (
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// NodeAnnotation names the Node that a leaf's Secret was issued to.
const NodeAnnotation = "quorate.io/node-uid"

// IssuedTo reports whether a Secret is a Node's. One that we did not issue is taken to be.
func IssuedTo(annotations map[string]string, node cluster.NodeUID) bool {
	owner := cluster.NodeUID(annotations[NodeAnnotation])
	return owner == "" || owner == node
}

// Data is the pair as a Secret holds it.
func (p *Pair) Data() map[string][]byte {
	return map[string][]byte{"tls.crt": p.CertPEM, "tls.key": p.KeyPEM}
}

// Annotations are those that OpenShift's tools read on a certificate's Secret.
func (p *Pair) Annotations(description string) map[string]string {
	annotations := Describe(description)
	annotations["auth.openshift.io/certificate-issuer"] = p.Cert.Issuer.CommonName
	annotations["auth.openshift.io/certificate-not-before"] = p.Cert.NotBefore.Format(time.RFC3339)
	annotations["auth.openshift.io/certificate-not-after"] = p.Cert.NotAfter.Format(time.RFC3339)
	return annotations
}

// Describe gives the annotations that OpenShift asks of everything that holds certificates.
func Describe(description string) map[string]string {
	return map[string]string{"openshift.io/owning-component": "etcd", "openshift.io/description": description}
}

// Authority names one of etcd's two CAs and the objects that belong to it.
type Authority struct {
	// Signer holds the newest CA. Issuing holds the one that signs, which lags during a rotation.
	Signer, Issuing string
	Bundle          string
	// BundleKey is its key in etcd-all-bundles.
	BundleKey      string
	Client         string
	ClientIdentity Identity
	// Purpose completes "the CA of ...".
	Purpose string
}

// The two authorities. A certificate of the second opens metrics, and not the database.
var (
	Server = Authority{
		Signer: names.Signer, Issuing: names.Signer + "-issuing", Bundle: names.Bundle, BundleKey: names.ServerBundleKey,
		Client: names.Client, ClientIdentity: ClientIdentity, Purpose: "etcd's members and clients",
	}
	Metrics = Authority{
		Signer: names.MetricSigner, Issuing: names.MetricSigner + "-issuing", Bundle: names.MetricBundle, BundleKey: names.MetricsBundleKey,
		Client: names.MetricClient, ClientIdentity: MetricsIdentity, Purpose: "etcd's metrics",
	}
)

// SignerDescription describes the Secret of the newest CA.
func (a Authority) SignerDescription() string {
	return "The newest CA of " + a.Purpose + ". Delete this Secret to rotate it."
}

// LeafDescription describes the Secret of a leaf.
func (a Authority) LeafDescription() string {
	return "A certificate for " + a.Purpose + ". Delete this Secret to reissue it."
}

// BundleDescription describes the ConfigMap of the bundle.
func (a Authority) BundleDescription() string { return "The trusted CAs of " + a.Purpose + "." }
