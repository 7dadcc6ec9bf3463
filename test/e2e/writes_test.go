//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/quorate-io/quorate/test/lab"
)

// writes is a client that keeps writing through a case.
type writes struct {
	c      *cluster
	writer *lab.Writer
}

// write returns once the first write has been acknowledged.
func (c *cluster) write() writes {
	c.t.Helper()
	writer, err := c.StartWriter(c.ctx)
	c.must(err)
	c.t.Cleanup(func() { writer.Stop() })
	c.retry(func(context.Context) error {
		if stats := writer.Stats(); stats.Acknowledged == 0 {
			return fmt.Errorf("no write is acknowledged: %s", stats.FirstError)
		}
		return nil
	})
	return writes{c, writer}
}

// noneLost allows for failed writes, since a sudden fault takes those in flight with it.
func (w writes) noneLost() {
	w.c.t.Helper()
	w.c.must(w.writer.Verify(w.c.ctx))
	stats := w.writer.Stats()
	w.c.t.Logf("%d writes acknowledged, %d failed, the longest took %s. %s", stats.Acknowledged, stats.Failed, stats.Longest, stats.FirstError)
}

func (w writes) noneFailed() {
	w.c.t.Helper()
	w.noneLost()
	if stats := w.writer.Stats(); stats.Failed > 0 {
		w.c.fatalf("%d writes failed, the first at %s", stats.Failed, stats.FirstError)
	}
}

// failedOnlyAtHandover allows for the one moment at which leadership moves: raft drops what is proposed meanwhile.
func (w writes) failedOnlyAtHandover() {
	w.c.t.Helper()
	w.noneLost()
	if at := w.writer.Stats().FailedAt; len(at) > 0 {
		if span := slices.MaxFunc(at, time.Time.Compare).Sub(slices.MinFunc(at, time.Time.Compare)); span > 250*time.Millisecond {
			w.c.fatalf("%d writes failed, over %s.", len(at), span)
		}
	}
}
