package disk

import (
	"context"
	"time"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/fencing"
	"github.com/quorate-io/quorate/pkg/internal/retry"
)

// Learn returns the fence of a node that hears of a restore while it is assigned to a cluster.
//
// Deprecated: use Root.Learn, which also stores it.
func (f Fence) Learn(news cluster.Restore, assigned cluster.ID) Fence {
	return Fence(fencing.Fence(f).Learn(news, assigned))
}

// Await checks a condition at once and then at intervals, and reports whether
// it held before the context ended.
//
// Deprecated: waiting is no job of this package.
func Await(ctx context.Context, interval time.Duration, done func() bool) bool {
	return retry.Await(ctx, retry.Pace{Every: interval}, done)
}

// AwaitFor is Await with a time limit of its own.
//
// Deprecated: waiting is no job of this package.
func AwaitFor(ctx context.Context, limit, interval time.Duration, done func() bool) bool {
	return retry.Await(ctx, retry.Pace{Every: interval, Limit: max(limit, 1)}, done)
}
