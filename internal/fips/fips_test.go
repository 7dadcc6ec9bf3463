package fips

import (
	"crypto/fips140"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const flagVariable = "QUORATE_TEST_FIPS_FLAG"

// TestMain also plays a program, which prints its mode and what a child of it would inherit.
func TestMain(m *testing.M) {
	if flag := os.Getenv(flagVariable); flag != "" {
		err := follow(flag)
		fmt.Printf("%t %q %q %v", fips140.Enabled(), os.Getenv(variable), os.Args[1:], err)
		return
	}
	m.Run()
}

func TestFIPS(t *testing.T) {
	for _, tc := range []struct {
		flag, godebug string
		on            bool
		inherited     string
	}{
		{"1\n", "", true, ""},
		{"1\n", "fips140=on", true, ""},
		{"1\n", "fips140=only,http2debug=0", true, "http2debug=0"},
		{"1\n", "fips140=on,http2debug=0,fips140=off", true, "http2debug=0"},
		{"0\n", "", false, ""},
		{"absent", "", false, ""},
		{"absent", "fips140=on", true, "fips140=on"},
	} {
		flag := filepath.Join(t.TempDir(), "fips_enabled")
		if tc.flag != "absent" {
			if err := os.WriteFile(flag, []byte(tc.flag), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		cmd := exec.CommandContext(t.Context(), os.Args[0], "an argument")
		cmd.Env = append(os.Environ(), flagVariable+"="+flag, variable+"="+tc.godebug)
		out, err := cmd.CombinedOutput()
		if want := fmt.Sprintf(`%t %q ["an argument"] <nil>`, tc.on, tc.inherited); err != nil || !strings.HasPrefix(string(out), want) {
			t.Errorf("%+v: got %s, %v", tc, out, err)
		}
	}
	if follow(t.TempDir()) == nil {
		t.Error("a flag that cannot be read was taken to be off")
	}
}

func TestEveryProgramFollowsTheHost(t *testing.T) {
	for _, program := range []string{"cluster-etcd-operator", "kubectl-etcd", "quorate-courier", "quorate-guard", "quorate-member"} {
		text, err := os.ReadFile(filepath.Join("../../cmd", program, "main.go"))
		if err != nil || !strings.Contains(string(text), "func main() {\n\tfips.FollowHost()\n") {
			t.Errorf("%s does not begin with FollowHost (%v)", program, err)
		}
	}
}
