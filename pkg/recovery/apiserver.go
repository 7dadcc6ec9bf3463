package recovery

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/staging"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
	"github.com/quorate-io/quorate/pkg/pki"
)

// equipAPIServer makes sure that kube-apiserver and a member with new leaves accept each other.
func (n Node) equipAPIServer(set *staging.Set, c certified, archive backup.Archive) error {
	client, err := c.Signer.Issue(pki.ClientIdentity, time.Now(), pki.Default.Leaf.Life)
	if err != nil {
		return err
	}
	dir := filepath.Join(n.Root.Recovered(), "apiserver")
	contents := client.Data()
	contents[names.BundleKey] = c.Trusted.PEM()
	if err := set.PutFolder(dir, contents); err != nil {
		return err
	}
	if c.Founded {
		signer := filepath.Join(n.Root.Recovered(), "signer")
		if err := set.PutFolder(signer, c.Signer.Data()); err != nil {
			return err
		}
		n.Log.Sayf("A new CA goes into %s. Every other node that runs etcd-certificates.sh needs a copy, given as --signer. "+
			"Delete that folder and its copies once the cluster has settled", signer)
	}
	folder, err := backup.LiveFolder(n.Root, backup.APIServer)
	if err != nil {
		return err
	}
	// The archive's revision is about to take the live one's place.
	for name := range archive {
		if top, rest, _ := strings.Cut(name, "/"); backup.PodOf(top) == backup.APIServer && rest == backup.APIServer+"-pod.yaml" {
			folder = filepath.Join(n.Root.Resources(), top)
		}
	}
	if folder == "" {
		n.Log.Sayf("This node has no kube-apiserver. If one cannot reach etcd, give it the etcd-client and etcd-serving-ca in %s", dir)
		return nil
	}
	secret := filepath.Join(folder, "secrets", names.Client)
	trust := filepath.Join("configmaps", names.ServingCA, names.BundleKey)
	had, _ := pki.ReadBundle(filepath.Join(folder, trust))
	if archived, err := pki.ParseBundle(archive[filepath.Join(filepath.Base(folder), trust)].Content); err == nil {
		had = archived
	}
	n.Log.Sayf("A new etcd-client and etcd-serving-ca go into %s", folder)
	return errors.Join(set.Put(filepath.Join(folder, trust), had.With(c.Trusted...).PEM(), 0o600), set.PutFolder(secret, client.Data()))
}

// unpack stages the other static pods as they were at the backup, since they
// must agree with the database. etcd's own revision comes from the operator.
func (n Node) unpack(set *staging.Set, archive backup.Archive) error {
	manifests := map[string][]byte{}
	for name, file := range archive {
		folder, rest, _ := strings.Cut(name, "/")
		pod := backup.PodOf(folder)
		if pod == backup.Etcd {
			continue
		}
		if err := set.Put(filepath.Join(n.Root.Resources(), name), file.Content, file.Mode); err != nil {
			return err
		}
		if rest == pod+"-pod.yaml" {
			manifests[filepath.Join(n.Root.Manifests(), rest)] = file.Content
		}
	}
	for path, content := range manifests {
		switch have, err := os.ReadFile(path); {
		case bytes.Equal(have, content):
			continue
		case err == nil:
			if err := disk.Write(rebuild.Parked(n.Root, path), have, 0o600); err != nil {
				return err
			}
		case !errors.Is(err, fs.ErrNotExist):
			return err
		}
		if err := set.Put(path, content, 0o600); err != nil {
			return err
		}
	}
	return nil
}
