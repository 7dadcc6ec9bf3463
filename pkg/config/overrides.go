// Package config reads what the admin and the installer have configured.
package config

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/pki"
)

// minQuota is the smallest quota that holds an empty cluster with room to work.
const minQuota = 1 << 20

// Overrides is spec.unsupportedConfigOverrides.
type Overrides struct {
	Unsafe       flexibleBool `json:"useUnsupportedUnsafeNonHANonProductionUnstableEtcd"`
	ControlPlane struct {
		Replicas int `json:"replicas"`
	} `json:"controlPlane"`
	Knobs Knobs `json:"-"`
}

// Knobs are our own overrides, under the key "quorate". They let real behaviour be tested in minutes.
type Knobs struct {
	QuotaBytes int64    `json:"quotaBytes"`
	EtcdArgs   []string `json:"etcdArgs"`
	Grace      struct {
		Down     metav1.Duration `json:"down"`
		Replace  metav1.Duration `json:"replace"`
		Learner  metav1.Duration `json:"learner"`
		Rebuild  metav1.Duration `json:"rebuild"`
		Degraded metav1.Duration `json:"degraded"`
	} `json:"grace"`
	Certificates struct {
		SignerLife        metav1.Duration `json:"signerLife"`
		SignerRefresh     metav1.Duration `json:"signerRefresh"`
		LeafLife          metav1.Duration `json:"leafLife"`
		LeafRefresh       metav1.Duration `json:"leafRefresh"`
		ConsumerGrace     metav1.Duration `json:"consumerGrace"`
		DepartedRetention metav1.Duration `json:"departedRetention"`
		ClockOffset       metav1.Duration `json:"clockOffset"`
	} `json:"certificates"`
	Defrag DefragKnobs `json:"defrag"`
}

type flexibleBool bool

func (b *flexibleBool) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseBool(strings.ToLower(strings.Trim(string(text), `" `)))
	if err != nil && string(text) != "null" {
		return fmt.Errorf("useUnsupportedUnsafeNonHANonProductionUnstableEtcd is %.40s, which is neither true nor false", text)
	}
	*b = flexibleBool(value)
	return nil
}

// ParseOverrides reads and checks the overrides. Keys of other tools are left
// alone; an unknown key of ours is a mistake, and is refused.
func ParseOverrides(raw []byte) (Overrides, error) {
	var doc struct {
		Overrides
		Quorate json.RawMessage `json:"quorate"`
	}
	if len(raw) == 0 {
		return Overrides{}, nil
	}
	if err := json.Unmarshal(raw, &doc); err != nil {
		return Overrides{}, fmt.Errorf("unsupportedConfigOverrides: %w", err)
	}
	if replicas := doc.ControlPlane.Replicas; replicas < 0 {
		return Overrides{}, fmt.Errorf("unsupportedConfigOverrides: controlPlane.replicas is %d, below zero", replicas)
	}
	var err error
	if len(doc.Quorate) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(doc.Quorate))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&doc.Knobs)
	}
	if err == nil {
		err = doc.check()
	}
	if err != nil {
		return Overrides{}, fmt.Errorf("unsupportedConfigOverrides.quorate: %w", err)
	}
	return doc.Overrides, nil
}

var forbiddenFlags = []string{"force-new-cluster", "data-dir", "wal-dir", "config-file"}

func (o Overrides) check() error {
	if quota := o.Knobs.QuotaBytes; quota != 0 && quota < minQuota {
		return fmt.Errorf("quotaBytes is %d, below the least of %d", quota, minQuota)
	}
	for _, arg := range o.Knobs.EtcdArgs {
		name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		switch {
		case !strings.HasPrefix(arg, "--"):
			return fmt.Errorf("etcdArgs holds %.40q, which is not of the form --flag=value", arg)
		case slices.Contains(forbiddenFlags, name) || strings.HasPrefix(name, "initial-cluster"):
			return fmt.Errorf("etcdArgs holds --%s, which could split the cluster or lose its data", name)
		}
	}
	g, p := o.Grace(), o.Policy(false)
	if min(g.Down, g.Replace, g.Learner, g.Rebuild, g.Degraded, p.ConsumerGrace, p.DepartedRetention) < time.Second {
		return fmt.Errorf("every grace period must be at least 1s")
	}
	for _, l := range []pki.Lifetime{p.Signer, p.Leaf} {
		if l.Refresh < 10*time.Second || l.Refresh >= l.Life {
			return fmt.Errorf("a refresh age of %s does not fit a life of %s; it must be shorter, and at least 10s", l.Refresh, l.Life)
		}
	}
	return o.Defrag().check()
}

func or(knob metav1.Duration, usual time.Duration) time.Duration {
	if knob.Duration == 0 {
		return usual
	}
	return knob.Duration
}

// Grace is membership's patience.
func (o Overrides) Grace() cluster.Grace {
	k, d := o.Knobs.Grace, cluster.DefaultGrace
	return cluster.Grace{
		Down: or(k.Down, d.Down), Replace: or(k.Replace, d.Replace), Learner: or(k.Learner, d.Learner),
		Rebuild: or(k.Rebuild, d.Rebuild), Degraded: or(k.Degraded, d.Degraded),
	}
}

// Policy is how certificates are looked after.
type Policy struct {
	pki.Lifetimes
	// ConsumerGrace is how long consumers get to pick up a bundle or a client certificate, where their rollout cannot be seen.
	ConsumerGrace time.Duration
	// DepartedRetention is how long a departed node's Secrets are kept.
	DepartedRetention time.Duration
	// ClockOffset moves the signer's clock.
	ClockOffset time.Duration
}

// Policy applies the overrides to the usual lifetimes, or to those of the gate ShortCertRotation.
func (o Overrides) Policy(short bool) Policy {
	k, l := o.Knobs.Certificates, pki.Default
	if short {
		// Knobs are checked against the usual lifetimes. Mixed with the short ones, a refresh could fall after expiry.
		if k.SignerLife.Duration == 0 && k.SignerRefresh.Duration == 0 {
			l.Signer = pki.Short.Signer
		}
		if k.LeafLife.Duration == 0 && k.LeafRefresh.Duration == 0 {
			l.Leaf = pki.Short.Leaf
		}
	}
	return Policy{
		Lifetimes: pki.Lifetimes{
			Signer: pki.Lifetime{Life: or(k.SignerLife, l.Signer.Life), Refresh: or(k.SignerRefresh, l.Signer.Refresh)},
			Leaf:   pki.Lifetime{Life: or(k.LeafLife, l.Leaf.Life), Refresh: or(k.LeafRefresh, l.Leaf.Refresh)},
		},
		ConsumerGrace:     or(k.ConsumerGrace, 30*time.Minute),
		DepartedRetention: or(k.DepartedRetention, 72*time.Hour),
		ClockOffset:       k.ClockOffset.Duration,
	}
}
