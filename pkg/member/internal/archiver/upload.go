package archiver

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"os"
	"sync"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
	"github.com/quorate-io/quorate/pkg/internal/reason"
)

const (
	// heartbeatWait is how long heartbeats alone wait: until the sixth look after an upload.
	heartbeatWait = 28 * time.Second
	// uploadBytes is where a backlog is cut.
	uploadBytes = 8 << 20
	// A failed upload is tried again after the first, and then ever later, up to the second.
	firstRest, maxRest = time.Second, 10 * time.Second
	// handover is how long one that no longer leads goes on to send what it has.
	handover = 5 * time.Second
	// slowUpload is when an upload that has not failed is a fault.
	slowUpload = 5 * time.Second
)

// term is the time for which one archiver uploads one timeline to one store. Two may overlap around an election.
type term struct {
	*archiver
	settings archive.Settings
	timeline catalog.Timeline
	began    time.Time
	vault    *archive.Vault

	// sent is the last revision that this term has uploaded, and link the running hash there.
	sent int64
	link segment.Link

	shelf sync.Mutex
	// stored is the last listing, with what was added since.
	stored, added catalog.Catalog
	// uploading is when the upload under way began, and took how long the last one did.
	uploading time.Time
	took      time.Duration
	// renew asks for a base that is newer than this.
	renew                    time.Time
	uploadFault, upkeepFault reason.Reason
}

func newTerm(a *archiver, settings archive.Settings, timeline catalog.Timeline) *term {
	return &term{archiver: a, settings: settings, timeline: timeline, began: time.Now(), renew: settings.Since}
}

func (t *term) run(ctx context.Context) {
	var err error
	if t.vault, err = t.settings.Vault(t.host); err != nil {
		t.note(&t.uploadFault, err, health.BadSettings)
		return
	}
	log.Printf("uploading to %s", t.settings.Store.Address)
	go t.keepUp(ctx)
	var last time.Time
	for rest := firstRest; ctx.Err() == nil; {
		sent, err := t.upload(ctx, time.Since(last) >= heartbeatWait)
		if ctx.Err() != nil {
			break
		} else if sent || err != nil {
			t.note(&t.uploadFault, err, health.StoreFailed)
		}
		wake, again := t.spooled, lookInterval
		if err != nil {
			wake, again = nil, rest
			rest = min(2*rest, maxRest)
		} else if sent {
			last, rest = time.Now(), firstRest
			continue
		}
		select {
		case <-ctx.Done():
		case <-wake:
		case <-time.After(again):
		}
	}
	t.handOver(ctx)
}

// handOver sends what is left, since the next leader's spool may have begun only just now.
func (t *term) handOver(ctx context.Context) {
	// Settings that have changed may mean that the store is no longer ours to write to.
	if now, _ := t.node.settings(); now == t.settings {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), handover)
		defer cancel()
		if _, err := t.upload(ctx, true); err != nil {
			log.Print("leaving the rest to the next leader: ", err)
		}
	}
}

// note keeps a fault, or its end, and logs what is new.
func (t *term) note(fault *reason.Reason, err error, otherwise reason.Code) {
	t.shelf.Lock()
	defer t.shelf.Unlock()
	why := asReason(err, otherwise)
	if why != *fault && err != nil {
		log.Print(err)
	} else if why != *fault {
		log.Printf("%s is over", fault.Code)
	}
	*fault = why
}

// own is what the store and the spool have of the timeline.
func (t *term) own() (stored, spooled catalog.Catalog) {
	t.shelf.Lock()
	defer t.shelf.Unlock()
	return t.stored.On(t.timeline), t.keeper.Objects().On(t.timeline)
}

func (t *term) shelves() archive.Shelves { return archive.Shelves{Store: t.vault, Spool: t.keeper.Dir} }

// upload sends one segment, if one is due.
func (t *term) upload(ctx context.Context, heartbeatsToo bool) (sent bool, err error) {
	stored, spooled := t.own()
	first, last, ok := catalog.Unsent(stored, spooled)
	if !ok {
		return false, nil
	}
	onlyHeartbeats := t.now().urgent < first && last == spooled.Newest().Last
	// A base is of use only with the changes up to its end.
	completesBase := stored.Of(catalog.Base).Newest().Last >= first
	if onlyHeartbeats && !heartbeatsToo && !completesBase {
		return false, nil
	}
	began := time.Now()
	t.timing(began, 0)
	defer func() { t.timing(time.Time{}, time.Since(began)) }()
	if t.sent != first-1 {
		if t.link, err = t.joint(ctx, stored, spooled, first-1); err != nil {
			return false, err
		}
		t.sent = first - 1
	}
	var w *segment.Writer
	o, err := t.send(ctx, func(to io.Writer) (catalog.Object, error) {
		w = segment.NewWriter(to, t.link)
		return t.copyChanges(ctx, w, spooled, catalog.Merge{Level: catalog.Fresh, First: first, Last: last}, func(c *segment.Change) error {
			if w.Size >= uploadBytes && c.Sub == 0 {
				return segment.ErrEnough
			}
			return nil
		})
	})
	// Without what is damaged the spool shows the gap, and a base follows.
	if broken := (*archive.Broken)(nil); errors.As(err, &broken) {
		return false, errors.Join(err, t.keeper.Delete(broken.Bad))
	} else if err != nil {
		return false, err
	}
	t.sent, t.link = o.Last, w.Link()
	return true, nil
}

func (t *term) timing(began time.Time, took time.Duration) {
	t.shelf.Lock()
	defer t.shelf.Unlock()
	t.uploading, t.took = began, cmp.Or(took, t.took)
}

// joint reads the store's running hash after a revision. If it has none there, a new one begins.
// Where the spool differs, it loses that part, so that a gap and a new base keep the two histories apart.
func (t *term) joint(ctx context.Context, stored, spooled catalog.Catalog, revision int64) (segment.Link, error) {
	link, parted, err := t.shelves().Seam(ctx, stored, spooled, revision)
	if len(parted) == 0 {
		return link, err
	}
	return segment.Link{}, errors.Join(t.keeper.Delete(parted),
		health.StoreAhead.Saying("the store's revision %d is not etcd's, so etcd's data was put back by hand. "+
			"The archive goes on after a gap", revision))
}

// copyChanges writes a run of revisions as one segment. Before sees each change first, and may end the run.
func (t *term) copyChanges(ctx context.Context, w *segment.Writer, from catalog.Catalog, run catalog.Merge, before segment.Visitor) (catalog.Object, error) {
	err := archive.Walk(ctx, t.shelves(), from, run.First-1, run.Last, func(c *segment.Change) error {
		if err := before(c); err != nil {
			return err
		}
		return w.Add(c)
	})
	if err != nil && !errors.Is(err, segment.ErrEnough) {
		return catalog.Object{}, err
	}
	if err := w.Flush(); err != nil {
		return catalog.Object{}, err
	}
	o := catalog.Object{Timeline: t.timeline, Level: run.Level, Extent: w.Whole}
	// The quiet after the last change is in the names alone.
	for _, piece := range from.Segments() {
		if piece.Last == o.Last && piece.Until.After(o.Until) {
			o.Until = piece.Until
		}
	}
	return o, nil
}

// send uploads what fill writes. That goes to the disk first, so that a slow store holds up neither etcd nor memory.
func (t *term) send(ctx context.Context, fill func(io.Writer) (catalog.Object, error)) (catalog.Object, error) {
	if err := os.MkdirAll(t.spool().Scratch(), 0o700); err != nil {
		return catalog.Object{}, err
	}
	file, err := os.CreateTemp(t.spool().Scratch(), "upload-")
	if err != nil {
		return catalog.Object{}, err
	}
	defer func() { _ = file.Close() }()
	// Without a name it cannot be left behind.
	if err := os.Remove(file.Name()); err != nil {
		return catalog.Object{}, err
	}
	buffered := bufio.NewWriterSize(file, 64<<10)
	o, err := fill(buffered)
	if err = cmp.Or(err, buffered.Flush()); err != nil {
		return o, err
	}
	if o.Size, err = file.Seek(0, io.SeekCurrent); err != nil {
		return o, err
	}
	if o, err = t.vault.Put(ctx, o, io.NewSectionReader(file, 0, o.Size)); err != nil {
		return o, err
	}
	t.shelf.Lock()
	defer t.shelf.Unlock()
	t.stored = catalog.Join(t.stored, []catalog.Object{o})
	t.added = append(t.added, o)
	return o, nil
}
