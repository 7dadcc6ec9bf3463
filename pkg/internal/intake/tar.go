package intake

import (
	"archive/tar"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
)

const (
	maxEntries = 10_000
	// maxLinks is the kernel's bound, and ends a loop.
	maxLinks = 40
	// maxPadding is far more than tar adds after its last entry.
	maxPadding = 16 << 20
)

var errBrokenLink = errors.New("it is a link to no file inside the tar")

// openEntries reads a plain tar straight from its file, so that entries are skipped by seeking.
func openEntries(ctx context.Context, f file) (entries *tar.Reader, content io.ReadCloser, err error) {
	if len(f.packing) == 0 {
		content, err = f.open()
	} else {
		content, err = unpacked(ctx, f)
	}
	return tar.NewReader(content), content, err
}

// listTar writes nothing. Names from a tar never reach the file system, so none can escape.
func listTar(ctx context.Context, outer file) ([]file, error) {
	entries, content, err := openEntries(ctx, outer)
	if err != nil {
		return nil, err
	}
	defer func() { _ = content.Close() }()
	files, links := map[string]file{}, map[string]string{}
	var total int64
	for index := 0; ; index++ {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		if index == maxEntries {
			return nil, fmt.Errorf("it has over %d entries", maxEntries)
		}
		// What is skipped in a compressed tar must still be decompressed.
		if header.Size > maxUnpacked || len(outer.packing) > 0 && total+header.Size > maxUnpacked {
			return nil, errTooLarge
		}
		total += max(header.Size, 0)
		name := inside(header.Name)
		f := file{
			name: name, real: name, label: fmt.Sprintf("%s in %s", name, outer.label),
			identity: index, size: header.Size, modified: header.ModTime, inTar: true,
			open: func() (io.ReadCloser, error) { return nil, errBrokenLink },
		}
		// As in extracting, a later entry replaces its namesake.
		delete(links, name)
		switch header.Typeflag {
		case tar.TypeReg, tar.TypeGNUSparse:
			f.head = sniff(ctx, entries)
			f.open = func() (io.ReadCloser, error) { return openEntry(ctx, outer, index) }
		case tar.TypeLink:
			if target, ok := files[inside(header.Linkname)]; ok {
				f = f.linkedTo(target)
			}
		case tar.TypeSymlink:
			links[name] = header.Linkname
		default:
			continue
		}
		files[name] = f
	}
	// A compressor checks its sum only at its own end.
	if _, err := io.Copy(io.Discard, io.LimitReader(content, maxPadding)); err != nil {
		return nil, err
	}
	return linked(files, links), nil
}

// linked lists a tar's files by name, each symbolic link as the file that it leads to.
func linked(files map[string]file, links map[string]string) (list []file) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		f := files[name]
		if target, ok := files[resolve(name, links)]; ok && target.name != name {
			f = f.linkedTo(target)
		}
		if !litter(name) {
			list = append(list, f)
		}
	}
	return list
}

func inside(name string) string { return path.Clean("/" + name)[1:] }

func (f file) linkedTo(target file) file {
	target.name, target.label = f.name, f.label
	return target
}

// resolve follows symbolic links, and returns "" if they loop or leave the tar.
func resolve(name string, links map[string]string) string {
	at, ahead := ".", strings.Split(name, "/")
	for followed := 0; len(ahead) > 0; {
		next := path.Join(at, ahead[0])
		target, isLink := links[next]
		ahead = ahead[1:]
		switch {
		case next == ".." || followed > maxLinks:
			return ""
		case !isLink:
			at = next
			continue
		case path.IsAbs(target):
			// tar drops the leading slash of names, but not of what they link to.
			at = "."
		}
		ahead = append(strings.Split(target, "/"), ahead...)
		followed++
	}
	return at
}

func openEntry(ctx context.Context, outer file, index int) (io.ReadCloser, error) {
	entries, content, err := openEntries(ctx, outer)
	if err != nil {
		return nil, err
	}
	for range index + 1 {
		if _, err := entries.Next(); err != nil {
			return nil, errors.Join(err, content.Close())
		}
	}
	return readCloser{entries, content}, nil
}
