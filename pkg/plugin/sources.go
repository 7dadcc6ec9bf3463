package plugin

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"k8s.io/client-go/tools/remotecommand"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/internal/archive"
	"github.com/quorate-io/quorate/pkg/internal/archive/catalog"
	"github.com/quorate-io/quorate/pkg/internal/archive/health"
	"github.com/quorate-io/quorate/pkg/internal/atrest"
	"github.com/quorate-io/quorate/pkg/internal/intake"
	"github.com/quorate-io/quorate/pkg/internal/past"
	"github.com/quorate-io/quorate/pkg/progress"
)

// history is what etcd has held.
type history struct {
	ask past.Source
	// first is when it begins. It is zero for a backup, which has no times.
	first time.Time
	// live is true if it comes from a cluster.
	live bool
}

func (h history) String() string {
	if h.first.IsZero() {
		return "the backup"
	}
	return "the history, which begins at " + cluster.Clock(h.first)
}

// moment reads a TIME, which may be empty, and refuses one that the history does not have.
func (h history) moment(text string) (time.Time, error) {
	if text == "" || typed(text) == "latest" {
		return time.Time{}, nil
	} else if h.first.IsZero() {
		return time.Time{}, errors.New("a backup has one moment, so give no time with --from")
	}
	at, err := catalog.ParseTime(text, time.Now())
	if err == nil && at.Before(h.first) {
		err = exitError{exitAction, fmt.Errorf("%s is older than %s. A store may reach further back with --kit, or a backup with --from",
			cluster.Clock(at), h)}
	}
	return at, err
}

// sourceFlags say where history is read from, if not from the cluster.
type sourceFlags struct {
	kitFlags
	from, encryptionConfig string
}

// withHistory removes what was unpacked, which holds every Secret.
func (p *plugin) withHistory(ctx context.Context, f sourceFlags, work func(history) error) error {
	if f.kit == "" && (f.store != "" || f.timeline != "") {
		return errors.New("--store and --timeline choose within an archive, so give --kit too")
	}
	var h history
	var err error
	if f.from == "" && f.kit == "" {
		h, err = p.inSpool(ctx)
	} else {
		var scratch string
		if scratch, err = os.MkdirTemp("", "oc-etcd-"); err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(scratch) }()
		if f.from != "" {
			h, err = p.inBackup(ctx, f, scratch)
		} else {
			h, err = p.inStore(ctx, f, scratch)
		}
	}
	if err != nil {
		return err
	}
	return work(h)
}

func (p *plugin) inBackup(ctx context.Context, f sourceFlags, scratch string) (h history, err error) {
	found, err := intake.Open(ctx, f.from, intake.Options{Scratch: filepath.Join(scratch, "unpacked"), Log: progress.To(p.progress)})
	if err != nil {
		return h, err
	}
	for _, warning := range found.Warnings {
		if warning.Code == intake.NewerBackupPassedOver {
			p.warn("%s", warning.Message)
		}
	}
	if err := backup.CheckSum(found.Snapshot); err != nil && !errors.Is(err, backup.ErrNoChecksum) {
		return h, err
	}
	h.ask, err = f.withKeys(past.InBackup(found.Snapshot), found.Resources)
	return h, err
}

func (p *plugin) inStore(ctx context.Context, f sourceFlags, scratch string) (h history, err error) {
	vault, stored, err := f.open(ctx)
	if err != nil {
		return h, err
	}
	route, err := stored.Route(catalog.Target{Timeline: typed(f.timeline)})
	if err != nil {
		return h, err
	}
	builder := p.builder(vault, scratch)
	resources, err := builder.FetchFiles(ctx, route)
	if err != nil {
		return h, err
	}
	windows := route.Objects.Windows()
	window := windows[len(windows)-1]
	h.first = window.First.Time
	h.ask, err = f.withKeys(past.InStore(builder, route, window), resources)
	return h, err
}

// withKeys gives records the admin's keys, and those in the static pods' files, whose path may be empty.
func (f sourceFlags) withKeys(records past.Records, resources string) (_ past.Source, err error) {
	var files backup.Archive
	if resources != "" {
		if files, err = backup.ReadArchive(resources); err != nil {
			return nil, err
		}
	}
	records.Keys, err = atrest.Gather(f.encryptionConfig, files, "")
	return records.Answer, err
}

// knowing picks the master to ask about the past.
func (p *plugin) knowing(ctx context.Context) (archiver, archive.Node, error) {
	archivers, err := p.archivers(ctx)
	if err != nil {
		return archiver{}, archive.Node{}, err
	}
	nodes := accounts(ctx, archivers)
	best := bestWitness(archivers, nodes)
	if best < 0 {
		refused := slices.IndexFunc(nodes, func(n archive.Node) bool { return n.Fault.Code == health.Forbidden })
		return archiver{}, archive.Node{}, nodes[max(refused, 0)].Fault
	}
	return archivers[best], nodes[best], nil
}

// bestWitness is the sound master whose spool reaches furthest back, or -1 if none answers. One that has
// just joined has little, and one whose etcd is down still tells of a spool that it cannot bring up to date.
func bestWitness(archivers []archiver, nodes []archive.Node) int {
	reach := func(i int) time.Time { return cmp.Or(nodes[i].Spool.First.Time, nodes[i].Now) }
	sound := func(i int) bool { return archivers[i].ready && nodes[i].Fresh(nodes[i].Now) }
	better := func(i, than int) bool {
		if sound(i) != sound(than) {
			return sound(i)
		}
		return reach(i).Before(reach(than))
	}
	best := -1
	for i, n := range nodes {
		if n.Answered() && (best < 0 || better(i, best)) {
			best = i
		}
	}
	return best
}

func (p *plugin) inSpool(ctx context.Context) (history, error) {
	a, n, err := p.knowing(ctx)
	if err == nil && n.Spool.First.Time.IsZero() {
		why := cmp.Or(n.Fault.Message, "capture is off, or has only just begun. See `oc etcd archive status`")
		err = fmt.Errorf("no master has any history: %s", why)
	}
	return history{ask: past.Resuming(a.history, 2*time.Second), first: n.Spool.First.Time, live: true}, err
}

// history is a past.Source.
func (a archiver) history(ctx context.Context, q past.Query, emit func(past.Version) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	from, to := io.Pipe()
	defer func() { _ = from.Close() }()
	go func() {
		streams := remotecommand.StreamOptions{Stdin: bytes.NewReader(format.Encode(q)), Stdout: to, Stderr: io.Discard}
		to.CloseWithError(a.run(ctx, streams, "history"))
	}()
	return past.Receive(from, emit)
}
