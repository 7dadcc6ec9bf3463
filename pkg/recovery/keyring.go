package recovery

import (
	"bytes"
	"cmp"
	"context"
	"crypto/aes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	apiserverv1 "k8s.io/apiserver/pkg/apis/apiserver/v1"
	storagevalue "k8s.io/apiserver/pkg/storage/value"
	aestransformer "k8s.io/apiserver/pkg/storage/value/encrypt/aes"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
)

const (
	sealedMark = "k8s:enc:"
	// encryptionFile is below a kube-apiserver revision's folder.
	encryptionFile    = "secrets/encryption-config/encryption-config"
	maxEncryptionFile = 1 << 20
)

// keyring holds kube-apiserver's keys for data at rest, by the prefix that each puts on a value.
type keyring map[string][]storagevalue.Transformer

// keys gathers the keys from the admin, the backup and the node.
func (n Node) keys(archive backup.Archive) (keyring, error) {
	keys := keyring{}
	if n.EncryptionConfig != "" {
		text, err := readSmall(n.EncryptionConfig)
		if err == nil {
			err = keys.add(text)
		}
		if err != nil {
			return nil, fmt.Errorf("--encryption-config %s: %w", n.EncryptionConfig, err)
		}
	}
	// A file that cannot be read shows later, as a missing key.
	_ = keys.add(archive.Find(backup.APIServer, encryptionFile))
	files, _ := filepath.Glob(filepath.Join(n.Root.Resources(), backup.APIServer+"-*", encryptionFile))
	for _, file := range files {
		text, _ := readSmall(file)
		_ = keys.add(text)
	}
	return keys, nil
}

func readSmall(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxEncryptionFile) {
		return nil, fmt.Errorf("it is not a file of at most %s", cluster.Bytes(maxEncryptionFile))
	}
	return os.ReadFile(path)
}

// add reads an EncryptionConfiguration. Its errors never quote the file.
func (k keyring) add(text []byte) error {
	var config apiserverv1.EncryptionConfiguration
	if yaml.Unmarshal(format.TrimBOM(text), &config) != nil || len(config.Resources) == 0 {
		return errors.New("it is not an EncryptionConfiguration")
	}
	for _, resource := range config.Resources {
		for _, provider := range resource.Providers {
			name, keys := "aescbc", provider.AESCBC
			if provider.AESGCM != nil {
				name, keys = "aesgcm", provider.AESGCM
			}
			for _, key := range cmp.Or(keys, &apiserverv1.AESConfiguration{}).Keys {
				secret, decodeErr := base64.StdEncoding.DecodeString(key.Secret)
				block, err := aes.NewCipher(secret)
				if decodeErr != nil || err != nil {
					return fmt.Errorf("key %.40q is not an AES key in base64", key.Name)
				}
				transformer := aestransformer.NewCBCTransformer(block)
				if provider.AESGCM != nil {
					if transformer, err = aestransformer.NewGCMTransformer(block); err != nil {
						return err
					}
				}
				prefix := sealedMark + name + ":v1:" + key.Name + ":"
				k[prefix] = append(k[prefix], transformer)
			}
		}
	}
	return nil
}

// open returns a record's plain value, or names the key that it needs.
func (k keyring) open(r record) ([]byte, error) {
	if !bytes.HasPrefix(r.value, []byte(sealedMark)) {
		return r.value, nil
	}
	// k8s:enc:<provider>:<version>:<key name>:<data>
	parts := bytes.SplitN(r.value, []byte(":"), 6)
	if len(parts) < 6 {
		return nil, errors.New("an unknown kind of key")
	}
	for _, transformer := range k[string(r.value[:len(r.value)-len(parts[5])])] {
		// Key names are reused between clusters, and CBC does not always notice a wrong key.
		plain, _, err := transformer.TransformFromStorage(context.Background(), parts[5], storagevalue.DefaultContext(r.key))
		if err == nil && (bytes.HasPrefix(plain, []byte("k8s\x00")) || json.Valid(plain)) {
			return plain, nil
		}
	}
	return nil, fmt.Errorf("%.20s key %.40q", parts[2], parts[4])
}
