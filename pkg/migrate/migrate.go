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

	parent := ""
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
	path := filepath.Join(work, "db")
	fresh, err := o.write(ctx, dir, path, history, keys, now)
	if err != nil {
		return r, err
	}
	if r.Moved, r.Present = len(fresh), len(keys)-len(fresh); o.DryRun {
		return r, nil
	}
	if err := o.Log.Step("Verifying every key", func() error { return errors.Join(verify(path, keys, fresh), backup.Seal(path)) }); err != nil {
		return r, err
	}
	if dir.Running() {
		return r, errors.New("the member was started meanwhile; stop it and run this again")
	}
	r.Snapshot = backup.Vacant(o.OutputDir, now.UTC(), false).Snapshot
	return r, errors.Join(os.Rename(path, r.Snapshot), disk.SyncDir(o.OutputDir))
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

// write returns the keys that it added to a copy of the v3 data.
func (o Options) write(ctx context.Context, dir datadir.Dir, path string, history v2data.History, keys []key, now time.Time) (fresh []key, err error) {
	// etcd's storage code ends the process on a full disk.
	need := int64(dir.Received()) + dir.LogSize()
	for _, k := range keys {
		need += 2 * int64(len(k.name)+len(k.value)+64)
	}
	if err := disk.Room(filepath.Dir(path), need); err != nil {
		return nil, err
	}
	// etcd 2 has no database.
	if _, err := os.Stat(dir.Database()); !errors.Is(err, fs.ErrNotExist) {
		if _, err := backup.Scan(dir.Database(), nil); err != nil {
			return nil, err
		}
		if err := disk.Copy(dir.Database(), path, 0o600); err != nil {
			return nil, err
		}
	}
	d := open(path)
	err = o.Log.Step(fmt.Sprintf("Merging %d keys with the v3 data", len(keys)), func() error {
		if err := d.catchUp(ctx, history); err != nil {
			return err
		}
		if fresh, err = d.sift(ctx, keys); err != nil || o.DryRun {
			return err
		}
		return d.put(ctx, fresh, now)
	})
	return fresh, errors.Join(err, d.close())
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
