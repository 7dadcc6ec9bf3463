package segment

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/quorate-io/quorate/pkg/internal/doc"
)

// Visitor is shown changes in order. It must copy what it keeps.
type Visitor func(*Change) error

// ErrEnough, from a Visitor, ends a reading without a fault.
var ErrEnough = errors.New("enough was read")

var errMalformed = errors.New("a block is malformed")

type reader struct {
	from  *bufio.Reader
	head  head
	block []byte
	read  int64
}

func newReader(from io.Reader) (*reader, error) {
	r := &reader{from: bufio.NewReader(from), head: head{Whole: true}}
	start := make([]byte, len(mark)+1)
	switch err := r.fill(start); {
	case err != nil:
		return nil, err
	case string(start[:len(mark)]) != mark:
		return nil, errors.New("it is no segment")
	case start[len(mark)] != version:
		return nil, fmt.Errorf("it has format version %d: %w", start[len(mark)], doc.ErrTooNew)
	}
	return r, nil
}

func (r *reader) fill(buffer []byte) error {
	n, err := io.ReadFull(r.from, buffer)
	r.read += int64(n)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrCut
	}
	return err
}

// next is skim, and checks the block.
func (r *reader) next(revision int64) (bool, error) {
	if more, err := r.skim(revision); !more {
		return false, err
	}
	err := r.check()
	return err == nil, err
}

func (r *reader) check() error {
	if sha256.Sum256(r.block[sha256.Size:]) != r.head.Sum {
		return errors.New("a block's checksum does not match")
	}
	return nil
}

// skim reads the next block that reaches a revision. It returns false at a clean end.
func (r *reader) skim(revision int64) (bool, error) {
	for {
		if _, err := r.from.Peek(1); errors.Is(err, io.EOF) && r.head.Whole {
			return false, nil
		} else if err != nil && !errors.Is(err, io.EOF) {
			return false, err
		}
		r.block = slices.Grow(r.block[:0], headBytes)[:headBytes]
		if err := r.fill(r.block); err != nil {
			return false, err
		}
		if _, err := binary.Decode(r.block, binary.BigEndian, &r.head); err != nil {
			return false, err
		}
		size := int(r.head.Index) + int(r.head.Bodies)
		if size > maxBlock {
			return false, errMalformed
		}
		r.block = slices.Grow(r.block, size)[:headBytes+size]
		if err := r.fill(r.block[headBytes:]); err != nil {
			return false, err
		}
		if r.head.Last >= revision {
			return true, nil
		}
	}
}

// Measure finds how much of a segment is sound and ends with a revision. The rest is still being written, or was lost with the power.
func Measure(from io.Reader) (whole Extent, size int64) {
	r, err := newReader(from)
	if err != nil {
		return whole, 0
	}
	var seen Extent
	for more, _ := r.next(0); more; more, _ = r.next(0) {
		seen = seen.with(r.head.extent())
		if r.head.Whole {
			whole, size = seen, r.read
		}
	}
	return whole, size
}

// Read shows a segment's changes from a revision on. It shows nothing of a block that it has not checked.
func Read(from io.Reader, revision int64, visit Visitor) error {
	r, err := newReader(from)
	if err != nil {
		return err
	}
	var c Change
	var index, bodies []byte
	for {
		if more, err := r.next(revision); !more {
			return err
		}
		if c.Revision == 0 {
			c.Revision = r.head.First
		} else if r.head.First != c.Revision || c.After.Contradicts(r.head.Before) {
			return fmt.Errorf("the block at revision %d does not follow the one before it", r.head.First)
		}
		c.After = r.head.Before
		packed := r.block[headBytes:]
		if index, err = unpacker().DecodeAll(packed[:r.head.Index], index[:0]); err != nil {
			return err
		}
		if bodies, err = unpacker().DecodeAll(packed[r.head.Index:], bodies[:0]); err != nil {
			return err
		}
		for entries, rest := bytes.NewBuffer(index), bytes.NewBuffer(bodies); entries.Len() > 0; c.advance() {
			if err := cmp.Or(c.decode(entries, r.head.From), c.take(rest)); err != nil {
				return err
			}
			c.Before, c.After = c.After, c.After.next(&c)
			if c.Revision < revision {
				continue
			}
			if err := visit(&c); err != nil {
				return err
			}
		}
	}
}

func (c *Change) advance() {
	c.Sub++
	if c.Ends {
		c.Revision, c.Sub = c.Revision+1, 0
	}
}

func (c *Change) decode(index *bytes.Buffer, from int64) (err error) {
	var n [7]int64
	for i := range n {
		if n[i], err = binary.ReadVarint(index); err != nil {
			return errMalformed
		}
	}
	flags, at, lease, ttl, key, record, previous := n[0], n[1], n[2], n[3], n[4], n[5], n[6]
	if min(key, record, previous) < 0 || key > int64(index.Len()) || max(record, previous) > maxBlock {
		return errMalformed
	}
	c.Delete, c.Ends, c.Late = flags&flagDelete != 0, flags&flagEnds != 0, flags&flagLate != 0
	c.At = time.UnixMilli(from + at).UTC()
	c.Lease, c.TTL = lease, ttl
	c.Key = index.Next(int(key))
	c.Size, c.PreviousSize = int(record), int(previous)
	c.Record, c.Previous = nil, nil
	return nil
}

func (c *Change) take(bodies *bytes.Buffer) error {
	if c.Size+c.PreviousSize > bodies.Len() {
		return errMalformed
	}
	c.Record, c.Previous = bodies.Next(c.Size), bodies.Next(c.PreviousSize)
	return nil
}

// Wants is shown a change without its values, and says whether those are needed.
type Wants func(*Change) bool

// Search is Read for the changes that are wanted, with no running hash. Of a block without any it unpacks the index alone,
// which has a checksum of its own.
func Search(from io.Reader, revision int64, wants Wants, visit Visitor) error {
	r, err := newReader(from)
	if err != nil {
		return err
	}
	var c Change
	var index, bodies []byte
	for {
		if more, err := r.skim(revision); !more {
			return err
		}
		packed := r.block[headBytes:]
		if index, err = unpacker().DecodeAll(packed[:r.head.Index], index[:0]); err != nil {
			return err
		}
		c.Revision, bodies = r.head.First, bodies[:0]
		for entries, offset := bytes.NewBuffer(index), 0; entries.Len() > 0; c.advance() {
			if err := c.decode(entries, r.head.From); err != nil {
				return err
			}
			start := offset
			offset += c.Size + c.PreviousSize
			if c.Revision < revision || !wants(&c) {
				continue
			}
			if len(bodies) == 0 {
				if bodies, err = unpacker().DecodeAll(packed[r.head.Index:], bodies); err != nil {
					return err
				}
				if err := r.check(); err != nil {
					return err
				}
			}
			if err := c.take(bytes.NewBuffer(bodies[min(start, len(bodies)):])); err != nil {
				return err
			}
			if err := visit(&c); err != nil {
				return err
			}
		}
	}
}

// Where lets a reading that has all values stand in for a Search.
func Where(wants Wants, visit Visitor) Visitor {
	return func(c *Change) error {
		c.Size, c.PreviousSize = len(c.Record), len(c.Previous)
		if !wants(c) {
			return nil
		}
		return visit(c)
	}
}
