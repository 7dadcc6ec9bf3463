package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// program stands in for the test program. The file NAME.does holds what a scenario does in place of passing.
const program = `
name=${3#*^}; name=${name%$}
echo $name >>../../ran
echo "=== RUN   $name"
[ -f ../../$name.does ] && . ../../$name.does
echo "--- PASS: $name (0.00s)"
`

type checkout struct {
	t   *testing.T
	dir string
}

func newCheckout(t *testing.T) checkout {
	c := checkout{t, t.TempDir()}
	for _, root := range productPaths {
		c.write(root+"/file", "")
	}
	c.write("test/e2e/a_test.go", "package e2e\nfunc TestA(t *testing.T) {}\nfunc TestMain(m *testing.M) {}\nfunc helper() {}")
	c.write("test/e2e/b_test.go", "package e2e\nfunc TestB(t *testing.T) {}\nfunc TestC(t *testing.T) {}")
	return c
}

func (c checkout) write(name, content string) {
	c.t.Helper()
	name = filepath.Join(c.dir, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		c.t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		c.t.Fatal(err)
	}
}

// runs demands that just these scenarios run, and that the run ends with this error or none. It returns the output.
func (c checkout) runs(ctx context.Context, scenarios, failure string, changes ...func(*options)) string {
	c.t.Helper()
	o := options{dir: "dist/e2e", selected: regexp.MustCompile(""), labs: 1, timeout: time.Minute, tests: []string{"sh", "-c", program, "tests"}}
	for _, change := range changes {
		change(&o)
	}
	c.write("ran", "")
	var out strings.Builder
	err := run(ctx, c.dir, o, &out)
	if (err == nil) != (failure == "") || err != nil && !strings.Contains(err.Error(), failure) {
		c.t.Fatalf("It ended with %v, and should with %q:\n%s", err, failure, &out)
	}
	if ran, err := os.ReadFile(filepath.Join(c.dir, "ran")); err != nil || strings.Join(strings.Fields(string(ran)), " ") != scenarios {
		c.t.Fatalf("It ran %q, and should run %q (%v):\n%s", ran, scenarios, err, &out)
	}
	return out.String()
}

func (c checkout) shows(patterns ...string) {
	c.t.Helper()
	table := c.runs(c.t.Context(), "", "", func(o *options) { o.tableOnly = true })
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(table) {
			c.t.Errorf("The table lacks %q:\n%s", pattern, table)
		}
	}
}

func short(o *options) { o.short = true }
func fresh(o *options) { o.fresh = true }

func only(pattern string) func(*options) {
	return func(o *options) { o.selected = regexp.MustCompile(pattern) }
}

func TestOnlyAPassCounts(t *testing.T) {
	for name, tc := range map[string]struct{ does, shown string }{
		"failure":             {`echo "--- FAIL: TestB (1s)"; exit 1`, "failed"},
		"panic":               {`exit 2`, "failed"},
		"killed":              {`kill -KILL $$`, "failed"},
		"no verdict":          {`exit 0`, "failed"},
		"only a case passes":  {`echo "    --- PASS: TestB/case (1s)"; exit 0`, "failed"},
		"bad exit after pass": {`echo "--- PASS: TestB (1s)"; exit 1`, "failed"},
		"skip":                {`echo "--- SKIP: TestB (1s)"; exit 0`, "skipped"},
		"skipped case":        {`echo "    --- SKIP: TestB/case (1s)"`, "skipped"},
	} {
		t.Run(name, func(t *testing.T) {
			c, ctx := newCheckout(t), t.Context()
			c.write("TestB.does", tc.does)
			c.runs(ctx, "TestA TestB TestC", "1 of 3 scenarios have not passed")
			c.shows(`TestB +`+tc.shown, "2 of 3 scenarios have passed in full")
			c.write("TestB.does", "")
			c.runs(ctx, "TestB", "")
			c.runs(ctx, "", "")
		})
	}
}

func TestWhatOutdatesAPass(t *testing.T) {
	for file, again := range map[string]string{
		"pkg/file": "TestA TestB TestC", "pkg/new/new.go": "TestA TestB TestC", "manifests/a.yaml": "TestA TestB TestC", "test/lab/lab.go": "TestA TestB TestC",
		"test/e2e/a_test.go": "TestA",
		"docs/lab.md":        "", "pkg/notes.md": "", "pkg/unit_test.go": "", "pkg/testdata/incident": "", "pkg/.file.swp": "", "bin/lab": "",
	} {
		t.Run(file, func(t *testing.T) {
			c := newCheckout(t)
			c.runs(t.Context(), "TestA TestB TestC", "")
			c.write(file, "package e2e\nfunc TestA(t *testing.T) {}")
			if again != "" {
				c.shows(`TestA +passed +\w+ \((older|scenario changed)\)`)
			}
			c.runs(t.Context(), again, "")
		})
	}
}

func TestShortPassIsNoFullPass(t *testing.T) {
	c, ctx := newCheckout(t), t.Context()
	c.write("TestB.does", `[ $4 = -test.short=false ] || echo "    --- SKIP: TestB/long (0s)"`)
	c.runs(ctx, "TestA", "", only("A"))
	c.runs(ctx, "TestB TestC", "", short)
	c.runs(ctx, "", "", short)
	c.shows(`TestB +passed \(short\)`, "1 of 3 scenarios have passed in full, and 2 more")
	c.runs(ctx, "TestB TestC", "")
}

func TestSelecting(t *testing.T) {
	c, ctx := newCheckout(t), t.Context()
	c.runs(ctx, "", "no scenario matches", only("TestD"))
	c.runs(ctx, "TestA TestC", "", only("A|C"))
	c.shows(`TestB +not run`)
	c.runs(ctx, "TestC", "", only("C"), fresh)
	c.runs(ctx, "TestB", "")
	c.runs(ctx, "TestA TestB TestC", "", fresh)
}

func TestInterruptLosesNothing(t *testing.T) {
	c := newCheckout(t)
	c.write("TestB.does", "touch ../../started; exec sleep 60")
	ctx, interrupt := context.WithTimeout(t.Context(), time.Minute)
	defer interrupt()
	go func() {
		for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
			if _, err := os.Stat(filepath.Join(c.dir, "started")); err == nil {
				interrupt()
			}
		}
	}()
	if out := c.runs(ctx, "TestA TestB", "interrupted"); !regexp.MustCompile(`(?s)TestA +passed.*TestB +not run`).MatchString(out) {
		t.Errorf("The table is wrong:\n%s", out)
	}
	c.write("TestB.does", "")
	c.runs(t.Context(), "TestB TestC", "")
}

func TestLongestWaitingGoesFirst(t *testing.T) {
	c := newCheckout(t)
	c.write("TestA.does", "exit 1")
	c.runs(t.Context(), "TestA", "not passed", only("A"))
	c.runs(t.Context(), "TestB TestC TestA", "not passed")
}

func TestNothingIsRecordedWithoutARun(t *testing.T) {
	c, ctx := newCheckout(t), t.Context()
	c.runs(ctx, "", "exit status 3", func(o *options) { o.prepare = "exit 3" })
	c.runs(ctx, "", "changed while it was being built", func(o *options) { o.prepare = "echo edit >pkg/file" })
	c.runs(ctx, "", "no password", func(o *options) { o.tests = []string{"sh", "-c", "echo no password; exit 1"} })
	unlock, err := table(filepath.Join(c.dir, "dist/e2e")).lock()
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()
	c.runs(ctx, "", "another run")
	c.shows(`TestA +not run`)
}

func TestResultBelongsToTheCodeThatRan(t *testing.T) {
	c, ctx := newCheckout(t), t.Context()
	c.write("TestA.does", "echo edit >../../pkg/file")
	c.write("TestB.does", "mkdir ../../dist/release; touch ../../dist/release/operator.tar")
	c.runs(ctx, "TestA TestB", "rebuilt from other code")
	c.shows(`TestA +passed +\w+ \(older\)`, `TestB +not run`)

	c.write("elsewhere/operator.tar", "another operator")
	c.runs(ctx, "TestC", "", only("C"), func(o *options) { o.release = "../../elsewhere" })
	c.runs(ctx, "TestC", "", only("C"))
}

func TestReadsThisCheckout(t *testing.T) {
	if c, err := readCode("../..", ""); err != nil || c.scenarios["TestInstall"] == "" {
		t.Errorf("It found %v: %v", c.names(), err)
	}
}

func TestHashCoversEveryLinkedPackage(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{if and .Module .Module.Main}}{{slice .ImportPath (len .Module.Path)}}{{end}}", "./cmd/...", "./hack/dist")
	cmd.Dir = "../.."
	out, err := cmd.CombinedOutput()
	packages := strings.Fields(string(out))
	if err != nil || !slices.Contains(packages, "/cmd/lab") {
		t.Fatalf("go list: %v: %s", err, out)
	}
	for _, name := range packages {
		if !slices.ContainsFunc(productPaths, func(root string) bool { return strings.HasPrefix(name+"/", "/"+root+"/") }) {
			t.Errorf("A change to .%s would outdate no pass; add it to productPaths", name)
		}
	}
}
