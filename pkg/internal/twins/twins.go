// Package twins finds copies of the member's manifest that the kubelet may run in its place.
package twins

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/quorate-io/quorate/pkg/format"
	"github.com/quorate-io/quorate/pkg/member/disk"
	"github.com/quorate-io/quorate/pkg/names"
)

// maxSize is the largest manifest that the kubelet reads.
const maxSize = 10 << 20

// Twins lists the other files in the kubelet's folder that define the member pod.
// Beside an error it gives those that it could read.
func Twins(root disk.Root) ([]string, error) {
	entries, err := os.ReadDir(root.Manifests())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var paths []string
	for _, entry := range entries {
		path := filepath.Join(root.Manifests(), entry.Name())
		if path == root.Manifest() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if text, readErr := read(path); readErr == nil && definesMember(text) {
			paths = append(paths, path)
		} else if !errors.Is(readErr, fs.ErrNotExist) {
			err = errors.Join(err, readErr)
		}
	}
	return paths, err
}

// read gives nothing for what the kubelet passes over.
func read(path string) ([]byte, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxSize {
		return nil, err
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return io.ReadAll(io.LimitReader(f, maxSize))
}

func definesMember(text []byte) bool {
	var pod struct {
		Kind     string
		Metadata struct{ Name, Namespace string }
	}
	// Not all JSON is YAML to this parser.
	if text = format.TrimBOM(text); json.Unmarshal(text, &pod) != nil && yaml.Unmarshal(text, &pod) != nil {
		return false
	}
	// A restore renames the pod when the kubelet keeps the old one.
	named := pod.Metadata.Name == "etcd" || strings.HasPrefix(pod.Metadata.Name, "etcd-restored-")
	return named && pod.Kind == "Pod" && pod.Metadata.Namespace == names.Namespace
}
