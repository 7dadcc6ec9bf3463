package diagnose

import (
	"slices"
	"testing"
	"time"

	"github.com/quorate-io/quorate/pkg/evidence/evidencetest"
)

func TestTheFirstSignIsOfThePresentTrouble(t *testing.T) {
	slow := func(ago ...time.Duration) (log string) {
		for _, d := range ago {
			log += line(d, "warn", "slow fdatasync")
		}
		return log
	}
	for want, cause := range map[string]func(*incumbent){
		"":                           func(c *incumbent) { c.Masters[0].Log = slow(time.Minute) },
		"master-1 stopped answering": func(c *incumbent) { c.Masters[1].Down, c.Masters[0].Log = true, slow(5*time.Hour, time.Minute) },
		"master-2 waited over a second for its disk": func(c *incumbent) {
			c.Masters[0].Log, c.Masters[2].Log = slow(5*time.Hour), slow(4*time.Minute, 2*time.Minute, time.Minute)
		},
		"master-1 cannot run, because its disk is full": exits(line(time.Hour+time.Minute, "error", "no space left on device") + failed("fatal", "a", "no space left on device")),
	} {
		c := evidencetest.Healthy()
		cause(&c)
		moments, got := diagnosed(t, c.Collect()).Timeline, ""
		if at := slices.IndexFunc(moments, func(m Moment) bool { return m.Onset }); at >= 0 {
			got = moments[at].Text
		}
		if got != want {
			t.Errorf("got %q, want %q, in %+v", got, want, moments)
		}
	}
}
