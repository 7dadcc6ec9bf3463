package simulation

import (
	"flag"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/quorate-io/quorate/pkg/cluster"
	"github.com/quorate-io/quorate/pkg/operator/membership"
	"github.com/quorate-io/quorate/pkg/operator/quorumguard"
)

var (
	histories = flag.Uint64("histories", 1000, "how many histories to play")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first history")
)

func TestSimulation(t *testing.T) {
	// The heap is tiny and short-lived, so the collector would otherwise never rest.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	var (
		mu     sync.Mutex
		wg     sync.WaitGroup
		played atomic.Uint64
		failed []uint64
		total  = Stats{}
	)
	for range runtime.GOMAXPROCS(0) {
		wg.Go(func() {
			for n := played.Add(1); n <= *histories; n = played.Add(1) {
				w, seed := New(Real()), *firstSeed+n-1
				w.Run(seed)
				mu.Lock()
				for what, count := range w.Stats {
					total[what] += count
				}
				if w.Violation != nil {
					failed = append(failed, seed)
					if len(failed) <= 20 {
						t.Errorf("seed %d: %v", seed, w.Violation)
					}
				}
				mu.Unlock()
			}
		})
	}
	wg.Wait()
	t.Logf("%d histories: %v", *histories, total)
	if len(failed) > 0 {
		seed := slices.Min(failed)
		t.Fatalf("%d histories failed. Replay the first with -run TestSimulation -histories 1 -seed %d\n%s", len(failed), seed, replay(seed))
	}
	// A model that stopped reaching the hard parts would pass for ever.
	for _, what := range []string{
		"add-learner", "promote", "remove", "retire", "readdress", "release-hook", "end-turn", "record",
		"grant turn", "grant repair", "drain", "reboot", "stale read", "unknown outcome",
	} {
		if *histories >= 1000 && total[what] == 0 {
			t.Errorf("no history reached %q", what)
		}
	}
}

func replay(seed uint64) string {
	var history strings.Builder
	w := New(Real())
	w.Verbose = true
	w.Log = func(line string) {
		if w.Violation == nil || strings.HasPrefix(line, "VIOLATION") {
			history.WriteString(line + "\n")
		}
	}
	w.Run(seed)
	return history.String() + w.Status()
}

func TestASeedAlwaysPlaysTheSameHistory(t *testing.T) {
	for seed := range uint64(20) {
		if first, second := replay(seed), replay(seed); first != second {
			t.Fatalf("seed %d played\n%s\nand then\n%s", seed, first, second)
		}
	}
}

func TestPlantedBugsAreFound(t *testing.T) {
	for _, bug := range []struct {
		name, symptom string
		plant         func(*Planners)
	}{
		{"the budget allows one drain too many", "quorum is lost", func(p *Planners) {
			p.Guard = func(v cluster.View) quorumguard.Plan {
				if v.Budget != nil {
					v.Budget = &cluster.Budget{MinAvailable: v.Budget.MinAvailable + 1, Idle: v.Budget.Idle}
				}
				plan := quorumguard.Next(v)
				plan.MinAvailable = max(0, plan.MinAvailable-1)
				return plan
			}
			// The other planners are told the budget that they expect.
			rollout := p.Rollout
			p.Rollout = wrap(rollout, func(v *cluster.View) {
				if v.Budget != nil {
					v.Budget = &cluster.Budget{MinAvailable: v.Budget.MinAvailable + 1, Open: true}
				}
			})
		}},
		{"a hook is released while its Machine holds a member", "data is dropped", func(p *Planners) {
			p.Membership = func(v cluster.View) membership.Plan {
				for _, machine := range v.Machines {
					if v.Listed && machine.Deleting && machine.Hooked {
						return membership.Plan{Step: &membership.Step{Action: membership.ReleaseHook, Subject: machine.Name}}
					}
				}
				return membership.Next(v)
			}
		}},
		{"a member whose Node is gone never counts as down", "no convergence", func(p *Planners) {
			p.Membership = wrap(membership.Next, func(v *cluster.View) {
				v.Members = slices.Clone(v.Members)
				for i, m := range v.Members {
					if m.Node == "" {
						v.Members[i].Since = v.Now
					}
				}
			})
		}},
	} {
		t.Run(bug.name, func(t *testing.T) {
			planners := Real()
			bug.plant(&planners)
			for seed := range uint64(2000) {
				w := New(planners)
				if w.Run(seed); w.Violation != nil && strings.HasPrefix(w.Violation.Error(), bug.symptom) {
					t.Logf("seed %d: %v", seed, w.Violation)
					return
				}
			}
			t.Errorf("no history showed %q", bug.symptom)
		})
	}
}

// wrap makes a planner decide on a distorted view.
func wrap[Plan any](next func(cluster.View) Plan, distort func(*cluster.View)) func(cluster.View) Plan {
	return func(v cluster.View) Plan {
		distort(&v)
		return next(v)
	}
}
