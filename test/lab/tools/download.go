package tools

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

const (
	maxDownloadBytes = 1 << 30
	downloadTimeout  = 15 * time.Minute
)

// Download is a program, or a .tar.gz that holds it, and its published SHA-256.
type Download struct {
	URL string
	// Checksums is the URL of a bare digest, or of a sha256sum listing.
	Checksums string
}

func (d Download) fetch(ctx context.Context, target string) error {
	if d.URL == "" {
		return errors.New("there is none")
	}
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	listing, err := get(ctx, d.Checksums)
	if err != nil {
		return err
	}
	want, found := digestOf(path.Base(d.URL), string(listing))
	if !found {
		return fmt.Errorf("%s has no checksum for %s", d.Checksums, path.Base(d.URL))
	}
	body, err := get(ctx, d.URL)
	if err != nil {
		return err
	}
	if got := fmt.Sprintf("%x", sha256.Sum256(body)); got != want {
		return fmt.Errorf("%s has checksum %s, but %s is published", d.URL, got, want)
	}
	if strings.HasSuffix(d.URL, ".tar.gz") {
		if body, err = unpack(body, filepath.Base(target)); err != nil {
			return fmt.Errorf("%s: %w", d.URL, err)
		}
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	return os.WriteFile(target, body, 0o755)
}

func digestOf(file, listing string) (string, bool) {
	if words := strings.Fields(listing); len(words) == 1 {
		return words[0], true
	}
	for line := range strings.Lines(listing) {
		if words := strings.Fields(line); len(words) == 2 && strings.TrimPrefix(words[1], "*") == file {
			return words[0], true
		}
	}
	return "", false
}

func get(ctx context.Context, url string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", url, resp.Status)
	}
	return io.ReadAll(io.LimitReader(resp.Body, maxDownloadBytes))
}

func unpack(archive []byte, name string) ([]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	files := tar.NewReader(unzipped)
	for {
		header, err := files.Next()
		if err != nil {
			return nil, fmt.Errorf("looking for %s in the archive: %w", name, err)
		}
		if header.Typeflag == tar.TypeReg && path.Base(header.Name) == name {
			return io.ReadAll(files)
		}
	}
}
