package tools

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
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
func (c Cache) Etcd(ctx context.Context, version string) (string, error) {
	version, err := EtcdVersion(version)
	if err != nil {
		return "", err
	}
	// Only the server need be exact.
	var tools string
	if pinned, ok := pinnedEtcd[version[:strings.LastIndex(version, ".")]]; ok && pinned != version {
		if tools, err = c.Etcd(ctx, pinned); err != nil {
			return "", err
		}
	}
	return c.entry("etcd-"+version, func(dir string) error {
		module, err := etcdModule(ctx, version, filepath.Join(dir, "module"), tools != "")
		if err != nil {
			return err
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
		return nil
	})
}

// etcdModule returns the checkout's module for version, or makes one in scratch.
func etcdModule(ctx context.Context, version, scratch string, serverOnly bool) (string, error) {
	checkout, err := Checkout()
	if err != nil {
		return "", err
	}
	pinned := filepath.Join(checkout, "hack", "etcd", version)
	if _, err := os.Stat(pinned); err == nil {
		return pinned, nil
	}
	if err := os.MkdirAll(scratch, 0o755); err != nil {
		return "", err
	}
	if _, err := Go(ctx, scratch, "mod", "init", "etcdbuild"); err != nil {
		return "", err
	}
	args := []string{"get", "-tool"}
	for name, pkg := range etcdCommands {
		if name == "etcd" || !serverOnly {
			args = append(args, pkg+"@v"+version)
		}
	}
	_, err = Go(ctx, scratch, args...)
	return scratch, err
}
