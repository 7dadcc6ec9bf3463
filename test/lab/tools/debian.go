package tools

import (
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// System returns a program from PATH, or else from the given Debian package.
func (c Cache) System(ctx context.Context, name, debianPackage string) (string, error) {
	if path, err := exec.LookPath(name); err == nil {
		return path, nil
	}
	return c.fromDebian(ctx, debianPackage, "usr/bin/"+name, "usr/sbin/"+name, "bin/"+name, "sbin/"+name)
}

// CNIPlugins returns a folder that holds the reference CNI plugins.
func (c Cache) CNIPlugins(ctx context.Context) (string, error) {
	for _, dir := range []string{"/usr/lib/cni", "/usr/libexec/cni", "/opt/cni/bin"} {
		if _, err := os.Stat(filepath.Join(dir, "bridge")); err == nil {
			return dir, nil
		}
	}
	return c.fromDebian(ctx, "containernetworking-plugins", "usr/lib/cni")
}

// Busybox returns a busybox that runs in an image with no libc.
func (c Cache) Busybox(ctx context.Context) (string, error) {
	if path, err := exec.LookPath("busybox"); err == nil && isStatic(path) {
		return path, nil
	}
	return c.fromDebian(ctx, "busybox-static", "bin/busybox", "usr/bin/busybox")
}

// Libraries lists the shared libraries of a program, and its loader.
func Libraries(ctx context.Context, program string) ([]string, error) {
	if isStatic(program) {
		return nil, nil
	}
	listing, err := Output(exec.CommandContext(ctx, "ldd", program))
	if err != nil {
		return nil, err
	}
	if strings.Contains(listing, "not found") {
		return nil, fmt.Errorf("%s lacks a library, so install it with your package manager:\n%s", program, listing)
	}
	return slices.DeleteFunc(strings.Fields(listing), func(word string) bool { return !filepath.IsAbs(word) }), nil
}

func isStatic(path string) bool {
	f, err := elf.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	return !slices.ContainsFunc(f.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP })
}

// fromDebian unpacks a package into the cache and returns the first candidate
// it holds. Installing it would write to /etc and start a service on the host.
func (c Cache) fromDebian(ctx context.Context, name string, candidates ...string) (string, error) {
	dir, err := c.entry("debian-"+name, func(dir string) error { return c.unpackDebian(ctx, name, dir) })
	if err != nil {
		return "", fmt.Errorf("%s is missing: install it with your package manager (%w)", name, err)
	}
	for _, candidate := range candidates {
		if _, err := os.Stat(filepath.Join(dir, candidate)); err == nil {
			return filepath.Join(dir, candidate), nil
		}
	}
	return "", fmt.Errorf("package %s holds none of %v", name, candidates)
}

// apt runs a program of apt's in dir. A fresh machine has no package lists, or stale
// ones, and only root could renew them: then the cache gets lists of its own.
func (c Cache) apt(ctx context.Context, dir, program string, args ...string) (string, error) {
	run := func(program string, args ...string) (string, error) {
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Dir = dir
		return Output(cmd)
	}
	if out, err := run(program, args...); err == nil {
		return out, nil
	}
	lists := filepath.Join(c.Dir, "apt-lists")
	unlock, err := Lock(lists + ".lock")
	if err != nil {
		return "", err
	}
	defer unlock()
	if err := os.MkdirAll(filepath.Join(lists, "partial"), 0o755); err != nil {
		return "", err
	}
	own := []string{"-o", "Dir::State::Lists=" + lists, "-o", "Dir::Cache=" + lists}
	_, err = run("apt-get", append(own, "update")...)
	if err := errors.Join(err, HandOver(lists), HandOver(lists+".lock")); err != nil {
		return "", err
	}
	return run(program, append(own, args...)...)
}

func (c Cache) unpackDebian(ctx context.Context, name, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	if _, err := c.apt(ctx, dir, "apt-get", "download", name); err != nil {
		return err
	}
	debs, err := filepath.Glob(filepath.Join(dir, "*.deb"))
	if err != nil || len(debs) != 1 {
		return fmt.Errorf("apt-get left %d archives in %s, not one", len(debs), dir)
	}
	if _, err := Output(exec.CommandContext(ctx, "dpkg-deb", "-x", debs[0], dir)); err != nil {
		return err
	}
	return os.Remove(debs[0])
}

// OldEtcd returns Debian's etcd 3.4 and its etcdctl, the last that can migrate v2 data.
func (c Cache) OldEtcd(ctx context.Context) (etcd, etcdctl string, err error) {
	if etcd, err = c.fromDebian(ctx, "etcd-server", "usr/bin/etcd"); err != nil {
		return "", "", err
	}
	if version, err := Output(exec.CommandContext(ctx, etcd, "--version")); !strings.Contains(version, "Version: 3.4.") {
		return "", "", errors.Join(err, fmt.Errorf("this system's etcd-server is not 3.4, as Debian 12's is: %s", version))
	}
	etcdctl, err = c.fromDebian(ctx, "etcd-client", "usr/bin/etcdctl")
	return etcd, etcdctl, err
}

// Kernel returns Debian's Linux for x86-64, and the folder of its modules.
func (c Cache) Kernel(ctx context.Context) (image, modules string, err error) {
	dir, err := c.entry("debian-linux", func(dir string) error {
		depends, err := c.apt(ctx, c.Dir, "apt-cache", "depends", "linux-image-amd64")
		name := regexp.MustCompile(`linux-image-\d\S+`).FindString(depends)
		if name == "" {
			return errors.Join(err, errors.New("apt knows no kernel behind linux-image-amd64"))
		}
		return c.unpackDebian(ctx, name, dir)
	})
	if err != nil {
		return "", "", err
	}
	images, _ := filepath.Glob(dir + "/boot/vmlinuz-*")
	folders, _ := filepath.Glob(dir + "/lib/modules/*")
	if len(images) != 1 || len(folders) != 1 {
		return "", "", fmt.Errorf("%s does not hold one kernel and its modules, as Debian 12's package does", dir)
	}
	return images[0], folders[0], nil
}
