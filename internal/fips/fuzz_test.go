package fips

import (
	"slices"
	"strings"
	"testing"
)

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{"", "fips140=on", "a=1,,fips140=only,b=2,fips140=off"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, godebug string) {
		_, others := split(godebug)
		if on, again := split(strings.Join(others, ",")); on || !slices.Equal(again, others) {
			t.Fatalf("%q still switches the module on, or came back as %q", others, again)
		}
		// Otherwise the program would start itself again for ever.
		if on, _ := split(strings.Join(append(others, key+"on"), ",")); !on {
			t.Fatalf("the module stays off after %q", others)
		}
	})
}
