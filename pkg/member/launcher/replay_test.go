package launcher

import (
	"strings"
	"testing"

	"github.com/quorate-io/quorate/pkg/settings"
)

func TestReplayFlags(t *testing.T) {
	for name, c := range map[string]struct {
		minor             settings.Minor
		snapshot, applied uint64
		want              string
	}{
		"none falls due":                 {6, 500, 10_500, ""},
		"one would, on the last entry":   {6, 500, 10_501, "--snapshot-count=10001"},
		"the first start after 3.5":      {6, 100_001, 195_001, "--snapshot-count=95000"},
		"no snapshot yet":                {6, 0, 25_000, "--snapshot-count=25000"},
		"the leader's copy is yet to go": {6, 90_000, 40, ""},
		"3.5 lists members of the time":  {5, 0, 25_000, ""},
		"3.7 reads no list from one":     {7, 0, 25_000, ""},
	} {
		if got := strings.Join(replayFlags(c.minor, c.snapshot, c.applied), " "); got != c.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
