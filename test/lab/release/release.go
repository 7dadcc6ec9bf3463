// Package release writes and reads a release folder: manifests/, operator.tar
// and etcd.tar.
package release

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
)

const versionPlaceholder = "0.0.1-snapshot"

// Release is an operator, its etcd, and the manifests that deploy them.
type Release struct {
	Dir             string
	Version         string
	OperatorArchive string
	OperatorImage   string
	EtcdArchive     string
	EtcdImage       string
}

// Load reads the release in dir and gives it a version. A non-empty
// etcdArchive takes the place of the release's own.
func Load(dir, version, etcdArchive string) (Release, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Release{}, err
	}
	if etcdArchive == "" {
		etcdArchive = filepath.Join(dir, "etcd.tar")
	}
	r := Release{Dir: dir, Version: version, OperatorArchive: filepath.Join(dir, "operator.tar"), EtcdArchive: etcdArchive}
	if r.OperatorImage, err = Tag(r.OperatorArchive); err != nil {
		return Release{}, fmt.Errorf("no release in %s (`make dist` writes one): %w", dir, err)
	}
	if r.EtcdImage, err = Tag(r.EtcdArchive); err != nil {
		return Release{}, err
	}
	_, err = r.Manifests()
	return r, err
}

// Manifests returns the release's objects in order, with the placeholders for
// images and version filled in.
func (r Release) Manifests() ([]*unstructured.Unstructured, error) {
	path := filepath.Join(r.Dir, "manifests", "image-references")
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var stream struct {
		Spec struct {
			Tags []struct {
				Name string
				From struct{ Name string }
			}
		}
	}
	if err := yaml.Unmarshal(data, &stream); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	images := map[string]string{"cluster-etcd-operator": r.OperatorImage, "etcd": r.EtcdImage}
	values := map[string]string{versionPlaceholder: r.Version}
	for _, tag := range stream.Spec.Tags {
		if image, ok := images[tag.Name]; ok && tag.From.Name != "" {
			values[tag.From.Name] = image
		}
	}
	// Reverse order tries a placeholder before any other that is its prefix.
	var pairs []string
	for _, placeholder := range slices.Backward(slices.Sorted(maps.Keys(values))) {
		pairs = append(pairs, placeholder, values[placeholder])
	}
	return ReadObjects(filepath.Dir(path), strings.NewReplacer(pairs...))
}

// ReadObjects decodes every YAML and JSON file of dir, in name order.
func ReadObjects(dir string, replacer *strings.Replacer) ([]*unstructured.Unstructured, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var objects []*unstructured.Unstructured
	for _, entry := range entries {
		if !slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(entry.Name())) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		decoded, err := Decode(replacer.Replace(string(data)))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		objects = append(objects, decoded...)
	}
	return objects, nil
}

// Decode parses a stream of YAML or JSON documents.
func Decode(text string) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	decoder := yaml.NewYAMLOrJSONDecoder(strings.NewReader(text), 4096)
	for {
		var object *unstructured.Unstructured
		if err := decoder.Decode(&object); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if object != nil {
			objects = append(objects, object)
		}
	}
}
