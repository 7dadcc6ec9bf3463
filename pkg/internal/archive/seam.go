package archive

import (
	"bytes"
	"context"
	"slices"

	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// Seam compares the store and a spool at a revision of one timeline. They differ if etcd's data was put back by hand:
// parted is then what the spool must do without, for a gap to keep the two histories apart.
// Link is the store's running hash after that revision, or zero if it has none there.
func (s Shelves) Seam(ctx context.Context, stored, spooled catalog.Catalog, revision int64) (link segment.Link, parted catalog.Catalog, err error) {
	var theirs, ours []byte
	err = Walk(ctx, s, stored, revision-1, revision, func(c *segment.Change) error {
		link = c.After
		theirs = append(theirs, c.Record...)
		return nil
	})
	if Outage(err) {
		return segment.Link{}, nil, err
	} else if err != nil {
		return segment.Link{}, nil, nil
	}
	err = Walk(ctx, s, spooled, revision-1, revision, func(c *segment.Change) error {
		ours = append(ours, c.Record...)
		return nil
	})
	if err != nil || bytes.Equal(theirs, ours) {
		return link, nil, nil
	}
	return segment.Link{}, spooled.Where(func(o catalog.Object) bool { return o.First <= revision+1 && o.Last >= revision }), nil
}

// Join adds a spool to the store's objects, but never to continue a history that is not its own.
func (s Shelves) Join(ctx context.Context, stored, spooled catalog.Catalog) (catalog.Catalog, error) {
	var foreign catalog.Catalog
	for _, timeline := range spooled.Timelines() {
		for _, stretch := range stored.On(timeline).Stretches() {
			_, parted, err := s.Seam(ctx, stored.On(timeline), spooled.On(timeline), stretch.Last.Revision)
			if err != nil {
				return nil, err
			}
			foreign = append(foreign, parted...)
		}
	}
	return catalog.Join(stored, spooled.Where(func(o catalog.Object) bool { return !slices.Contains(foreign, o) })), nil
}
