package archiver

import (
	"cmp"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

func (n node) lastDrill() disk.Record[health.Drill] {
	return disk.Record[health.Drill](filepath.Join(n.root.State(), "drill.json"))
}

// feel says how the archiver is. Term is nil unless it uploads.
func (a *archiver) feel(settings archive.Settings, t *term, faults ...reason.Reason) health.Pulse {
	a.mu.Lock()
	now, filled := a.role, a.filled
	if !settings.NoCapture {
		faults = append(faults, a.fault)
	}
	a.mu.Unlock()
	p := health.Pulse{At: time.Now(), Settings: settings.Digest()}
	p.Fault = cmp.Or(faults...)
	if now.live {
		p.Timeline = now.timeline.String()
		p.Filler = filled.Filler
		if filled.Pressing {
			p.Pressing = filled.Filler
		}
	}
	if settings.Enabled() {
		// A record that cannot be read only brings the next drill forward.
		p.Drill, _ = a.lastDrill().Read()
	}
	if t != nil {
		t.report(&p, now)
	}
	return p
}

// report adds what only the one that uploads knows.
func (t *term) report(p *health.Pulse, now role) {
	stored, spooled := t.own()
	t.shelf.Lock()
	defer t.shelf.Unlock()
	p.Uploads = true
	p.Fault = cmp.Or(t.uploadFault, t.upkeepFault, p.Fault)
	hangs := !t.uploading.IsZero() && p.At.Sub(t.uploading) > slowUpload
	if p.Fault.Code == "" && (t.took > slowUpload || hangs) {
		p.Fault = health.StoreSlow.Saying("the store %s is too slow: an upload takes over %s", t.settings.Store.Address, slowUpload)
	}
	p.Safe = safe(stored, spooled, now)
	p.SafeRevision = stored.Safe().Revision
	p.Based = stored.Of(catalog.Base).Newest().Until
	// Before the first base, or the first listing, it counts from the start of the term.
	if since := cmp.Or(p.Safe, catalog.Stamp(t.began)); p.At.Sub(since) > health.MaxLag {
		p.Behind = since
	}
	if gaps := stored.Gaps(); len(gaps) > 0 {
		p.Gap = gaps[len(gaps)-1]
	}
}

// safe is the newest moment that the store holds. If that has all revisions, it holds the quiet since too.
func safe(stored, spooled catalog.Catalog, now role) time.Time {
	m := stored.Safe()
	if m.Revision == max(now.revision, spooled.Newest().Last) && now.quiet.After(m.Time) {
		return catalog.Stamp(now.quiet)
	}
	return m.Time
}

// tell writes a pulse that has news, or is due.
func (a *archiver) tell(said, p health.Pulse) health.Pulse {
	if p.Report == said.Report && p.Settings == said.Settings && p.Safe.Equal(said.Safe) && p.At.Sub(said.At) < lookInterval {
		return said
	}
	err := os.WriteFile(a.pulse+".new", format.Encode(p), 0o600)
	if err = cmp.Or(err, os.Rename(a.pulse+".new", a.pulse)); err != nil {
		log.Print(err)
	}
	return p
}
