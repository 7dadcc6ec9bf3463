package lab

import (
	"context"
	"fmt"
	"time"
)

// DefaultTimeout bounds a wait whose context has no deadline.
const DefaultTimeout = 6 * time.Minute

const (
	pollInterval = 250 * time.Millisecond
	// A request can hang on a frozen member, while the next one passes.
	attemptTimeout = 10 * time.Second
)

// Eventually calls check until it returns nil. On timeout it returns the last
// thing check complained of.
func Eventually(ctx context.Context, check func(context.Context) error) error {
	ctx, cancel := bounded(ctx)
	defer cancel()
	start := time.Now()
	var last error
	for {
		attempt, cancel := context.WithTimeout(ctx, attemptTimeout)
		err := check(attempt)
		cancel()
		if err == nil {
			return nil
		}
		if last == nil || ctx.Err() == nil {
			last = err
		}
		if !Sleep(ctx, pollInterval) {
			return fmt.Errorf("gave up after %s: %w", time.Since(start).Round(time.Second), last)
		}
	}
}

// Consistently calls check for the whole period, and returns its first error.
func Consistently(ctx context.Context, period time.Duration, check func(context.Context) error) error {
	for start := time.Now(); time.Since(start) < period; {
		attempt, cancel := context.WithTimeout(ctx, attemptTimeout)
		err := check(attempt)
		cancel()
		if err != nil {
			return fmt.Errorf("after %s: %w", time.Since(start).Round(time.Second), err)
		}
		if !Sleep(ctx, pollInterval) {
			return ctx.Err()
		}
	}
	return nil
}

func bounded(ctx context.Context) (context.Context, context.CancelFunc) {
	if _, ok := ctx.Deadline(); ok {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, DefaultTimeout)
}

// Sleep reports whether the whole time passed before ctx ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
