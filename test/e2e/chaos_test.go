//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quorate-io/quorate/test/lab"
	"github.com/quorate-io/quorate/test/lab/chaos"
	"github.com/quorate-io/quorate/test/lab/labtest"
	"github.com/quorate-io/quorate/test/lab/release"
	"github.com/quorate-io/quorate/test/lab/tools"
)

func runChaos(t *testing.T, opts lab.Options, duration time.Duration, schedule chaos.Schedule) chaos.Result {
	t.Helper()
	result, err := chaos.Run(t.Context(), labtest.Up(t, chaos.Options(opts)), chaos.Config{Seed: *seed, Duration: duration, Schedule: schedule, Out: t.Output()})
	if err == nil {
		err = result.Write(t.ArtifactDir())
	}
	if t.Log(result.Counts()); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestChaos(t *testing.T) {
	t.Parallel()
	const duration = 3 * time.Minute
	if result := runChaos(t, lab.Options{}, duration, chaos.NewSchedule(*seed, duration)); len(result.Violations) > 0 || len(result.Faults) == 0 {
		t.Fatalf("After the faults %v: %q", result.Faults, result.Violations)
	}
}

// TestChaosCatchesMissingBudget tests the checker, on a build in which nothing asks whether the others serve.
func TestChaosCatchesMissingBudget(t *testing.T) {
	t.Parallel()
	checkout, dir := must(tools.Checkout()), t.TempDir()
	write := func(name string, content []byte) string {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	replace := map[string]string{}
	for file, edit := range budgetChecks {
		source := string(must(os.ReadFile(filepath.Join(checkout, file))))
		if strings.Count(source, edit[0]) != 1 {
			t.Fatalf("%s does not hold %q once.", file, edit[0])
		}
		replace[filepath.Join(checkout, file)] = write(strings.ReplaceAll(file, "/", "-"), []byte(strings.Replace(source, edit[0], edit[1], 1)))
	}
	overlay := write("overlay.json", must(json.Marshal(map[string]map[string]string{"Replace": replace})))
	must(tools.Go(t.Context(), checkout, "build", "-ldflags=-s -w", "-overlay", overlay, "-o", dir+"/", "./cmd/cluster-etcd-operator", "./cmd/quorate-..."))
	for _, err := range []error{
		os.CopyFS(dir+"/manifests", os.DirFS(checkout+"/manifests")),
		release.WriteOperatorImage(dir+"/operator.tar", dir, dir+"/manifests"),
		os.Symlink(checkout+"/dist/release/etcd.tar", dir+"/etcd.tar"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	result := runChaos(t, lab.Options{Release: dir, Etcd: tools.DefaultEtcd}, 30*time.Second, chaos.Schedule{
		chaos.Work:  {{Kind: chaos.Drain, Gap: time.Second, Hold: time.Minute}},
		"more work": {{Kind: chaos.Rollout, Gap: 5 * time.Second}},
	})
	if !slices.ContainsFunc(result.Violations, func(violation string) bool { return strings.Contains(violation, "cost quorum") }) {
		t.Fatalf("The violations are %q.", result.Violations)
	}
}

// budgetChecks says how to remove each of the three: the operator's rule, the guard's eviction, and the installer's last look.
var budgetChecks = map[string][2]string{
	"pkg/cluster/budget.go":     {"	if t := v.Turn; t != nil && (t.Member != m.ID || t.Purpose != purpose) {", "	if v.Turn == nil || v.Turn.Member == m.ID {\n return nil\n} else if t := v.Turn; true {"},
	"internal/calls/turn.go":    {"} else if guarded {", "} else if guarded && false {"},
	"pkg/internal/node/stop.go": {"if !own && !slices", "if false && !own && !slices"},
}
