package format_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/quorate-io/quorate/pkg/format"
)

func TestDecode(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff{\"version\": 1,\r\n\"data\": {\"N\": 7}}\r\n":  "{7} <nil>",
		`{"version": 1, "data": {"N": 7, "addedLater": true}}`: "{7} <nil>",
		`{"version": 2, "data": {"N": 7}}`:                     "{0} format version 2",
		`{"N": 7}`:                                             "{0} format version 0",
		`{"version": 1}`:                                       "{0} field data",
		`{"version": 1, "data": "seven"}`:                      "{0} field data",
		``:                                                     "{0} not valid JSON",
	} {
		if got := fmt.Sprint(format.Decode[struct{ N int }]([]byte(text))); !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestReadsWholeOrNotAtAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.MapOf(rapid.String(), rapid.Uint64()).Draw(t, "value")
		text := format.Encode(want)
		if got, err := format.Decode[map[string]uint64](text); err != nil || !maps.Equal(got, want) {
			t.Fatalf("read back %v, %v", got, err)
		}
		if got, err := format.Decode[map[string]uint64](text[:rapid.IntRange(0, len(text)-2).Draw(t, "cut")]); err == nil {
			t.Fatalf("a torn document reads as %v", got)
		}
	})
}
