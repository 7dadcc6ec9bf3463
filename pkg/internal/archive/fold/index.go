package fold

import (
	"hash"
	"hash/crc32"
	"hash/maphash"

	"github.com/quorate-io/quorate/pkg/internal/archive/segment"
)

var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// name stands for a key, in less memory.
type name [2]uint64

func nameOf(key []byte) name { return name{maphash.Bytes(seeds[0], key), maphash.Bytes(seeds[1], key)} }

// index knows which record of a stream is each live key's last. Records are counted from 1.
type index map[name]uint64

func (x index) note(c *segment.Change, number uint64) {
	if c.Delete {
		delete(x, nameOf(c.Key))
	} else {
		x[nameOf(c.Key)] = number
	}
}

func (x index) last(c *segment.Change, number uint64) bool { return x[nameOf(c.Key)] == number }

// Hash is etcd's answer to HashKV.
type Hash struct {
	Revision  int64  `json:"revision"`
	Compacted int64  `json:"compacted"`
	Sum       uint32 `json:"sum"`
}

// hasher works out what etcd would answer. That covers all records since the compaction, and of the earlier ones those still live.
type hasher struct {
	Hash
	live index
	crc  hash.Hash32
}

func newHasher(h Hash) *hasher {
	crc := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	_, _ = crc.Write(keys)
	return &hasher{h, index{}, crc}
}

// note is the first pass.
func (h *hasher) note(c *segment.Change, number uint64) {
	if c.Revision <= h.Revision {
		h.live.note(c, number)
	}
}

// add is the second.
func (h *hasher) add(c *segment.Change, number uint64) {
	if c.Revision <= h.Revision && (c.Revision > h.Compacted || h.live.last(c, number)) {
		_, _ = h.crc.Write(place(c))
		_, _ = h.crc.Write(c.Record)
	}
}

// numbered counts the records of a stream.
func numbered(visit func(*segment.Change, uint64) error) segment.Visitor {
	var number uint64
	return func(c *segment.Change) error {
		number++
		return visit(c, number)
	}
}

// Sum works out a database's hash, for the revisions that etcd has answered with.
func Sum(path string, at Hash) (sum uint32, err error) {
	h := newHasher(at)
	err = read(path, func(s source) error {
		for _, pass := range []func(*segment.Change, uint64){h.note, h.add} {
			if err := s.each(at.Revision, numbered(func(c *segment.Change, n uint64) error { pass(c, n); return nil })); err != nil {
				return err
			}
		}
		return nil
	})
	return h.crc.Sum32(), err
}
