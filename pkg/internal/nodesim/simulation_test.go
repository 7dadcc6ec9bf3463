package nodesim

import (
	"flag"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/cockroachdb/datadriven"
)

var (
	histories = flag.Int("histories", 1000, "how many histories to play")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first")
)

const length = 70

// stories are runs of events that chance alone would seldom bring together. Others still come in between.
var stories = []string{
	"on X; on Y; on Z; connect X; connect Y; connect Z; free X; free Y; free Z; minute X; settle X",
	"copy X; write X; tend X; revert X data; launch X; operate X; operate X; launch X",
	"copy X; off Y; write X; tend X; off Z; revert X data; on Y; launch Y; launch X; write X; on Z; settle X",
	"copy X; write X; tend X; unreadable X mark.json; revert X data; launch X; free X",
	"restore X; unreadable Y fence.json; off Y; cut Y; on Y; launch Y; connect Y; free Y",
	"copy X; write X; revert X disk; launch X; launch X; settle X",
	"fill X tight; pause X member-join; harm X tear; settle X; harm X rot; settle X; harm X tear; settle X; overflow X; settle X; pause X",
	"fill X tight; harm X rot; settle X; harm X rot; settle X",
	"off Y; off Z; regain X overtaken; settle X",
	"off Y; off Z; on Y; old Y; tend Y; regain X late",
	"off Y; write X; off Z; on Y; tend Y; regain X; regain Y late",
	"restore spare; launch spare; connect spare; tend spare; off X; tend spare; on X; settle X",
	"cut X; restore X; launch X; write Y; connect X; tend X; truncate Y fence.json; settle X",
	"differ X; judge Y; tend X; off Y; minute X; launch X",
	"off Y; off Z; plant X etcdutl; launch X; on Y; on Z; settle X",
	"off Y; off Z; exit X 2; launch X; minute X; launch X",
}

func (w *world) story() []string {
	var roles []string
	for i, at := range w.rand.Perm(3) {
		roles = append(roles, "XYZ"[i:i+1], w.masters()[at%len(w.masters())].name)
	}
	return strings.Split(strings.NewReplacer(roles...).Replace(stories[w.rand.IntN(len(stories))]), "; ")
}

func (w *world) draw(deck []string) string {
	name, m := deck[w.rand.IntN(len(deck))], w.masters()[w.rand.IntN(len(w.masters()))]
	if slices.Contains([]string{"restore", "connect", "launch", "tend"}, name) {
		m = w.machines[w.rand.IntN(len(w.machines))]
	}
	if args := events[name].args; args != nil {
		return name + " " + m.name + " " + args[w.rand.IntN(len(args))]
	}
	return name + " " + m.name
}

// play returns the script of a history that breaks an invariant, with the decisions if those are wanted.
func play(seed uint64, verbose bool) (w *world, script []string) {
	w = newWorld(seed, []int{3, 3, 3, 1}[seed%4])
	if verbose {
		w.say = func(format string, args ...any) { script = append(script, "    "+fmt.Sprintf(format, args...)) }
	}
	// Each history leaves out half of the harmful events, so that the rest meet more often.
	var deck []string
	for _, name := range slices.Sorted(maps.Keys(events)) {
		if weight := events[name].weight; weight > 5 || w.rand.IntN(2) == 0 {
			deck = append(deck, slices.Repeat([]string{name}, weight)...)
		}
	}
	var queued []string
	for range length {
		if len(queued) == 0 && w.rand.IntN(8) == 0 {
			queued = w.story()
		}
		line := w.draw(deck)
		if len(queued) > 0 && w.rand.IntN(6) > 0 {
			line, queued = queued[0], queued[1:]
		}
		name, _, _ := strings.Cut(line, " ")
		span := 12
		if name == "restore" || name == "regain" {
			span = 120
		}
		switch n := w.rand.IntN(12); {
		case n == 0 || n < 4 && span > 12:
			line += fmt.Sprint(" cut=", 1+w.rand.IntN(span))
		case n == 4:
			line += fmt.Sprint(" eio=", 1+w.rand.IntN(span+20))
		case n == 5 && span > 12:
			line += fmt.Sprint(" fill=", 1+w.rand.IntN(span))
		}
		if script = append(script, line); w.do(line) != nil {
			break
		}
	}
	return w, script
}

func TestHistories(t *testing.T) {
	var mu sync.Mutex
	var wg sync.WaitGroup
	var next atomic.Int64
	seen := map[string]int{}
	for range runtime.GOMAXPROCS(0) {
		wg.Go(func() {
			for i := next.Add(1) - 1; i < int64(*histories) && !t.Failed(); i = next.Add(1) - 1 {
				seed := *firstSeed + uint64(i)
				w, _ := play(seed, false)
				if w.violation != nil {
					_, script := play(seed, true)
					t.Errorf("invariant broken with -seed %d: %v\n%s", seed, w.violation, strings.Join(script, "\n"))
				}
				mu.Lock()
				for what, count := range w.seen {
					seen[what] += count
				}
				mu.Unlock()
			}
		})
	}
	wg.Wait()
	t.Log(seen)
	// A run that never comes this far proves nothing.
	for _, what := range []string{
		"join Joining", "delete Joining", "wait DataBehind", "condemn DataDamaged", "condemn DataLost", "condemn DataCorrupt", "acquit DataDamaged",
		"refuse RestoreConflict", "fence ClusterReplaced", "wait DiskFull", "stop DataForeign", "recovered", "lossless", "refused SurvivorAhead", "cut, fenced true",
	} {
		if seen[what] == 0 && !t.Failed() && *histories >= 1000 {
			t.Errorf("no history has led to %q", what)
		}
	}
}

// TestIncidents plays the scripts. A "given" block only sets the scene, and a "when" block prints the decisions.
// The invariants hold in both, so -rewrite cannot bless a breach.
func TestIncidents(t *testing.T) {
	datadriven.Walk(t, "testdata", func(t *testing.T, path string) {
		w := newWorld(1, 3)
		datadriven.RunTest(t, path, func(t *testing.T, d *datadriven.TestData) string {
			var out strings.Builder
			if d.HasArg("single") {
				w = newWorld(1, 1)
			}
			w.say = func(format string, args ...any) { fmt.Fprintf(&out, format+"\n", args...) }
			for line := range strings.Lines(d.Input) {
				if err := w.do(line); err != nil {
					d.Fatalf(t, "%v\n%s", err, &out)
				}
			}
			if d.Cmd == "given" {
				return ""
			}
			return out.String() + w.status()
		})
	})
}

func (w *world) status() string {
	var parts []string
	for _, m := range w.machines {
		state := "stopped"
		switch {
		case m.disk.find(root.Manifest()) == nil && m.name == "spare":
			continue
		case !m.on:
			state = "off"
		case m.serves():
			state = "serves"
		case m.running != nil:
			state = "runs"
		}
		for _, dir := range m.copies() {
			if dir != memberDir {
				state += " +" + dir[strings.LastIndex(dir, "-")+1:]
			}
		}
		parts = append(parts, m.name+" "+state)
	}
	return "= " + strings.Join(parts, ", ") + "\n"
}
