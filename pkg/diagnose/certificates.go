package diagnose

import (
	"cmp"
	"crypto/x509"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
)

// expiries lists the certificates in use that a test picks. Those of departed nodes are kept for a while, and mean nothing.
func (q *inquiry) expiries(verb string, pick func(*x509.Certificate) bool) (lines []string) {
	secrets := []string{names.Signer, names.MetricSigner, names.Client, names.MetricClient}
	for _, n := range q.Nodes {
		secrets = append(secrets, names.LeafSecrets(n.Name)...)
	}
	for _, secret := range secrets {
		if cert := q.e.Certificates[secret]; cert != nil && !q.Now.IsZero() && pick(cert) {
			lines = append(lines, fmt.Sprintf("%s %s at %s", secret, verb, cluster.Clock(cert.NotAfter)))
		}
	}
	return lines
}

var certificateConditions = []string{
	"EtcdCertSignerControllerDegraded", "EtcdCertificatesProgressing", "EtcdCertificateExpiryDegraded", "EnvVarControllerDegraded",
}

const unblockRenewal = "The operator reissues them once it runs, certificates is not paused, and no condition in the evidence holds it back."

func (q *inquiry) expiredCertificates() {
	lines := q.expiries("expired", func(cert *x509.Certificate) bool { return q.Now.After(cert.NotAfter) })
	if len(lines) == 0 {
		return
	}
	q.report(Finding{"CertificatesExpired", Critical, fmt.Sprintf("%d of etcd's certificates have expired", len(lines)),
		append(q.quote(certificateConditions...), lines...),
		"They were not renewed in time. Open connections live on, but every new one is refused.",
		q.fix("Run etcd-certificates.sh on each control plane node; it needs no API server.",
			"Delete the expired Secrets if the API server still answers, so that they are reissued. "+
				"Otherwise they have to be replaced on the nodes by hand.")})
}

func (q *inquiry) expiringCertificates() {
	// Renewal is due with a fifth or more of the life left, so this is long overdue.
	lines := q.expiries("expires", func(cert *x509.Certificate) bool {
		left := cert.NotAfter.Sub(q.Now)
		// Certificates are backdated by up to an hour.
		return left >= 0 && left < (cert.NotAfter.Sub(cert.NotBefore)-time.Hour)/100*7
	})
	if q.found("CertificatesExpired") || len(lines) == 0 && !q.holds("EtcdCertificateExpiryDegraded") {
		return
	}
	q.report(Finding{"CertificatesExpiring", Warning, "Some of etcd's certificates expire soon, and have not been renewed",
		append(q.quote(certificateConditions...), lines...),
		"Their renewal is overdue. Once they expire, members and API servers can no longer connect.",
		q.fix(unblockRenewal, "Delete those Secrets, so that they are reissued. For a signer, follow OpenShift's procedure for rotating it.")})
}

func (q *inquiry) uncoveredAddresses() {
	var lines, nodes, secrets []string
	for _, n := range q.Nodes {
		for _, secret := range names.LeafSecrets(n.Name) {
			for _, addr := range n.Addresses {
				if cert := q.e.Certificates[secret]; cert != nil && cert.VerifyHostname(addr.String()) != nil {
					lines = append(lines, fmt.Sprintf("%s lacks %s, an InternalIP of %s", secret, addr, n.Name))
					nodes, secrets = append(nodes, n.Name), append(secrets, arg(secret))
				}
			}
		}
	}
	signer := condition(q.e, "EtcdCertSignerControllerDegraded")
	reported := signer.Status == "True" && strings.Contains(signer.Message, "SAN")
	if len(lines) == 0 && !reported {
		return
	}
	stale := cmp.Or(strings.Join(slices.Compact(secrets), " "), "NAME")
	q.report(Finding{"CertificateLacksAddress", Warning, "The certificates of " + cmp.Or(list(nodes), "a node") + " lack one of its addresses",
		append(lines, q.quote(certificateConditions...)...),
		"The node gained an address, such as a second NIC, after they were issued. Peers refuse its traffic from that address.",
		q.fix(unblockRenewal, fmt.Sprintf("Have them reissued: oc delete secret -n %s %s", names.Namespace, stale))})
}
