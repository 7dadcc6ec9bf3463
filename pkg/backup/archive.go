package backup

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"
)

// An archive is held in memory. Real ones hold under 1 MiB in a few hundred files.
const (
	maxArchiveBytes   = 64 << 20
	maxArchiveEntries = 10_000
)

const archiveTop = "static-pod-resources"

// Archive holds files by their paths below static-pod-resources.
type Archive map[string]File

// File is one of them.
type File struct {
	Content []byte
	Mode    fs.FileMode
}

// ReadArchive reads an archive whole. It refuses one with an entry that is not
// a plain file or folder inside a static pod's revision.
func ReadArchive(file string) (Archive, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	archive, err := readArchive(f)
	if err != nil {
		return nil, fmt.Errorf("archive %s is unusable: %w", file, err)
	}
	return archive, nil
}

func readArchive(from io.Reader) (Archive, error) {
	unzipped, err := gzip.NewReader(from)
	if err != nil {
		return nil, fmt.Errorf("it is not gzip: %w", err)
	}
	archive, room := Archive{}, int64(maxArchiveBytes)
	entries := tar.NewReader(unzipped)
	for range maxArchiveEntries {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			// gzip checks its sum only at its own end.
			_, err = io.Copy(io.Discard, io.LimitReader(unzipped, maxArchiveBytes))
			return archive, errors.Join(err, archive.consistent())
		} else if err != nil {
			return nil, err
		}
		name, err := entryName(header)
		if err != nil {
			return nil, err
		}
		if header.Typeflag == tar.TypeDir {
			continue
		}
		if room -= header.Size; room < 0 {
			return nil, fmt.Errorf("it unpacks to over %d MiB", maxArchiveBytes>>20)
		}
		content, err := io.ReadAll(entries)
		if err != nil {
			return nil, err
		}
		archive[name] = File{content, fs.FileMode(header.Mode)&0o100 | 0o600}
	}
	return nil, fmt.Errorf("it has over %d entries", maxArchiveEntries)
}

func entryName(header *tar.Header) (string, error) {
	parts := strings.Split(path.Clean(header.Name), "/")
	isDir := header.Typeflag == tar.TypeDir
	switch {
	case !isDir && header.Typeflag != tar.TypeReg:
		return "", fmt.Errorf("entry %.200q is a link or a device, and could lead outside its folder", header.Name)
	case isDir && len(parts) == 1 && (parts[0] == archiveTop || parts[0] == "."):
		return "", nil
	case slices.Contains(strings.Split(header.Name, "/"), "..") || parts[0] != archiveTop:
		return "", fmt.Errorf("entry %.200q points outside %s", header.Name, archiveTop)
	case len(parts) < 3 && !isDir || !revisionFolder.MatchString(parts[1]):
		return "", fmt.Errorf("entry %.200q is outside the revisions of the static pods", header.Name)
	}
	return path.Join(parts[1:]...), nil
}

// consistent refuses what would fail half way through unpacking.
func (a Archive) consistent() error {
	for name := range a {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if _, ok := a[dir]; ok {
				return fmt.Errorf("entry %.200q is both a file and a folder", dir)
			}
		}
	}
	return nil
}

// Find returns a file of a static pod's revision, or nil.
func (a Archive) Find(pod, file string) []byte {
	for _, name := range slices.Sorted(maps.Keys(a)) {
		if folder, rest, _ := strings.Cut(name, "/"); rest == file && PodOf(folder) == pod {
			return a[name].Content
		}
	}
	return nil
}

func (a Archive) write(to io.Writer, at time.Time) error {
	zipped := gzip.NewWriter(to)
	entries := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(a)) {
		file := a[name]
		header := &tar.Header{Name: path.Join(archiveTop, name), Mode: int64(file.Mode), Size: int64(len(file.Content)), ModTime: at}
		if err := entries.WriteHeader(header); err != nil {
			return err
		}
		if _, err := entries.Write(file.Content); err != nil {
			return err
		}
	}
	return errors.Join(entries.Close(), zipped.Close())
}
