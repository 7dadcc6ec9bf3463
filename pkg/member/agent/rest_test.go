package agent

import (
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/etcdclient"
)

func TestShouldRest(t *testing.T) {
	ready := etcdclient.Status{Learner: true, Applied: 9, Committed: 9}
	for name, c := range map[string]struct {
		status  etcdclient.Status
		unasked time.Duration
		paused  cluster.Pause
		want    bool
	}{
		"forgotten":          {ready, restAfter, nil, true},
		"operator is there":  {ready, time.Second, nil, false},
		"paused":             {ready, time.Hour, cluster.PauseAll(), false},
		"voter":              {etcdclient.Status{Applied: 9, Committed: 9}, time.Hour, nil, false},
		"awaits its data":    {etcdclient.Status{Learner: true}, time.Hour, nil, false},
		"is yet to catch up": {etcdclient.Status{Learner: true, Applied: 5, Committed: 9}, time.Hour, nil, false},
	} {
		if shouldRest(c.status, c.unasked, c.paused) != c.want {
			t.Errorf("%s: want %t", name, c.want)
		}
	}
}
