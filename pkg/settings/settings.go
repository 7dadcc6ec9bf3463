// Package settings holds what a revision says about how etcd runs, and turns
// that into the flags of a given etcd version.
package settings

import (
	"crypto/tls"
	"fmt"
	"slices"
	"strings"
)

// Settings is everything about etcd that needs a restart to change.
type Settings struct {
	Timing
	QuotaBytes int64 `json:"quotaBytes"`
	Debug      bool  `json:"debug,omitempty"`
	TLS        TLS   `json:"tls"`
	// ExtraArgs go to etcd unchecked, after our own.
	ExtraArgs []string `json:"extraArgs,omitempty"`
}

// Timing is raft's pace.
type Timing struct {
	HeartbeatMillis int `json:"heartbeatMillis"`
	ElectionMillis  int `json:"electionMillis"`
}

// The two hardware speeds.
var (
	Standard = Timing{HeartbeatMillis: 100, ElectionMillis: 1000}
	Slower   = Timing{HeartbeatMillis: 500, ElectionMillis: 2500}
)

// DefaultQuota applies unless the CR sets one.
const DefaultQuota = 8 << 30

// TLS is the cluster's TLS profile, reduced to what etcd accepts.
type TLS struct {
	// Modern requires TLS 1.3, whose ciphers cannot be chosen. Otherwise 1.2 is the minimum.
	Modern  bool     `json:"modern,omitempty"`
	Ciphers []string `json:"ciphers,omitempty"`
}

// NewTLS adapts a profile, given as in observedConfig, or says why etcd could not serve it.
func NewTLS(minVersion string, ciphers []string) (TLS, error) {
	switch minVersion {
	case "VersionTLS13":
		return TLS{Modern: true}, nil
	case "VersionTLS10", "VersionTLS11", "VersionTLS12":
	default:
		return TLS{}, fmt.Errorf("the TLS profile's minimum version %q is unknown", minVersion)
	}
	var t TLS
	for _, name := range ciphers {
		if _, ok := suite(name); ok && !slices.Contains(t.Ciphers, name) {
			t.Ciphers = append(t.Ciphers, name)
		}
	}
	const fix = "add ECDHE-RSA-AES128-GCM-SHA256 to the profile in apiserver/cluster, or require TLS 1.3"
	forRSA := func(name string) bool { return strings.Contains(name, "_RSA_") }
	forHTTP2 := func(name string) bool {
		return strings.HasPrefix(name, "TLS_ECDHE_") && strings.HasSuffix(name, "_AES_128_GCM_SHA256")
	}
	switch {
	case !slices.ContainsFunc(t.Ciphers, forRSA):
		return TLS{}, fmt.Errorf("the TLS profile has no TLS 1.2 cipher that etcd supports with its RSA certificates; %s", fix)
	case !slices.ContainsFunc(t.Ciphers, forHTTP2):
		return TLS{}, fmt.Errorf("the TLS profile lacks the cipher that HTTP/2 requires, without which etcd does not start; %s", fix)
	}
	return t, nil
}

// suite finds a TLS 1.2 cipher in the list that etcd also draws on.
func suite(name string) (uint16, bool) {
	for _, s := range append(tls.CipherSuites(), tls.InsecureCipherSuites()...) {
		if s.Name == name && slices.Contains(s.SupportedVersions, tls.VersionTLS12) {
			return s.ID, true
		}
	}
	return 0, false
}

// Config is the profile for a listener of our own.
func (t TLS) Config() *tls.Config {
	if t.Modern {
		return &tls.Config{MinVersion: tls.VersionTLS13}
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	for _, name := range t.Ciphers {
		if id, ok := suite(name); ok {
			config.CipherSuites = append(config.CipherSuites, id)
		}
	}
	return config
}
