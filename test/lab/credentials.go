package lab

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
)

const (
	// The lab's own clients follow openshift-config at once.
	adminCredentials = "etcd-client"
	// The server beside the bridge is replaced whenever one of these files changes.
	apiCredentials = "apiserver/wanted.json"
	apiEndpoints   = "apiserver/endpoints.json"
)

// EtcdCredentials are what a client of etcd needs, in PEM.
type EtcdCredentials struct{ CA, Cert, Key []byte }

// write keeps certificate and key in one file, so they are never seen mismatched.
func (c EtcdCredentials) write(dir string) error {
	return errors.Join(
		writeFile(filepath.Join(dir, "ca.crt"), c.CA, 0o644),
		writeFile(filepath.Join(dir, "client.pem"), slices.Concat(c.Cert, []byte("\n"), c.Key), 0o600),
	)
}

// InstallEtcdCredentials hands credentials to the lab's clients and to the server beside
// the bridge, which restarts: what an admin does after recovering certificates.
func (l *Lab) InstallEtcdCredentials(c EtcdCredentials) error {
	return errors.Join(c.write(l.path(adminCredentials)), writeJSON(l.path(apiCredentials), c))
}

// etcdAccess is all that an API server is told about etcd.
type etcdAccess struct {
	EtcdCredentials
	Servers []string
}

func (a etcdAccess) equal(b etcdAccess) bool { return reflect.DeepEqual(a, b) }

func etcdURL(host string) string { return "https://" + net.JoinHostPort(host, fmt.Sprint(ClientPort)) }

func credentialsOf(client *corev1.Secret, bundle *corev1.ConfigMap) EtcdCredentials {
	return EtcdCredentials{[]byte(bundle.Data["ca-bundle.crt"]), client.Data[corev1.TLSCertKey], client.Data[corev1.TLSPrivateKeyKey]}
}

// etcdServers is OpenShift's list: the voters and localhost, and never the bootstrap member.
func (l *Lab) etcdServers(endpoints *corev1.ConfigMap) ([]string, error) {
	servers := []string{etcdURL("localhost")}
	for _, address := range endpoints.Data {
		servers = append(servers, etcdURL(address))
	}
	if voters := len(endpoints.Data); voters == 0 || voters < 2 && l.Options.Topology != Single {
		return nil, fmt.Errorf("etcd-endpoints lists %d voter(s), too few for the API servers", voters)
	}
	slices.Sort(servers)
	return servers, nil
}

// publishedAccess reads what the operator publishes now.
func (l *Lab) publishedAccess(ctx context.Context) (etcdAccess, error) {
	core := l.Kube.CoreV1()
	client, clientErr := core.Secrets(ConfigNamespace).Get(ctx, "etcd-client", metav1.GetOptions{})
	bundle, bundleErr := core.ConfigMaps(ConfigNamespace).Get(ctx, "etcd-serving-ca", metav1.GetOptions{})
	endpoints, endpointsErr := core.ConfigMaps(EtcdNamespace).Get(ctx, "etcd-endpoints", metav1.GetOptions{})
	if err := errors.Join(clientErr, bundleErr, endpointsErr); err != nil {
		return etcdAccess{}, err
	}
	servers, err := l.etcdServers(endpoints)
	return etcdAccess{credentialsOf(client, bundle), servers}, err
}

// followEndpoints gives the server beside the bridge each new list of voters.
func (l *Lab) followEndpoints(ctx context.Context) {
	factory := informers.NewSharedInformerFactoryWithOptions(l.Kube, 0, informers.WithNamespace(EtcdNamespace),
		informers.WithTweakListOptions(func(o *metav1.ListOptions) { o.FieldSelector = "metadata.name=etcd-endpoints" }))
	configMaps := factory.Core().V1().ConfigMaps().Lister().ConfigMaps(EtcdNamespace)
	factory.Start(ctx.Done())
	var last []string
	reconcile(ctx, "endpoint follower", pollInterval, func(context.Context) error {
		endpoints, err := configMaps.Get("etcd-endpoints")
		if err != nil {
			return err
		}
		servers, err := l.etcdServers(endpoints)
		if err != nil || slices.Equal(servers, last) {
			return err
		}
		last = servers
		return writeJSON(l.path(apiEndpoints), servers)
	})
}

// followCertificates gives the lab's clients what openshift-config holds, and the server beside the
// bridge what it held CertDelay ago, so that it passes late through the states that the operator published.
func (l *Lab) followCertificates(ctx context.Context) {
	factory := informers.NewSharedInformerFactoryWithOptions(l.Kube, 0, informers.WithNamespace(ConfigNamespace))
	secrets := factory.Core().V1().Secrets().Lister().Secrets(ConfigNamespace)
	configMaps := factory.Core().V1().ConfigMaps().Lister().ConfigMaps(ConfigNamespace)
	factory.Start(ctx.Done())

	type change struct {
		due         time.Time
		credentials EtcdCredentials
	}
	var pending []change
	var last EtcdCredentials
	reconcile(ctx, "certificate follower", pollInterval, func(context.Context) error {
		if len(pending) > 0 && time.Now().After(pending[0].due) {
			if err := writeJSON(l.path(apiCredentials), pending[0].credentials); err != nil {
				return err
			}
			pending = pending[1:]
		}
		secret, secretErr := secrets.Get("etcd-client")
		bundle, bundleErr := configMaps.Get("etcd-serving-ca")
		if err := errors.Join(secretErr, bundleErr); err != nil {
			return err
		}
		now := credentialsOf(secret, bundle)
		if reflect.DeepEqual(now, last) {
			return nil
		}
		if err := now.write(l.path(adminCredentials)); err != nil {
			return err
		}
		log.Print("etcd's client credentials were published")
		last, pending = now, append(pending, change{time.Now().Add(l.Options.CertDelay), now})
		return nil
	})
}
