package retry

import (
	"context"
	"time"
)

// Hedge says how a slow read is joined by others.
type Hedge struct {
	// HeadStart is what each try has on the next, while the server is fast.
	HeadStart time.Duration
	// Tries is the most that are made. One always is.
	Tries int
	// Eager starts the next try as soon as one fails. Otherwise failures too are spread over time.
	Eager bool
}

// Hedged gives the first outcome that is final, or else the last. While a member is silent an API server
// stalls on a share of its requests, and another is likely to reach a sound one.
// Tries overlap and are numbered from 0. They must end with their context, and never write.
func Hedged[T any](ctx context.Context, l *Latency, h Hedge, read func(ctx context.Context, try int) (value T, final bool, err error)) (T, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type outcome struct {
		value T
		final bool
		err   error
		took  time.Duration
	}
	outcomes := make(chan outcome, max(h.Tries, 1))
	var started, ended int
	var due <-chan time.Time
	start := func() {
		go func(try int, began time.Time) {
			value, final, err := read(ctx, try)
			outcomes <- outcome{value, final, err, time.Since(began)}
		}(started, time.Now())
		if started, due = started+1, nil; started < h.Tries {
			due = time.After(l.headStart(h.HeadStart))
		}
	}
	var last outcome
	done := ctx.Done()
	for start(); ended < started || due != nil; {
		select {
		case last = <-outcomes:
			if ended++; last.final {
				if last.err == nil {
					l.answered(last.took)
				}
				return last.value, last.err
			}
			if h.Eager && due != nil && ctx.Err() == nil {
				start()
			}
		case <-due:
			start()
		case <-done:
			// Those under way may still have a part of the answer, or a better cause.
			due, done = nil, nil
		}
	}
	return last.value, last.err
}
