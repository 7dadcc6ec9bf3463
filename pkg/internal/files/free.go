package files

import (
	"context"
	"time"
)

// WhileFree gives a context that ends, with a cause, when a folder's disk has less than so many bytes free.
// It is for work whose size is not known beforehand.
func WhileFree(ctx context.Context, dir string, keep int64, cause error) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	look := func() {
		if free, err := OS.Free(dir); err != nil {
			cancel(err)
		} else if free < keep {
			cancel(cause)
		}
	}
	look()
	go func() {
		for ticks := time.Tick(100 * time.Millisecond); ctx.Err() == nil; look() {
			select {
			case <-ctx.Done():
			case <-ticks:
			}
		}
	}()
	return ctx, func() { cancel(nil) }
}
