package cluster

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestParsePause(t *testing.T) {
	for text, want := range map[string]Pause{
		"":                              nil,
		" ,\r\n":                        nil,
		"rollout":                       {PauseRollout},
		"\ufeffRollout\r\nMEMBER-JOIN;": {PauseJoin, PauseRollout},
		"rollout,\u00a0rollout":         {PauseRollout},
		"rollback, All":                 PauseAll(),
	} {
		if got, err := ParsePause(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestAnUnknownWordPausesEverything(t *testing.T) {
	for _, text := range []string{"rolout", "rollout, true", "\xff", strings.Repeat("x", 100000)} {
		got, err := ParsePause(text)
		if err == nil || len(err.Error()) > 400 || !slices.Equal(got, PauseAll()) {
			t.Errorf("%.20q: got %v, %.500v", text, got, err)
		}
	}
}

func TestPauseReadsWhatItPrints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := Pause(Filter(PauseAll(), func(r Repair) bool { return rapid.Bool().Draw(t, string(r)) }))
		if got, err := ParsePause(want.String()); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}
