package fold

import (
	"context"

	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// Recent shows what a database has kept since its last compaction, each change with what it replaced.
func Recent(ctx context.Context, path string, visit segment.Visitor) error {
	return read(path, func(s source) error {
		// The values lie in the file's mapping, and take no memory.
		previous, compacted := map[name][]byte{}, s.compacted()
		return s.each(s.revision(), cancellable(ctx, func(c *segment.Change) error {
			key := nameOf(c.Key)
			c.Previous = previous[key]
			previous[key] = c.Record
			if c.Delete {
				delete(previous, key)
			}
			if c.Revision <= compacted {
				return nil
			}
			return visit(c)
		}))
	})
}

// Live shows the last record of each key that a database has, and that is wanted.
func Live(ctx context.Context, path string, wants func(key []byte) bool, visit segment.Visitor) error {
	return read(path, func(s source) error { return s.live(ctx, s.revision(), wants, visit) })
}
