package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/quorate-io/quorate/pkg/backup"
	"github.com/quorate-io/quorate/pkg/internal/rebuild"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/member/datadir"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/migrate/v2data"
)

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

func (s *source) Build(_ context.Context, _ rebuild.Planned, staged *rebuild.Staged) error {
	if s.DryRun {
		return nil
	}
	s.snapshot = backup.Vacant(s.OutputDir, s.now.UTC(), false).Snapshot
	staged.Files.Adopt(s.path, s.snapshot)
	return s.Log.Step("Verifying every key", func() error { return errors.Join(verify(s.path, s.keys, s.fresh), backup.Seal(s.path)) })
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
			leaseRight := !added || keys[at].expires.IsZero() == (kv.Lease == 0)
			right[at] = !deleted && string(kv.Value) == keys[at].value && leaseRight
		}
	}); err != nil {
		return err
	}
	if at := slices.Index(right, false); at >= 0 {
		return fmt.Errorf("key %.200q did not arrive as it was", keys[at].name)
	}
	return nil
}
