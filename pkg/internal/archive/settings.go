// Package archive holds every write of a cluster: bases, and the changes since. It reads and writes
// them in a store, and builds the database of any moment. It runs on nodes and on laptops alike.
package archive

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/google/uuid"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/seal"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
	"github.com/quorate-io/quorate/pkg/internal/doc"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/names"
)

// Kit is all that a blank machine needs to read an archive.
type Kit struct {
	// Cluster is the archive's folder in the store.
	Cluster uuid.UUID    `json:"cluster"`
	Key     seal.Key     `json:"key"`
	Store   store.Access `json:"store,omitzero"`
}

// Digest tells kits apart. The key in it keeps the credentials from being guessed.
func (k Kit) Digest() string { return digest(k) }

func digest[T any](value T) string {
	sum := sha256.Sum256(doc.Of[T]().Encode(value))
	return fmt.Sprintf("%x", sum[:8])
}

const maxKit = 1 << 20

// ReadKit reads a kit as JSON or YAML, in any form of Unicode that a shell saves it in.
func ReadKit(path string) (k Kit, err error) {
	file, err := os.Open(path)
	if err != nil {
		return k, fmt.Errorf("no recovery kit: %w", err)
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(file, maxKit+1), unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if err == nil && len(text) > maxKit {
		err = errors.New("it is over 1 MiB")
	} else if err == nil {
		// The parser's own words could quote the key.
		if text, err = yaml.YAMLToJSON(text); err != nil {
			err = errors.New("it is neither JSON nor YAML")
		} else if k, err = doc.Of[Kit]().Decode(text); err == nil && !k.Enabled() {
			err = errors.New("it lacks the cluster, the key or the store")
		}
	}
	if err != nil {
		return Kit{}, fmt.Errorf("%s is no recovery kit from `oc etcd archive kit`: %w", path, err)
	}
	return k, nil
}

// Enabled reports whether there is a store.
func (k Kit) Enabled() bool {
	return k.Store.Address != store.Address{} && k.Cluster != uuid.Nil && k.Key != seal.Key{}
}

// Amended takes credentials from the environment, and another address if one is given: a kit can outlive both.
func (k Kit) Amended(address string) (_ Kit, err error) {
	if k.Store = k.Store.WithEnvironment(os.Getenv); address != "" {
		k.Store.Address, err = store.ParseAddress(address)
	}
	return k, err
}

// Settings are what the admin has chosen. The zero value is a default cluster's: a spool, and no store.
type Settings struct {
	Kit
	// Since is when the store was last set up. Bases from before are renewed.
	Since time.Time `json:"since,omitzero"`
	Proxy Proxy     `json:"proxy,omitzero"`

	NoCapture  bool  `json:"noCapture,omitempty"`
	SpoolBytes int64 `json:"spoolBytes,omitempty"`
	// These are in seconds.
	Keep       Seconds `json:"keep,omitempty"`
	BaseEvery  Seconds `json:"baseEvery,omitempty"`
	DrillEvery Seconds `json:"drillEvery,omitempty"`
}

// Proxy is the cluster's. Its URLs can hold a password.
type Proxy struct {
	HTTP    store.Secret `json:"http,omitempty"`
	HTTPS   store.Secret `json:"https,omitempty"`
	NoProxy string       `json:"noProxy,omitempty"`
}

// Seconds is a duration as it is stored.
type Seconds int64

// Duration converts it.
func (s Seconds) Duration() time.Duration { return time.Duration(s) * time.Second }

const day Seconds = 24 * 60 * 60

// WithDefaults fills in what the admin has left open.
func (s Settings) WithDefaults() Settings {
	s.SpoolBytes, s.Keep, s.BaseEvery, s.DrillEvery = cmp.Or(s.SpoolBytes, 2<<30), cmp.Or(s.Keep, 7*day), cmp.Or(s.BaseEvery, day), cmp.Or(s.DrillEvery, 7*day)
	return s
}

// Digest tells settings apart.
func (s Settings) Digest() string { return digest(s.WithDefaults()) }

// ReadSettings reads a node's. Without the file they are the defaults.
func ReadSettings(path string) (Settings, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return Settings{}, nil
	} else if err != nil {
		return Settings{}, err
	}
	return doc.Of[Settings]().Decode(text)
}

// Damaged words a failure to read the settings' Secret.
func Damaged(err error) reason.Reason {
	return health.BadSettings.Saying("the Secret %s in %s cannot be read: %v. The masters go on by their copies; "+
		"delete it, and the operator writes it again from those", health.Secret, names.Namespace, err)
}
