package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/quorate-io/quorate/pkg/version"
	"github.com/quorate-io/quorate/test/lab/tools"
)

// writePackages writes one package with everything for this machine's kind, and one of the plugin for each platform.
func writePackages(ctx context.Context, out, release, bin, plugins, etcd string) error {
	stage, err := os.MkdirTemp("", "quorate-dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	name := fmt.Sprintf("quorate-%s-%s-%s", version.Version, runtime.GOOS, runtime.GOARCH)
	if err := stageAll(ctx, filepath.Join(stage, name), release, bin, etcd); err != nil {
		return err
	}
	contents := map[string]string{name + ".tar.gz": stage}
	platforms, err := os.ReadDir(plugins)
	if err != nil {
		return err
	}
	for _, platform := range platforms {
		suffix := ".tar.gz"
		if strings.HasPrefix(platform.Name(), "windows") {
			suffix = ".zip"
		}
		contents["kubectl-etcd-"+version.Version+"-"+platform.Name()+suffix] = filepath.Join(plugins, platform.Name())
	}
	old, _ := filepath.Glob(filepath.Join(out, "*-*-*-*.*"))
	for _, path := range old {
		if file := filepath.Base(path); strings.HasPrefix(file, "quorate-") || strings.HasPrefix(file, "kubectl-etcd-") {
			err = errors.Join(err, os.Remove(path))
		}
	}
	if err := errors.Join(err, os.MkdirAll(out, 0o755)); err != nil {
		return err
	}
	var sums []byte
	for file, dir := range contents {
		sum, err := writeArchive(filepath.Join(out, file), os.DirFS(dir))
		if err != nil {
			return fmt.Errorf("packing %s: %w", file, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sum, file)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// stageAll lays a package out as a checkout is, so that the lab finds the same things in both.
func stageAll(ctx context.Context, dir, release, bin, etcd string) error {
	cache, cacheErr := tools.NewCache(os.Stderr)
	checkout, checkoutErr := tools.Checkout()
	if err := errors.Join(cacheErr, checkoutErr); err != nil {
		return err
	}
	clients, etcdErr := cache.Etcd(ctx, etcd)
	api, apiErr := tools.CRDs(ctx, checkout)
	if err := errors.Join(etcdErr, apiErr); err != nil {
		return err
	}
	folders := map[string]string{"bin": bin, "dist/release": release}
	for _, kept := range []string{"docs", "hack/etcd"} {
		folders[kept] = filepath.Join(checkout, kept)
	}
	crds, err := fs.Glob(os.DirFS(api), "*/*/zz_generated.crd-manifests")
	for _, folder := range crds {
		folders[filepath.Join(tools.PackageCRDs, folder)] = filepath.Join(api, folder)
	}
	for to, from := range folders {
		err = errors.Join(err, os.CopyFS(filepath.Join(dir, to), os.DirFS(from)))
	}
	copyFile := func(from, to string, mode os.FileMode) {
		content, readErr := os.ReadFile(from)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, to, filepath.Base(from)), content, mode))
	}
	copyFile(filepath.Join(checkout, "README.md"), ".", 0o644)
	copyFile(filepath.Join(clients, "etcdctl"), "bin", 0o755)
	copyFile(filepath.Join(clients, "etcdutl"), "bin", 0o755)
	return errors.Join(err, os.WriteFile(filepath.Join(dir, "VERSION"), []byte(version.Version+"\n"), 0o644))
}

func writeArchive(path string, content fs.FS) (sum []byte, err error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	out := io.MultiWriter(file, hash)
	if strings.HasSuffix(path, ".zip") {
		w := zip.NewWriter(out)
		err = errors.Join(w.AddFS(content), w.Close())
	} else {
		packed := gzip.NewWriter(out)
		w := tar.NewWriter(packed)
		err = errors.Join(w.AddFS(content), w.Close(), packed.Close())
	}
	return hash.Sum(nil), errors.Join(err, file.Close())
}
