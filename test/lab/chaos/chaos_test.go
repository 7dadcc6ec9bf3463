package chaos

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestHistory(t *testing.T) {
	for want, spoil := range map[string]func(*history){
		"":                    func(*history) {},
		"is not linearizable": func(h *history) { h.operations[2].value = "1" },
		"got version 2":       func(h *history) { h.watches[0] = h.watches[0][1:] },
		"does not hold":       func(h *history) { h.final["k"] = h.watches[0][0] },
		"is lost":             func(h *history) { h.operations[0].revision = 4 },
	} {
		h := history{
			operations: []operation{
				{verb: write, key: "k", value: "1", called: 0, returned: 1, answered: true, revision: 5},
				{verb: swap, key: "k", value: "2", expect: "1", called: 2, returned: 3, answered: true, revision: 6},
				{verb: read, key: "k", value: "2", called: 4, returned: 5, answered: true},
				{verb: write, key: "k", value: "never seen", called: 0, returned: 1},
			},
			watches: [][]change{{{"k", "1", 5, 1}, {"k", "2", 6, 2}}},
			final:   map[string]change{"k": {"k", "2", 6, 2}},
		}
		spoil(&h)
		if got := strings.Join(h.check(true), "; "); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("Expected %q, and got %q", want, got)
		}
	}
}

func TestCostQuorum(t *testing.T) {
	at := func(seconds int64) time.Time { return time.Unix(1000+seconds, 0) }
	away := []absence{{"a", PowerCut, at(0), at(30)}}
	for name, c := range map[string]struct {
		disruption
		violations, blind int
	}{
		"restart during":         {disruption{node: "b", how: restart, at: at(5)}, 1, 0},
		"restart at that moment": {disruption{node: "b", how: restart, at: at(1)}, 0, 0},
		"restart after":          {disruption{node: "b", how: restart, at: at(31)}, 0, 0},
		"repair":                 {disruption{node: "a", how: restart, at: at(5)}, 0, 0},
		"drain":                  {disruption{node: "b", how: Drain, at: at(20), operatorNode: "c"}, 1, 0},
		"drain, operator gone":   {disruption{node: "b", how: Drain, at: at(20)}, 0, 1},
	} {
		if violations, blind := costQuorum(away, []disruption{c.disruption}); len(violations) != c.violations || blind != c.blind {
			t.Errorf("%s: %q, and %d blind", name, violations, blind)
		}
	}
}

func TestScheduleFollowsItsSeed(t *testing.T) {
	short, long := NewSchedule(1, time.Minute), NewSchedule(1, time.Hour)
	for lane, steps := range short {
		if len(steps) == 0 || !slices.Equal(steps, long[lane][:len(steps)]) {
			t.Errorf("The lane %s differs.", lane)
		}
	}
	if reflect.DeepEqual(short, NewSchedule(2, time.Minute)) {
		t.Error("Two seeds give one schedule.")
	}
}
