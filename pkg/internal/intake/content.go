package intake

import (
	"archive/tar"
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"hash/fnv"
	"io"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

const (
	// headSize covers both of bbolt's meta pages at the largest page size.
	headSize = 128 << 10
	// maxLayers allows for a .tar.gz that was compressed again with its folder.
	maxLayers = 3

	gzipType = "application/gzip"
)

var decompressors = map[string]func(io.Reader) (io.Reader, error){
	gzipType:           func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	"application/x-xz": func(r io.Reader) (io.Reader, error) { return xz.NewReader(r) },
	// Without concurrency it starts no goroutine, and needs no closing.
	"application/zstd": func(r io.Reader) (io.Reader, error) { return zstd.NewReader(r, zstd.WithDecoderConcurrency(1)) },
}

var foreignTypes = []string{
	"application/zip", "application/x-bzip2", "application/x-7z-compressed", "application/x-rar-compressed", "application/lzip",
}

// kind is what a file holds, below any compression.
type kind int

const (
	unknown kind = iota
	empty
	database
	// resources is the archive of the static pods' files.
	resources
	otherTar
	// foreign is packed in a way that is not read here.
	foreign
)

// head is what the first bytes of a file tell.
type head struct {
	kind kind
	// packing lists its compressions, the outermost first.
	packing []string
	// declared is the size that a database gives for itself, or zero.
	declared int64
	// fault is why the head could not be read whole.
	fault error
}

func sniff(ctx context.Context, r io.Reader) (h head) {
	var content io.Reader
	if content, h.packing, h.fault = peel(ctx, r); h.fault != nil {
		return h
	}
	var first []byte
	first, h.fault = io.ReadAll(io.LimitReader(content, headSize))
	if len(first) == 0 && h.fault == nil {
		h.kind = empty
	} else {
		h.kind, h.declared = kindOf(first)
	}
	return h
}

func kindOf(first []byte) (_ kind, declared int64) {
	if size, ok := databaseSize(first); ok {
		return database, size
	}
	found := tarKind(first)
	if found == unknown && mimetype.EqualsAny(mimetype.Detect(first).String(), foreignTypes...) {
		return foreign, 0
	}
	return found, 0
}

// peel undoes every compression.
func peel(ctx context.Context, r io.Reader) (content io.Reader, packing []string, err error) {
	for {
		buffered := bufio.NewReaderSize(&steady{ctx: ctx, from: r}, 64<<10)
		// An error comes again with the next read.
		first, _ := buffered.Peek(16)
		format := mimetype.Detect(first).String()
		decompress, ok := decompressors[format]
		if !ok || len(packing) == maxLayers {
			return buffered, packing, nil
		}
		packing = append(packing, format)
		if r, err = decompress(buffered); err != nil {
			return nil, packing, err
		}
	}
}

// steady ends with its context, and repeats its first error.
type steady struct {
	ctx  context.Context
	from io.Reader
	err  error
}

func (s *steady) Read(p []byte) (n int, _ error) {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err == nil {
		n, s.err = s.from.Read(p)
	}
	return n, s.err
}

type readCloser struct {
	io.Reader
	io.Closer
}

func unpacked(ctx context.Context, f file) (io.ReadCloser, error) {
	raw, err := f.open()
	if err != nil {
		return nil, err
	}
	content, _, err := peel(ctx, raw)
	if err != nil {
		_ = raw.Close()
		return nil, err
	}
	return readCloser{content, raw}, nil
}

func tarKind(first []byte) kind {
	entries, found := tar.NewReader(bytes.NewReader(first)), unknown
	for {
		header, err := entries.Next()
		if err != nil {
			return found
		}
		found = otherTar
		if top, _, _ := strings.Cut(inside(header.Name), "/"); top == "static-pod-resources" {
			return resources
		} else if top != "" {
			return found
		}
	}
}

// metaPage starts each of a database's first two pages. bbolt keeps its own
// type internal, and opens only whole files.
type metaPage struct {
	_                           [16]byte
	Magic, Version, PageSize, _ uint32
	_                           [24]byte
	Pages, _, Checksum          uint64
}

// databaseSize reads the size from whichever meta pages are sound.
func databaseSize(first []byte) (size int64, isDatabase bool) {
	const magic, sumFrom, sumTo = 0xED0CDAED, 16, 72
	offset := 0
	for range 2 {
		var meta metaPage
		page := first[min(offset, len(first)):]
		if _, err := binary.Decode(page, binary.NativeEndian, &meta); err != nil || meta.Magic != magic {
			break
		}
		sum := fnv.New64a()
		_, _ = sum.Write(page[sumFrom:sumTo])
		if sum.Sum64() == meta.Checksum {
			// The bounds keep the product from overflowing.
			size = max(size, int64(min(meta.Pages, maxUnpacked))*int64(min(meta.PageSize, headSize)))
		}
		isDatabase, offset = true, int(meta.PageSize)
	}
	return size, isDatabase
}
