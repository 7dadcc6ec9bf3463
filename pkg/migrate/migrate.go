// Package migrate turns a stopped member's v2 data into a v3 snapshot.
package migrate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.etcd.io/raft/v3/raftpb"

	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/migrate/v2data"
	"github.com/quorate-io/quorate/pkg/progress"
)

// Options describes one migration.
type Options struct {
	DataDir, OutputDir string
	DryRun             bool
	Log                *progress.Log
}

// Result counts what became of the v2 keys.
type Result struct {
	// Snapshot is empty after a dry run.
	Snapshot string
	// Present were in v3 already, with the same value. Expired had run out of time.
	Moved, Present, Expired int
}

// Run only reads the data directory. A dry run works on a temporary copy, which it deletes.
func Run(ctx context.Context, o Options) (r Result, err error) {
	dir := datadir.Dir(o.DataDir)
	if err := o.check(dir); err != nil {
		return r, err
	}
	var history v2data.History
	var keys []key
	if err := o.Log.Step("Reading the v2 snapshot and the log", func() (err error) {
		history, keys, err = readV2(dir)
		return err
	}); err != nil {
		return r, err
	}
	now, all := time.Now(), len(keys)
	keys = slices.DeleteFunc(keys, func(k key) bool { return !k.expires.IsZero() && !k.expires.After(now) })
	r.Expired = all - len(keys)

	parent := os.TempDir()
	if !o.DryRun {
		parent = o.OutputDir
		if err := disk.MakeDir(parent); err != nil {
			return r, fmt.Errorf("--output-dir: %w", err)
		}
	}
	work, err := os.MkdirTemp(parent, ".migrating-")
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	s := &source{Options: o, dir: dir, path: filepath.Join(work, "db"), history: history, keys: keys, now: now}
	// Only staging shows whether the keys merge, so a dry run is a drill.
	job := rebuild.Job{Goal: rebuild.Export, Source: s, Disk: files.OS, Drill: o.DryRun}
	if _, err := job.Run(ctx); err != nil {
		return r, err
	}
	r.Moved, r.Present = len(s.fresh), len(keys)-len(s.fresh)
	r.Snapshot = s.snapshot
	return r, nil
}

func readV2(dir datadir.Dir) (history v2data.History, keys []key, err error) {
	// An entry past the commit index may have been acknowledged, so all are applied.
	history, err = v2data.Read(dir, func(raftpb.Entry) bool { return true })
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = fmt.Errorf("the log is torn (%w). Start this member's etcd once, which mends it, and stop it cleanly", err)
	}
	if err == nil {
		keys, err = replayV2(&history)
	}
	return history, keys, err
}

func (o Options) check(dir datadir.Dir) error {
	if logs, _ := os.ReadDir(dir.Log()); len(logs) == 0 {
		return fmt.Errorf("%s is not an etcd data directory: it has no member/wal", dir)
	}
	if dir.Running() {
		return fmt.Errorf("an etcd is running on %s; stop it first", dir)
	}
	data, dataErr := filepath.Abs(o.DataDir)
	output, outputErr := filepath.Abs(o.OutputDir)
	if !o.DryRun && (o.OutputDir == "" || strings.HasPrefix(output+"/", data+"/")) {
		return errors.New("give an --output-dir outside the data directory")
	}
	return errors.Join(dataErr, outputErr)
}
