package past

import (
	"context"

	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/fold"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// InBackup reads a snapshot.
func InBackup(snapshot string) Records {
	return Records{
		Backup: true, Live: liveIn(func(context.Context) (string, error) { return snapshot, nil }),
		Changes: func(ctx context.Context, _ Query, wants segment.Wants, visit segment.Visitor) error {
			return fold.Recent(ctx, snapshot, segment.Where(wants, visit))
		},
	}
}

// InStore reads the window that a route ends in. It fetches a base only for objects that have no change.
func InStore(b archive.Builder, route catalog.Route, window catalog.Window) Records {
	var base string
	return Records{
		Live: liveIn(func(ctx context.Context) (_ string, err error) {
			if base == "" {
				_, base, err = b.FetchBase(ctx, route.Bases)
			}
			return base, err
		}),
		Changes: func(ctx context.Context, q Query, wants segment.Wants, visit segment.Visitor) error {
			return archive.Walk(ctx, b.Cache(), route.Objects, q.Start(route.Objects, window), route.Through, segment.Where(wants, visit))
		},
	}
}

// Start is the revision after which the changes of a window can count for a query.
func (q Query) Start(c catalog.Catalog, window catalog.Window) int64 {
	start := max(window.First.Revision, q.After)
	for _, o := range c.Segments() {
		if !o.Until.After(q.Since) {
			start = max(start, o.Last)
		}
	}
	return start
}

func liveIn(database func(context.Context) (string, error)) func(context.Context, Scope, func(*mvccpb.KeyValue) error) error {
	return func(ctx context.Context, scope Scope, visit func(*mvccpb.KeyValue) error) error {
		path, err := database(ctx)
		if err != nil {
			return err
		}
		return fold.Live(ctx, path, scope.Holds, func(c *segment.Change) error {
			var kv mvccpb.KeyValue
			if err := kv.Unmarshal(c.Record); err != nil {
				return err
			}
			return visit(&kv)
		})
	}
}
