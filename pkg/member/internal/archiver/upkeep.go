package archiver

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"log"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

const (
	filesInterval = 10 * time.Second
	tidyInterval  = 5 * time.Minute
	// hashInterval paces a reading of a follower's whole database.
	hashInterval = time.Hour
)

// upkeep is what a term does beside its uploads, which never wait for it.
type upkeep struct {
	*term
	listed, gathered time.Time
	tidied           bool
	// files are the static pods' files that this term sent last.
	files []byte
}

func (t *term) keepUp(ctx context.Context) {
	u := upkeep{term: t}
	for rest := firstRest; ; {
		began := time.Now()
		err := u.round(ctx, began)
		if ctx.Err() != nil {
			return
		}
		t.note(&t.upkeepFault, err, health.BaseFailed)
		again := lookInterval
		if err == nil {
			rest = firstRest
		} else {
			// A base that keeps failing must not keep a member busy.
			again = max(rest, min(3*time.Since(began), tidyInterval))
			rest = min(2*rest, maxRest)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(again):
		}
	}
}

func (u *upkeep) round(ctx context.Context, now time.Time) error {
	if now.Sub(u.listed) >= tidyInterval {
		if err := u.list(ctx); err != nil {
			return err
		}
		u.listed, u.tidied = now, false
	}
	stored, spooled := u.own()
	if end := stored.End().Revision; end > max(u.now().revision, spooled.Newest().Last) {
		if err := u.notAhead(ctx, end); err != nil {
			return err
		}
	}
	// A store that is full needs its pruning most.
	defer u.tidyUp(ctx, now)
	why := catalog.BaseDue(stored, spooled, u.oldestBase(now))
	if why != "" || now.Sub(u.gathered) >= filesInterval {
		// Being small, they also show whether the store would take a base.
		if err := u.sendFiles(ctx, why != ""); err != nil {
			return err
		}
		u.gathered = now
	}
	if why == "" {
		return nil
	}
	log.Print("taking a base, since ", why)
	return u.sendBase(ctx)
}

// oldestBase is the time before which a base is due for renewal.
func (t *term) oldestBase(now time.Time) time.Time {
	t.shelf.Lock()
	oldest := t.renew
	t.shelf.Unlock()
	if due := now.Add(-t.settings.BaseEvery.Duration()); due.After(oldest) {
		oldest = due
	}
	// The clock that set it may be ahead of ours.
	if oldest.After(now) {
		return time.Time{}
	}
	return oldest
}

// tidyUp runs once for each listing. What fails here loses no moment, and can wait for the next.
func (u *upkeep) tidyUp(ctx context.Context, now time.Time) {
	stored, _ := u.own()
	if u.tidied || len(stored.Of(catalog.Base)) == 0 {
		return
	}
	u.tidied = true
	if u.timeline.Epoch != 0 && len(stored.Of(catalog.Origin)) == 0 {
		if err := u.sendOrigin(ctx, stored.Of(catalog.Base)[0].From); err != nil {
			log.Print("recording the timeline's origin: ", err)
		}
	}
	if now.Sub(stored.Of(catalog.Hash).Newest().Until) >= hashInterval {
		if err := u.sendHash(ctx); err != nil {
			log.Print("recording etcd's hash: ", err)
		}
	}
	if err := u.tidy(ctx, now); err != nil && ctx.Err() == nil {
		log.Print("merging and pruning: ", err)
	}
}

func (t *term) list(ctx context.Context) error {
	t.shelf.Lock()
	t.added = nil
	t.shelf.Unlock()
	listed, err := t.vault.List(ctx)
	if err == nil {
		t.shelf.Lock()
		defer t.shelf.Unlock()
		t.stored = catalog.Join(listed, t.added)
	}
	return err
}

// notAhead finds a store that holds a future which the cluster has lost.
func (t *term) notAhead(ctx context.Context, end int64) error {
	m, err := t.bystander(ctx, t.timeline)
	if err != nil {
		return err
	}
	defer func() { _ = m.Close() }()
	if _, revision, err := m.place(ctx); err != nil || revision >= end {
		return err
	}
	t.renewBase()
	return health.StoreAhead.Saying("the store holds revision %d, which etcd has not reached, so etcd's data was put back by hand. "+
		"Restore with cluster-restore.sh, which begins a new timeline", end)
}

func (t *term) renewBase() {
	t.shelf.Lock()
	defer t.shelf.Unlock()
	t.renew = time.Now()
}

// sendFiles uploads the static pods' files when they change: a later moment may need a newer key to read its Secrets.
func (u *upkeep) sendFiles(ctx context.Context, anyway bool) error {
	var packed bytes.Buffer
	earlier, err := u.earlierFiles(ctx)
	if err != nil {
		return err
	}
	if err := backup.WriteResources(u.root, earlier, &packed); err != nil {
		return fmt.Errorf("reading the static pods' files: %w", err)
	}
	if bytes.Equal(packed.Bytes(), u.files) && !anyway {
		return nil
	}
	if err = u.sendSmall(ctx, catalog.At(u.timeline, catalog.Files, u.now().revision, time.Now()), packed.Bytes()); err == nil {
		u.files = packed.Bytes()
	}
	return err
}

// earlierFiles are the newest in the store. Damaged ones count as none, since they are about to be replaced.
func (u *upkeep) earlierFiles(ctx context.Context) ([]byte, error) {
	stored, _ := u.own()
	if u.files != nil || len(stored.Of(catalog.Files)) == 0 {
		return u.files, nil
	}
	var packed bytes.Buffer
	if err := archive.Copy(ctx, u.vault, stored.Of(catalog.Files).Newest(), &packed); archive.Outage(err) {
		return nil, err
	}
	return packed.Bytes(), nil
}

func (t *term) sendSmall(ctx context.Context, o catalog.Object, content []byte) error {
	_, err := t.send(ctx, func(to io.Writer) (catalog.Object, error) {
		_, err := to.Write(content)
		return o, err
	})
	return err
}

func (t *term) sendBase(ctx context.Context) error {
	m, err := t.bystander(ctx, t.timeline)
	if err != nil {
		return err
	}
	defer func() { _ = m.Close() }()
	base, err := t.send(ctx, func(to io.Writer) (catalog.Object, error) {
		ctx, cancel := t.withRoom(ctx)
		defer cancel()
		packer, err := zstd.NewWriter(to, segment.Packing()...)
		if err != nil {
			return catalog.Object{}, err
		}
		first, last, err := m.snapshot(ctx, packer)
		extent := segment.Extent{First: first.Revision, Last: last.Revision, From: first.Time, Until: last.Time}
		return catalog.Object{Timeline: t.timeline, Level: catalog.Base, Extent: extent}, cmp.Or(context.Cause(ctx), err, packer.Close())
	})
	if err != nil {
		return err
	}
	log.Printf("uploaded a base at revision %d, in %s", base.Last, cluster.Bytes(base.Size))
	t.wakeUploads()
	return nil
}

// sendOrigin records where a restore began this timeline.
func (t *term) sendOrigin(ctx context.Context, began time.Time) error {
	m, err := t.bystander(ctx, t.timeline)
	if err != nil {
		return err
	}
	defer func() { _ = m.Close() }()
	value, _, err := m.get(ctx, archive.OriginKey)
	if origin, _ := format.Decode[archive.Origin](value); origin.Epoch == t.timeline.Epoch {
		err = t.sendSmall(ctx, catalog.At(t.timeline, catalog.Origin, origin.Revision, began), value)
	}
	return err
}

// sendHash records what a restore is compared with.
func (t *term) sendHash(ctx context.Context) error {
	m, err := t.bystander(ctx, t.timeline)
	if err != nil {
		return err
	}
	defer func() { _ = m.Close() }()
	_, revision, err := m.place(ctx)
	if err != nil {
		return err
	}
	o := catalog.At(t.timeline, catalog.Hash, revision, time.Now())
	hash, err := m.hash(ctx, revision)
	if err != nil {
		return err
	}
	return t.sendSmall(ctx, o, format.Encode(hash))
}
