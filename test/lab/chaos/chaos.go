// Package chaos checks client histories, and the operator's own conduct, while
// faults strike a cluster that the operator is working on.
package chaos

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/quorate-io/quorate/test/lab"
)

const (
	voters  = 3
	silence = 20 * time.Second
	// Faults come far faster than in life, so the operator's own patience is cut to match.
	knobs = `{"spec":{"unsupportedConfigOverrides":{"quorate":{"grace":{"down":"5s","rebuild":"1s"},"certificates":{"consumerGrace":"60s"}}}}}`
)

// Options returns what a lab needs for a run with shortened timers.
func Options(opts lab.Options) lab.Options { return Config{}.Options(opts) }

// Config says what to run.
type Config struct {
	Seed     uint64
	Duration time.Duration
	Schedule Schedule
	// Steps, if set, ends the run after so many steps of MemberFaults.
	Steps int
	// Database is how many bytes etcd gets before the first step.
	Database int64
	// RealTimers leaves the operator's patience and the kubelets' back-off as they are in life.
	RealTimers bool
	// Out gets a line for each step.
	Out io.Writer
}

// Options returns what a lab needs for the run. It starts on etcd 3.5, so that there are two upgrades to make.
func (c Config) Options(opts lab.Options) lab.Options {
	opts.Etcd, opts.Store = cmp.Or(opts.Etcd, "3.5"), true
	// Room for the log, the spool, backups and old copies. The image is sparse.
	opts.DataVolume = 8<<30 + 16*c.Database
	if !c.RealTimers {
		opts.QuickRestarts, opts.CertDelay = true, 2*time.Second
	}
	return opts
}

// Event is a step as it happened, or something that was seen.
type Event struct {
	Lane Lane      `json:"lane"`
	Kind Kind      `json:"kind"`
	Node string    `json:"node,omitempty"`
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
	// Skipped says why the step had no effect.
	Skipped string `json:"skipped,omitempty"`
}

type run struct {
	*lab.Lab
	config  Config
	witness *witness
	// machines keeps power changes, which share it, apart from the import of an upgrade's images.
	machines sync.RWMutex
	// calm is shared by side faults and pressure, and taken by a recovery that has waited long.
	calm     sync.RWMutex
	added    int
	etcd     string
	lostData map[string]time.Time

	mu         sync.Mutex
	events     []Event
	violations []string
	// struck is when each step of MemberFaults began, and broken the time of the first violation.
	struck []time.Time
	broken time.Time
}

// Run plays the schedule on a settled cluster of three. An error means that it could not start.
func Run(ctx context.Context, l *lab.Lab, config Config) (Result, error) {
	r := &run{Lab: l, config: config, etcd: l.Options.Etcd, lostData: map[string]time.Time{}}
	r.witness = newWitness(r)
	if err := r.prepare(ctx); err != nil {
		return Result{}, err
	}
	result := Result{Seed: config.Seed, Schedule: config.Schedule, Started: time.Now()}
	watching, stopWatching := context.WithCancel(ctx)
	var watchers sync.WaitGroup
	watchers.Go(func() { r.witness.watch(watching) })
	clients := startClients(ctx, l, config.Seed)

	finished := r.play(ctx)
	if finished {
		r.windDown(ctx, &result)
	}
	history, err := clients.finish(ctx)
	if err != nil {
		r.violate("the history cannot be completed: %v", err)
	} else if finished && l.Options.Store {
		r.checkArchive(ctx, history, &result)
	}
	stopWatching()
	watchers.Wait()
	result.BlindDrains = r.witness.judge()
	if err := l.CheckPermitted(); err != nil {
		r.violate("%v", err)
	}
	result.Ended, result.Events, result.Steps = time.Now(), r.events, r.stepsToRepeat()
	result.Violations = slices.Concat(r.violations, history.check(err == nil), futile(r.events))
	result.count(history, len(r.witness.disruptions))
	return result, ctx.Err()
}

func (r *run) prepare(ctx context.Context) error {
	if !r.config.RealTimers {
		if err := r.PatchEtcd(ctx, knobs); err != nil {
			return err
		}
	}
	if err := r.Fill(ctx, r.config.Database); err != nil || !r.Options.Store {
		return err
	}
	return r.EnableArchive(ctx, r.kit())
}

// play runs the lanes side by side, and reports whether they came to their end.
func (r *run) play(ctx context.Context) (finished bool) {
	going, stop := context.WithTimeout(ctx, r.config.Duration)
	defer stop()
	var lanes errgroup.Group
	for lane, steps := range r.config.Schedule {
		lanes.Go(func() error {
			for i, step := range steps {
				if !lab.Sleep(going, step.Gap) {
					break
				}
				// Another fault on a cluster that has not recovered could take its data.
				if err := r.take(ctx, lane, step); err != nil {
					r.violate("%v", err)
					stop()
					return err
				}
				if lane == MemberFaults && i+1 == r.config.Steps {
					stop()
				}
			}
			return nil
		})
	}
	return lanes.Wait() == nil && ctx.Err() == nil
}

func (r *run) take(ctx context.Context, lane Lane, step Step) error {
	if lane == SideFaults || lane == Pressure {
		r.calm.RLock()
		defer r.calm.RUnlock()
	}
	var node string
	if step.Kind == Drain || step.Kind == SlowDisk {
		if node = r.pick(ctx, step.Slot); node == "" {
			return r.note(lane, step.Kind, node, func() error { return harmless(errors.New("no node has power")) })
		}
	}
	switch lane {
	case MemberFaults:
		r.struck = append(r.struck, time.Now())
		return r.strike(ctx, step)
	case SideFaults:
		return r.note(lane, step.Kind, node, func() error { return r.sideFault(step.Kind) })
	case Pressure:
		return r.note(lane, step.Kind, node, func() error { return r.press(ctx, step, node) })
	}
	return r.note(lane, step.Kind, node, func() error { return harmless(r.work(ctx, step, node)) })
}

// note records what do does, and passes on only a failure of the lab.
func (r *run) note(lane Lane, kind Kind, node string, do func() error) error {
	event := Event{Lane: lane, Kind: kind, Node: node, From: time.Now()}
	err := do()
	if event.To = time.Now(); err != nil {
		event.Skipped = fmt.Sprintf("%.300s", strings.Join(strings.Fields(err.Error()), " "))
	}
	r.record(event)
	fmt.Fprintln(r.config.Out, event)
	if err == nil || errors.As(err, &noEffect{}) {
		return nil
	}
	return fmt.Errorf("the lab failed at %s %s: %w", kind, node, err)
}

// stepsToRepeat counts the steps of MemberFaults that had begun at the first violation, or else all.
func (r *run) stepsToRepeat() int {
	if after := slices.IndexFunc(r.struck, r.broken.Before); after >= 0 && !r.broken.IsZero() {
		return max(after, 1)
	}
	return len(r.struck)
}

func (e Event) String() string {
	text := fmt.Sprintf("%s %5.1fs  %s %s", e.From.Format(time.TimeOnly), e.To.Sub(e.From).Seconds(), e.Kind, e.Node)
	if e.Skipped != "" {
		text += " (no effect: " + e.Skipped + ")"
	}
	return strings.TrimSpace(text)
}

func (r *run) record(event Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.events = append(r.events, event)
}

func (r *run) violate(format string, args ...any) {
	r.violateAt(time.Now(), fmt.Sprintf(format, args...))
}

func (r *run) violateAt(at time.Time, text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.broken.IsZero() || at.Before(r.broken) {
		r.broken = at
	}
	if !slices.Contains(r.violations, text) {
		r.violations = append(r.violations, text)
		fmt.Fprintln(r.config.Out, at.Format(time.TimeOnly), "VIOLATION:", text)
	}
}

func (r *run) pick(ctx context.Context, slot int) string {
	switch slot {
	case leaderSlot:
		if leader, err := r.Leader(ctx); err == nil {
			return leader
		}
	case operatorSlot:
		if node, _, err := r.OperatorProcess(); err == nil {
			return node
		}
	}
	// Listing fails only while a machine is being destroyed.
	nodes, _ := r.Nodes()
	if len(nodes) == 0 {
		return ""
	}
	return nodes[slot%len(nodes)]
}
