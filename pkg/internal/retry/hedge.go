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
// Each try after the first is paid from the budget. Tries overlap and are numbered from 0. They must end with their context, and be safe to repeat.
func Hedged[T any](ctx context.Context, l *Latency, h Hedge, read func(ctx context.Context, try int) (value T, final bool, err error)) (T, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type outcome struct {
		value T
		final bool
		err   error
		took  time.Duration
		try   int
	}
	outcomes := make(chan outcome, max(h.Tries, 1))
	var started, ended int
	var due <-chan time.Time
	// A slow server would only be slowed further. One that has recovered must still get a second try.
	headStart := 2 * l.Usual()
	if deadline, ok := ctx.Deadline(); ok {
		headStart = min(headStart, time.Until(deadline)/2)
	}
	headStart = max(headStart, h.HeadStart)
	start := func() {
		if started > 0 && !l.Spend() {
			// With no try under way, the caller gets the failure.
			due = nil
			if ended < started {
				due = time.After(headStart)
			}
			return
		}
		go func(try int, began time.Time) {
			value, final, err := read(ctx, try)
			outcomes <- outcome{value, final, err, time.Since(began), try}
		}(started, time.Now())
		started++
		due = nil
		if started < h.Tries {
			due = time.After(headStart)
		}
	}
	var last outcome
	done := ctx.Done()
	for start(); ended < started || due != nil; {
		select {
		case last = <-outcomes:
			ended++
			if last.final {
				if last.err == nil {
					l.Answered(last.took)
					l.refund(last.try)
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
