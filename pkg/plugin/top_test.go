package plugin

import (
	"math"
	"testing"

	"github.com/quorate-io/quorate/pkg/internal/usage"
)

func TestAnyLimitOfRows(t *testing.T) {
	for limit, want := range map[uint]int{0: 3, 2: 2, 8: 3, math.MaxUint: 3} {
		if got := len(firstRows(make([]usage.Figures, 3), limit)); got != want {
			t.Errorf("A limit of %d gives %d rows", limit, got)
		}
	}
}
