package prerequisites

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestMissingProgramsAreNamedBeforeAnyBuild(t *testing.T) {
	const builds = `[ "$1" = list ] || echo it compiles`
	for name, c := range map[string]struct {
		programs map[string]string
		want     []string
	}{
		"nothing":   {nil, []string{"Go: install", "runc", "busybox", "sudo"}},
		"an old Go": {map[string]string{"go": "echo go.mod requires go; exit 1"}, []string{"go.mod requires go"}},
		"no sudoer": {map[string]string{"go": builds, "apt-get": "", "dpkg-deb": "", "ldd": "", "cp": "", "sudo": "exit 1"}, []string{"right to use sudo"}},
		"macOS":     {map[string]string{"go": builds, "uname": "echo Darwin"}, []string{"Linux"}},
	} {
		path := t.TempDir()
		for _, programs := range []map[string]string{{"id": "echo 1000", "uname": "echo Linux", "nproc": "echo 2"}, c.programs} {
			for program, script := range programs {
				if err := os.WriteFile(filepath.Join(path, program), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
					t.Fatal(err)
				}
			}
		}
		for _, target := range []string{"demo", "test", "e2e"} {
			cmd := exec.CommandContext(t.Context(), "make", "-C", "../..", target)
			cmd.Env = []string{"PATH=" + path}
			out, err := cmd.CombinedOutput()
			for _, want := range c.want {
				if err == nil || !strings.Contains(string(out), want) || strings.Contains(string(out), "it compiles") {
					t.Errorf("With %s, make %s does not stop at %q: %v\n%s", name, target, want, err, out)
				}
			}
		}
	}
}
