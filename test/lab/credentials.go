package lab

import (
	"context"
	"errors"
	"log"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/informers"
)

const (
	// The lab's own clients follow openshift-config at once.
	adminCredentials = "etcd-client"
	// The API server restarts whenever this file changes.
	apiCredentials = "apiserver/wanted.json"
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

// InstallEtcdCredentials hands credentials to the API server, which restarts,
// and to the lab's clients: what an admin does after recovering certificates.
func (l *Lab) InstallEtcdCredentials(c EtcdCredentials) error {
	return errors.Join(c.write(l.path(adminCredentials)), writeJSON(l.path(apiCredentials), c))
}

// followCertificates gives the API server what openshift-config held CertDelay
// ago, so it passes late through the states that the operator published.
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
		now := EtcdCredentials{[]byte(bundle.Data["ca-bundle.crt"]), secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]}
		if reflect.DeepEqual(now, last) {
			return nil
		}
		if err := now.write(l.path(adminCredentials)); err != nil {
			return err
		}
		log.Printf("etcd's client credentials were published; the API server follows in %s", l.Options.CertDelay)
		last, pending = now, append(pending, change{time.Now().Add(l.Options.CertDelay), now})
		return nil
	})
}
