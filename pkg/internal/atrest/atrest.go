// Package atrest opens what the API servers have encrypted in etcd.
package atrest

import (
	"bytes"
	"cmp"
	"context"
	"crypto/aes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	apiserverv1 "k8s.io/apiserver/pkg/apis/apiserver/v1"
	storagevalue "k8s.io/apiserver/pkg/storage/value"
	aestransformer "k8s.io/apiserver/pkg/storage/value/encrypt/aes"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/files"
)

const (
	sealedMark = "k8s:enc:"
	// encryptionFile is below a kube-apiserver revision's folder.
	encryptionFile = "secrets/encryption-config/encryption-config"
)

// Keyring holds kube-apiserver's keys for data at rest, by the prefix that each puts on a value.
type Keyring map[string][]storagevalue.Transformer

// Gather takes the keys from the admin's file, a backup, and a node's folder of static pod resources. Each may be empty.
func Gather(config string, archive backup.Archive, resources string) (Keyring, error) {
	keys := Keyring{}
	if config != "" {
		text, err := files.ReadSmall(config)
		if err == nil {
			err = keys.Add(text)
		}
		if err != nil {
			return nil, fmt.Errorf("--encryption-config %s: %w", config, err)
		}
	}
	// A file that cannot be read shows later, as a missing key.
	_ = keys.Add(archive.Find(backup.APIServer, encryptionFile))
	if resources == "" {
		return keys, nil
	}
	paths, _ := filepath.Glob(filepath.Join(resources, backup.APIServer+"-*", encryptionFile))
	for _, file := range paths {
		text, _ := files.ReadSmall(file)
		_ = keys.Add(text)
	}
	return keys, nil
}

// Add reads an EncryptionConfiguration. Its errors never quote the file.
func (k Keyring) Add(text []byte) error {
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

// Open returns a key's plain value, or names the key that it needs.
func (k Keyring) Open(key, value []byte) ([]byte, error) {
	if !bytes.HasPrefix(value, []byte(sealedMark)) {
		return value, nil
	}
	// k8s:enc:<provider>:<version>:<key name>:<data>
	parts := bytes.SplitN(value, []byte(":"), 6)
	if len(parts) < 6 {
		return nil, errors.New("an unknown kind of key")
	}
	transformers := k[string(value[:len(value)-len(parts[5])])]
	// No sealed value is this short, and the library's CBC panics on one that ends after its IV.
	if len(parts[5]) <= aes.BlockSize {
		transformers = nil
	}
	for _, transformer := range transformers {
		// Key names are reused between clusters, and CBC does not always notice a wrong key.
		plain, _, err := transformer.TransformFromStorage(context.Background(), parts[5], storagevalue.DefaultContext(key))
		if err == nil && (bytes.HasPrefix(plain, []byte("k8s\x00")) || json.Valid(plain)) {
			return plain, nil
		}
	}
	return nil, fmt.Errorf("%.20s key %.40q", parts[2], parts[4])
}
