package preflight

import (
	"slices"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
)

func TestDisagreements(t *testing.T) {
	live := []cluster.Member{{ID: 1}, {ID: 2}, {ID: 3}, {ID: 4, Learner: true}}
	if got := Disagreements(live, map[cluster.ID]bool{1: false, 2: true, 4: true, 9: false}); !slices.Equal(got, []cluster.ID{2, 3, 9}) {
		t.Errorf("a stale learner, a missing member and a zombie gave %v", got)
	}
}
