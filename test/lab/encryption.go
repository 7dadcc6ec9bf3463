package lab

import (
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
)

const encryptionConfig = `apiVersion: apiserver.config.k8s.io/v1
kind: EncryptionConfiguration
resources:
- resources: [secrets, configmaps]
  providers:
  - %s: {keys: [{name: "1", secret: %q}]}
`

// writeEncryptionConfig leaves it empty for a lab without encryption.
func (l *Lab) writeEncryptionConfig() error {
	if l.Options.Encryption == "" {
		return nil
	}
	key := make([]byte, 32)
	rand.Read(key)
	return writeFile(l.encryptionConfig(), fmt.Appendf(nil, encryptionConfig, l.Options.Encryption, base64.StdEncoding.EncodeToString(key)), 0o600)
}

func (l *Lab) encryptionConfig() string {
	if l.Options.Encryption == "" {
		return ""
	}
	return l.path("pki", "encryption.yaml")
}

// giveEncryptionConfig puts the one API server's keys where a backup takes them from, on the nodes of the install.
func (l *Lab) giveEncryptionConfig() error {
	if l.Options.Encryption == "" || l.onMasters() {
		return nil
	}
	text, err := os.ReadFile(l.encryptionConfig())
	nodes, nodesErr := l.Nodes()
	for _, node := range nodes {
		err = errors.Join(err, l.WriteNodeFile(node, revisionDir(1)+"/"+encryptionKeys, text, 0o600))
	}
	return errors.Join(err, nodesErr)
}
