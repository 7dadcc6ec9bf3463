// Package migrate turns a stopped member's v2 data into a v3 snapshot.
package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	"go.etcd.io/raft/v3/raftpb"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/room"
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
	if err := o.Log.Step("Reading the v2 snapshot and the log", func() error {
		// An entry past the commit index may have been acknowledged, so all are applied.
		history, err = v2data.Read(dir, func(raftpb.Entry) bool { return true })
		if errors.Is(err, io.ErrUnexpectedEOF) {
			return fmt.Errorf("the log is torn (%w). Start this member's etcd once, which mends it, and stop it cleanly", err)
		} else if err != nil {
			return err
		}
		keys, err = replayV2(&history)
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
	if _, err := (&rebuild.Job{Goal: rebuild.Export, Source: s, Disk: files.OS, Drill: o.DryRun}).Run(ctx); err != nil {
		return r, err
	}
	r.Moved, r.Present, r.Snapshot = len(s.fresh), len(keys)-len(s.fresh), s.snapshot
	return r, nil
}

// source is a stopped member's v2 store and log.
type source struct {
	Options
	dir     datadir.Dir
	history v2data.History
	keys    []key
	now     time.Time

	// path is the database while it is made, and fresh are the keys that it gained.
	path, snapshot string
	fresh          []key
}

func (s *source) Describe(context.Context) (rebuild.Origin, error) {
	if s.dir.Running() {
		return rebuild.Origin{}, errors.New("the member was started meanwhile; stop it and run this again")
	}
	// etcd's storage code ends the process on a full disk.
	size := int64(s.dir.Received()) + s.dir.LogSize()
	for _, k := range s.keys {
		size += 2 * int64(len(k.name)+len(k.value)+64)
	}
	return rebuild.Origin{Needs: []rebuild.Need{{Dir: filepath.Dir(s.path), Bytes: room.Needs(room.Elsewhere, size)}}}, nil
}

func (s *source) Build(_ context.Context, _ rebuild.Planned, staged *rebuild.Staged) error {
	if s.DryRun {
		return nil
	}
	s.snapshot = backup.Vacant(s.OutputDir, s.now.UTC(), false).Snapshot
	staged.Files.Adopt(s.path, s.snapshot)
	return s.Log.Step("Verifying every key", func() error { return errors.Join(verify(s.path, s.keys, s.fresh), backup.Seal(s.path)) })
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

// Write adds the keys to a copy of the v3 data.
func (s *source) Write(ctx context.Context) error {
	// etcd 2 has no database.
	if _, err := os.Stat(s.dir.Database()); !errors.Is(err, fs.ErrNotExist) {
		if _, err := backup.Scan(s.dir.Database(), nil); err != nil {
			return err
		}
		if err := disk.Copy(s.dir.Database(), s.path, 0o600); err != nil {
			return err
		}
	}
	d := open(s.path)
	return errors.Join(s.Log.Step(fmt.Sprintf("Merging %d keys with the v3 data", len(s.keys)), func() (err error) {
		if err := d.catchUp(ctx, s.history); err != nil {
			return err
		}
		if s.fresh, err = d.sift(ctx, s.keys); err != nil || s.DryRun {
			return err
		}
		return d.put(ctx, s.fresh, s.now)
	}), d.close())
}

// verify reads the file back, with other code than wrote it.
func verify(path string, keys, fresh []key) error {
	find := func(in []key, name []byte) (int, bool) {
		return slices.BinarySearchFunc(in, string(name), func(k key, name string) int { return cmp.Compare(k.name, name) })
	}
	right := make([]bool, len(keys))
	if _, err := backup.Scan(path, func(kv *mvccpb.KeyValue, deleted bool) {
		if at, ok := find(keys, kv.Key); ok {
			_, added := find(fresh, kv.Key)
			right[at] = !deleted && string(kv.Value) == keys[at].value && (!added || keys[at].expires.IsZero() == (kv.Lease == 0))
		}
	}); err != nil {
		return err
	}
	if at := slices.Index(right, false); at >= 0 {
		return fmt.Errorf("key %.200q did not arrive as it was", keys[at].name)
	}
	return nil
}
