package lab

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/quorate-io/quorate/test/lab/tools"
)

// FetchTools fills the cache with what every lab needs. It takes no root, so it can use the caller's proxies and Go caches.
func FetchTools(ctx context.Context, out io.Writer) error {
	cache, cacheErr := tools.NewCache(out)
	checkout, checkoutErr := tools.Checkout()
	if err := errors.Join(cacheErr, checkoutErr); err != nil {
		return err
	}
	if _, err := findTools(ctx, cache, checkout, ""); err != nil {
		return err
	}
	_, err := cache.Busybox(ctx)
	return err
}

// findTools returns the path of each program by name, and of the CNI folder
// under "cni". Each source is used by one goroutine, as their clients lock.
func findTools(ctx context.Context, cache tools.Cache, checkout, etcdVersion string) (map[string]string, error) {
	var mu sync.Mutex
	paths := map[string]string{}
	keep := func(name, path string) {
		mu.Lock()
		defer mu.Unlock()
		paths[name] = path
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		for _, program := range tools.Programs() {
			path, err := cache.Find(ctx, program)
			if err != nil {
				return err
			}
			keep(program.Name, path)
		}
		return nil
	})
	group.Go(func() error {
		for name, debianPackage := range map[string]string{
			"containerd": "containerd", "containerd-shim-runc-v2": "containerd", "ctr": "containerd",
			"runc": "runc", "nsenter": "util-linux",
		} {
			path, err := cache.System(ctx, name, debianPackage)
			if err != nil {
				return err
			}
			keep(name, path)
		}
		dir, err := cache.CNIPlugins(ctx)
		keep("cni", dir)
		return err
	})
	group.Go(func() error {
		// A package brings its own, and so needs no Go.
		dir := filepath.Join(checkout, "bin")
		_, err := os.Stat(filepath.Join(dir, "etcdutl"))
		if err != nil || etcdVersion != "" {
			dir, err = cache.Etcd(ctx, cmp.Or(etcdVersion, tools.DefaultEtcd))
		}
		keep("etcdctl", filepath.Join(dir, "etcdctl"))
		keep("etcdutl", filepath.Join(dir, "etcdutl"))
		return err
	})
	return paths, group.Wait()
}

// linkClients fills the folder that Command puts first on PATH.
func (l *Lab) linkClients() error {
	if err := os.MkdirAll(l.path("bin"), 0o755); err != nil {
		return err
	}
	for _, name := range []string{"oc", "kubectl", "etcdctl", "etcdutl"} {
		if err := os.Symlink(l.record.Tools[name], l.path("bin", name)); err != nil {
			return err
		}
	}
	return nil
}
