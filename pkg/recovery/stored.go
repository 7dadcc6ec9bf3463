package recovery

import (
	"bytes"
	"net/netip"
	"slices"

	"go.etcd.io/etcd/api/v3/mvccpb"
	corev1 "k8s.io/api/core/v1"
	k8sruntime "k8s.io/apimachinery/pkg/runtime"
	kubescheme "k8s.io/client-go/kubernetes/scheme"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/atrest"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
)

// stored is what recovery needs from the API objects in a database.
type stored struct {
	backup.Contents
	restore cluster.Restore
	// records holds the last value of each wanted key, by its path below the API server's prefix.
	records map[string]record
	// nodes holds the control plane's Nodes; other Nodes are not needed to regrow etcd.
	nodes map[string]record

	keys atrest.Keyring
}

type record struct{ key, value []byte }

func secretPath(name string) string    { return "secrets/" + names.Namespace + "/" + name }
func configMapPath(name string) string { return "configmaps/" + names.Namespace + "/" + name }

// keys gathers those for data at rest from the admin, the backup and the node.
func (n Node) keys(archive backup.Archive) (atrest.Keyring, error) {
	return atrest.Gather(n.EncryptionConfig, archive, n.Root.Resources())
}

// readStored also checks every record of the database.
func readStored(database string, keys atrest.Keyring) (stored, error) {
	s := stored{records: map[string]record{}, nodes: map[string]record{}, keys: keys}
	wanted := map[string]bool{configMapPath(names.PodConfig): true, configMapPath(names.Endpoints): true, operatorPath: true}
	for _, a := range []pki.Authority{pki.Server, pki.Metrics} {
		for _, path := range []string{secretPath(a.Signer), secretPath(a.Issuing), configMapPath(a.Bundle)} {
			wanted[path] = true
		}
	}
	var err error
	s.Contents, err = backup.Scan(database, func(kv *mvccpb.KeyValue, deleted bool) {
		key, value := kv.Key, kv.Value
		if string(key) == names.RestoreKey {
			s.restore, _ = format.Decode[cluster.Restore](value)
		}
		_, path, _ := bytes.Cut(bytes.TrimPrefix(key, []byte("/")), []byte("/"))
		into, keep := s.records, wanted[string(path)]
		if bytes.HasPrefix(path, []byte("minions/")) {
			into = s.nodes
			keep = bytes.Contains(value, []byte(names.MasterLabel)) || bytes.Contains(value, []byte(names.ArbiterLabel))
		}
		if keep && !deleted {
			into[string(path)] = record{bytes.Clone(key), bytes.Clone(value)}
		} else {
			delete(into, string(path))
		}
	})
	// The archive's base lists the members of its own time, which may be a day before the changes end.
	for _, text := range s.configMap(names.Endpoints) {
		if address, err := netip.ParseAddr(text); err == nil && !slices.Contains(s.Members, address) {
			s.Members = append(s.Members, address)
		}
	}
	return s, err
}

// sealed names the encryption keys that the records need and we lack.
func (s stored) sealed() (missing []string) {
	for _, r := range s.records {
		if _, err := s.keys.Open(r.key, r.value); err != nil && !slices.Contains(missing, err.Error()) {
			missing = append(missing, err.Error())
		}
	}
	slices.Sort(missing)
	return missing
}

// decode leaves the object empty if the database has no readable one.
func (s stored) decode(path string, into k8sruntime.Object) {
	if plain, err := s.keys.Open(s.records[path].key, s.records[path].value); err == nil && len(plain) > 0 {
		_, _, _ = kubescheme.Codecs.UniversalDeserializer().Decode(plain, nil, into)
	}
}

func (s stored) configMap(name string) map[string]string {
	var configMap corev1.ConfigMap
	s.decode(configMapPath(name), &configMap)
	return configMap.Data
}

// signer is the CA that was issuing, or nil.
func (s stored) signer(a pki.Authority) *pki.Pair {
	for _, name := range []string{a.Issuing, a.Signer} {
		var secret corev1.Secret
		s.decode(secretPath(name), &secret)
		if pair, err := pki.ParsePair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]); err == nil && pair.Cert.IsCA {
			return pair
		}
	}
	return nil
}
