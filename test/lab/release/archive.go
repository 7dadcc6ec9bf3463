package release

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// image is a container image of one layer.
type image struct {
	repository string
	entrypoint []string
	env        []string
	labels     map[string]string
	files      map[string]string // path in the image, to the file on disk
	symlinks   map[string]string // path in the image, to the link's target
}

// archiveEntry is an element of an archive's manifest.json.
type archiveEntry struct {
	Config   string
	RepoTags []string
	Layers   []string
}

// write saves the image in the format of `docker save`, uncompressed because
// it is only ever read from local disk. The tag is a digest of the contents, so
// an archive that already has it is left alone.
func (img image) write(target string) error {
	layer, err := img.layer()
	if err != nil {
		return fmt.Errorf("packing %s: %w", img.repository, err)
	}
	config, err := json.Marshal(map[string]any{
		"architecture": runtime.GOARCH,
		"os":           "linux",
		"config": map[string]any{
			"Env":        append([]string{"PATH=/usr/local/bin:/usr/bin:/bin"}, img.env...),
			"Entrypoint": img.entrypoint,
			"Labels":     img.labels,
		},
		"rootfs": map[string]any{"type": "layers", "diff_ids": []string{fmt.Sprintf("sha256:%x", sha256.Sum256(layer))}},
	})
	if err != nil {
		return err
	}
	digest := sha256.Sum256(config)
	tag := fmt.Sprintf("localhost/quorate/%s:%x", img.repository, digest[:6])
	if existing, err := Tag(target); err == nil && existing == tag {
		return nil
	}
	manifest, err := json.Marshal([]archiveEntry{{Config: "config.json", RepoTags: []string{tag}, Layers: []string{"layer.tar"}}})
	if err != nil {
		return err
	}
	out, err := os.CreateTemp(filepath.Dir(target), ".image")
	if err != nil {
		return err
	}
	defer os.Remove(out.Name())
	w := tar.NewWriter(out)
	if err := errors.Join(
		addFile(w, "manifest.json", 0o644, manifest),
		addFile(w, "config.json", 0o644, config),
		addFile(w, "layer.tar", 0o644, layer),
		w.Close(), out.Chmod(0o644), out.Close(),
	); err != nil {
		return fmt.Errorf("writing %s: %w", target, err)
	}
	return os.Rename(out.Name(), target)
}

func (img image) layer() ([]byte, error) {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	dirs := map[string]int64{"tmp": 0o1777}
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(img.files)), maps.Keys(img.symlinks)) {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			dirs[dir] = 0o755
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(dirs)) {
		if err := w.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: dir + "/", Mode: dirs[dir]}); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(img.files)) {
		data, err := os.ReadFile(img.files[name])
		if err != nil {
			return nil, err
		}
		mode := int64(0o644)
		if strings.HasSuffix(path.Dir(name), "bin") || strings.HasPrefix(path.Base(name), "ld-") {
			mode = 0o755
		}
		if err := addFile(w, name, mode, data); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(img.symlinks)) {
		if err := w.WriteHeader(&tar.Header{Typeflag: tar.TypeSymlink, Name: name, Linkname: img.symlinks[name], Mode: 0o777}); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}

func addFile(w *tar.Writer, name string, mode int64, data []byte) error {
	if err := w.WriteHeader(&tar.Header{Name: name, Mode: mode, Size: int64(len(data))}); err != nil {
		return err
	}
	_, err := w.Write(data)
	return err
}

// Tag reads the image's name out of an archive.
func Tag(archive string) (string, error) {
	f, err := os.Open(archive)
	if err != nil {
		return "", err
	}
	defer f.Close()
	r := tar.NewReader(f)
	for {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			return "", fmt.Errorf("%s is not an image archive: it has no manifest.json", archive)
		} else if err != nil {
			return "", fmt.Errorf("reading %s: %w", archive, err)
		}
		if path.Clean(header.Name) != "manifest.json" {
			continue
		}
		var entries []archiveEntry
		if err := json.NewDecoder(r).Decode(&entries); err != nil {
			return "", fmt.Errorf("reading manifest.json of %s: %w", archive, err)
		}
		if len(entries) == 0 || len(entries[0].RepoTags) == 0 {
			return "", fmt.Errorf("the image in %s has no tag", archive)
		}
		return entries[0].RepoTags[0], nil
	}
}
