package naming

import (
	"slices"
	"strings"
	"testing"
)

func FuzzParse(f *testing.F) {
	f.Add("Deployments.v1.apps/web")
	f.Add("cm,gs.farm.io")
	f.Add("a/b/c")
	f.Fuzz(func(t *testing.T, text string) {
		words, name, err := Parse([]string{text})
		if err != nil {
			return
		}
		if len(words) == 0 || slices.ContainsFunc(words, func(w Word) bool { return len(w.Guesses()) == 0 }) {
			t.Errorf("%q names no kind: %v", text, words)
		}
		if kinds, _, slashed := strings.Cut(text, "/"); slashed {
			apart, sameName, err := Parse([]string{kinds, name})
			if err != nil || !slices.Equal(apart, words) || sameName != strings.TrimSpace(name) {
				t.Errorf("%q is %v %q, but in two words %v %q: %v", text, words, name, apart, sameName, err)
			}
		}
	})
}
