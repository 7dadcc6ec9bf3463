package fsync

import (
	"testing"
	"time"
)

func TestSlow(t *testing.T) {
	start := time.Unix(1e9, 0)
	for name, c := range map[string]struct {
		counts [][2]float64
		slow   bool
	}{
		"no sample":              {},
		"slow before we looked":  {counts: [][2]float64{{100, 90}, {200, 90}}},
		"one stall when idle":    {counts: [][2]float64{{0, 0}, {10, 1}}},
		"under a hundredth":      {counts: [][2]float64{{0, 0}, {1000, 10}}},
		"over a hundredth":       {counts: [][2]float64{{0, 0}, {1000, 11}}, slow: true},
		"etcd restarted since":   {counts: [][2]float64{{0, 0}, {100, 50}, {10, 0}, {20, 0}}},
		"recovered for a window": {counts: [][2]float64{{0, 0}, {50, 50}, {60, 50}, {70, 50}, {80, 50}}},
	} {
		var w Window
		for i, count := range c.counts {
			now := start.Add(time.Duration(i) * time.Minute)
			w = w.Since(now.Add(-span)).With(Sample{now, count[0], count[1]})
		}
		if w.Slow() != c.slow {
			t.Errorf("%s: Slow is %t", name, w.Slow())
		}
	}
}

func TestParse(t *testing.T) {
	sample, err := Parse([]byte("other 1\netcd_disk_wal_fsync_duration_seconds_bucket{le=\"1.024\"} 1.2e+03\netcd_disk_wal_fsync_duration_seconds_bucket{le=\"+Inf\"} 1207\n"), time.Time{})
	if err != nil || sample != (Sample{Total: 1207, Slow: 7}) {
		t.Errorf("Got %+v, %v", sample, err)
	}
	if _, err := Parse([]byte("<html>"), time.Time{}); err == nil {
		t.Error("A page without the histogram was taken for a fast disk.")
	}
}
