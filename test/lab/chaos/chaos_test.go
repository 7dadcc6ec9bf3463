package chaos

import (
	"fmt"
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
		violation, blind bool
	}{
		"restart during":         {disruption{node: "b", how: restart, at: at(5)}, true, false},
		"restart at that moment": {disruption{node: "b", how: restart, at: at(1)}, false, false},
		"restart after":          {disruption{node: "b", how: restart, at: at(31)}, false, false},
		"repair":                 {disruption{node: "a", how: restart, at: at(5)}, false, false},
		"drain":                  {disruption{node: "b", how: Drain, at: at(20), operator: watcher{node: "c"}}, true, false},
		"drain, operator killed": {disruption{node: "b", how: Drain, at: at(20), operatorHome: "b", standby: watcher{node: "c"}}, false, true},
		"drain, standby left":    {disruption{node: "b", how: Drain, at: at(20), operatorHome: "a", standby: watcher{node: "c"}}, true, false},
		"drain, nobody left":     {disruption{node: "b", how: Drain, at: at(20), operatorHome: "a"}, false, true},
	} {
		if violation, blind := c.costQuorum(away); (violation != "") != c.violation || blind != c.blind {
			t.Errorf("%s: %q, and blind is %t", name, violation, blind)
		}
	}
}

func TestMoment(t *testing.T) {
	h := history{watches: [][]change{{{"a", "1", 5, 1}, {"b", "2", 6, 1}, {"a", "3", 7, 2}}}}
	for i, c := range h.watches[0] {
		called := time.Duration(i) * 10 * time.Second
		h.operations = append(h.operations, operation{revision: c.revision, called: called, returned: called + time.Second})
	}
	first, second, third := h.watches[0][0], h.watches[0][1], h.watches[0][2]
	for want, keys := range map[string]map[string]change{
		"<nil>":          {"a": first, "b": second},
		"never held":     {"a": third},
		"5s later":       {"a": third, "b": second},
		"lacks the last": {},
	} {
		if _, err := h.matches(keys, 15*time.Second); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("Expected %q, and got %v", want, err)
		}
	}
}

func TestStepsToRepeat(t *testing.T) {
	for broken, want := range map[time.Time]int{{}: 3, time.Unix(5, 0): 1, time.Unix(25, 0): 2, time.Unix(99, 0): 3} {
		r := &run{struck: []time.Time{time.Unix(10, 0), time.Unix(20, 0), time.Unix(30, 0)}, broken: broken}
		if got := r.stepsToRepeat(); got != want {
			t.Errorf("A violation at %d needs %d steps, not %d.", broken.Unix(), want, got)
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

func TestAStepThatNeverWorksIsAViolation(t *testing.T) {
	events := slices.Repeat([]Event{{Kind: SlowDisk, Skipped: "no strace"}, {Kind: Drain, Skipped: "refused"}}, 10)
	events = append(events, Event{Kind: Drain}, Event{Kind: Upgrade, Skipped: "not yet"})
	if got := futile(events); len(got) != 1 || !strings.HasPrefix(got[0], string(SlowDisk)) {
		t.Errorf("got %q", got)
	}
}
