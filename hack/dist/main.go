// Command dist packs bin/ and manifests/ into a release folder, and that into packages.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/quorate-io/quorate/test/lab/release"
	"github.com/quorate-io/quorate/test/lab/tools"
)

func main() {
	out := flag.String("out", "dist/release", "release folder to write")
	bin := flag.String("bin", "bin", "folder of the built commands")
	manifests := flag.String("manifests", "manifests", "folder of the manifests")
	etcd := flag.String("etcd", tools.DefaultEtcd, "etcd version: 3.5, 3.6, 3.7 or an exact one")
	packages := flag.String("packages", "", "also write the packages and their checksums to this folder")
	plugins := flag.String("plugins", "dist/plugin", "folder of kubectl-etcd's builds, as OS-ARCH/")
	flag.Parse()
	ctx := context.Background()
	err := pack(ctx, *out, *bin, *manifests, *etcd)
	if err == nil && *packages != "" {
		err = writePackages(ctx, *packages, *out, *bin, *plugins, *etcd)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func pack(ctx context.Context, out, bin, manifests, etcd string) error {
	cache, err := tools.NewCache(os.Stderr)
	if err != nil {
		return err
	}
	copied := filepath.Join(out, "manifests")
	if err := os.RemoveAll(copied); err != nil {
		return err
	}
	if err := os.CopyFS(copied, os.DirFS(manifests)); err != nil {
		return fmt.Errorf("copying %s: %w", manifests, err)
	}
	if err := release.WriteOperatorImage(filepath.Join(out, "operator.tar"), bin, manifests); err != nil {
		return err
	}
	return release.WriteEtcdImage(ctx, filepath.Join(out, "etcd.tar"), cache, etcd)
}
