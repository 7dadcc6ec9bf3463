// Package incident plays scripts against the simulation's model.
//
// A script is a datadriven file. Each block lists events (see events.go in the
// simulation), which all happen at once; the cluster then settles with the
// clock stopped. A "given" block only sets the scene. A "when" block prints the
// decisions taken, what is held back, and the members.
//
// The model's invariants fail the test, so -rewrite cannot bless a breach.
package incident

import (
	"strings"
	"testing"

	"github.com/cockroachdb/datadriven"

	"github.com/quorate-io/quorate/test/simulation"
)

// Walk plays every script in a folder, each in a world of its own.
func Walk(t *testing.T, folder string) {
	datadriven.Walk(t, folder, func(t *testing.T, path string) {
		var out strings.Builder
		w := simulation.New(simulation.Real())
		w.Log = func(line string) { out.WriteString(line + "\n") }
		datadriven.RunTest(t, path, func(t *testing.T, d *datadriven.TestData) string {
			if d.Cmd != "given" && d.Cmd != "when" {
				d.Fatalf(t, "a block starts with \"given\" or \"when\", not %q", d.Cmd)
			}
			out.Reset()
			for event := range strings.Lines(d.Input) {
				if err := w.Do(strings.TrimSpace(event)); err != nil {
					d.Fatalf(t, "%v", err)
				}
			}
			if w.Settle(); w.Violation != nil {
				d.Fatalf(t, "%v\n%s", w.Violation, out.String())
			}
			if d.Cmd == "given" {
				return ""
			}
			return out.String() + w.Status()
		})
	})
}
