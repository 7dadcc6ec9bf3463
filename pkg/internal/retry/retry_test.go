package retry

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestUntil(t *testing.T) {
	for want, tc := range map[string]struct {
		works           int
		limit, deadline time.Duration
	}{
		"<nil> after 0s":     {1, 0, time.Hour},
		"<nil> after 2s":     {3, time.Minute, time.Hour},
		"try 3 after 2.5s":   {9, 2500 * time.Millisecond, time.Hour},
		"try 2 after 1.001s": {9, time.Minute, 1001 * time.Millisecond},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), tc.deadline)
			defer cancel()
			start, tries := time.Now(), 0
			err := Until(ctx, Pace{Every: time.Second, Limit: tc.limit}, func(context.Context) error {
				if tries++; tries < tc.works {
					return fmt.Errorf("try %d", tries)
				}
				return nil
			})
			if got := fmt.Sprint(err, " after ", time.Since(start)); got != want {
				t.Errorf("want %s, got %s", want, got)
			}
		})
	}
}
