package retry

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestDeadlinesAreLearnedForTheServer(t *testing.T) {
	// A word is calls that are made together: capitals run out of time, and the others are fast.
	for name, c := range map[string]struct {
		script string
		want   []time.Duration
	}{
		"one call's lesson serves another": {"A B C d", []time.Duration{1, 1, 2, 4}},
		"a fast cache hides no slow disk":  {"A b A b A", []time.Duration{1, 1, 1, 2, 2}},
		"a stall of many is one miss":      {"ABCD e", []time.Duration{1, 1}},
		"a fast retry ends it":             {"A B C a D", []time.Duration{1, 1, 2, 4, 1}},
		"so does time":                     {"A B C . d", []time.Duration{1, 1, 2, 1}},
		"it is bounded":                    {"A A A A A A", []time.Duration{1, 1, 2, 4, 8, 8}},
	} {
		synctest.Test(t, func(t *testing.T) {
			var l Latency
			var got []time.Duration
			for word := range strings.FieldsSeq(c.script) {
				if word == "." {
					time.Sleep(memory + time.Second)
					continue
				}
				var limit time.Duration
				ends := make([]func(), len(word))
				for i, call := range strings.ToLower(word) {
					limit, ends[i] = l.Deadline(string(call), time.Second)
				}
				if got = append(got, limit/time.Second); word != strings.ToLower(word) {
					time.Sleep(limit)
				}
				for _, done := range ends {
					done()
				}
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("%s: the deadlines were %d, want %d", name, got, c.want)
			}
		})
	}
}
