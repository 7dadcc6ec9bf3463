package backup

import (
	"fmt"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/internal/files"
	"github.com/quorate-io/quorate/pkg/internal/room"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// sharesDisk reports whether the folder is on etcd's file system. In doubt it is.
func (o Options) sharesDisk() bool { return files.SameDisk(o.Dir, o.Root.Data()) }

func (o Options) checkRoom(size int64) error {
	if !o.sharesDisk() {
		return disk.Room(o.Dir, room.Needs(room.Elsewhere, size))
	}
	if err := disk.Room(o.Dir, room.Needs(room.Copy, size)); err != nil {
		return fmt.Errorf("a backup must leave %s on etcd's disk: %w", cluster.Bytes(room.Needs(room.Copy, 0)), err)
	}
	return nil
}

func (o Options) warnIfCramped(inUse int64) {
	free, err := disk.Free(o.Dir)
	if need := room.Needs(room.Defragment, inUse); err == nil && free < need && o.sharesDisk() {
		o.Log.Sayf("WARNING: a defragmentation no longer fits on etcd's disk: it needs %s free, and %s is left. Move or delete older backups",
			cluster.Bytes(need), cluster.Bytes(free))
	}
}
