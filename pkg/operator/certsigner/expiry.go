package certsigner

import (
	"crypto/x509"
	"sync"

	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/operator/control"
	"github.com/quorate-io/quorate/pkg/pki"
)

var (
	signerDays = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_signer_expiration_days", Help: "Days until the CA that issues certificates expires.",
	}, []string{"name"})
	expiryTime = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Name: "openshift_etcd_operator_certificate_expiration_timestamp_seconds", Help: "When the certificate in a Secret expires.",
	}, []string{"secret"})
	registerMetrics = sync.OnceFunc(func() { legacyregistry.MustRegister(signerDays, expiryTime) })
	// recorded lets the series of a departed node go without a gap in the others.
	recorded = map[string]bool{}
)

// inUse is a certificate that something depends on.
type inUse struct {
	secret   string
	cert     *x509.Certificate
	lifetime pki.Lifetime
}

func certificates(states []State) (all []inUse) {
	for _, s := range states {
		if ca := s.Current.Pair; ca != nil {
			all = append(all, inUse{s.Issuing, ca.Cert, s.Policy.Signer})
		}
		for _, leaf := range s.Leaves {
			if leaf.Pair != nil {
				all = append(all, inUse{leaf.Secret, leaf.Pair.Cert, s.Policy.Leaf})
			}
		}
	}
	return all
}

func recordExpiry(states []State) {
	for _, s := range states {
		name := "metrics-signer-ca"
		if s.Signer == names.Signer {
			name = "signer-ca"
		}
		if ca := s.Current.Pair; ca != nil {
			signerDays.WithLabelValues(name).Set(ca.Cert.NotAfter.Sub(s.View.Now).Hours() / 24)
		}
	}
	present := map[string]bool{}
	for _, c := range certificates(states) {
		expiryTime.WithLabelValues(c.secret).Set(float64(c.cert.NotAfter.Unix()))
		present[c.secret] = true
	}
	for secret := range recorded {
		if !present[secret] {
			expiryTime.DeleteLabelValues(secret)
		}
	}
	recorded = present
}

// Expiry names the next certificate to expire, and warns of each that has used
// up two thirds of its time for renewal. By default that leaves three months.
func Expiry(states []State) []control.Condition {
	var overdue []*cluster.Wait
	var first *inUse
	for _, c := range certificates(states) {
		if first == nil || c.cert.NotAfter.Before(first.cert.NotAfter) {
			first = &c
		}
		if c.cert.NotAfter.Sub(states[0].View.Now) < (c.lifetime.Life-c.lifetime.Refresh)/3 {
			overdue = append(overdue, cluster.Waitf("ExpiringSoon",
				"%s expires at %s and has not been renewed; EtcdCertificatesProgressing says what it waits for",
				c.secret, cluster.Clock(c.cert.NotAfter)))
		}
	}
	condition := control.When("EtcdCertificateExpiryDegraded", overdue...)
	if !condition.Status && first != nil {
		condition.Message = "The next certificate to expire is " + first.secret + ", at " + cluster.Clock(first.cert.NotAfter)
	}
	return []control.Condition{condition}
}
