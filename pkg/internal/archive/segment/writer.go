package segment

import (
	"crypto/sha256"
	"encoding/binary"
	"io"
	"time"
)

// Writer writes one segment.
type Writer struct {
	to io.Writer
	// link follows the last change, and stamp is the latest time given.
	link  Link
	stamp int64

	block              head
	index, bodies, out []byte
	written            int64
	flushed            Extent
	// Whole and Size cover the blocks written so far, up to the last that ends a revision.
	Whole Extent
	Size  int64
}

// NewWriter continues a running hash, or begins one if that is zero.
func NewWriter(to io.Writer, link Link) *Writer { return &Writer{to: to, link: link} }

// Link is the running hash after the last change.
func (w *Writer) Link() Link { return w.link }

// Relink goes on under another running hash.
func (w *Writer) Relink(link Link) error {
	err := w.Flush()
	w.link = link
	return err
}

// Add takes the next change. Times never go backwards.
func (w *Writer) Add(c *Change) error {
	if w.link.Anchor == 0 {
		w.link.Anchor = c.Revision
	}
	w.Quiet(c.At)
	if len(w.index) == 0 {
		w.block = head{First: c.Revision, From: w.stamp, Before: w.link}
	}
	var flags int64
	for flag, set := range [...]bool{flagDelete: c.Delete, flagEnds: c.Ends, flagLate: c.Late} {
		if set {
			flags |= int64(flag)
		}
	}
	for _, n := range [...]int64{flags, w.stamp - w.block.From, c.Lease, c.TTL, int64(len(c.Key)), int64(len(c.Record)), int64(len(c.Previous))} {
		w.index = binary.AppendVarint(w.index, n)
	}
	w.index = append(w.index, c.Key...)
	w.bodies = append(append(w.bodies, c.Record...), c.Previous...)
	w.block.Last, w.block.Whole = c.Revision, c.Ends
	w.link = w.link.next(c)
	if len(w.index)+len(w.bodies) >= blockBytes {
		return w.Flush()
	}
	return nil
}

// Quiet records that nothing more had changed by a time.
func (w *Writer) Quiet(until time.Time) { w.stamp = max(w.stamp, until.UnixMilli()) }

// Settled reports whether all that was added is written, and ends a revision.
func (w *Writer) Settled() bool { return len(w.index) == 0 && w.Size == w.written }

// Flush ends the block.
func (w *Writer) Flush() error {
	if len(w.index) == 0 {
		return nil
	}
	out := w.out[:0]
	if w.written == 0 {
		out = append(append(out, mark...), version)
	}
	start := len(out)
	out = packer().EncodeAll(w.index, append(out, make([]byte, headBytes)...))
	middle := len(out)
	out = packer().EncodeAll(w.bodies, out)
	w.block.Until = w.stamp
	w.block.Index, w.block.Bodies = uint32(middle-start-headBytes), uint32(len(out)-middle)
	if _, err := binary.Encode(out[start:], binary.BigEndian, &w.block); err != nil {
		return err
	}
	sum := sha256.Sum256(out[start+sha256.Size:])
	copy(out[start:], sum[:])
	if _, err := w.to.Write(out); err != nil {
		return err
	}
	w.written += int64(len(out))
	w.flushed = w.flushed.with(w.block.extent())
	if w.block.Whole {
		w.Whole, w.Size = w.flushed, w.written
	}
	w.index, w.bodies, w.out = w.index[:0], reuse(w.bodies), reuse(out)
	return nil
}

// reuse lets go of a buffer that one large value has blown up.
func reuse(buffer []byte) []byte {
	if cap(buffer) > 3*blockBytes {
		return nil
	}
	return buffer[:0]
}
