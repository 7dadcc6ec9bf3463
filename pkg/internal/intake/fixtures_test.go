package intake

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/quorate-io/quorate/pkg/backup/backuptest"
)

const (
	oldDB  = "snapshot_2026-01-09_120000.db"
	oldTar = "static_kuberesources_2026-01-09_120000.tar"
	newDB  = "snapshot_2026-01-10_120000.db"
	newTar = "static_kuberesources_2026-01-10_120000.tar"
)

var noon = time.Date(2026, 1, 10, 12, 0, 0, 0, time.UTC)

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// item is a file or a link, for a folder or a tar.
type item struct {
	name           string
	content        []byte
	symlink, alias string
	// age is counted back from noon.
	age time.Duration
}

func is(name string, content []byte) item { return item{name: name, content: content} }

func (i item) aged(age time.Duration) item {
	i.age = age
	return i
}

func snapshot(t *testing.T, value string) []byte {
	path := filepath.Join(t.TempDir(), "db")
	backuptest.Snapshot(t, path, backuptest.Put{Key: "k", Value: bytes.Repeat([]byte(value), 100_000)})
	content, err := os.ReadFile(path)
	must(err)
	return content
}

func archive(mark string) []byte {
	return tarOf(is("static-pod-resources/etcd-pod-1/mark", []byte(mark)))
}

func compressor(open func(io.Writer) (io.WriteCloser, error)) func([]byte) []byte {
	return func(content []byte) []byte {
		var out bytes.Buffer
		w, err := open(&out)
		must(err)
		_, err = w.Write(content)
		must(errors.Join(err, w.Close()))
		return out.Bytes()
	}
}

var (
	gz     = compressor(func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriter(w), nil })
	zst    = compressor(func(w io.Writer) (io.WriteCloser, error) { return zstd.NewWriter(w) })
	xzip   = compressor(func(w io.Writer) (io.WriteCloser, error) { return xz.NewWriter(w) })
	asItIs = func(content []byte) []byte { return content }
)

func tarOf(items ...item) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, i := range items {
		header := &tar.Header{Name: i.name, Size: int64(len(i.content)), Mode: 0o600, ModTime: noon.Add(-i.age)}
		if i.symlink != "" {
			header.Typeflag, header.Linkname = tar.TypeSymlink, i.symlink
		} else if i.alias != "" {
			header.Typeflag, header.Linkname = tar.TypeLink, i.alias
		}
		must(w.WriteHeader(header))
		_, err := w.Write(i.content)
		must(err)
	}
	must(w.Close())
	return out.Bytes()
}

func folderOf(t *testing.T, items ...item) string {
	dir := filepath.Join(t.TempDir(), "my backups [1]")
	must(os.Mkdir(dir, 0o700))
	for _, i := range items {
		path := filepath.Join(dir, i.name)
		must(os.MkdirAll(filepath.Dir(path), 0o700))
		switch {
		case i.symlink != "":
			must(os.Symlink(i.symlink, path))
		case i.alias != "":
			must(os.Link(filepath.Join(dir, i.alias), path))
		default:
			must(errors.Join(os.WriteFile(path, i.content, 0o600), os.Chtimes(path, noon, noon.Add(-i.age))))
		}
	}
	return dir
}

func fileOf(t *testing.T, content []byte) string {
	return filepath.Join(folderOf(t, is("kept", content)), "kept")
}
