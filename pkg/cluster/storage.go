package cluster

import (
	"fmt"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/room"
)

// Storage is a node's account of its database and of the disk under it, in bytes.
type Storage struct {
	// Size is the database file, and InUse its pages that hold data. Both are
	// zero while etcd does not answer.
	Size  int64 `json:"size,omitempty"`
	InUse int64 `json:"inUse,omitempty"`
	// Quota is the one that etcd was started with.
	Quota int64 `json:"quota,omitempty"`
	// Free is what the disk has left.
	Free int64 `json:"free,omitempty"`
	// Defragmenting is true while etcd writes a new copy of the database, and answers nobody.
	Defragmenting bool `json:"defragmenting,omitempty"`
}

// DefragmentationNeeds is the free disk space that a second copy of the data takes.
func (s Storage) DefragmentationNeeds() int64 { return room.Needs(room.Defragment, s.InUse) }

// Cramped reports whether a defragmentation could fill the disk, which would end etcd.
func (s Storage) Cramped() bool { return s.Free < s.DefragmentationNeeds() }

// Steady is the storage without the figures that change with every write.
func (s Storage) Steady() Storage {
	s.Size, s.InUse, s.Free = 0, 0, 0
	return s
}

// StorageOf is what a member's node reports, or the zero value.
func (v View) StorageOf(m Member) Storage {
	if n, _ := v.NodeOf(m); n.Report != nil {
		return n.Report.Storage
	}
	return Storage{}
}

// Bytes words a size.
func Bytes(n int64) string {
	switch {
	case n >= 1<<30:
		return fmt.Sprintf("%.1f GiB", float64(n)/(1<<30))
	case n >= 1<<20:
		return fmt.Sprintf("%.1f MiB", float64(n)/(1<<20))
	}
	return fmt.Sprintf("%.1f KiB", float64(n)/(1<<10))
}

// BackupNeeds is the free disk space that a backup takes, with room left for etcd.
func (s Storage) BackupNeeds() int64 { return room.Needs(room.Copy, s.Size) }

// Vitals are the figures of a member that change too fast to be stored. What is unknown is zero.
type Vitals struct {
	Member ID `json:"member"`
	// Sync is the average time of its latest log syncs.
	Sync time.Duration `json:"sync,omitempty"`
	Free int64         `json:"free,omitempty"`
}
