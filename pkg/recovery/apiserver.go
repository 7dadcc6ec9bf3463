package recovery

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
)

// equipAPIServer makes sure that kube-apiserver and a member with new leaves accept each other.
func (n Node) equipAPIServer(c certified) error {
	client, err := c.Signer.Issue(pki.ClientIdentity, time.Now(), pki.Default.Leaf.Life)
	if err != nil {
		return err
	}
	dir, files := filepath.Join(n.Root.Recovered(), "apiserver"), client.Data()
	files[names.BundleKey] = c.Trusted.PEM()
	if err := disk.ReplaceDir(dir, files); err != nil {
		return err
	}
	if c.Founded {
		signer := filepath.Join(n.Root.Recovered(), "signer")
		if err := disk.ReplaceDir(signer, c.Signer.Data()); err != nil {
			return err
		}
		n.Log.Sayf("A new CA is in %s. Every other node that runs etcd-certificates.sh needs a copy, given as --signer. "+
			"Delete that folder and its copies once the cluster has settled", signer)
	}
	folder, err := backup.LiveFolder(n.Root, backup.APIServer)
	if err != nil {
		return err
	}
	if folder == "" {
		n.Log.Sayf("This node has no kube-apiserver. If one cannot reach etcd, give it the etcd-client and etcd-serving-ca in %s", dir)
		return nil
	}
	secret, trust := filepath.Join(folder, "secrets", names.Client), filepath.Join(folder, "configmaps", names.ServingCA, names.BundleKey)
	had, _ := pki.ReadBundle(trust)
	n.Log.Sayf("Installing a new etcd-client and etcd-serving-ca in %s", folder)
	return errors.Join(disk.Write(trust, had.With(c.Trusted...).PEM(), 0o600), disk.ReplaceDir(secret, client.Data()))
}

// unpack puts back the other static pods as they were at the backup, since they
// must agree with the database. etcd's own revision comes from the operator.
func (n Node) unpack(archive backup.Archive) error {
	manifests := map[string][]byte{}
	for name, file := range archive {
		folder, rest, _ := strings.Cut(name, "/")
		pod := backup.PodOf(folder)
		if pod == backup.Etcd {
			continue
		}
		if err := disk.Write(filepath.Join(n.Root.Resources(), name), file.Content, file.Mode); err != nil {
			return err
		}
		if rest == pod+"-pod.yaml" {
			manifests[filepath.Join(n.Root.Manifests(), rest)] = file.Content
		}
	}
	for path, content := range manifests {
		if have, _ := os.ReadFile(path); bytes.Equal(have, content) {
			continue
		}
		if err := errors.Join(n.park(path), disk.Write(path, content, 0o600)); err != nil {
			return err
		}
	}
	return nil
}
