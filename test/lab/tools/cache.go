// Package tools finds, fetches or builds the programs that the lab runs, and
// keeps them in a cache that outlives the checkout.
package tools

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

// Cache is a folder of tools that several processes may fill at once.
type Cache struct {
	Dir string
	// Out gets a line for each slow fetch or build.
	Out io.Writer
}

// NewCache opens $QUORATE_CACHE, or else "quorate" in the user's cache folder.
func NewCache(out io.Writer) (Cache, error) {
	dir := os.Getenv("QUORATE_CACHE")
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return Cache{}, fmt.Errorf("no cache folder, so set QUORATE_CACHE: %w", err)
		}
		dir = filepath.Join(base, "quorate")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Cache{}, err
	}
	return Cache{Dir: dir, Out: out}, os.MkdirAll(dir, 0o755)
}

// entry returns the named folder, filling it first if need be. The mark is
// written last, so an interrupted fill is never taken for a finished one.
func (c Cache) entry(name string, fill func(dir string) error) (string, error) {
	dir := filepath.Join(c.Dir, name)
	unlock, err := Lock(dir + ".lock")
	if err != nil {
		return "", err
	}
	defer unlock()
	if err := HandOver(dir + ".lock"); err != nil || c.has(name) {
		return dir, err
	}
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	fmt.Fprintf(c.Out, "Getting %s, once, into %s\n", name, c.Dir)
	if err = fill(dir); err == nil {
		err = os.WriteFile(filepath.Join(dir, ".complete"), nil, 0o644)
	}
	// What a failed fill has left must be the user's too, to be cleared away.
	if handErr := HandOver(dir); err == nil {
		err = handErr
	}
	return dir, err
}

func (c Cache) has(name string) bool {
	_, err := os.Stat(filepath.Join(c.Dir, name, ".complete"))
	return err == nil
}

// Lock takes an exclusive lock that the kernel drops if the process dies.
func Lock(path string) (unlock func(), err error) {
	f, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(f.Fd()), syscall.LOCK_EX); err != nil {
		f.Close()
		return nil, fmt.Errorf("locking %s: %w", path, err)
	}
	return func() { f.Close() }, nil
}

// PackageCRDs is the folder of an unpacked package that stands in for vendor/.
const PackageCRDs = "openshift-crds"

// Checkout finds the source tree or the unpacked package, above the program or the working directory.
func Checkout() (string, error) {
	for _, start := range []func() (string, error){os.Executable, os.Getwd} {
		dir, err := start()
		if err != nil {
			return "", err
		}
		for ; dir != "/"; dir = filepath.Dir(dir) {
			mod, err := os.ReadFile(filepath.Join(dir, "go.mod"))
			if _, packaged := os.Stat(filepath.Join(dir, PackageCRDs)); packaged == nil || err == nil && bytes.Contains(mod, []byte("module github.com/quorate-io/quorate\n")) {
				return dir, nil
			}
		}
	}
	return "", errors.New("cannot find the Quorate checkout or its unpacked package: run this from inside it")
}

// CRDs finds the folder of openshift/api, in a package or in vendor/.
func CRDs(_ context.Context, checkout string) (string, error) {
	for _, dir := range []string{PackageCRDs, "vendor/github.com/openshift/api"} {
		if _, err := os.Stat(filepath.Join(checkout, dir)); err == nil {
			return filepath.Join(checkout, dir), nil
		}
	}
	return "", fmt.Errorf("%s has neither %s nor vendor/", checkout, PackageCRDs)
}

// Go runs the go command in dir, with the Makefile's settings.
func Go(ctx context.Context, dir string, args ...string) (string, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return "", errors.New("go is not on PATH: install it from https://go.dev/dl")
	}
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOFLAGS=-trimpath -buildvcs=false", "GOWORK=off")
	return Output(cmd)
}

// Output runs cmd and returns its standard output. An error quotes the end of
// its standard error.
func Output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		tail := bytes.TrimSpace(stderr.Bytes())
		return string(out), fmt.Errorf("%s: %w: %s", cmd, err, tail[max(0, len(tail)-2000):])
	}
	return string(out), nil
}
