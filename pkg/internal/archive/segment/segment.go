// Package segment is the format of a run of etcd's changes, in the spool and in the store alike.
//
// A segment is a mark with the format's version, and blocks. A block is a head, an index and bodies. The last
// two are compressed apart, so that a search by key need not unpack the values.
package segment

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"
)

const (
	mark    = "QUORATE-SEGMENT\n"
	version = 1
	// blockBytes is where a block is cut. One change can make it longer, up to maxBlock.
	blockBytes = 512 << 10
	maxBlock   = 256 << 20
)

// ErrCut means that a segment ends in the middle of a block or of a revision.
var ErrCut = errors.New("it is cut short")

// Change is one key's part in a revision.
type Change struct {
	// Sub counts the changes within a revision.
	Revision, Sub int64
	// At is when it was received. For one that is Late, that is only an upper bound.
	At   time.Time
	Late bool
	// Ends is true for the last change of a revision.
	Ends, Delete bool
	Key          []byte
	// Record is the key as etcd stores it, and Previous what that replaced, if known. Both are a marshalled mvccpb.KeyValue.
	Record, Previous []byte
	// TTL is the life that the key's Lease was granted, in seconds.
	Lease, TTL int64

	// A reader sets these to the lengths of Record and Previous, also where it leaves those out.
	Size, PreviousSize int
	// A reader sets these to the running hash on either side of the change.
	Before, After Link
}

// Link is the running hash over all changes from revision Anchor on. It does not depend on who
// captured them, or on where segments were cut. Only links with the same anchor compare.
type Link struct {
	Anchor int64
	Sum    [sha256.Size]byte
}

// Contradicts reports whether two links for one place come from different changes.
func (l Link) Contradicts(other Link) bool { return l.Anchor == other.Anchor && l != other }

func (l Link) next(c *Change) Link {
	h := sha256.New()
	h.Write(l.Sum[:])
	h.Write(c.Record)
	h.Sum(l.Sum[:0])
	return l
}

// Extent is what some blocks cover. Nothing else changed from the last revision up to Until.
type Extent struct {
	First, Last int64
	From, Until time.Time
}

func (e Extent) with(later Extent) Extent {
	if e.First == 0 {
		return later
	}
	e.Last, e.Until = later.Last, later.Until
	return e
}

// head precedes a block. Sum covers the rest of it, the index and the bodies.
type head struct {
	Sum                      [sha256.Size]byte
	First, Last, From, Until int64
	Before                   Link
	// Whole is true if the block ends with a revision.
	Whole         bool
	Index, Bodies uint32
}

var headBytes = binary.Size(head{})

func (h head) extent() Extent {
	return Extent{h.First, h.Last, time.UnixMilli(h.From).UTC(), time.UnixMilli(h.Until).UTC()}
}

// The flags of an index entry.
const (
	flagDelete = 1 << iota
	flagEnds
	flagLate
)

// Neither fails with these options.
var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, Packing()...)
		return e
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxBlock))
		return d
	})
)

// Packing is how the archive compresses: cheaply, since it runs beside etcd.
func Packing() []zstd.EOption {
	return []zstd.EOption{
		zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(blockBytes), zstd.WithLowerEncoderMem(true),
	}
}
