package segment

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"
)

func describe(into *[]string) Visitor {
	return func(c *Change) error {
		*into = append(*into, fmt.Sprintf("%d.%d %d %t %t %t %q %q %q %d %d",
			c.Revision, c.Sub, c.At.UnixMilli(), c.Late, c.Ends, c.Delete, c.Key, c.Record, c.Previous, c.Lease, c.TTL))
		return nil
	}
}

func all(*Change) bool { return true }

func FuzzChanges(f *testing.F) {
	f.Add([]byte("key"), []byte("record"), []byte("previous"), int64(7), uint8(0))
	f.Add([]byte{}, []byte{}, []byte{}, int64(-1), uint8(0xff))
	f.Fuzz(func(t *testing.T, key, record, previous []byte, lease int64, bits uint8) {
		var file bytes.Buffer
		var want, read, found []string
		w := NewWriter(&file, Link{})
		c := Change{Revision: 1, Key: key, Record: record, Previous: previous, Lease: lease, TTL: -lease}
		for i := range 4 {
			c.At = time.UnixMilli(int64(i))
			c.Late, c.Delete, c.Ends = bits&1 != 0, bits&2 != 0, bits>>(2+i)&1 != 0 || i == 3
			err := errors.Join(describe(&want)(&c), w.Add(&c))
			if i == int(bits>>6) || i == 3 {
				err = errors.Join(err, w.Flush())
			}
			if err != nil {
				t.Fatal(err)
			}
			c.advance()
		}
		err := errors.Join(Read(bytes.NewReader(file.Bytes()), 0, describe(&read)), Search(bytes.NewReader(file.Bytes()), 0, all, describe(&found)))
		if err != nil || !slices.Equal(read, want) || !slices.Equal(found, want) {
			t.Errorf("%q is read as %q, and found as %q: %v", want, read, found, err)
		}
		if whole, size := Measure(&file); whole != w.Whole || size != w.Size {
			t.Errorf("%v in %d bytes is measured as %v in %d", w.Whole, w.Size, whole, size)
		}
	})
}

// FuzzBlock gives any index and bodies a checksum that matches, which mutating a file never would.
func FuzzBlock(f *testing.F) {
	f.Add([]byte("\x04\x00\x00\x00\x06\x04\x02key"), []byte("abc"))
	f.Add([]byte("\x00\x00\x00\x00\x00\x7e\x01"), []byte{})
	f.Fuzz(func(t *testing.T, index, bodies []byte) {
		packedIndex, packedBodies := packer().EncodeAll(index, nil), packer().EncodeAll(bodies, nil)
		h := head{First: 1, Last: 1, Whole: true, Index: uint32(len(packedIndex)), Bodies: uint32(len(packedBodies))}
		block, err := binary.Append(nil, binary.BigEndian, h)
		if err != nil {
			t.Fatal(err)
		}
		block = slices.Concat(block[sha256.Size:], packedIndex, packedBodies)
		sum := sha256.Sum256(block)
		file := slices.Concat([]byte(mark), []byte{version}, sum[:], block)
		var read, found []string
		readErr, searchErr := Read(bytes.NewReader(file), 0, describe(&read)), Search(bytes.NewReader(file), 0, all, describe(&found))
		if (readErr == nil) != (searchErr == nil) || !slices.Equal(read, found) {
			t.Errorf("It is read as %q, %v, and found as %q, %v", read, readErr, found, searchErr)
		}
	})
}
