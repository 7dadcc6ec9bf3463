package archiver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

// tidy deletes only what an earlier round has merged, so that a restore under way finds what it has listed.
func (t *term) tidy(ctx context.Context, now time.Time) error {
	stored, spooled := t.own()
	errs := []error{t.remove(ctx, stored.Covered())}
	for _, merge := range stored.Merges(now) {
		errs = append(errs, t.merge(ctx, catalog.Join(stored, spooled), merge))
	}
	return errors.Join(append(errs, t.prune(ctx, now.Add(-t.settings.Keep.Duration())))...)
}

func (t *term) merge(ctx context.Context, from catalog.Catalog, merge catalog.Merge) error {
	merged, err := t.send(ctx, func(to io.Writer) (catalog.Object, error) {
		ctx, cancel := t.withRoom(ctx)
		defer cancel()
		w := segment.NewWriter(to, segment.Link{})
		return t.copyChanges(ctx, w, from, merge, func(c *segment.Change) error {
			if c.Before.Anchor != w.Link().Anchor {
				return w.Relink(c.Before)
			}
			return nil
		})
	})
	if errors.As(err, new(*archive.Broken)) && !archive.Outage(err) {
		// No listing shows this damage, and each later moment depends on it until there is a newer base.
		if from.Of(catalog.Base).Newest().First < merge.Last {
			t.renewBase()
		}
	} else if err == nil {
		if err = t.vault.Verify(ctx, merged); err != nil {
			err = errors.Join(err, t.remove(ctx, catalog.Catalog{merged}))
		}
	}
	return err
}

// prune deletes what no moment since a time needs, once the base that those start from has been read back.
func (t *term) prune(ctx context.Context, since time.Time) (err error) {
	t.shelf.Lock()
	all := t.stored
	t.shelf.Unlock()
	own := all.On(t.timeline)
	if ended := all.Ended(t.timeline, since); len(ended) > 0 {
		if err = t.vault.Verify(ctx, own.Of(catalog.Base).Newest()); err == nil {
			err = t.remove(ctx, ended)
		}
	}
	for _, anchor := range own.Anchors(since) {
		needless := own.Before(anchor)
		if len(needless) == 0 {
			break
		}
		failure := t.vault.Verify(ctx, anchor)
		if failure == nil {
			return errors.Join(err, t.remove(ctx, needless))
		}
		err = errors.Join(err, fmt.Errorf("base %s: %w", anchor.Name(), failure))
		if archive.Outage(failure) {
			break
		}
	}
	return err
}

func (t *term) remove(ctx context.Context, objects catalog.Catalog) error {
	for i, o := range objects {
		if err := t.vault.Delete(ctx, o); err != nil {
			t.forget(objects[:i])
			return err
		}
	}
	t.forget(objects)
	return nil
}

func (t *term) forget(objects catalog.Catalog) {
	t.shelf.Lock()
	defer t.shelf.Unlock()
	t.stored, t.added = t.stored.Without(objects), t.added.Without(objects)
}
