package vitals

import (
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestTheLatestSyncsCount(t *testing.T) {
	after := func(count float64, total time.Duration) *cluster.Report {
		return &cluster.Report{Syncs: cluster.Syncs{Count: count, Total: total}}
	}
	for name, tc := range map[string]struct {
		reports []*cluster.Report
		want    time.Duration
	}{
		"turned slow":      {[]*cluster.Report{after(1000, time.Second), after(1010, 2*time.Second)}, 100 * time.Millisecond},
		"idle":             {[]*cluster.Report{after(1000, time.Second), after(1000, time.Second)}, time.Millisecond},
		"restarted":        {[]*cluster.Report{after(1000, time.Second), after(2, time.Second)}, 500 * time.Millisecond},
		"an older release": {[]*cluster.Report{{}, {}}, 0},
	} {
		if got := Of(tc.reports).Sync; got != tc.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
