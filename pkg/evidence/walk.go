package evidence

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/quorate-io/quorate/pkg/names"
)

// limits bound the work on one archive.
type limits struct {
	// bytes counts what is read or skipped, unpacked.
	bytes                   int64
	entries, depth, nesting int
}

var defaultLimits = limits{bytes: 16 << 30, entries: 2_000_000, depth: 64, nesting: 3}

// limitError ends the whole walk.
type limitError struct{ error }

// walker visits the files of a folder and of the archives in it. It unpacks nothing
// to disk but a zip within a stream, and follows no link.
type walker struct {
	limits
	left limits
	// reader returns what reads a file, or nil to skip it.
	reader func(path string) func(io.Reader) error
	// failed is told of a file, folder or archive that could not be read to its end.
	failed func(path string, err error)
	// lone reads a file that is given by itself, and is no archive.
	lone func(*bufio.Reader) error
}

var archiveName = regexp.MustCompile(`(?i)\.(tar|tar\.(gz|xz|bz2|zst)|tgz|txz|tbz2?|tzst|zip)$`)

func (w *walker) walk(path string) error {
	w.left = w.limits
	if path == "-" {
		return w.archive("", os.Stdin, 1)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
		return w.folder(path)
	case !info.Mode().IsRegular() && info.Mode()&fs.ModeNamedPipe == 0:
		return errors.New("it is no folder, file or pipe")
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return w.archive("", file, 1)
}

func (w *walker) folder(root string) error {
	var prefix string
	if filepath.Base(root) == names.Namespace {
		prefix = names.Namespace + "/"
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		name := strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(path, root)), "/")
		if root == "." {
			name = filepath.ToSlash(path)
		}
		switch name = prefix + name; {
		case err != nil:
			w.failed(name, err)
		case entry.IsDir() && strings.Count(name, "/") >= w.depth:
			w.failed(name, w.tooDeep())
			return fs.SkipDir
		case entry.Type().IsRegular():
			return w.file(name, 0, func() (io.ReadCloser, error) { return os.Open(path) })
		}
		return w.count()
	})
}

func (w *walker) tooDeep() error { return fmt.Errorf("it is over %d folders deep", w.depth) }

func (w *walker) count() error {
	if w.left.entries--; w.left.entries < 0 {
		return limitError{fmt.Errorf("it has over %d files", w.entries)}
	}
	return nil
}

func (w *walker) spend(size int64) error {
	if size < 0 || size > w.left.bytes {
		return limitError{fmt.Errorf("it holds over %d GiB", w.bytes>>30)}
	}
	w.left.bytes -= size
	return nil
}

// file returns only a limitError. Any other failure leaves the rest readable.
func (w *walker) file(path string, nesting int, open func() (io.ReadCloser, error)) error {
	if err := w.count(); err != nil {
		return err
	}
	var read func(io.Reader) error
	if strings.Count(path, "/") > w.depth {
		w.failed(path, w.tooDeep())
	} else if archiveName.MatchString(path) {
		read = func(r io.Reader) error { return w.archive(path+"/", r, nesting+1) }
	} else {
		read = w.reader(path)
	}
	if read == nil {
		return nil
	}
	content, err := open()
	if err == nil {
		defer content.Close()
		if file, ok := content.(*os.File); ok {
			err = w.spendFile(file)
		}
	}
	if err == nil {
		err = read(content)
	}
	if errors.As(err, new(limitError)) {
		return err
	} else if err != nil {
		w.failed(path, err)
	}
	return nil
}

func (w *walker) spendFile(file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return w.spend(info.Size())
}

// archive tells the kind by content, since names get changed on the way to support.
func (w *walker) archive(prefix string, r io.Reader, nesting int) error {
	if nesting > w.nesting {
		return fmt.Errorf("it is within %d other archives; unpack those", w.nesting)
	}
	content := bufio.NewReaderSize(r, 256<<10)
	head, _ := content.Peek(512)
	if file, ok := r.(*os.File); ok && bytes.HasPrefix(head, []byte("PK")) {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return w.zip(prefix, file, nesting)
		}
	}
	for magic, unpack := range packings {
		if bytes.HasPrefix(head, []byte(magic)) {
			unpacked, err := unpack(content)
			if err != nil {
				return err
			}
			content = bufio.NewReaderSize(unpacked, 256<<10)
			if head, err = content.Peek(512); err != nil && !errors.Is(err, io.EOF) {
				return fmt.Errorf("the archive is cut short or damaged: %w", err)
			}
			break
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte("PK")):
		return w.spoolZip(prefix, metered{w, content}, nesting)
	case len(head) == 512 && bytes.HasPrefix(head[257:], []byte("ustar")):
		if err := w.tar(prefix, content, nesting); err != nil {
			return err
		}
		// A checksum follows the tar's padding.
		_, err := io.Copy(io.Discard, io.LimitReader(content, 1<<20))
		return err
	case prefix == "":
		return w.lone(textOf(metered{w, content}))
	}
	return errUnknownFile
}

var errUnknownFile = errors.New("it is no tar, tar.gz or zip, nor a tar packed with xz, bzip2 or zstd, etcd's ClusterOperator or a member's log")

// metered counts a stream that declares no size.
type metered struct {
	*walker
	from io.Reader
}

func (m metered) Read(p []byte) (int, error) {
	n, err := m.from.Read(p)
	return n, cmp.Or(m.spend(int64(n)), err)
}

func entryPath(prefix, name string) string {
	return prefix + strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(name, `\`, "/")), "/")
}

func (w *walker) tar(prefix string, r io.Reader, nesting int) error {
	entries := tar.NewReader(r)
	for {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("the archive is cut short or damaged: %w", err)
		}
		if err := w.spend(header.Size); err != nil {
			return err
		}
		if header.Typeflag == tar.TypeReg {
			err = w.file(entryPath(prefix, header.Name), nesting, func() (io.ReadCloser, error) { return io.NopCloser(entries), nil })
		} else {
			err = w.count()
		}
		if err != nil {
			return err
		}
	}
}

func (w *walker) zip(prefix string, file *os.File, nesting int) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	entries, err := zip.NewReader(file, info.Size())
	if err != nil {
		return fmt.Errorf("the archive is cut short or damaged: %w", err)
	}
	for _, entry := range entries.File {
		// The reader refuses more than the size that an entry declares.
		if err := w.spend(int64(entry.UncompressedSize64)); err != nil {
			return err
		}
		if entry.Mode().IsRegular() {
			if err := w.file(entryPath(prefix, entry.Name), nesting, entry.Open); err != nil {
				return err
			}
		}
	}
	return nil
}

// spoolZip copies a zip to disk, since its index is at its end.
func (w *walker) spoolZip(prefix string, r io.Reader, nesting int) error {
	file, err := os.CreateTemp("", "kubectl-etcd-*.zip")
	if err != nil {
		return err
	}
	defer func() { _, _ = file.Close(), os.Remove(file.Name()) }()
	if _, err := io.Copy(file, r); err != nil {
		return err
	}
	return w.zip(prefix, file, nesting)
}
