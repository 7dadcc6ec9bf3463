package tools

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// DefaultEtcd is the etcd of a release unless another is asked for.
const DefaultEtcd = "3.6"

var (
	// Each has a module under hack/etcd that pins its dependencies.
	pinnedEtcd   = map[string]string{"3.5": "3.5.36", "3.6": "3.6.17", "3.7": "3.7.4"}
	exactVersion = regexp.MustCompile(`^3\.\d+\.\d+$`)
	etcdCommands = map[string]string{
		"etcd":    "go.etcd.io/etcd/server/v3",
		"etcdctl": "go.etcd.io/etcd/etcdctl/v3",
		"etcdutl": "go.etcd.io/etcd/etcdutl/v3",
	}
)

// EtcdVersion turns 3.5, 3.6, 3.7 or an exact version into an exact version.
func EtcdVersion(version string) (string, error) {
	if exact, ok := pinnedEtcd[version]; ok {
		return exact, nil
	}
	if !exactVersion.MatchString(version) {
		return "", fmt.Errorf("etcd version %q is not 3.5, 3.6, 3.7 or an exact version such as 3.6.17", version)
	}
	return version, nil
}

// Etcd returns a folder with static etcd, etcdctl and etcdutl, built from source.
// A version that OpenShift ships gets the request timeout of OpenShift's fork.
func (c Cache) Etcd(ctx context.Context, version string) (string, error) {
	version, err := EtcdVersion(version)
	if err != nil {
		return "", err
	}
	shipped := slices.Contains(shippedEtcd, version)
	forked, entry := shipped || version == standInEtcd, "etcd-"+version
	if forked {
		entry += "-openshift"
	}
	// Of other versions only the server need be exact.
	var tools string
	if pinned, ok := pinnedEtcd[version[:strings.LastIndex(version, ".")]]; ok && pinned != version && !shipped {
		if tools, err = c.Etcd(ctx, pinned); err != nil {
			return "", err
		}
	}
	return c.entry(entry, func(dir string) error {
		module := filepath.Join(dir, "module")
		if err := writeEtcdModule(ctx, version, module, tools != ""); err != nil {
			return err
		}
		if forked {
			if err := forkEtcd(ctx, module); err != nil {
				return err
			}
		}
		for name, pkg := range etcdCommands {
			if name != "etcd" && tools != "" {
				err = os.Link(filepath.Join(tools, name), filepath.Join(dir, name))
			} else {
				_, err = Go(ctx, module, "build", "-ldflags=-s -w", "-o", filepath.Join(dir, name), pkg)
			}
			if err != nil {
				return err
			}
		}
		return os.RemoveAll(module)
	})
}

// writeEtcdModule copies the checkout's module for version to scratch, or makes one there.
func writeEtcdModule(ctx context.Context, version, scratch string, serverOnly bool) error {
	checkout, err := Checkout()
	if err != nil {
		return err
	}
	pinned := filepath.Join(checkout, "hack", "etcd", version)
	if _, err := os.Stat(pinned); err == nil {
		return os.CopyFS(scratch, os.DirFS(pinned))
	}
	if err := os.MkdirAll(scratch, 0o755); err != nil {
		return err
	}
	if _, err := Go(ctx, scratch, "mod", "init", "etcdbuild"); err != nil {
		return err
	}
	args := []string{"get", "-tool"}
	for name, pkg := range etcdCommands {
		if name == "etcd" || !serverOnly {
			args = append(args, pkg+"@v"+version)
		}
	}
	_, err = Go(ctx, scratch, args...)
	return err
}
