// Package bootstrap serves the installer: it renders the temporary member that
// founds the cluster, and waits until the control plane has taken over.
package bootstrap

import (
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/bindata"
	"github.com/quorate-io/quorate/pkg/config"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
	"github.com/quorate-io/quorate/pkg/settings"
	"github.com/quorate-io/quorate/pkg/staticpod"
)

// Options are render's flags.
type Options struct {
	OutputDir, EtcdImage                               string
	ClusterConfigFile, InfrastructureFile, NetworkFile string
	DelayedMarker                                      string
}

// memberDir is the bootstrap member's folder, below /etc/kubernetes.
const memberDir = "static-pod-resources/etcd-member"

// assets collects the output, so that nothing is written unless all of it can be made.
type assets struct {
	files map[string][]byte
	err   error
}

func (a *assets) object(path string, object runtime.Object) {
	text, err := yaml.Marshal(object)
	a.files[path], a.err = text, errors.Join(a.err, err)
}

func (a *assets) configMap(name string, data, annotations map[string]string) {
	a.object("manifests/"+names.Namespace+"-"+name+".yaml", &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: names.Namespace, Annotations: annotations}, Data: data,
	})
}

func (a *assets) secret(name string, pair *pki.Pair, description string) {
	a.object("manifests/"+names.Namespace+"-"+name+".yaml", &corev1.Secret{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: names.Namespace, Annotations: pair.Annotations(description)},
		Type:       corev1.SecretTypeTLS, Data: pair.Data(),
	})
}

// Render writes everything that bootkube needs, or nothing.
func Render(o Options, host Host, out io.Writer) error {
	in, err := readInput(o)
	if err != nil {
		return err
	}
	address, guess, err := in.address(host)
	if err != nil {
		return err
	}
	a := &assets{files: map[string][]byte{}}
	pod, member := "etcd-bootstrap-member", names.BootstrapMember
	if in.install.BootstrapInPlace != nil {
		pod, member = "etcd-"+host.Name, "etcd-"+host.Name
		a.configMap(names.Endpoints, map[string]string{base64.RawStdEncoding.EncodeToString([]byte(address.String())): address.String()}, nil)
	} else {
		a.configMap(names.Endpoints, nil, map[string]string{names.BootstrapAddressAnnotation: address.String()})
	}
	if err := errors.Join(a.namespace(in.delayed), a.certificates(address), a.pod(in, o.EtcdImage, pod, member, address), a.err); err != nil {
		return err
	}
	if err := a.write(o.OutputDir); err != nil {
		return fmt.Errorf("--asset-output-dir %s: %w", o.OutputDir, err)
	}
	if guess != "" {
		_, _ = fmt.Fprintf(out, "Warning: %s is outside install-config's machineNetwork, but %s\n", address, guess)
	}
	_, _ = fmt.Fprintf(out, "Rendered member %s at %s\n", member, address)
	return nil
}

func (a *assets) namespace(delayed bool) error {
	text, namespaceErr := bindata.Asset(bindata.Namespace)
	service, serviceErr := bindata.Asset(bindata.Service)
	namespace := &corev1.Namespace{}
	err := errors.Join(namespaceErr, serviceErr, yaml.Unmarshal(text, namespace))
	if delayed {
		metav1.SetMetaDataAnnotation(&namespace.ObjectMeta, names.DelayedAnnotation, "")
	}
	a.object("manifests/00_"+names.Namespace+"-ns.yaml", namespace)
	a.files["manifests/"+names.Namespace+"-svc.yaml"] = service
	return err
}

func (a *assets) certificates(address netip.Addr) error {
	now := time.Now()
	for _, authority := range []pki.Authority{pki.Server, pki.Metrics} {
		signer, err := pki.NewSigner(authority.Signer, now, pki.Default.Signer.Life)
		if err != nil {
			return err
		}
		client, err := signer.Issue(authority.ClientIdentity, now, pki.Default.Leaf.Life)
		if err != nil {
			return err
		}
		a.secret(authority.Signer, signer, authority.SignerDescription())
		a.secret(authority.Client, client, authority.LeafDescription())
		a.configMap(authority.Bundle, map[string]string{names.BundleKey: string(signer.CertPEM)}, pki.Describe(authority.BundleDescription()))
		if authority.Signer != names.Signer {
			continue
		}
		a.files["tls/etcd-ca-bundle.crt"], a.files["etc-kubernetes/"+memberDir+"/ca.crt"] = signer.CertPEM, signer.CertPEM
		a.files["tls/etcd-client.crt"], a.files["tls/etcd-client.key"] = client.CertPEM, client.KeyPEM
		for _, secret := range []string{names.PeerSecret(names.BootstrapMember), names.ServingSecret(names.BootstrapMember)} {
			leaf, err := signer.Issue(pki.NodeIdentity([]netip.Addr{address}), now, pki.Default.Leaf.Life)
			if err != nil {
				return err
			}
			at := leafIn("etc-kubernetes", secret)
			a.files[at.Cert], a.files[at.Key] = leaf.CertPEM, leaf.KeyPEM
		}
	}
	return nil
}

func leafIn(kubernetes, secret string) settings.Pair {
	base := filepath.Join(kubernetes, memberDir, names.AllCerts, secret)
	return settings.Pair{Cert: base + ".crt", Key: base + ".key"}
}

// pod runs etcd directly: the bootstrap host has only its image, whose version we do not know.
func (a *assets) pod(in input, image, name, member string, address netip.Addr) error {
	s, tlsErr := config.DefaultSettings()
	timing, timingErr := config.Timing("", in.infra)
	s.Timing = timing
	host := disk.Host
	m := settings.Member{
		Name: member, Address: address, DataDir: host.Data(), CA: filepath.Join(host.Kubernetes(), memberDir, "ca.crt"),
		Serving:        leafIn(host.Kubernetes(), names.ServingSecret(names.BootstrapMember)),
		Peer:           leafIn(host.Kubernetes(), names.PeerSecret(names.BootstrapMember)),
		InitialCluster: []string{member + "=" + settings.URL(address, names.PeerPort)}, Founding: true,
	}
	// No app=etcd: must-gather takes pods with that label for members of ours.
	pod := staticpod.Base(metav1.ObjectMeta{Name: name, Labels: map[string]string{"k8s-app": "etcd"}})
	etcd := staticpod.Privileged(staticpod.EtcdContainer, image, staticpod.Requests("300m", "600Mi"),
		staticpod.Mount(&pod.Spec, "certs", filepath.Join(host.Kubernetes(), memberDir)), staticpod.Mount(&pod.Spec, "data-dir", host.Data()))
	// Without a token of its own, each install on this address would get the same cluster ID.
	etcd.Command = slices.Concat([]string{"etcd"}, s.CommonFlags(m), []string{"--initial-cluster-token=" + rand.Text()})
	etcd.Env = []corev1.EnvVar{
		// As a variable, because a version that does not know it only warns.
		{Name: "ETCD_WATCH_PROGRESS_NOTIFY_INTERVAL", Value: "5s"},
		{Name: "ETCDCTL_ENDPOINTS", Value: settings.URL(settings.Loopback, names.ClientPort)},
		{Name: "ETCDCTL_CACERT", Value: m.CA}, {Name: "ETCDCTL_CERT", Value: m.Peer.Cert}, {Name: "ETCDCTL_KEY", Value: m.Peer.Key},
	}
	pod.Spec.Containers = []corev1.Container{etcd}
	a.object("etc-kubernetes/manifests/"+filepath.Base(host.BootstrapManifest()), pod)
	return errors.Join(tlsErr, timingErr)
}

// write stages every file before it moves any, so that a full disk leaves no mix of two renderings.
func (a *assets) write(dir string) (err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(dir, ".render-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(staging)) }()
	for path, content := range a.files {
		if err := disk.Write(filepath.Join(staging, path), content, 0o600); err != nil {
			return err
		}
	}
	for path := range a.files {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, path)), 0o755); err != nil {
			return err
		}
	}
	for path := range a.files {
		if err := os.Rename(filepath.Join(staging, path), filepath.Join(dir, path)); err != nil {
			return err
		}
	}
	return nil
}
