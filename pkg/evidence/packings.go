package evidence

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
	"github.com/ulikunitz/xz/lzma"
)

// maxWindow is what the strongest presets of xz and zstd need to unpack.
const maxWindow = 128 << 20

// packings are by their first bytes.
var packings = map[string]func(*bufio.Reader) (io.Reader, error){
	"\x1f\x8b":         func(r *bufio.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	"BZh":              func(r *bufio.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil },
	"\xfd7zXZ":         unpackXZ,
	"\x28\xb5\x2f\xfd": unpackZstd,
}

func unpackZstd(r *bufio.Reader) (io.Reader, error) {
	// Without concurrency it starts no goroutine, and needs no closing.
	return zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
}

// unpackXZ looks at the dictionary first, since the library allocates whatever a block declares, and takes no limit.
func unpackXZ(r *bufio.Reader) (io.Reader, error) {
	// An error comes again with the next read.
	head, _ := r.Peek(512)
	if xzDictionary(head) > maxWindow {
		return nil, fmt.Errorf("its xz dictionary is over %d MiB; unpack it with xz first", maxWindow>>20)
	}
	return xz.NewReader(r)
}

// xzDictionary is the size that the first block declares, which xz gives to the others too. It is 0 for a header that the library refuses.
func xzDictionary(head []byte) int64 {
	const hasPackedSize, hasUnpackedSize, lzma2 = 0x40, 0x80, "\x21\x01"
	// A block begins with the length of its header, which is 0 for the index, and with flags.
	block := head[min(len(head), xz.HeaderLen):]
	if len(block) < 2 || block[0] == 0 {
		return 0
	}
	flags, rest := block[1], block[2:]
	for _, size := range []byte{hasPackedSize, hasUnpackedSize} {
		if flags&size != 0 {
			_, length := binary.Uvarint(rest)
			rest = rest[max(length, 0):]
		}
	}
	properties, found := bytes.CutPrefix(rest, []byte(lzma2))
	if !found || len(properties) == 0 {
		return 0
	}
	size, _ := lzma.DecodeDictCap(properties[0])
	return size
}
