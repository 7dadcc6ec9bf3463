package mend

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/member/disk"
)

// restoreProgram replaces a revision's quorate-member only if it is cut: a whole one may be another release's.
func restoreProgram(root disk.Root, revision cluster.Revision, program string) (bool, error) {
	f := file{path: root.Binary(revision), top: root.Revision(revision)}
	if _, err := os.Stat(f.top); errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if whole, err := wholeProgram(f.path); whole || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	if whole, err := wholeProgram(program); !whole {
		return false, errors.Join(fmt.Errorf("%s cannot replace it", program), err)
	}
	source, err := os.Open(program)
	if err != nil {
		return false, err
	}
	defer func() { _ = source.Close() }()
	err = f.write(f.path, source, 0o700, nil)
	return err == nil, err
}

func wholeProgram(path string) (bool, error) {
	f, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	if err != nil {
		return false, err
	}
	whole, err := wholeELF(f, uint64(info.Size()))
	if errors.Is(err, io.EOF) {
		return false, nil
	}
	return whole, err
}

// elfTable says where the header describes a table, and where an entry of that has its offset and length.
type elfTable struct {
	sections             bool
	start, stride, count int
	offset, length       int
}

var elfTables = []elfTable{
	{start: 32, stride: 54, count: 56, offset: 8, length: 32},
	{sections: true, start: 40, stride: 58, count: 60, offset: 24, length: 32},
}

// wholeELF reports whether a 64-bit ELF file holds all that its tables point at.
// debug/elf does not check that, and would link DWARF and two decompressors.
func wholeELF(f io.ReaderAt, size uint64) (bool, error) {
	const bigEndian, noBits = 2, 8
	var header, entry [64]byte
	if _, err := f.ReadAt(header[:], 0); err != nil || string(header[:5]) != "\x7fELF\x02" {
		return false, err
	}
	var order binary.ByteOrder = binary.LittleEndian
	if header[5] == bigEndian {
		order = binary.BigEndian
	}
	within := func(offset, length uint64) bool { return offset <= size && length <= size-offset }
	for _, table := range elfTables {
		start := order.Uint64(header[table.start:])
		stride := uint64(order.Uint16(header[table.stride:]))
		count := uint64(order.Uint16(header[table.count:]))
		if !within(start, stride*count) {
			return false, nil
		}
		for i := range count {
			if _, err := f.ReadAt(entry[:table.length+8], int64(start+i*stride)); err != nil {
				return false, err
			}
			length := order.Uint64(entry[table.length:])
			stored := length > 0 && (!table.sections || order.Uint32(entry[4:]) != noBits)
			if stored && !within(order.Uint64(entry[table.offset:]), length) {
				return false, nil
			}
		}
	}
	return true, nil
}
