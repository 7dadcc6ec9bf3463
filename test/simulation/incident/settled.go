package incident

import (
	"strings"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/test/simulation"
)

// Settled returns the view of a healthy cluster of nodes a, b, c..., led by a
// and on revision 1, for a table test to spoil.
func Settled(t interface{ Fatal(...any) }, nodes int) cluster.View {
	w := simulation.New(simulation.Real())
	if err := w.Do("install " + strings.Join(strings.Split("abcdef"[:nodes], ""), " ")); err != nil {
		t.Fatal(err)
	}
	if w.Settle(); w.Violation != nil {
		t.Fatal(w.Violation)
	}
	return w.View()
}
