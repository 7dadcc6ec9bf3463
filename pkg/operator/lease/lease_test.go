package lease

import (
	"testing"
	"time"
)

func TestAbandoned(t *testing.T) {
	for facts, want := range map[Facts]bool{
		{SamePod: true}:                   true,
		{Watched: Duration}:               true,
		{PodLeaving: true, Age: Duration}: true,
		// A deleted pod on a partitioned node may still be acting.
		{PodLeaving: true, Age: Duration - time.Second}: false,
		{Age: time.Hour, Watched: time.Second}:          false,
	} {
		if facts.Duration = Duration; Abandoned(facts) != want {
			t.Errorf("%+v: want %t", facts, want)
		}
	}
}
