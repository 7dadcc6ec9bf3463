package intake

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/quorate-io/quorate/pkg/internal/files"
)

func listFolder(ctx context.Context, dir string) ([]file, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, entry := range entries {
		if !litter(entry.Name()) {
			files = append(files, onDisk(ctx, filepath.Join(dir, entry.Name())))
		}
	}
	return files, ctx.Err()
}

// onDisk describes even what cannot be read, since its name may make it the newest backup.
func onDisk(ctx context.Context, name string) file {
	f := file{name: name, real: name, label: name, identity: name, open: func() (io.ReadCloser, error) { return os.Open(name) }}
	if real, err := filepath.EvalSymlinks(name); err == nil {
		f.real = real
	}
	info, err := os.Stat(name)
	if err != nil {
		return f
	}
	f.size, f.modified = info.Size(), info.ModTime()
	if identity, known := files.Identify(name); known {
		f.identity = identity
	}
	// Opening a pipe would hang.
	if !info.Mode().IsRegular() {
		return f
	}
	if content, err := f.open(); err == nil {
		defer func() { _ = content.Close() }()
		f.head = sniff(ctx, content)
	}
	return f
}
