// Package room says how much free disk space each act needs.
package room

// Act is work that takes disk space.
type Act int

// The acts.
const (
	// Run is going on after etcd has exited on a full disk.
	Run Act = iota
	// Copy is one more copy of the database on etcd's disk: a join, a restore or a backup.
	Copy
	// Defragment is a copy of the pages in use, which can pack less tightly.
	Defragment
	// Archive is what the spool leaves free: room for a defragmentation, and for what etcd writes before the spool has given way.
	Archive
	// Elsewhere is a file on a disk that etcd does not use.
	Elsewhere
)

const (
	// segment is one file of etcd's log, which it allocates whole and one ahead.
	segment = 64 << 20
	// slack keeps a disk from being filled to its last block.
	slack = 16 << 20
)

// Needs is the free space that an act takes, for a database or file of a size.
func Needs(act Act, size int64) int64 {
	switch act {
	case Run:
		return 2 * segment
	case Copy:
		return size + 4*segment
	case Defragment:
		return Needs(Copy, size+size/10)
	case Archive:
		return Needs(Defragment, size) + 4*segment
	}
	return size + slack
}

// Brim is the size from which a database counts as filling its quota. It leaves
// room for more than one large write, or a cleared alarm would return at once.
func Brim(quota int64) int64 { return quota - min(max(quota/20, 4<<20), quota/2) }
