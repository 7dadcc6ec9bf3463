package tools

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestReleasedBuildsTheCommit(t *testing.T) {
	top := t.TempDir()
	history := exec.Command("sh", "-ec", `
		git init -q full; cd full
		echo 'module github.com/quorate-io/quorate' >go.mod
		for text in old new; do
			printf 'release:\n\tmkdir -p dist/release; echo %s $(VERSION) >dist/release/built\n' $text >Makefile
			git add .; git -c user.name=test -c user.email=test@example.com commit -qm $text
		done
		git clone -q --depth 1 "file://$PWD" ../shallow
		git rev-parse HEAD~`)
	history.Dir, history.Env = top, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + top}
	commit, err := Output(history)
	if err != nil {
		t.Fatal(err)
	}
	commit = strings.TrimSpace(commit)
	cache := Cache{Dir: t.TempDir(), Out: io.Discard}

	t.Chdir(filepath.Join(top, "shallow"))
	if _, err := cache.Released(t.Context(), commit); err == nil || !strings.Contains(err.Error(), "git fetch --unshallow") {
		t.Errorf("A shallow clone gives: %v", err)
	}
	// The second time it comes from the cache, and needs no history.
	for _, clone := range []string{"full", "shallow"} {
		t.Chdir(filepath.Join(top, clone))
		dir, err := cache.Released(t.Context(), commit)
		if err != nil {
			t.Fatal(err)
		}
		if built, err := os.ReadFile(filepath.Join(dir, "built")); err != nil || string(built) != "old "+commit[:7]+"\n" {
			t.Errorf("It built %q: %v", built, err)
		}
	}
}
