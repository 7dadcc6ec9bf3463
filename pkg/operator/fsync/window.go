package fsync

import (
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/gauges"
)

const (
	span = 2 * time.Minute
	// leastSlow keeps one stall on an idle member from counting as a share.
	leastSlow = 5
)

// Sample counts a member's log syncs since it started, and those that took over a second.
type Sample struct {
	At          time.Time
	Total, Slow float64
}

// Parse reads a sample from etcd's metrics.
func Parse(page []byte, at time.Time) (Sample, error) {
	reading, err := gauges.Syncs(page, at)
	return sampleOf(reading), err
}

func sampleOf(reading cluster.Syncs) Sample {
	return Sample{At: reading.At, Total: reading.Count, Slow: reading.Stalled}
}

// Window holds one run of etcd's samples, the oldest first.
type Window []Sample

// Since drops the older samples.
func (w Window) Since(start time.Time) Window {
	return cluster.Filter(w, func(s Sample) bool { return !s.At.Before(start) })
}

// With adds a sample, and starts anew if etcd has.
func (w Window) With(s Sample) Window {
	if len(w) > 0 && (s.Total < w[len(w)-1].Total || s.Slow < w[len(w)-1].Slow) {
		w = nil
	}
	return append(w, s)
}

// Slow reports whether the 99th percentile is over a second.
func (w Window) Slow() bool {
	if len(w) < 2 {
		return false
	}
	first, last := w[0], w[len(w)-1]
	slow := last.Slow - first.Slow
	return slow >= leastSlow && slow*100 > last.Total-first.Total
}
