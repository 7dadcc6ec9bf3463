package tools

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Released builds a commit of the checkout's history with that commit's own Makefile, and returns its release folder.
func (c Cache) Released(ctx context.Context, commit string) (string, error) {
	return c.entry("release-"+commit, func(dir string) error {
		checkout, err := Checkout()
		if err != nil {
			return err
		}
		source, err := os.MkdirTemp(c.Dir, "source-")
		if err != nil {
			return err
		}
		return errors.Join(c.buildCommit(ctx, checkout, commit, source, dir), os.RemoveAll(source))
	})
}

func (c Cache) buildCommit(ctx context.Context, checkout, commit, source, target string) error {
	run := func(dir string, args ...string) error {
		cmd := exec.CommandContext(ctx, args[0], args[1:]...)
		// A make that started us would pass on its own VERSION.
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "QUORATE_CACHE="+c.Dir, "MAKEFLAGS=", "GOWORK=off")
		_, err := Output(cmd)
		return err
	}
	if err := run(checkout, "git", "cat-file", "-e", commit+"^{commit}"); err != nil {
		return fmt.Errorf("%s needs git and the history back to commit %s; in a shallow clone, run `git fetch --unshallow`: %w", checkout, commit, err)
	}
	archive := filepath.Join(source, "source.tar")
	if err := run(checkout, "git", "archive", "-o", archive, commit); err != nil {
		return err
	}
	if err := run(source, "tar", "-xf", archive); err != nil {
		return err
	}
	if err := run(source, "make", "release", fmt.Sprintf("VERSION=%.7s", commit)); err != nil {
		return err
	}
	return os.Rename(filepath.Join(source, "dist", "release"), target)
}
