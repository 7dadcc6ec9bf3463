package causes

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func FuzzLines(f *testing.F) {
	f.Add(`2026-06-01T12:00:00Z {"level":"fatal","msg":"discovery failed","error":"bind: address already in use","stacktrace":"cut`)
	f.Add("2021-03-04 05:05:07.000000 C | etcdserver: no space left on device")
	f.Add("panic: page 77 already freed\ngoroutine 1 [running]:\nmain.main()")
	f.Add(`{"level":"info","msg":"db file is flocked by another process"}` + "\n" + `{"level":"info","msg":"opened backend db"}`)
	f.Fuzz(func(t *testing.T, log string) {
		var sieve Sieve
		var grave []Line
		for line := range strings.SplitSeq(log, "\n") {
			// A byte that is no UTF-8 becomes three.
			if entry := Read(line); len(entry.Words) > 3*len(line) {
				t.Fatalf("%q grew to %q", line, entry.Words)
			}
			if sieve.Weigh([]byte(line)) == Grave {
				grave = append(grave, Line{Text: line})
			}
		}
		words := LastWords(grave, time.Time{})
		if len(words) == 0 {
			return
		}
		last := words[len(words)-1]
		fatal := slices.ContainsFunc(grave, func(line Line) bool { entry := Read(line.Text); return entry.Fatal && entry.Words == last })
		if _, _, known := Exits.Match([]string{last}); !known && !fatal {
			t.Fatalf("%q is no exit", last)
		}
	})
}
