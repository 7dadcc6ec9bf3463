package archive

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/google/uuid"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
	"github.com/quorate-io/quorate/pkg/internal/doc"
)

// Kit is all that a blank machine needs to read an archive.
type Kit struct {
	// Cluster is the archive's folder in the store.
	Cluster uuid.UUID    `json:"cluster"`
	Key     seal.Key     `json:"key"`
	Store   store.Access `json:"store,omitzero"`
}

// Enabled reports whether there is a store.
func (k Kit) Enabled() bool {
	return k.Store.Address != store.Address{} && k.Cluster != uuid.Nil && k.Key != seal.Key{}
}

// Digest tells kits apart. The key in it keeps the credentials from being guessed.
func (k Kit) Digest() string { return digest(k) }

func digest[T any](value T) string {
	sum := sha256.Sum256(doc.Of[T]().Encode(value))
	return fmt.Sprintf("%x", sum[:8])
}

const maxKit = 1 << 20

// ReadKit reads a kit as JSON or YAML, in any form of Unicode that a shell saves it in.
func ReadKit(path string) (Kit, error) {
	file, err := os.Open(path)
	if err != nil {
		return Kit{}, fmt.Errorf("no recovery kit: %w", err)
	}
	defer func() { _ = file.Close() }()
	k, err := parseKit(file)
	if err != nil {
		return Kit{}, fmt.Errorf("%s is no recovery kit from `oc etcd archive kit`: %w", path, err)
	}
	return k, nil
}

func parseKit(from io.Reader) (Kit, error) {
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(from, maxKit+1), unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if err != nil {
		return Kit{}, err
	}
	if len(text) > maxKit {
		return Kit{}, errors.New("it is over 1 MiB")
	}
	// The parser's own words could quote the key.
	if text, err = yaml.YAMLToJSON(text); err != nil {
		return Kit{}, errors.New("it is neither JSON nor YAML")
	}
	k, err := doc.Of[Kit]().Decode(text)
	if err == nil && !k.Enabled() {
		err = errors.New("it lacks the cluster, the key or the store")
	}
	return k, err
}

// Amended takes credentials from the environment, and another address if one is given: a kit can outlive both.
func (k Kit) Amended(address string) (_ Kit, err error) {
	k.Store = k.Store.WithEnvironment(os.Getenv)
	if address != "" {
		k.Store.Address, err = store.ParseAddress(address)
	}
	return k, err
}
