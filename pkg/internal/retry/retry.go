// Package retry is the one way to wait for something, or to try it again.
package retry

import (
	"context"
	"errors"
	"time"
)

// Pace says how often to try, and for how long.
type Pace struct {
	// Every is the rest between two tries.
	Every time.Duration
	// Limit ends the tries, and leaves the one under way alone. Zero leaves that to the context.
	Limit time.Duration
}

// Until tries at once and then at a pace, until a try succeeds. Otherwise it returns the last try's error.
func Until(ctx context.Context, p Pace, try func(context.Context) error) error {
	var limit <-chan time.Time
	if p.Limit > 0 {
		limit = time.After(p.Limit)
	}
	for {
		err := try(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-limit:
			return err
		case <-time.After(p.Every):
		}
	}
}

var errNotYet = errors.New("not yet")

// Await is Until for a condition that has no cause to give. It reports whether that came to hold.
func Await(ctx context.Context, p Pace, holds func() bool) bool {
	return Until(ctx, p, func(context.Context) error {
		if holds() {
			return nil
		}
		return errNotYet
	}) == nil
}

// Repeat does some work at intervals, until the context ends.
func Repeat(ctx context.Context, every time.Duration, work func()) {
	Await(ctx, Pace{Every: every}, func() bool { work(); return false })
}
