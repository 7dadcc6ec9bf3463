package config

import (
	"cmp"
	"errors"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// DefragKnobs override the defragmentation policy.
type DefragKnobs struct {
	MinBytes int64           `json:"minBytes"`
	Interval metav1.Duration `json:"interval"`
	Spacing  metav1.Duration `json:"spacing"`
}

// Defrag says when a member is defragmented.
type Defrag struct {
	// MinBytes is the smallest database that is worth it.
	MinBytes int64
	// Interval is the least time between two attempts on one member.
	Interval time.Duration
	// Spacing is how long the cluster must have been left in peace before each.
	Spacing time.Duration
}

// Defrag applies the overrides to OpenShift's usual figures.
func (o Overrides) Defrag() Defrag {
	k := o.Knobs.Defrag
	return Defrag{MinBytes: cmp.Or(k.MinBytes, 100<<20), Interval: or(k.Interval, 11*time.Minute), Spacing: or(k.Spacing, 36*time.Second)}
}

func (d Defrag) check() error {
	if d.MinBytes < 0 || min(d.Interval, d.Spacing) < time.Second {
		return errors.New("defrag.minBytes must not be negative, and defrag.interval and defrag.spacing must be at least 1s")
	}
	return nil
}
