package recovery

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strings"

	"github.com/quorate-io/quorate/pkg/internal/agents"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/host"
	"github.com/quorate-io/quorate/pkg/internal/reason"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
)

// scratchName is our folder below the one that the admin names.
const scratchName = "quorate-recovering"

func (n Node) site() *site { return &site{Node: n, reached: map[netip.Addr]agents.Client{}} }

func (n Node) host() *host.Host { return host.New(n.Root, n.ownPool(), 0) }

func (n Node) job(goal rebuild.Goal, source rebuild.Source, s *site) *rebuild.Job {
	return &rebuild.Job{Goal: goal, Source: source, Site: s, Disk: files.OS, Host: n.host(), DryRun: n.DryRun, Say: n.say}
}

func (n Node) say(note rebuild.Note) error {
	if note.Level == rebuild.Remark {
		n.Log.Sayf("%s", note.Message)
		return nil
	}
	n.Log.Sayf("WARNING: %s", note.Message)
	if note.Level == rebuild.Question && n.Confirm != nil && !n.DryRun && !n.Confirm() {
		return ErrDeclined
	}
	return nil
}

// notes collects what a source has to tell.
type notes []rebuild.Note

func (ns *notes) add(level rebuild.Level, code reason.Code, format string, args ...any) {
	*ns = append(*ns, rebuild.Note{Reason: code.Saying(format, args...), Level: level})
}

// The codes of the sources' notes.
const (
	described    reason.Code = "Described"
	keyMissing   reason.Code = "KeyMissing"
	plainRestore reason.Code = "RevisionNotRaised"
	signerMoved  reason.Code = "SignerChanged"
)

// scratch holds what is unpacked or replayed. Only the new member has to be built on etcd's own disk.
func (n Node) scratch() string {
	dir := n.data().Scratch()
	if n.ScratchDir != "" {
		dir = filepath.Join(n.ScratchDir, scratchName)
	}
	// A dry run takes no lock, so it keeps apart from a real one.
	if n.DryRun {
		dir = filepath.Join(dir, fmt.Sprint("dry-run-", os.Getpid()))
	}
	return dir
}

func (n Node) checkScratch() error {
	if n.ScratchDir == "" {
		return nil
	}
	info, err := os.Stat(n.ScratchDir)
	if err != nil {
		return fmt.Errorf("--scratch-dir: %w", err)
	}
	if !info.IsDir() || !filepath.IsAbs(n.ScratchDir) || within(filepath.Clean(n.ScratchDir), n.Root.Data()) {
		return fmt.Errorf("--scratch-dir %s must be the full path of a folder outside %s", n.ScratchDir, n.Root.Data())
	}
	return nil
}

func within(path, dir string) bool { return strings.HasPrefix(path+"/", dir+"/") }

// inScratch runs work with empty scratch folders, which it removes afterwards.
func (n Node) inScratch(ctx context.Context, work func() error) error {
	if err := n.checkScratch(); err != nil {
		return err
	}
	return n.alone(func() error {
		if n.DryRun {
			// The folder above goes only if it is empty.
			defer func() { _ = os.Remove(filepath.Dir(n.scratch())) }()
			return errors.Join(work(), os.RemoveAll(n.scratch()))
		}
		empty := func() error { return errors.Join(os.RemoveAll(n.data().Scratch()), os.RemoveAll(n.scratch())) }
		if err := errors.Join(n.endReplay(ctx), empty()); err != nil {
			return err
		}
		return errors.Join(work(), empty())
	})
}
