package control

import (
	"reflect"
	"testing"

	"github.com/quorate-io/quorate/pkg/account"
)

func TestCausesStandUntilTheirControllerSpeaks(t *testing.T) {
	one, two := []account.Cause{{Member: 1}}, []account.Cause{{Member: 2}}
	stored := map[string][]account.Cause{"Silent": one, "Changed": one, "Cleared": one}
	var r Reported
	if got := r.Causes(nil); len(got) > 0 {
		t.Errorf("got %v", got)
	}
	r.Explain("Changed", two)
	r.Explain("Cleared", nil)
	r.Explain("New", two)
	if got := r.Causes(stored); !reflect.DeepEqual(got, map[string][]account.Cause{"Silent": one, "Changed": two, "New": two}) {
		t.Errorf("got %v", got)
	}
	if len(stored) != 3 || stored["Changed"][0] != one[0] {
		t.Errorf("what was stored became %v", stored)
	}
}
