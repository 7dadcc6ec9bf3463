// Package archive holds every write of a cluster: bases, and the changes since. It reads and writes
// them in a store, and builds the database of any moment. It runs on nodes and on laptops alike.
package archive

import (
	"cmp"
	"errors"
	"os"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/store"
	"github.com/quorate-io/quorate/pkg/internal/doc"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/names"
)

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

// MinSpool holds a segment that is being written, and some that are not uploaded yet.
const MinSpool = 16 << 20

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
	s.SpoolBytes = cmp.Or(s.SpoolBytes, 2<<30)
	s.Keep = cmp.Or(s.Keep, 7*day)
	s.BaseEvery = cmp.Or(s.BaseEvery, day)
	s.DrillEvery = cmp.Or(s.DrillEvery, 7*day)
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
