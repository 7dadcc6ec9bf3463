// Package compat holds the present code to what was released: its programs, and the files that it stored.
//
// Everything in testdata was written by the released code, and is never written again. See docs/compatibility.md.
package compat

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const checkout = "../.."

var record = flag.Bool("record", false, "write the files of testdata that do not exist yet")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// stored reads a file of testdata. With -record, a missing one is first given the present content.
func stored(t *testing.T, name string, present func() []byte) []byte {
	t.Helper()
	name = filepath.Join("testdata", name)
	text, err := os.ReadFile(name)
	if *record && errors.Is(err, os.ErrNotExist) {
		text = present()
		err = errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, text, 0o644))
	}
	if err != nil || len(text) == 0 {
		t.Fatalf("%s is empty or unreadable: %v", name, err)
	}
	return text
}

// pinned demands every line of a golden file among the present facts. More facts are fine.
func pinned(t *testing.T, name string, facts []string) {
	t.Helper()
	golden := stored(t, name, func() []byte {
		return []byte(strings.Join(slices.Compact(slices.Sorted(slices.Values(facts))), "\n") + "\n")
	})
	for _, line := range lost(string(golden), facts) {
		t.Errorf("%s: this was released, and is gone or changed: %s", name, line)
	}
}

func lost(golden string, facts []string) []string {
	return slices.DeleteFunc(strings.Split(strings.TrimSuffix(golden, "\n"), "\n"), func(line string) bool { return slices.Contains(facts, line) })
}

func TestGoldensAllowOnlyAdditions(t *testing.T) {
	if got := lost("kept\nchanged 1\nremoved\n", []string{"added", "changed 12", "kept"}); !slices.Equal(got, []string{"changed 1", "removed"}) {
		t.Errorf("It misses %q.", got)
	}
}
