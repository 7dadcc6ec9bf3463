package lab

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net/netip"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// keyPair is a certificate and its key in PEM. These are Kubernetes' own;
// etcd's all come from the operator.
type keyPair struct{ cert, key []byte }

func newCA(name string) (keyPair, error) {
	return sign(&x509.Certificate{
		Subject: pkix.Name{CommonName: name}, IsCA: true, BasicConstraintsValid: true,
		KeyUsage: x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature,
	}, nil)
}

// issue signs a certificate, good for serving and as a client, with the lab's CA.
func (l *Lab) issue(name, group string, addrs []netip.Addr, dnsNames ...string) (keyPair, error) {
	ca, err := tls.LoadX509KeyPair(l.path("pki", "ca.crt"), l.path("pki", "ca.key"))
	if err != nil {
		return keyPair{}, err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: name, Organization: []string{group}}, DNSNames: dnsNames,
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
	}
	for _, addr := range addrs {
		template.IPAddresses = append(template.IPAddresses, addr.AsSlice())
	}
	return sign(template, &ca)
}

// sign makes a key and its certificate, self-signed if ca is nil.
func sign(template *x509.Certificate, ca *tls.Certificate) (keyPair, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return keyPair{}, err
	}
	if ca == nil {
		ca = &tls.Certificate{Leaf: template, PrivateKey: key}
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().AddDate(1, 0, 0)
	cert, err := x509.CreateCertificate(rand.Reader, template, ca.Leaf, key.Public(), ca.PrivateKey)
	if err != nil {
		return keyPair{}, err
	}
	der, err := x509.MarshalECPrivateKey(key)
	return keyPair{
		cert: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}),
		key:  pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der}),
	}, err
}

func (p keyPair) write(stem string) error {
	if err := writeFile(stem+".key", p.key, 0o600); err != nil {
		return err
	}
	return writeFile(stem+".crt", p.cert, 0o644)
}

func (l *Lab) writePKI() error {
	for _, name := range []string{"ca", "front-proxy-ca", "service-account"} {
		ca, err := newCA("quorate-lab-" + name)
		if err != nil {
			return err
		}
		if err := ca.write(l.path("pki", name)); err != nil {
			return err
		}
	}
	addrs := append(l.Options.IP.addrs(gatewayHost), loopback, l.Options.IP.families()[0].apiService())
	server, err := l.issue("kube-apiserver", "system:masters", addrs, "localhost", "kubernetes", "kubernetes.default.svc")
	if err != nil {
		return err
	}
	if err := server.write(l.path("pki", "apiserver")); err != nil {
		return err
	}
	return l.writeKubeconfig(l.Kubeconfig(), "system:admin", "system:masters")
}

func (l *Lab) writeKubeconfig(path, user, group string) error {
	pair, err := l.issue(user, group, nil)
	if err != nil {
		return err
	}
	config := clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{"lab": {
			Server:               "https://" + hostPort(l.Options.IP.primary(gatewayHost), apiPort),
			CertificateAuthority: l.path("pki", "ca.crt"),
		}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"user": {ClientCertificateData: pair.cert, ClientKeyData: pair.key}},
		Contexts:       map[string]*clientcmdapi.Context{"lab": {Cluster: "lab", AuthInfo: "user"}},
		CurrentContext: "lab",
	}
	if err := clientcmdapi.FlattenConfig(&config); err != nil {
		return err
	}
	return clientcmd.WriteToFile(config, path)
}
